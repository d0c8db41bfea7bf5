"""Indented lines, such as a tree's rules. Branches are filled in as they are opened."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from ...core.report import Outline, text_of
from .. import theme
from .tables import RIGHT

_LINE = Qt.ItemDataRole.UserRole
_LINES_OPEN_AT_FIRST = 150


class OutlineView(QTreeWidget):
    def __init__(self, outline: Outline, parent: QWidget) -> None:
        super().__init__(parent)
        self._lines = outline.lines
        self._below: dict[int, list[int]] = {}
        path = [-1]
        for number, line in enumerate(outline.lines):
            del path[line.depth + 1 :]
            self._below.setdefault(path[-1], []).append(number)
            path.append(number)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setIndentation(14)
        self.setHeaderLabels(list(outline.headers))
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setResizeContentsPrecision(50)
        self.itemExpanded.connect(self._fill)
        self._open_top_levels()

    def _open_top_levels(self) -> None:
        level, shown = self._add(self.invisibleRootItem(), -1), 0
        while level:
            shown += len(level)
            more = sum(len(self._below.get(item.data(0, _LINE), ())) for item in level)
            if shown > 1 and shown + more > _LINES_OPEN_AT_FIRST:
                return
            parents = level
            level = [child for item in parents for child in self._add(item, item.data(0, _LINE))]
            for item in parents:
                item.setExpanded(True)

    def _fill(self, item: QTreeWidgetItem) -> None:
        if not item.childCount():
            self._add(item, item.data(0, _LINE))

    def _add(self, parent: QTreeWidgetItem, above: int) -> list[QTreeWidgetItem]:
        items = []
        for number in self._below.get(above, ()):
            line = self._lines[number]
            item = QTreeWidgetItem(parent, [line.text, *map(text_of, line.cells)])
            item.setData(0, _LINE, number)
            item.setToolTip(0, theme.tooltip(line.text))
            for column, cell in enumerate(line.cells, 1):
                if not isinstance(cell, str):
                    item.setTextAlignment(column, RIGHT)
            if number in self._below:
                item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            items.append(item)
        return items
