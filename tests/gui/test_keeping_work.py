import json
import subprocess
import sys

from PySide6.QtWidgets import QDialogButtonBox, QMessageBox

from flowstudio.gui.parameters import ParametersDialog
from flowstudio.gui.widgets import report_unexpected

from ..support import node
from .user import LEFT

Answer = QMessageBox.StandardButton

EDIT_AND_WAIT = """
import sys
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from flowstudio.engine.engine import Engine
from flowstudio.gui import editing
from flowstudio.gui.window import MainWindow

application = QApplication([])
window = MainWindow(Engine())
window.files.open_path(Path(sys.argv[1]))
editing.rename(window.document, "split", "Not saved")
application.exec()
"""


def test_an_edit_is_recovered_after_a_kill_and_not_before(user, bench):
    path, copies = bench.contract(), user.window.preferences.folder / "recovery"
    user.will_answer(Answer.No)
    with subprocess.Popen([sys.executable, "-c", EDIT_AND_WAIT, path]) as other:
        try:
            user.qtbot.waitUntil(lambda: any(copies.glob("[!.]*.json")), timeout=120_000)
            user.window.files.offer_recovery()
            assert not user.stream.nodes
        finally:
            other.kill()
    (lock,) = copies.glob("*.lock")
    pid, program, _, *rest = lock.read_bytes().split(b"\n")
    lock.write_bytes(b"\n".join([pid, program, "电脑".encode(), b"another", *rest[1:]]))
    user.window.files.offer_recovery()
    assert user.stream.nodes["split"].label == "Not saved"
    assert (user.document.path, user.document.is_modified) == (path, True)
    user.settle()
    user.tool("save")
    assert "Not saved" in path.read_text("utf-8")
    assert not any(copies.glob("*.json"))


def test_a_change_on_disk_is_noticed_and_not_overwritten_unasked(user, bench):
    user.load(path := bench.contract())
    user.add("output.table")
    bench.contract(lambda content: node(content, "split").update(label="Theirs"))
    user.qtbot.waitUntil(user.window.space.notice.isVisible)
    user.will_answer(Answer.Cancel)
    user.tool("save")
    assert node(json.loads(path.read_text("utf-8")), "split")["label"] == "Theirs"
    user.qtbot.mouseClick(user.window.space.reload_button, LEFT)
    assert (user.look("split").title, "table" in user.stream.nodes) == ("Theirs", False)
    user.tool("undo")
    assert "table" in user.stream.nodes


def test_an_unexpected_error_is_shown_once_and_leaves_the_stream(user, bench):
    user.load(bench.contract())
    before = user.stream
    for _ in range(2):
        report_unexpected(ZeroDivisionError("by nothing"), user.window)
    (box,) = user.window.findChildren(QMessageBox)
    assert "by nothing" in box.detailedText()
    assert user.stream is before


def test_a_parameter_is_changed_in_its_dialog(user, bench):
    user.load(bench.contract())
    user.window.commands.named["parameters"].trigger()
    dialog = user.window.findChild(ParametersDialog)
    dialog.table.grid.cellWidget(0, 1).setText("other.csv")
    user.confirm(dialog, QDialogButtonBox.StandardButton.Ok)
    assert user.stream.parameters["data"] == "other.csv"
    assert user.look("data").status == "Faulty"
