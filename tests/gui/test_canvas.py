from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QInputDialog

import flowstudio

from .user import CONTROL

Key = Qt.Key


def test_a_copy_in_another_stream_reads_the_same_file_and_keeps_its_model(user, bench):
    user.load(bench.trained_contract())
    user.run()
    figures = user.window.results.views["accuracy"].report.data
    user.press(Key.Key_A, CONTROL)
    user.press(Key.Key_C, CONTROL)
    user.tool("new")
    user.press(Key.Key_V, CONTROL)
    assert len(user.window.spaces) == 2
    user.settle()
    user.select("accuracy")
    assert user.run("run_selected").error is None
    assert user.window.results.views["accuracy"].report.data == figures
    QApplication.clipboard().clear()


def test_a_duplicate_has_the_settings_and_an_id_of_its_own(user, bench):
    user.load(bench.contract())
    user.select("split")
    user.press(Key.Key_D, CONTROL)
    (copy,) = user.canvas.selected_nodes()
    assert copy != "split"
    assert user.stream.nodes[copy].settings == user.stream.nodes["split"].settings


def test_a_node_goes_into_a_link_when_added_or_dragged_there(user, bench):
    user.load(bench.contract())
    user.click((user.point("data") + user.point("types")) / 2)
    added = user.add("records.sort")
    assert (user.stream.inputs_of(added), user.stream.inputs_of("types")) == (["data"], [added])
    user.tool("undo")
    user.deselect()
    loose = user.add("records.select")
    user.canvas.fit()
    user.drag(user.point(loose), (user.point("data") + user.point("types")) / 2)
    assert (user.stream.inputs_of(loose), user.stream.inputs_of("types")) == (["data"], [loose])


def test_nodes_are_added_and_linked_with_keys_alone(user):
    for name in ("text file", "partition"):
        user.press(name[0])
        user.qtbot.keyClicks(user.window.nodes.search, name[1:])
        user.qtbot.keyClick(user.window.nodes.search, Key.Key_Return)
    assert user.stream.inputs_of("partition") == ["text"]
    user.press(Key.Key_F3)
    assert not user.stream.links
    for key in (Key.Key_Left, Key.Key_F2, Key.Key_Right, Key.Key_Return):
        user.press(key)
    assert user.stream.inputs_of("partition") == ["text"]


def test_a_comment_and_a_name_are_saved_with_the_stream(user, bench, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getMultiLineText", lambda *_: ("<b>先看</b> this", True))
    monkeypatch.setattr(QInputDialog, "getText", lambda *_, text: ("七三分", True))
    user.load(bench.contract())
    user.press(Key.Key_M, CONTROL)
    user.select("split")
    user.press(Key.Key_R, CONTROL)
    user.tool("save")
    saved = flowstudio.load(bench.folder / "stream.json").stream
    assert [own.text for own in saved.comments.values()] == ["<b>先看</b> this"]
    assert saved.nodes["split"].label == "七三分"


def test_a_dropped_stream_opens_and_an_unknown_file_is_refused(user, bench):
    user.drop(bench.write("photo.jpg", "x"))
    assert "photo.jpg" in user.window.log.texts()[-1]
    user.drop(bench.contract())
    assert len(user.stream.nodes) == 7


def test_the_canvas_is_saved_as_an_image(user, bench):
    user.load(bench.contract())
    for name in ("canvas.png", "canvas.svg"):
        user.will_pick(bench.folder / name)
        user.window.commands.named["image"].trigger()
    assert QImage(str(bench.folder / "canvas.png")).width() > 600
    assert "Partition" in (bench.folder / "canvas.svg").read_text("utf-8")
