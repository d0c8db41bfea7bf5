import gc
import sys
import threading

import pytest

from flowstudio.engine.engine import Engine
from flowstudio.gui import tasks
from flowstudio.gui.application import prepare
from flowstudio.gui.preferences import Preferences
from flowstudio.gui.window import MainWindow

from .user import User


@pytest.fixture(scope="package")
def application(qapp, tmp_path_factory):
    interval = sys.getswitchinterval()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FLOWSTUDIO_HOME", str(tmp_path_factory.mktemp("home")))
        Preferences().set("language", "en")
        prepare(qapp)
    yield qapp
    gc.unfreeze()
    gc.enable()
    sys.setswitchinterval(interval)


@pytest.fixture
def user(application, qtbot, monkeypatch, tmp_path_factory):
    monkeypatch.setenv("FLOWSTUDIO_HOME", str(tmp_path_factory.mktemp("home")))
    window = MainWindow(Engine())
    window.resize(1366, 768)
    with qtbot.waitActive(window):
        window.show()
    yield User(window, qtbot, monkeypatch)
    for space in window.spaces:
        space.running.bridge.finish()
    window.hide()
    with qtbot.waitSignal(window.destroyed):
        window.deleteLater()
    tasks.finish_all()
    gc.collect()
    assert not {"flowstudio-run", "flowstudio-task"} & {own.name for own in threading.enumerate()}
