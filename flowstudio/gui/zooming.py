"""A view that zooms with Ctrl and the wheel, and fits its scene until the user takes over."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QGraphicsView, QWidget

_STEP, _LEAST, _MOST = 1.2, 0.05, 3.0
#: One resize of the window zooms out to no less than 70% of this, or of a zoom that is smaller.
_READABLE = 0.6


class ZoomingView(QGraphicsView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.is_fitted = True
        self.setRenderHint(QPainter.RenderHint.Antialiasing)

    def zoom(self, steps: float) -> None:
        self.is_fitted = False
        self._scale_to(self.transform().m11() * _STEP**steps)

    def fit(self, least_zoom: float = _LEAST) -> None:
        """Show the whole scene, at no more than its natural size."""
        self.is_fitted = True
        area, size = (
            self.scene().itemsBoundingRect().adjusted(-10, -10, 10, 10),
            self.viewport().size(),
        )
        self._scale_to(
            max(least_zoom, min(1, size.width() / area.width(), size.height() / area.height()))
        )
        self.centerOn(area.center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.is_fitted:
            self.fit(min(_READABLE, self.transform().m11()) * 0.7)

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorUnderMouse)
            self.zoom(event.angleDelta().y() / 120)
            self.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        else:
            super().wheelEvent(event)

    def _scale_to(self, scale: float) -> None:
        scale = min(max(scale, _LEAST), _MOST)
        self.setTransform(QTransform.fromScale(scale, scale))
