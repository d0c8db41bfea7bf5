"""A tree as a diagram, from left to right. Only the branches that are open have cards."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainterPath
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QWidget

from ...core.browsing import BrowsedTree
from .. import theme
from ..canvas.shapes import round_pen
from ..zooming import ZoomingView
from .tree_items import HEIGHT, WIDTH, Card, add_edge

_ACROSS, _DOWN = WIDTH + 36, HEIGHT + 10
_ROWS_AT_FIRST, _LEVELS_AT_FIRST = 12, 2
_MOST_CARDS = 1500


class TreeView(ZoomingView):
    selection_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.scene().selectionChanged.connect(self.selection_changed)
        self.setBackgroundBrush(QColor(theme.PAPER))
        self.setDragMode(QGraphicsView.DragMode.ScrollHandDrag)
        self.cards: dict[int, Card] = {}
        self._edges = self.scene().addPath(QPainterPath(), round_pen(theme.LINK, 1.3))
        self._edges.setZValue(-1)

    def show_tree(self, tree: BrowsedTree) -> None:
        """With as many levels open as can be read."""
        self.tree = tree
        for node in list(self.cards):
            self.scene().removeItem(self.cards.pop(node))
        self._add(0)
        for level in range(_LEVELS_AT_FIRST):
            if level and self._rows_if_opened() > _ROWS_AT_FIRST:
                break
            self._open_level()
        self._lay_out()
        self.fit()

    def selected(self) -> list[int]:
        return sorted(item.node for item in self.scene().selectedItems() if isinstance(item, Card))

    def open_level(self) -> None:
        """One more everywhere, for as long as the diagram stays quick."""
        if self._rows_if_opened() <= _MOST_CARDS:
            self._open_level()
            self._lay_out()
            self.fit()

    def toggle(self, node: int) -> None:
        """Its card stays where it is in the window."""
        card = self.cards[node]
        before, self.is_fitted = self.mapFromScene(card.pos()), False
        self._close(card) if card.is_open else self._open(card)
        self._lay_out()
        shift = self.mapFromScene(card.pos()) - before
        self.verticalScrollBar().setValue(self.verticalScrollBar().value() + shift.y())
        self.ensureVisible(
            card.sceneBoundingRect().adjusted(0, 0, _ACROSS * card.is_open, 0), 10, 10
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = event.position().toPoint()
        if isinstance(card := self.itemAt(place), Card) and card.is_on_handle(
            self.mapToScene(place)
        ):
            self.toggle(card.node)
        else:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if isinstance(card := self.itemAt(event.position().toPoint()), Card):
            self.toggle(card.node)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, card = Qt.Key(event.key()), self.cards[next(iter(self.selected()), 0)]
        parent = next(
            (own for own in self.cards.values() if card.node in own.branch.children), card
        )
        column = sorted((own for own in self.cards.values() if own.x() == card.x()), key=Card.y)
        steps = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
        if key in (Qt.Key.Key_Space, Qt.Key.Key_Return) or (
            key == Qt.Key.Key_Right and not card.is_open
        ):
            self.toggle(card.node)
        elif key == Qt.Key.Key_Right:
            card = self.cards[card.branch.children[0]]
        elif key == Qt.Key.Key_Left:
            card = parent
        elif key in steps:
            card = column[min(max(column.index(card) + steps[key], 0), len(column) - 1)]
        else:
            super().keyPressEvent(event)
            return
        self.scene().clearSelection()
        card.setSelected(True)
        self.ensureVisible(card, 10, 10)

    def _add(self, node: int) -> None:
        self.cards[node] = Card(node, self.tree.branch(node), list(self.tree.classes))
        self.scene().addItem(self.cards[node])

    def _rows_if_opened(self) -> int:
        return sum(len(own.branch.children) or 1 for own in self.cards.values() if not own.is_open)

    def _open_level(self) -> None:
        for card in [own for own in self.cards.values() if not own.is_open]:
            self._open(card)

    def _open(self, card: Card) -> None:
        card.is_open = bool(card.branch.children)
        card.update()
        for child in card.branch.children:
            self._add(child)

    def _close(self, card: Card) -> None:
        waiting, card.is_open = list(card.branch.children), False
        card.update()
        while waiting:
            gone = self.cards.pop(waiting.pop())
            waiting += gone.branch.children if gone.is_open else ()
            self.scene().removeItem(gone)

    def _lay_out(self) -> None:
        """Each closed card has a row, and an open one stands amid its children."""
        waiting, ordered, rows = [(self.cards[0], 0)], [], 0
        while waiting:
            card, depth = waiting.pop()
            card.setPos(depth * _ACROSS, rows * _DOWN)
            if card.is_open:
                ordered.append(card)
                waiting += [
                    (self.cards[child], depth + 1) for child in reversed(card.branch.children)
                ]
            else:
                rows += 1
        edges = QPainterPath()
        for card in reversed(ordered):
            children = [self.cards[child] for child in card.branch.children]
            card.setY((children[0].y() + children[-1].y()) / 2)
            for child in children:
                add_edge(edges, card, child)
        self._edges.setPath(edges)
        self.setSceneRect(self.scene().itemsBoundingRect().adjusted(-400, -400, 400, 400))
