"""The messages of the last run."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from . import theme

_NODE = Qt.ItemDataRole.UserRole


class Log(QListWidget):
    node_chosen = Signal(str)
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

    def success(self, text: str) -> None:
        self._add(text, None, "mdi6.check-circle", theme.DONE)

    def error(self, text: str, node: str | None = None) -> None:
        self._add(text, node, "mdi6.alert-circle", theme.FAULT)
        self.wants_attention.emit()

    def texts(self) -> list[str]:
        return [self.item(row).text() for row in range(self.count())]

    def _add(self, text: str, node: str | None, icon: str, colour: str) -> None:
        QListWidgetItem(theme.icon(icon, colour), text, self).setData(_NODE, node)

    def _lead_to_node(self, item: QListWidgetItem) -> None:
        if node := item.data(_NODE):
            self.node_chosen.emit(node)
