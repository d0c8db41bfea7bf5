"""The canvas widget: which gesture a press of the mouse or a key begins, and what a drop does."""

from pathlib import Path

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QCursor,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QGraphicsView, QInputDialog, QWidget

from ...core.text import tr
from ...stream.document import StoredModel
from ...stream.layout import ROW, free_position
from .. import clipboard, editing, theme
from ..document import Document
from ..zooming import ZoomingView
from .comments import CommentItem
from .gestures import Gesture, Linking, Moving, Panning
from .scene import Scene, position_of
from .selection import Selection

NODE_MIME_TYPE = "application/x-flowstudio-node"

_MARGIN, _NUDGE = 2000, 20
_Key, _With = Qt.Key, Qt.KeyboardModifier
_ARROWS = {
    _Key.Key_Left: QPointF(-1, 0),
    _Key.Key_Right: QPointF(1, 0),
    _Key.Key_Up: QPointF(0, -1),
    _Key.Key_Down: QPointF(0, 1),
}


class Canvas(ZoomingView):
    node_opened = Signal(str)
    refused = Signal(str)
    menu_asked = Signal(QPoint)
    selection_changed = Signal()
    typed = Signal(str)
    stream_dropped = Signal(str)

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self._gesture: Gesture | None = None
        self._current: str | None = None
        """The node that the arrow keys start from."""
        self.drawing = Scene(document, self)
        self.selection = Selection(document, self.drawing)
        self.setScene(self.drawing)
        self.setDragMode(QGraphicsView.DragMode.RubberBandDrag)
        self.setAcceptDrops(True)
        self.setMouseTracking(True)
        self.drawing.selectionChanged.connect(self.selection_changed)
        document.changed.connect(self._make_room)
        document.replaced.connect(self.fit)
        self.restyle()
        self._make_room()
        self.fit()

    def selected_nodes(self) -> list[str]:
        return self.selection.nodes()

    def has_selection(self) -> bool:
        return bool(self.drawing.selectedItems())

    def lead_to(self, node: str) -> None:
        if item := self.drawing.nodes.get(node):
            self.selection.choose([node])
            self.ensureVisible(item, 20, 20)

    def add_next(self, type_id: str, model: StoredModel | None = None) -> None:
        """Into the selected link, or after the selected node; otherwise in a free place."""
        selected, link, stream = (
            self.selected_nodes(),
            self.selection.one_link(),
            self._document.stream,
        )
        wanted = self.mapToScene(QPoint(100, self.height() // 3))
        if link:
            wanted = sum((self.drawing.nodes[end].pos() for end in link), QPointF()) / 2
        after = selected[0] if len(selected) == 1 else link and link.source
        if after and not self.drawing.nodes[after].has_output:
            after = next(iter(stream.inputs_of(after)), None)
        position = free_position(stream, position_of(wanted))
        self.lead_to(
            editing.add_node(self._document, type_id, position, after=after, into=link, model=model)
        )
        self.setFocus()

    def paste(self) -> None:
        """Under the pointer if that is on the canvas, and otherwise in the middle of the view."""
        part = clipboard.take(self._document.stream.folder, self._document.engine.registry)
        if part and (part.nodes or part.comments):
            places = [own.position or (0, 0) for own in part.nodes.values()]
            places += [own.position for own in part.comments.values()]
            x, y = position_of(self._spot())
            self.selection.insert(
                part, (x - min(at[0] for at in places), y - min(at[1] for at in places))
            )

    def arrange(self) -> None:
        editing.arrange(self._document)
        self.fit()

    def rename(self, node: str) -> None:
        title = self._document.title_of(node)
        text, is_accepted = QInputDialog.getText(self, tr("Rename"), tr("Name"), text=title)
        if is_accepted and text != title:
            editing.rename(self._document, node, text)

    def write_comment(self, name: str | None) -> None:
        """A new one, without `name`."""
        old = self._document.stream.comments[name] if name else None
        position = (
            old.position if old else free_position(self._document.stream, position_of(self._spot()))
        )
        text, is_accepted = QInputDialog.getMultiLineText(
            self, tr("Comment"), tr("Text"), old.text if old else ""
        )
        if is_accepted:
            editing.comment(self._document, name, text, position)

    def begin_link(self, source: str) -> None:
        """A click, or the arrow keys and Enter, then choose its target."""
        self._end_gesture(None)
        self._gesture, self._current = Linking(self._document, self.drawing, source), source
        self.setFocus()

    def restyle(self) -> None:
        self.setBackgroundBrush(QColor(theme.CANVAS))
        self.drawing.synchronise()
        for item in self.drawing.items():
            item.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._gesture:
            return
        point = self._point(event)
        item, is_left = self.drawing.node_at(point), event.button() == Qt.MouseButton.LeftButton
        is_middle = event.button() == Qt.MouseButton.MiddleButton
        with_alt = event.modifiers() & _With.AltModifier
        if item and (is_middle or (is_left and (with_alt or item.is_on_output_port(point)))):
            self._gesture = Linking(self._document, self.drawing, item.node)
        elif is_middle or (is_left and with_alt):
            self._gesture, self.is_fitted = Panning(self, point), False
        elif is_left:
            super().mousePressEvent(event)
            self._gesture = Moving(self._document, self.drawing, self.selection)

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
        self._end_gesture(self._point(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if item := self.drawing.node_at(self._point(event)):
            self.node_opened.emit(item.node)
        elif isinstance(comment := self.itemAt(event.position().toPoint()), CommentItem):
            self.write_comment(comment.name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, selected = _Key(event.key()), self.selected_nodes()
        if key in _ARROWS:
            self._steer(_ARROWS[key], event.modifiers())
        elif key == _Key.Key_Escape:
            self._end_gesture(None)
            self.drawing.clearSelection()
        elif key in (_Key.Key_Return, _Key.Key_Enter):
            if isinstance(self._gesture, Linking) and self._current in self.drawing.nodes:
                self._end_gesture(self.drawing.nodes[self._current].pos())
            elif len(selected) == 1:
                self.node_opened.emit(selected[0])
            elif len(comments := self.selection.comments()) == 1:
                self.write_comment(comments[0])
        elif event.text().isalnum() and not event.modifiers() & (
            _With.ControlModifier | _With.AltModifier
        ):
            self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        item = (
            self.itemAt(event.pos()) if event.reason() == QContextMenuEvent.Reason.Mouse else None
        )
        if item and not item.isSelected():
            self.drawing.clearSelection()
            item.setSelected(True)
        self.menu_asked.emit(event.globalPos())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.dragMoveEvent(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        data = event.mimeData()
        event.setAccepted(
            data.hasFormat(NODE_MIME_TYPE) or any(url.isLocalFile() for url in data.urls())
        )

    def dropEvent(self, event: QDropEvent) -> None:
        data, point = event.mimeData(), self._point(event)
        type_id, (x, y) = data.data(NODE_MIME_TYPE).toStdString(), position_of(point)
        if type_id in self._document.engine.registry.nodes:
            link = item.link if (item := self.drawing.link_at(point)) else None
            self.lead_to(editing.add_node(self._document, type_id, (x, y), into=link))
        for number, path in enumerate(
            Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()
        ):
            if path.suffix.lower() == ".json":
                self.stream_dropped.emit(str(path))
            elif node := editing.add_source(self._document, path, (x, y + number * ROW)):
                self.lead_to(node)
            else:
                self.refused.emit(tr("No source reads a file such as '{name}'.", name=path.name))
        self.setFocus()
        # Accepting a move would have the file manager delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()

    def _steer(self, direction: QPointF, modifiers: Qt.KeyboardModifier) -> None:
        if modifiers & _With.ControlModifier:
            self.selection.shift(direction * _NUDGE)
            return
        selected = self.selected_nodes()
        is_going_on = self._current in selected or isinstance(self._gesture, Linking)
        self._current = self.selection.neighbour(
            self._current if is_going_on else next(iter(selected), None), direction
        )
        if self._current is None:
            return
        item = self.drawing.nodes[self._current]
        self.ensureVisible(item, 20, 20)
        if self._gesture:
            self._gesture.move(item.pos())
        else:
            self.selection.choose(
                [self._current, *(selected if modifiers & _With.ShiftModifier else ())]
            )

    def _end_gesture(self, point: QPointF | None) -> None:
        gesture, self._gesture = self._gesture, None
        if gesture and (reason := gesture.finish(point)):
            self.refused.emit(reason)

    def _point(self, event: QMouseEvent | QDropEvent) -> QPointF:
        return self.mapToScene(event.position().toPoint())

    def _spot(self) -> QPointF:
        pointer, area = self.viewport().mapFromGlobal(QCursor.pos()), self.viewport().rect()
        return self.mapToScene(pointer if area.contains(pointer) else area.center())

    def _make_room(self) -> None:
        """The scene only ever grows, so that an edit never shifts the view."""
        area = self.drawing.itemsBoundingRect().adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
        self.setSceneRect(self.sceneRect().united(area))
