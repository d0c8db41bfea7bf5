"""Everything that the menus, the shortcuts and the toolbar offer, as rows of data."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence

from ..core.node import NUGGET
from ..core.text import marked
from . import editing, exporting, helping
from .parameters import ParametersDialog

if TYPE_CHECKING:
    from .window import MainWindow

_Key = QKeySequence.StandardKey


@dataclass(frozen=True)
class Command:
    name: str
    text: str
    do: Callable[["MainWindow"], object]
    keys: tuple[str | QKeySequence.StandardKey, ...] = ()
    icon: str = ""
    colour: str = "INK"
    when: Callable[["MainWindow"], object] = lambda window: True
    on_canvas: bool = False
    """Its keys mean something else in a table or a list."""
    offered: Callable[["MainWindow"], bool] = lambda window: True
    """Whether the selected node's own menu has it."""


def _idle(window: "MainWindow") -> bool:
    return not window.running.bridge.is_running


def _selected(window: "MainWindow") -> list[str]:
    return window.canvas.selected_nodes()


def _one(window: "MainWindow") -> bool:
    return len(_selected(window)) == 1


def _is_nugget(window: "MainWindow") -> bool:
    entries = [window.document.stream.nodes.get(node) for node in _selected(window)]
    return [entry and entry.type for entry in entries] == [NUGGET]


def _has_model(window: "MainWindow") -> bool:
    return _is_nugget(window) and _selected(window)[0] in window.document.stream.models


def _any(window: "MainWindow") -> bool:
    return window.canvas.has_selection()


