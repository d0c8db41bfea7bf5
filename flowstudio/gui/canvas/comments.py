"""A comment on the canvas."""

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QApplication, QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from .. import theme
from .shapes import round_pen

_WIDEST, _PADDING = 260, 9
_WRAPPED = Qt.TextFlag.TextWordWrap.value


class CommentItem(QGraphicsItem):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.name, self._text, self._box = name, "", QRectF()
        self.setZValue(-2)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsMovable)

    def show_text(self, text: str) -> None:
        if text != self._text:
            self.prepareGeometryChange()
            metrics = QFontMetrics(QApplication.font())
            self._text, self._box = (
                text,
                QRectF(metrics.boundingRect(QRect(0, 0, _WIDEST, 0), _WRAPPED, text)),
            )

    def boundingRect(self) -> QRectF:
        return self._box.adjusted(-_PADDING - 1, -_PADDING - 1, _PADDING + 1, _PADDING + 1)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setPen(round_pen(theme.ACCENT if self.isSelected() else theme.LINE, 1.4))
        painter.setBrush(QColor(theme.NOTE))
        painter.drawRoundedRect(self.boundingRect().adjusted(1, 1, -1, -1), 6, 6)
        painter.setPen(QColor(theme.INK))
        painter.setFont(QApplication.font())
        painter.drawText(self._box.adjusted(0, 0, 2, 2), _WRAPPED, self._text)
