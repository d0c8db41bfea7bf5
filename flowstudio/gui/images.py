"""A scene as a PNG or SVG file."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QRectF
from PySide6.QtGui import QColor, QImage, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from ..core.files import writing
from . import theme

IMAGE_FORMATS = {".png": "PNG", ".svg": "SVG"}

_MARGIN, _SCALE, _LONGEST_SIDE = 16, 2, 12_000


def save_scene(scene: QGraphicsScene, path: Path) -> None:
    """Without its selection."""
    area = scene.itemsBoundingRect().adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
    content = QBuffer()
    content.open(QBuffer.OpenModeFlag.WriteOnly)
    if path.suffix.lower() == ".svg":
        drawing = QSvgGenerator()
        drawing.setOutputDevice(content)
        drawing.setSize(area.size().toSize())
        drawing.setViewBox(QRectF(0, 0, area.width(), area.height()))
        _render(scene, area, drawing)
    else:
        scale = min(_SCALE, _LONGEST_SIDE / max(area.width(), area.height()))
        image = QImage((area.size() * scale).toSize(), QImage.Format.Format_RGB32)
        _render(scene, area, image)
        image.save(content, "PNG")  # type: ignore[call-overload]
    with writing(path) as file:
        file.write(content.data().data())


def _render(scene: QGraphicsScene, area: QRectF, device: QPaintDevice) -> None:
    # A cached item would be drawn from its pixels.
    states = [(item, item.isSelected(), item.cacheMode()) for item in scene.items()]
    scene.blockSignals(True)
    for item, _, _ in states:
        item.setSelected(False)
        item.setCacheMode(QGraphicsItem.CacheMode.NoCache)
    with QPainter(device) as painter:
        whole = QRectF(0, 0, device.width(), device.height())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(whole, QColor(theme.PAPER))
        scene.render(painter, whole, area)
    for item, is_selected, mode in states:
        item.setSelected(is_selected)
        item.setCacheMode(mode)
    scene.blockSignals(False)
