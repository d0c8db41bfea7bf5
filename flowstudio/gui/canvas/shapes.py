"""Painting a node's badge."""

from functools import cache

from PySide6.QtCore import QPointF, QRect, Qt
from PySide6.QtGui import QColor, QIcon, QLinearGradient, QPainter, QPainterPath, QPen, QPixmap

from ...core.node import AnyNode
from ...render.badges import CIRCLE_RADIUS, corners_of, fill_of
from .. import theme

RADIUS = 28


def outline_of(node: AnyNode | None) -> QPainterPath:
    """Around the origin. It is drawn with a thick round pen, which softens its corners."""
    path = QPainterPath()
    if corners := corners_of(node):
        path.addPolygon([QPointF(*corner) for corner in corners])
        path.closeSubpath()
    else:
        path.addEllipse(QPointF(), CIRCLE_RADIUS, CIRCLE_RADIUS)
    return path


def colour_of(node: AnyNode | None) -> QColor:
    return QColor(fill_of(node))


def round_pen(brush: QColor | QLinearGradient | str, width: float) -> QPen:
    brush = QColor(brush) if isinstance(brush, str) else brush
    return QPen(
        brush, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def paint_badge(painter: QPainter, node: AnyNode | None) -> None:
    """None is a placeholder for a type that is not installed."""
    fill = QLinearGradient(0, -RADIUS, 0, RADIUS)
    fill.setColorAt(0, colour_of(node).lighter(116))
    fill.setColorAt(1, colour_of(node).darker(106))
    painter.setPen(round_pen(fill, 7))
    painter.setBrush(fill)
    painter.drawPath(outline_of(node))
    theme.icon(node.icon if node else "mdi6.help", theme.GLYPH).paint(
        painter, QRect(-15, -15, 30, 30)
    )


@cache
def badge_icon(node: AnyNode) -> QIcon:
    pixmap = QPixmap(128, 128)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(64, 64)
        painter.scale(2, 2)
        paint_badge(painter, node)
    return QIcon(pixmap)
