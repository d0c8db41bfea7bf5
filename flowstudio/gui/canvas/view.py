"""The canvas widget: selection, zoom, drops, and which gesture a press of the mouse begins."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsView, QWidget

from ...core.text import tr
from ...stream.layout import free_position
from .. import editing, theme
from ..document import Document
from .gestures import Gesture, Linking, Moving, Panning
from .scene import Scene

NODE_MIME_TYPE = "application/x-flowstudio-node"

_ZOOM_STEP, _LEAST_ZOOM, _MOST_ZOOM = 1.2, 0.1, 3.0
_LEAST_FITTED_ZOOM = 0.6
_MARGIN = 2000


class Canvas(QGraphicsView):
    node_opened = Signal(str)
    refused = Signal(str)
    menu_asked = Signal(QPoint)
    selection_changed = Signal()

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self._gesture: Gesture | None = None
        self._follows_stream = True
        self.drawing = Scene(document, self)
        self.setScene(self.drawing)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setBackgroundBrush(QColor(theme.CANVAS))
        self.setDragMode(QGraphicsView.DragMode.RubberBandDrag)
        self.setAcceptDrops(True)
        self.drawing.selectionChanged.connect(self.selection_changed)
        document.changed.connect(self._make_room)
        document.replaced.connect(self.fit)
        self.fit()

    def selected_nodes(self) -> list[str]:
        return [node for node, item in self.drawing.nodes.items() if item.isSelected()]

    def has_selection(self) -> bool:
        return bool(self.drawing.selectedItems())

    def select_all(self) -> None:
        for item in self.drawing.nodes.values():
            item.setSelected(True)

    def lead_to(self, node: str) -> None:
        if item := self.drawing.nodes.get(node):
            self.drawing.clearSelection()
            item.setSelected(True)
            self.ensureVisible(item, 20, 20)

    def delete_selected(self) -> None:
        links = [link for (link, _), item in self.drawing.links.items() if item.isSelected()]
        editing.remove(self._document, self.selected_nodes(), links)

    def disconnect_selected(self) -> None:
        editing.disconnect(self._document, self.selected_nodes())

    def add_next(self, type_id: str) -> None:
        """Add a node after the selected one, if it can follow that; otherwise in a free place."""
        selected = self.selected_nodes()
        corner = self.mapToScene(QPoint(100, self.height() // 3))
        position = free_position(self._document.stream, (round(corner.x()), round(corner.y())))
        after = selected[0] if len(selected) == 1 else None
        if after and not self.drawing.nodes[after].has_output:
            after = next(iter(self._document.stream.inputs_of(after)), None)
        self.lead_to(editing.add_node(self._document, type_id, position, after))
        self.setFocus()

    def zoom(self, steps: float) -> None:
        self._follows_stream = False
        self._scale_to(self.transform().m11() * _ZOOM_STEP**steps)

    def fit(self, least_zoom: float = _LEAST_ZOOM) -> None:
        """Show the whole stream, at no more than its natural size."""
        self._follows_stream = True
        self._make_room()
        area, size = (
            self.drawing.itemsBoundingRect().adjusted(-10, -10, 10, 10),
            self.viewport().size(),
        )
        self._scale_to(
            max(least_zoom, min(1, size.width() / area.width(), size.height() / area.height()))
        )
        self.centerOn(area.center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._follows_stream:
            self.fit(min(_LEAST_FITTED_ZOOM, self.transform().m11()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._gesture:
            return
        point = self._point(event)
        item, is_left = self.drawing.node_at(point), event.button() == Qt.MouseButton.LeftButton
        is_middle = event.button() == Qt.MouseButton.MiddleButton
        with_alt = event.modifiers() & Qt.KeyboardModifier.AltModifier
        if item and (is_middle or (is_left and (with_alt or item.is_on_output_port(point)))):
            self._gesture = Linking(self._document, self.drawing, item.node)
        elif is_middle or (is_left and with_alt):
            self._gesture, self._follows_stream = Panning(self, point), False
        elif is_left:
            self._gesture = Moving(self._document, self.drawing)
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        point = self._point(event)
        if self._gesture:
            self._gesture.move(point)
        elif (item := self.drawing.node_at(point)) and item.is_on_output_port(point):
            self.viewport().setCursor(Qt.CursorShape.CrossCursor)
        else:
            self.viewport().unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        gesture, self._gesture = self._gesture, None
        if gesture and (reason := gesture.finish(self._point(event))):
            self.refused.emit(reason)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if item := self.drawing.node_at(self._point(event)):
            self.node_opened.emit(item.node)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and len(self.selected_nodes()) == 1:
            self.node_opened.emit(self.selected_nodes()[0])
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        item = self.itemAt(event.pos())
        if item and not item.isSelected():
            self.drawing.clearSelection()
            item.setSelected(True)
        if self.has_selection():
            self.menu_asked.emit(event.globalPos())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(event.angleDelta().y() / 120)
        else:
            super().wheelEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(NODE_MIME_TYPE))

    def dropEvent(self, event: QDropEvent) -> None:
        type_id = event.mimeData().data(NODE_MIME_TYPE).toStdString()
        if type_id in self._document.engine.registry.nodes:
            point = self._point(event)
            self.lead_to(
                editing.add_node(self._document, type_id, (round(point.x()), round(point.y())))
            )
            self.setFocus()
            event.accept()

    def drawForeground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if not self.drawing.nodes:
            painter.setWorldTransform(QTransform())
            painter.setPen(QColor(theme.MUTED))
            hint = tr(
                "Double-click a node on the left to add it, or drag it here.\n"
                "Drag from a node's small circle to link it to another."
            )
            painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, hint)

    def _point(self, event: QMouseEvent | QDropEvent) -> QPointF:
        return self.mapToScene(event.position().toPoint())

    def _scale_to(self, scale: float) -> None:
        scale = min(max(scale, _LEAST_ZOOM), _MOST_ZOOM)
        self.setTransform(QTransform.fromScale(scale, scale))

    def _make_room(self) -> None:
        """The scene only ever grows, so that an edit never shifts the view."""
        area = self.drawing.itemsBoundingRect().adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        self.setSceneRect(self.sceneRect().united(area))
        self.viewport().update()
