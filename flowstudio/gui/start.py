"""Starting the studio."""

import gc
import sys
from pathlib import Path

from .system import check_system


def start(path: Path | None) -> None:
    check_system()
    gc.disable()  # It would find nothing while modules load, and take a fifth of the start.
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication

    from ..engine.engine import Engine
    from ..engine.storage import open_stream
    from .application import prepare
    from .widgets import report_unexpected
    from .window import MainWindow

    engine = Engine()
    stream = open_stream(path, engine.registry) if path else None
    application = QApplication(sys.argv[:1])
    prepare(application)
    window = MainWindow(engine)
    if stream:
        window.files.show(stream)
    sys.excepthook = lambda kind, error, trace: report_unexpected(error, window)
    window.show()
    QTimer.singleShot(0, window.files.offer_recovery)
    application.exec()
