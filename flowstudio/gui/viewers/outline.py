"""Indented lines, such as a tree's rules. Branches are filled in as they are opened."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from ...core.report import Outline, OutlineLine
from .. import theme
from .tables import Index

_LINE = Qt.ItemDataRole.UserRole
_LINES_OPEN_AT_FIRST = 150
_GAP = 8


class _LinePainter(QStyledItemDelegate):
    """The text, then its outcome in bold, then the detail in grey."""

    def __init__(self, lines: tuple[OutlineLine, ...], parent: QWidget) -> None:
        super().__init__(parent)
        self._lines, self._font, self._bold = lines, parent.font(), parent.font()
        self._bold.setBold(True)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        line = self._lines[index.data(_LINE)]
        area = option.rect.adjusted(QFontMetrics(self._font).horizontalAdvance(line.text), 0, 0, 0)
        painter.save()
        for text, font, colour in (
            (line.outcome and f"→ {line.outcome}", self._bold, theme.ACCENT),
            (line.detail, self._font, theme.MUTED),
        ):
            if text:
                area.adjust(_GAP, 0, 0, 0)
                painter.setFont(font)
                painter.setPen(QColor(colour))
                painter.drawText(
                    area, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, text
                )
                area.adjust(QFontMetrics(font).horizontalAdvance(text), 0, 0, 0)
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line, plain = self._lines[index.data(_LINE)], QFontMetrics(self._font)
        width = QFontMetrics(self._bold).horizontalAdvance(f"→ {line.outcome}")
        return QSize(
            width + plain.horizontalAdvance(line.text + line.detail) + 3 * _GAP, plain.height() + 7
        )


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
        self.setIndentation(14)
        self.setItemDelegate(_LinePainter(outline.lines, self))
        self.setHeaderHidden(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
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
            item = QTreeWidgetItem(parent, [self._lines[number].text])
            item.setData(0, _LINE, number)
            if number in self._below:
                item.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            items.append(item)
        return items
