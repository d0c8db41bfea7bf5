"""The cards of a tree diagram."""

import re

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPainterPath
from PySide6.QtWidgets import QApplication, QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from ...core.browsing import Branch
from ...core.charts import COLOURS
from ...core.report import text_of
from .. import theme
from ..canvas.shapes import round_pen

WIDTH, HEIGHT, HANDLE = 160, 64, 8
_INSET = 8
_BEFORE_THE_SIGN = re.compile(r" (?=(?:<=|>|=|in) )")


def colour_of_class(place: int) -> QColor:
    return QColor(COLOURS[place % len(COLOURS)]).lighter(100 + 25 * (place // len(COLOURS) % 3))


class Card(QGraphicsItem):
    """Its origin is the middle of its left side."""

    def __init__(self, node: int, branch: Branch, classes: list[str]) -> None:
        super().__init__()
        self.node, self.branch, self.is_open = node, branch, False
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable)
        shares = sorted(zip(branch.shares, classes, strict=True), reverse=True)[:10]
        lines = [branch.test, *(f"{label}: {share:.1%}" for share, label in shares if share)]
        self.setToolTip(theme.tooltip("\n".join(lines)))

    def is_on_handle(self, point: QPointF) -> bool:
        offset = point - self.pos() - QPointF(WIDTH, 0)
        return bool(self.branch.children) and offset.manhattanLength() <= 2 * HANDLE

    def boundingRect(self) -> QRectF:
        return QRectF(-2, -HEIGHT / 2 - 2, WIDTH + HANDLE + 4, HEIGHT + 4)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        branch, is_selected = self.branch, self.isSelected()
        painter.setPen(
            round_pen(theme.ACCENT if is_selected else theme.LINE, 2 if is_selected else 1.2)
        )
        painter.setBrush(QColor(theme.SELECTED if is_selected else theme.PANEL))
        painter.drawRoundedRect(QRectF(0, -HEIGHT / 2, WIDTH, HEIGHT), 7, 7)
        inner, left = WIDTH - 2 * _INSET - 2, float(_INSET)
        for place, share in enumerate(branch.shares):
            if share:
                painter.fillRect(
                    QRectF(left, HEIGHT / 2 - 10, inner * share, 5), colour_of_class(place)
                )
                left += inner * share
        records = text_of(round(branch.records, 1))
        field, *rest = _BEFORE_THE_SIGN.split(branch.test, 1)
        for top, text in zip((3, 17), (field, *rest), strict=False):
            self._write(painter, text, top - HEIGHT / 2, inner, theme.INK, QFont.Weight.Normal)
        self._write(
            painter,
            records,
            2,
            inner - 3,
            theme.MUTED,
            QFont.Weight.Normal,
            Qt.AlignmentFlag.AlignRight,
        )
        room = inner - painter.fontMetrics().horizontalAdvance(records) - 9
        self._write(
            painter,
            branch.outcome,
            2,
            room,
            theme.MUTED if branch.children else theme.INK,
            QFont.Weight.DemiBold,
        )
        if branch.children:
            self._paint_handle(painter)

    def _write(
        self,
        painter: QPainter,
        text: str,
        top: float,
        width: int,
        colour: str,
        weight: QFont.Weight,
        side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignLeft,
    ) -> None:
        font = QApplication.font()
        font.setPixelSize(12)
        font.setWeight(weight)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        shown = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, width)
        painter.drawText(
            QRectF(_INSET, top, width, 18),
            side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine,
            shown,
        )

    def _paint_handle(self, painter: QPainter) -> None:
        centre, arm = QPointF(WIDTH, 0), HANDLE / 2
        painter.setPen(round_pen(theme.LINK if self.is_open else theme.ACCENT, 1.3))
        painter.setBrush(QColor(theme.PAPER))
        painter.drawEllipse(centre, HANDLE, HANDLE)
        painter.drawLine(centre - QPointF(arm, 0), centre + QPointF(arm, 0))
        if not self.is_open:
            painter.drawLine(centre - QPointF(0, arm), centre + QPointF(0, arm))


def add_edge(path: QPainterPath, parent: Card, child: Card) -> None:
    start, end = parent.pos() + QPointF(WIDTH + HANDLE, 0), child.pos()
    pull = QPointF((end.x() - start.x()) / 2, 0)
    path.moveTo(start)
    path.cubicTo(start + pull, end - pull, end)