#: A text stands for a submenu that `Actions` fills.
# fmt: off
MENUS: dict[str, tuple[Command | str | None, ...]] = {
    marked("&File"): (
        Command("new", marked("New"), lambda w: w.add_space(), (_Key.New,), "mdi6.file-outline"),
        Command("open", marked("Open"), lambda w: w.files.open(), (_Key.Open,),
                "mdi6.folder-open-outline"),
        "recent",
        "examples",
        None,
        Command("save", marked("Save"), lambda w: w.files.save(), (_Key.Save,),
                "mdi6.content-save-outline"),
        Command("save_as", marked("Save as"), lambda w: w.files.save_as(), ("Ctrl+Shift+S",)),
        Command("image", marked("Export as image"), lambda w: w.files.export_image(), (),
                "mdi6.image-outline", when=lambda w: w.document.stream.nodes),
        Command("export_model", marked("Export the model"),
                lambda w: exporting.ExportDialog(w.space, _selected(w)[0]).open(), (),
                "mdi6.file-code-outline", when=_has_model, offered=_is_nugget),
        Command("scoring_stream", marked("Extract a scoring stream"),
                lambda w: w.files.open_scoring_stream(_selected(w)[0]), (),
                "mdi6.source-branch", when=_has_model, offered=_is_nugget),
        None,
        Command("close", marked("Close"), lambda w: w.close_space(w.space), ("Ctrl+W",)),
        Command("quit", marked("Quit"), lambda w: w.close(), ("Ctrl+Q",)),
    ),
    marked("&Edit"): (
        Command("undo", marked("Undo"), lambda w: w.document.undo(), ("Ctrl+Z",), "mdi6.undo",
                when=lambda w: w.document.history.past),
        Command("redo", marked("Redo"), lambda w: w.document.redo(), ("Ctrl+Y", "Ctrl+Shift+Z"),
                "mdi6.redo", when=lambda w: w.document.history.future),
        None,
        Command("cut", marked("Cut"), lambda w: w.canvas.selection.cut(), ("Ctrl+X",),
                "mdi6.content-cut", when=_any, on_canvas=True),
        Command("copy", marked("Copy"), lambda w: w.canvas.selection.copy(), ("Ctrl+C",),
                "mdi6.content-copy", when=_any, on_canvas=True),
        Command("paste", marked("Paste"), lambda w: w.canvas.paste(), ("Ctrl+V",),
                "mdi6.content-paste", on_canvas=True),
        Command("duplicate", marked("Duplicate"), lambda w: w.canvas.selection.duplicate(),
                ("Ctrl+D",), when=_any),
        Command("delete", marked("Delete"), lambda w: w.canvas.selection.delete(),
                ("Del", "Backspace"), "mdi6.delete-outline", when=_any, on_canvas=True),
        Command("select_all", marked("Select all"), lambda w: w.canvas.selection.everything(),
                (_Key.SelectAll,), on_canvas=True),
        None,
        Command("settings", marked("Settings"), lambda w: w.space.open_node(_selected(w)[0]), (),
                "mdi6.tune-variant", when=_one),
        Command("rename", marked("Rename"), lambda w: w.canvas.rename(_selected(w)[0]),
                ("Ctrl+R",), "mdi6.rename-box", when=_one),
        Command("connect", marked("Connect"), lambda w: w.canvas.begin_link(_selected(w)[0]),
                ("F2",), "mdi6.link", when=_one),
        Command("disconnect", marked("Disconnect"),
                lambda w: editing.disconnect(w.document, _selected(w)),
                ("F3",), "mdi6.link-off", when=_selected),
        None,
        Command("find", marked("Find a node"), lambda w: w.nodes.begin_search(""), (_Key.Find,)),
        Command("comment", marked("Comment"), lambda w: w.canvas.write_comment(None), ("Ctrl+M",),
                "mdi6.comment-text-outline"),
        Command("parameters", marked("Parameters"),
                lambda w: ParametersDialog(w.document, w).open(), ("Ctrl+P",), "mdi6.variable"),
    ),
    marked("&Run"): (
        Command("run", marked("Run all"), lambda w: w.running.run_all(),
                ("Ctrl+E", "F5"), "mdi6.play", "DONE", when=_idle),
        Command("run_selected", marked("Run selected"), lambda w: w.running.run_nodes(_selected(w)),
                ("Ctrl+Shift+E",), "mdi6.play-outline", "DONE",
                when=lambda w: _idle(w) and _selected(w)),
        Command("retrain", marked("Train all again"), lambda w: w.running.retrain_all(),
                when=_idle),
        Command("stop", marked("Stop"), lambda w: w.running.bridge.stop(), ("Ctrl+.",), "mdi6.stop",
                "FAULT", when=lambda w: not _idle(w)),
    ),
    marked("&View"): (
        Command("zoom_in", marked("Zoom in"), lambda w: w.canvas.zoom(1), ("Ctrl++", "Ctrl+="),
                "mdi6.magnify-plus-outline"),
        Command("zoom_out", marked("Zoom out"), lambda w: w.canvas.zoom(-1), ("Ctrl+-",),
                "mdi6.magnify-minus-outline"),
        Command("fit", marked("Fit"), lambda w: w.canvas.fit(), ("Ctrl+0",),
                "mdi6.fit-to-screen-outline"),
        Command("arrange", marked("Arrange"), lambda w: w.canvas.arrange(), ("Ctrl+L",),
                "mdi6.sitemap-outline", when=lambda w: w.document.stream.nodes),
        None,
        "theme",
        "language",
        None,
    ),
    marked("&Help"): (
        Command("help", marked("Help on the node"), lambda w: helping.on_node(w, _selected(w)[0]),
                ("F1",), "mdi6.help-circle-outline", when=_one),
        Command("keys", marked("Mouse and keys"), helping.on_keys),
        Command("about", marked("About"), helping.about),
    ),
}
TOOLBAR = ("new", "open", "save", None, "undo", "redo", None, "run", "run_selected", "stop", None,
           "fit", "arrange", "comment")
NODE_MENU = ("settings", "run_selected", "rename", None, "export_model", "scoring_stream", None,
             "connect", "disconnect", None,
             "cut", "copy", "paste", "duplicate", "delete", None, "comment", "help")
# fmt: on
