"""What the studio says and keeps when a disk, a file or a plug-in fails it."""

import gc

import pytest
from PySide6.QtWidgets import QMessageBox

from flowstudio.engine.computing import Computer
from flowstudio.engine.engine import Engine
from flowstudio.engine.events import Started
from flowstudio.engine.registry import Registry
from flowstudio.gui import editing
from flowstudio.gui.bridge import Bridge
from flowstudio.gui.window import MainWindow

from ..faults.conftest import room
from ..support import patients

__all__ = ["room"]


def copying(user, bench):
    bench.write("in.csv", patients())
    nodes = {
        "in": ("source.text", {"path": "in.csv"}),
        "out": ("export.text", {"path": "out.csv"}),
    }
    user.load(path := bench.stream(nodes, "in > out").stream.file)
    return path


def test_a_save_that_does_not_fit_keeps_the_file_the_changes_and_the_tab(user, bench, room):
    saved = (path := copying(user, bench)).read_bytes()
    editing.rename(user.document, "in", "Mine")
    user.will_answer(QMessageBox.StandardButton.Save)
    with room(100):
        user.window.close_space(user.window.space)
    assert any("Cannot write" in box.text() for box in user.window.findChildren(QMessageBox))
    assert (path.read_bytes(), user.stream.nodes["in"].label) == (saved, "Mine")
    assert user.document.is_modified


def test_an_export_that_does_not_fit_marks_its_node_until_there_is_room(user, bench, room):
    copying(user, bench)
    with room(100):
        user.run()
    assert "Cannot write" in str(user.document.fault_of("out"))
    assert (user.run().error, user.document.fault_of("out")) == (None, None)


def test_a_run_that_failed_does_not_stay_in_memory(user, bench):
    def runs():
        gc.collect()
        return sum(type(own) is Computer for own in gc.get_objects())

    copying(user, bench)
    (bench.folder / "out.csv").mkdir()
    before = runs()
    user.tool("run")
    user.qtbot.waitUntil(lambda: user.document.fault_of("out") is not None)
    assert runs() <= before


@pytest.mark.parametrize("content", [None, patients(300)], ids=["vanishes", "changes"])
def test_a_source_that_does_not_hold_still_is_named_in_the_messages(
    user, bench, monkeypatch, content
):
    def post(bridge, event, usual=Bridge._post):
        if event == Started("in"):
            bench.write("in.csv", content) if content else (bench.folder / "in.csv").unlink()
        usual(bridge, event)

    copying(user, bench)
    monkeypatch.setattr(Bridge, "_post", post)
    user.run()
    assert "while it was in use" in user.window.log.texts()[-1]
    assert not (bench.folder / "out.csv").exists()


def test_a_plug_in_that_failed_is_in_the_messages(user):
    (registry := Registry()).problems.append("The plug-in 'broken' was not loaded")
    window = MainWindow(Engine(registry))
    assert window.log.texts() == registry.problems
    window.deleteLater()
