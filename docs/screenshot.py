"""Makes the README's picture. Run it from the project's folder, with a display."""

import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from flowstudio.engine.engine import Engine
from flowstudio.examples import copy_examples
from flowstudio.gui.application import prepare
from flowstudio.gui.window import MainWindow

with tempfile.TemporaryDirectory() as folder:
    application = QApplication([])
    prepare(application)
    window = MainWindow(Engine())
    window.resize(1366, 640)
    window.show()
    copy_examples(Path(folder))
    window.files.open_path(Path(folder) / "credit-risk.json")
    loop = QEventLoop()
    window.running.bridge.ended.connect(lambda: QTimer.singleShot(500, loop.quit))
    window.running.retrain_all()
    loop.exec()
    window.results.setCurrentIndex(0)
    window.grab().save(str(Path(__file__).with_name("studio.png")))
