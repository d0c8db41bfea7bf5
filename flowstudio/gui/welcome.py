"""What an empty stream shows: ways to begin."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QListWidget, QListWidgetItem, QWidget

from ..core.text import tr, translate
from ..examples import TITLES
from . import theme
from .preferences import Preferences
from .widgets import plain_label

_KEY = Qt.ItemDataRole.UserRole


class Welcome(QFrame):
    example_chosen = Signal(str)
    recent_chosen = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setObjectName("welcome")
        self.setMaximumSize(760, 440)
        self.examples, self.recent = QListWidget(self), QListWidget(self)
        hint = tr(
            "Drop a data file here, or type the name of a node, or double-click one on the left. "
            "Drag from a node's small circle to link it to another."
        )
        layout = QGridLayout(self)
        layout.setContentsMargins(26, 18, 26, 14)
        layout.addWidget(plain_label("FlowStudio", "title", self), 0, 0, 1, 2)
        layout.addWidget(plain_label(hint, "help", self), 1, 0, 1, 2)
        layout.setRowMinimumHeight(2, 6)
        for column, (title, choices) in enumerate(
            ((tr("Examples"), self.examples), (tr("Recent"), self.recent))
        ):
            layout.addWidget(plain_label(title, "subtitle", self), 3, column)
            layout.addWidget(choices, 4, column)
            layout.setColumnStretch(column, 3 - column)
            choices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            choices.setMinimumHeight(60)
            choices.itemClicked.connect(self._choose)
        layout.setRowStretch(4, 1)
        self.refill()

    def refill(self) -> None:
        _fill(
            self.examples,
            {name: translate(title) for name, title in TITLES.items()},
            "mdi6.school-outline",
        )
        _fill(
            self.recent,
            {str(path): Path(path).name for path in Preferences().recent},
            "mdi6.history",
        )
        if not self.recent.count():
            QListWidgetItem(tr("None yet"), self.recent).setFlags(Qt.ItemFlag.NoItemFlags)

    def _choose(self, item: QListWidgetItem) -> None:
        if key := item.data(_KEY):
            (
                self.example_chosen if item.listWidget() is self.examples else self.recent_chosen
            ).emit(key)


def _fill(choices: QListWidget, titles: Mapping[str, str], icon: str) -> None:
    choices.clear()
    for key, title in titles.items():
        item = QListWidgetItem(theme.icon(icon, theme.ACCENT), title, choices)
        item.setData(_KEY, key)
        item.setToolTip(theme.tooltip(key))
