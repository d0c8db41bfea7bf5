"""Makes the README's pictures. Run it from the project's folder, with a display."""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from flowstudio.engine.engine import Engine
from flowstudio.examples import copy_examples
from flowstudio.gui import tasks
from flowstudio.gui.application import prepare
from flowstudio.gui.preferences import Preferences
from flowstudio.gui.window import MainWindow

PICTURES = (
    ("studio.png", "en", "light", "credit-risk.json", "tree", 1),
    ("studio-dark.png", "zh_CN", "dark", "credit-compare-and-combine.json", "gains", 0),
)


def settle(window):
    while True:
        QTimer.singleShot(300, (loop := QEventLoop()).quit)
        loop.exec()
        if not (window.running.bridge.is_running or tasks.any_running()):
            return


with tempfile.TemporaryDirectory() as folder:
    os.environ["FLOWSTUDIO_HOME"] = folder
    application = QApplication([])
    copy_examples(Path(folder))
    for name, language, theme, stream, node, page in PICTURES:
        Preferences().set("language", language)
        Preferences().set("theme", theme)
        prepare(application)
        window = MainWindow(Engine())
        window.show()
        window.files.open_path(Path(folder) / stream)
        window.running.retrain_all()
        settle(window)
        window.results.setCurrentWidget(view := window.results.views[node])
        view.tabs.setCurrentIndex(page)
        settle(window)
        window.grab().save(str(Path(__file__).with_name(name)))
        window.hide()
        window.space.autosave.discard()
