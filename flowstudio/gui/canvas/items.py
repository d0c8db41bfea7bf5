"""The things on the canvas. They draw themselves and hold ids; they change nothing."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPainterPath
from PySide6.QtWidgets import (
    QApplication,
    QGraphicsItem,
    QGraphicsPathItem,
    QStyleOptionGraphicsItem,
    QWidget,
)

from ...render.badges import GOLD
from ...stream.document import Link
from .. import theme
from .appearance import Appearance
from .shapes import RADIUS, colour_of, outline_of, paint_badge, round_pen

PORT = QPointF(RADIUS + 9, 0)
_PORT_REACH = 11
_TEXT_WIDTH = 138
_LINE = 16
_TEXT_TOP = RADIUS + 7
_BOUNDS = QRectF(-_TEXT_WIDTH / 2, -RADIUS - 14, _TEXT_WIDTH, _TEXT_TOP + 3 * _LINE + RADIUS + 16)


class NodeItem(QGraphicsItem):
    def __init__(self, node: str, appearance: Appearance) -> None:
        super().__init__()
        self.node = node
        self.appearance = appearance
        self.setToolTip(theme.tooltip(appearance.tooltip))
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable)
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsMovable)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def show_as(self, appearance: Appearance) -> None:
        if appearance != self.appearance:
            self.appearance = appearance
            self.setToolTip(theme.tooltip(appearance.tooltip))
            self.update()

    @property
    def has_output(self) -> bool:
        return self.appearance.kind is None or self.appearance.kind.has_output

    def is_on_output_port(self, point: QPointF) -> bool:
        offset = point - self.pos() - PORT
        return self.has_output and max(abs(offset.x()), abs(offset.y())) <= _PORT_REACH

    def boundingRect(self) -> QRectF:
        return _BOUNDS

    def shape(self) -> QPainterPath:
        path = QPainterPath()
        reach = PORT.x() + _PORT_REACH
        path.addRect(QRectF(-reach, -RADIUS - 4, 2 * reach, RADIUS + 4 + _TEXT_TOP + _LINE))
        return path

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        kind = self.appearance.kind
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.isSelected():
            for colour, width in ((theme.ACCENT, 17), (theme.SELECTED, 14)):
                painter.strokePath(outline_of(kind), round_pen(colour, width))
        paint_badge(painter, kind)
        painter.setPen(round_pen(colour_of(kind), 1.6))
        painter.setBrush(QColor(theme.PAPER))
        if self.has_output:
            painter.drawEllipse(PORT, 4.5, 4.5)
        self._paint_state(painter)
        self._paint_texts(painter)

    def _paint_state(self, painter: QPainter) -> None:
        look, corner = self.appearance, QRect(12, -RADIUS - 8, 22, 22)
        if look.mark or look.progress is not None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.drawEllipse(corner)
        if look.mark:
            theme.icon(look.mark, look.colour).paint(painter, corner)
        elif look.progress is not None:
            ring = corner.adjusted(4, 4, -4, -4)
            painter.setPen(round_pen(theme.SELECTED, 3.5))
            painter.drawEllipse(ring)
            painter.setPen(round_pen(look.colour, 3.5))
            painter.drawArc(ring, 90 * 16, -round(max(look.progress, 0.03) * 360 * 16))

    def _paint_texts(self, painter: QPainter) -> None:
        look = self.appearance
        lines = [
            (look.title, theme.INK, 13, QFont.Weight.DemiBold),
            (look.subject, theme.MUTED, 11, QFont.Weight.Normal),
            (look.status, look.colour or theme.MUTED, 11, QFont.Weight.Normal),
        ]
        for row, (text, colour, size, weight) in enumerate(line for line in lines if line[0]):
            font = QApplication.font()
            font.setPixelSize(size)
            font.setWeight(weight)
            if QFontMetrics(font).horizontalAdvance(text) > _TEXT_WIDTH:
                font.setPixelSize(size - 1)
            painter.setFont(font)
            painter.setPen(QColor(colour))
            shown = painter.fontMetrics().elidedText(
                text, Qt.TextElideMode.ElideMiddle, _TEXT_WIDTH
            )
            box = QRectF(-_TEXT_WIDTH / 2, _TEXT_TOP + row * _LINE, _TEXT_WIDTH, _LINE + 2)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextSingleLine, shown)


class LinkItem(QGraphicsPathItem):
    """A link that carries records, the dashed tie from a builder, or one being drawn."""

    def __init__(self, link: Link | None = None, *, is_tie: bool = False) -> None:
        super().__init__()
        self.link = link
        self.is_tie = is_tie
        self.colour = ""
        """Other than its usual one."""
        self.setZValue(-1)
        self.setPen(round_pen(theme.LINK, 14))  # Only its reach: it is painted thinner.
        self.setFlag(QGraphicsItem.GraphicsItemFlag.ItemIsSelectable, bool(link) and not is_tie)

    def join(self, source: QPointF, target: QPointF) -> None:
        """Between two nodes' centres."""
        if not self.is_tie:
            self.stretch(source + PORT, target - PORT + QPointF(4, 0))
            return
        path = QPainterPath(source + QPointF(RADIUS + 4, 0))
        end = target + QPointF(0, -RADIUS - 6)
        path.cubicTo(source + QPointF(100, 0), end + QPointF(90, -40), end)
        self.setPath(path)

    def stretch(self, start: QPointF, end: QPointF) -> None:
        pull = QPointF(max(abs(end.x() - start.x()) / 2, min(abs(end.y() - start.y()) / 2, 45)), 0)
        path = QPainterPath(start)
        path.cubicTo(start + pull, end - pull - QPointF(6, 0), end - QPointF(6, 0))
        self.setPath(path)

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        usual = GOLD if self.is_tie else theme.LINK
        pen = round_pen(theme.ACCENT if self.isSelected() else self.colour or usual, 2)
        if self.is_tie:
            pen.setDashPattern([2, 3])
        painter.strokePath(self.path(), pen)
        if not self.is_tie:
            end = self.path().currentPosition()
            painter.setPen(round_pen(pen.color(), 1))
            painter.setBrush(pen.color())
            painter.drawPolygon([end + QPointF(6, 0), end + QPointF(-2, -4), end + QPointF(-2, 4)])
