"""The messages of the last run."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from ..core.context import Advice
from . import theme

_NODE, _SETTINGS = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


class Log(QListWidget):
    node_chosen = Signal(str)
    advice_taken = Signal(str, object)
    """The node, and the settings to change."""
    wants_attention = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWordWrap(True)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.setSpacing(1)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().rangeChanged.connect(self.scrollToBottom)
        self.itemClicked.connect(self._lead_to_node)

    def note(self, text: str, node: str | None = None) -> None:
        self._add(text, node, "mdi6.information-outline", theme.MUTED)

    def offer(self, advice: Advice, node: str) -> None:
        item = self._add(advice.action, node, "mdi6.lightbulb-on-outline", theme.ACCENT)
        item.setForeground(QColor(theme.ACCENT))
        item.setData(_SETTINGS, dict(advice.settings))

    def success(self, text: str) -> None:
        self._add(text, None, "mdi6.check-circle", theme.DONE)

    def error(self, text: str, node: str | None = None) -> None:
        self._add(text, node, "mdi6.alert-circle", theme.FAULT)
        self.wants_attention.emit()

    def texts(self) -> list[str]:
        return [self.item(row).text() for row in range(self.count())]

    def _add(self, text: str, node: str | None, icon: str, colour: str) -> QListWidgetItem:
        item = QListWidgetItem(theme.icon(icon, colour), text, self)
        item.setData(_NODE, node)
        return item

    def _lead_to_node(self, item: QListWidgetItem) -> None:
        if node := item.data(_NODE):
            self.node_chosen.emit(node)
        if settings := item.data(_SETTINGS):
            self.advice_taken.emit(node, settings)
