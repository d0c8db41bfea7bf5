import gc
import threading

import pytest

from flowstudio.engine.engine import Engine
from flowstudio.gui.application import prepare
from flowstudio.gui.window import MainWindow

from .user import User


@pytest.fixture(scope="package")
def application(qapp):
    prepare(qapp)
    yield qapp
    gc.enable()


@pytest.fixture
def user(application, qtbot, monkeypatch):
    window = MainWindow(Engine())
    window.resize(1366, 768)
    with qtbot.waitActive(window):
        window.show()
    yield User(window, qtbot, monkeypatch)
    window.running.bridge.finish()
    window.hide()
    with qtbot.waitSignal(window.destroyed):
        window.deleteLater()
    gc.collect()
    assert "flowstudio-run" not in [thread.name for thread in threading.enumerate()]
