"""Makes the menus, the shortcuts and the toolbar from the rows in `commands`."""

from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from ..core.text import tr, translate
from ..examples import TITLES
from ..languages import LANGUAGES
from . import theme
from .commands import MENUS, NODE_MENU, TOOLBAR, Command

if TYPE_CHECKING:
    from .window import MainWindow


class Actions:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window
        self._commands = [
            own for menu in MENUS.values() for own in menu if isinstance(own, Command)
        ]
        self.named = {command.name: self._action(command) for command in self._commands}
        self.submenus = self._submenus()
        menus = [window.menuBar().addMenu(translate(title)) for title in MENUS]
        for menu, entries in zip(menus, MENUS.values(), strict=True):
            menu.addActions(
                self._entries(own.name if isinstance(own, Command) else own for own in entries)
            )
        self.view_menu = menus[-2]
        self.toolbar = toolbar = window.addToolBar("")
        toolbar.setObjectName("tools")
        toolbar.setMovable(False)
        toolbar.toggleViewAction().setVisible(False)
        toolbar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        toolbar.addActions(self._entries(TOOLBAR))
        self.node_menu = QMenu(window)
        self.node_menu.aboutToShow.connect(self._fill_node_menu)
        self._node_entries = self._entries(NODE_MENU)
        self.node_menu.addActions(self._node_entries)
        self.restyle()

    def update(self) -> None:
        for command in self._commands:
            self.named[command.name].setEnabled(bool(command.when(self._window)))
        history = self._window.document.history
        for name, steps in (("undo", history.past), ("redo", history.future)):
            action = self.named[name]
            action.setToolTip(action.text() + (f": {steps[-1].name}" if steps else ""))

    def restyle(self) -> None:
        for command in self._commands:
            if command.icon:
                self.named[command.name].setIcon(
                    theme.icon(command.icon, theme.named(command.colour))
                )

    def _fill_node_menu(self) -> None:
        left_out = [self.named[own.name] for own in self._commands if not own.offered(self._window)]
        for action in self.node_menu.actions():
            self.node_menu.removeAction(action)
        self.node_menu.addActions([own for own in self._node_entries if own not in left_out])

    def _action(self, command: Command) -> QAction:
        action = QAction(translate(command.text), self._window)
        action.setShortcuts([QKeySequence(key) for key in command.keys])
        action.triggered.connect(lambda: command.do(self._window))
        if command.on_canvas:
            action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            self._window.tabs.addAction(action)
        return action

    def _entries(self, names: Iterable[str | None]) -> list[QAction]:
        entries = []
        for name in names:
            if name is None:
                entries.append(QAction(self._window))
                entries[-1].setSeparator(True)
            else:
                entries.append(self.named.get(name) or self.submenus[name].menuAction())
        return entries

    def _submenus(self) -> dict[str, QMenu]:
        window, system = self._window, {"system": tr("As the system")}
        return {
            "recent": self._submenu(
                tr("Open recent"),
                lambda: {str(path): str(path) for path in window.preferences.recent},
                lambda name: window.files.open_path(Path(name)),
            ),
            "examples": self._submenu(
                tr("Open an example"),
                lambda: {name: translate(title) for name, title in TITLES.items()},
                window.files.open_example,
            ),
            "theme": self._submenu(
                tr("Theme"),
                lambda: system | {"light": tr("Light"), "dark": tr("Dark")},
                window.choose_theme,
                "theme",
            ),
            "language": self._submenu(
                tr("Language"), lambda: system | LANGUAGES, window.choose_language, "language"
            ),
        }

    def _submenu(
        self,
        title: str,
        choices: Callable[[], Mapping[str, str]],
        do: Callable[[str], None],
        preference: str = "",
    ) -> QMenu:
        """It is filled as it opens. The choice that a `preference` holds is ticked."""
        menu = QMenu(title, self._window)

        def fill() -> None:
            menu.clear()
            for key, text in choices().items():
                action = menu.addAction(theme.literal(text))
                action.setData(key)
                action.setCheckable(bool(preference))
                action.setChecked(
                    key == self._window.preferences.get(preference or "none", "system")
                )

        menu.aboutToShow.connect(fill)
        menu.triggered.connect(lambda action: do(action.data()))
        return menu
