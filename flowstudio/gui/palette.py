"""The node types to choose from, by palette."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from ..core.node import NUGGET, Palette
from ..core.text import marked, tr, translate
from ..engine.registry import Registry
from . import theme
from .canvas.shapes import badge_icon
from .canvas.view import NODE_MIME_TYPE

_TYPE = Qt.ItemDataRole.UserRole
_TITLES = {
    Palette.SOURCES: marked("Sources"),
    Palette.RECORD_OPS: marked("Record Ops"),
    Palette.FIELD_OPS: marked("Field Ops"),
    Palette.GRAPHS: marked("Graphs"),
    Palette.MODELING: marked("Modeling"),
    Palette.OUTPUT: marked("Output"),
    Palette.EXPORT: marked("Export"),
}


class _Tree(QTreeWidget):
    def mimeData(self, items: Sequence[QTreeWidgetItem]) -> QMimeData:
        data = QMimeData()
        data.setData(NODE_MIME_TYPE, items[0].data(0, _TYPE).encode())
        return data


class NodePalette(QWidget):
    chosen = Signal(str)
    left = Signal()
    """The user is done with it."""

    def __init__(self, registry: Registry, parent: QWidget) -> None:
        super().__init__(parent)
        self.search = QLineEdit(self, placeholderText=tr("Find a node"), clearButtonEnabled=True)
        self.search.addAction(
            theme.icon("mdi6.magnify", theme.MUTED), QLineEdit.ActionPosition.LeadingPosition
        )
        self.tree = _Tree(self)
        self.tree.setHeaderHidden(True)
        self.tree.setRootIsDecorated(False)
        self.tree.setIndentation(4)
        self.tree.setIconSize(QSize(24, 24))
        self.tree.setDragEnabled(True)
        self.items: dict[str, QTreeWidgetItem] = {}
        self._groups: list[tuple[QTreeWidgetItem, list[QTreeWidgetItem]]] = []
        self._fill(registry)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 2, 6, 6)
        layout.addWidget(self.search)
        layout.addWidget(self.tree)
        self.search.textChanged.connect(self._filter)
        self.search.returnPressed.connect(self._choose_first)
        self.tree.itemDoubleClicked.connect(self._choose)
        self.tree.itemClicked.connect(lambda item: item.setExpanded(not item.isExpanded()))
        self.tree.setExpandsOnDoubleClick(False)
        for signal in (self.tree.itemExpanded, self.tree.itemCollapsed):
            signal.connect(self.restyle)
        self.restyle()

    def begin_search(self, text: str) -> None:
        self.search.setFocus()
        self.search.setText(text)

    def restyle(self) -> None:
        for heading, _ in self._groups:
            heading.setForeground(0, QColor(theme.MUTED))
            heading.setIcon(
                0,
                theme.icon(
                    "mdi6.menu-down" if heading.isExpanded() else "mdi6.menu-right", theme.MUTED
                ),
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Those that the search box and the list pass on."""
        if event.key() == Qt.Key.Key_Escape:
            self.search.clear()
            self.left.emit()
        elif event.key() == Qt.Key.Key_Down and (shown := self._shown()):
            self.tree.setFocus()
            self.tree.setCurrentItem(shown[0])
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.tree.hasFocus():
            self._choose(self.tree.currentItem())
            self.search.clear()

    def _shown(self) -> list[QTreeWidgetItem]:
        return [item for item in self.items.values() if not item.isHidden()]

    def _fill(self, registry: Registry) -> None:
        offered = [node for node in registry.nodes.values() if node.id != NUGGET]
        for palette in Palette:
            nodes = [node for node in offered if node.palette is palette]
            if not nodes:
                continue
            heading = QTreeWidgetItem(self.tree, [translate(_TITLES[palette])])
            heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
            heading.setSizeHint(0, QSize(0, 28))
            for node in nodes:
                item = self.items[node.id] = QTreeWidgetItem(heading, [translate(node.title)])
                item.setIcon(0, badge_icon(node))
                item.setToolTip(0, theme.tooltip(translate(node.help)))
                item.setData(0, _TYPE, node.id)
                item.setSizeHint(0, QSize(0, 27))
            heading.setExpanded(True)
            self._groups.append((heading, [self.items[node.id] for node in nodes]))

    def _filter(self, text: str) -> None:
        for type_id, item in self.items.items():
            words = f"{item.text(0)} {type_id} {item.toolTip(0).partition('<br>')[0]}"
            item.setHidden(text.strip().casefold() not in words.casefold())
        for heading, items in self._groups:
            heading.setHidden(all(item.isHidden() for item in items))
            heading.setExpanded(heading.isExpanded() or bool(text))

    def _choose_first(self) -> None:
        text = self.search.text().strip().casefold()
        if text and (shown := self._shown()):
            self._choose(min(shown, key=lambda item: _distance(text, item)))
            self.search.clear()

    def _choose(self, item: QTreeWidgetItem | None) -> None:
        if item and (type_id := item.data(0, _TYPE)):
            self.chosen.emit(type_id)


def _distance(text: str, item: QTreeWidgetItem) -> tuple[bool, ...]:
    """Its id serves as its English name."""
    names = item.text(0).casefold(), item.data(0, _TYPE).rpartition(".")[2]
    return text not in names, not any(own.startswith(text) for own in names), text not in names[0]
