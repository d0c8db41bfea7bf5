"""Menus, shortcuts and the toolbar, as rows of data."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from ..core.text import marked, translate
from . import theme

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
    colour: str = theme.INK
    when: Callable[["MainWindow"], object] = lambda window: True


def _idle(window: "MainWindow") -> bool:
    return not window.running.bridge.is_running


def _selected(window: "MainWindow") -> list[str]:
    return window.canvas.selected_nodes()


# fmt: off
MENUS: dict[str, tuple[Command | None, ...]] = {
    marked("&File"): (
        Command("new", marked("New"), lambda w: w.files.new(), (_Key.New,), "mdi6.file-outline"),
        Command("open", marked("Open"), lambda w: w.files.open(), (_Key.Open,),
                "mdi6.folder-open-outline"),
        Command("example", marked("Open an example"), lambda w: w.files.open_example()),
        None,
        Command("save", marked("Save"), lambda w: w.files.save(), (_Key.Save,),
                "mdi6.content-save-outline"),
        Command("save_as", marked("Save as"), lambda w: w.files.save_as(), ("Ctrl+Shift+S",)),
        None,
        Command("quit", marked("Quit"), lambda w: w.close(), ("Ctrl+Q",)),
    ),
    marked("&Edit"): (
        Command("undo", marked("Undo"), lambda w: w.document.undo(), ("Ctrl+Z",), "mdi6.undo",
                when=lambda w: w.document.history.past),
        Command("redo", marked("Redo"), lambda w: w.document.redo(), ("Ctrl+Y", "Ctrl+Shift+Z"),
                "mdi6.redo", when=lambda w: w.document.history.future),
        None,
        Command("settings", marked("Settings"), lambda w: w.open_node(_selected(w)[0]), (),
                "mdi6.tune-variant", when=lambda w: len(_selected(w)) == 1),
        Command("disconnect", marked("Disconnect"), lambda w: w.canvas.disconnect_selected(),
                ("F3",), "mdi6.link-off", when=_selected),
        Command("delete", marked("Delete"), lambda w: w.canvas.delete_selected(),
                ("Del", "Backspace"), "mdi6.delete-outline",
                when=lambda w: w.canvas.has_selection()),
        None,
        Command("select_all", marked("Select all"), lambda w: w.canvas.select_all(),
                (_Key.SelectAll,)),
        Command("find", marked("Find a node"), lambda w: w.nodes.search.setFocus(), (_Key.Find,)),
    ),
    marked("&Run"): (
        Command("run", marked("Run all"),
                lambda w: w.running.run_all(w.files.ask_whether_to_retrain),
                ("Ctrl+E", "F5"), "mdi6.play", theme.DONE, when=_idle),
        Command("run_selected", marked("Run selected"), lambda w: w.running.run_nodes(_selected(w)),
                ("Ctrl+Shift+E",), "mdi6.play-outline", theme.DONE,
                when=lambda w: _idle(w) and _selected(w)),
        Command("retrain", marked("Train all again"), lambda w: w.running.retrain_all(),
                when=_idle),
        Command("stop", marked("Stop"), lambda w: w.running.bridge.stop(), ("Ctrl+.",), "mdi6.stop",
                theme.FAULT, when=lambda w: not _idle(w)),
    ),
    marked("&View"): (
        Command("zoom_in", marked("Zoom in"), lambda w: w.canvas.zoom(1), ("Ctrl++", "Ctrl+="),
                "mdi6.magnify-plus-outline"),
        Command("zoom_out", marked("Zoom out"), lambda w: w.canvas.zoom(-1), ("Ctrl+-",),
                "mdi6.magnify-minus-outline"),
        Command("fit", marked("Fit"), lambda w: w.canvas.fit(), ("Ctrl+0",),
                "mdi6.fit-to-screen-outline"),
        None,
    ),
}
# fmt: on
TOOLBAR = (
    "new",
    "open",
    "save",
    None,
    "undo",
    "redo",
    None,
    "run",
    "run_selected",
    "stop",
    None,
    "fit",
)
NODE_MENU = ("settings", "run_selected", None, "disconnect", "delete")


class Actions:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._commands = [command for menu in MENUS.values() for command in menu if command]
        self.named = {command.name: self._action(command) for command in self._commands}
        for title, commands in MENUS.items():
            self.last_menu = window.menuBar().addMenu(translate(title))
            self._fill(self.last_menu, [command.name if command else None for command in commands])
        toolbar = window.addToolBar("")
        toolbar.setMovable(False)
        toolbar.toggleViewAction().setVisible(False)
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toolbar.addActions([self._entry(name) for name in TOOLBAR])
        self.toolbar = toolbar
        self.node_menu = QMenu(window)
        self._fill(self.node_menu, list(NODE_MENU))

    def update(self) -> None:
        for command in self._commands:
            self.named[command.name].setEnabled(bool(command.when(self._window)))
        history = self._window.document.history
        for name, steps in (("undo", history.past), ("redo", history.future)):
            action = self.named[name]
            action.setToolTip(action.text() + (f": {steps[-1].name}" if steps else ""))

    def _action(self, command: Command) -> QAction:
        action = QAction(translate(command.text), self._window)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        if command.icon:
            action.setIcon(theme.icon(command.icon, command.colour))
        action.triggered.connect(lambda: command.do(self._window))
        return action

    def _entry(self, name: str | None) -> QAction:
        if name:
            return self.named[name]
        separator = QAction(self._window)
        separator.setSeparator(True)
        return separator

    def _fill(self, menu: QMenu, names: list[str | None]) -> None:
        menu.addActions([self._entry(name) for name in names])
