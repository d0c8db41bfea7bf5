"""Keeps the items in step with the document."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, QPointF, QRectF, QSignalBlocker
from PySide6.QtWidgets import QGraphicsScene

from ...stream.document import Link, Position
from ..document import Document
from .appearance import appearance_of
from .comments import CommentItem
from .items import LinkItem, NodeItem

_REACH = 14


def position_of(point: QPointF) -> Position:
    """In whole units, as a stream's file holds it."""
    return round(point.x()), round(point.y())


class Scene(QGraphicsScene):
    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        # With an index, removing an item whose geometry has changed can crash Qt.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._document = document
        # These also keep the items alive: Python would collect one that it holds no reference to.
        self.nodes: dict[str, NodeItem] = {}
        self.links: dict[tuple[Link, bool], LinkItem] = {}
        self.comments: dict[str, CommentItem] = {}
        document.changed.connect(self.synchronise)
        document.activity.connect(self._restyle)

    def synchronise(self) -> None:
        with self.selecting():
            self._synchronise_nodes()
            self._synchronise_comments()

    def _synchronise_nodes(self) -> None:
        stream = self._document.stream
        wanted = [(link, False) for link in stream.links]
        wanted += [(Link(e.builder, e.id), True) for e in stream.nodes.values() if e.builder]
        for key in self.links.keys() - set(wanted):
            self.removeItem(self.links.pop(key))
        for node in self.nodes.keys() - stream.nodes.keys():
            self.removeItem(self.nodes.pop(node))
        for node, entry in stream.nodes.items():
            appearance = appearance_of(self._document, node)
            if node not in self.nodes:
                self.nodes[node] = NodeItem(node, appearance)
                self.addItem(self.nodes[node])
            self.nodes[node].show_as(appearance)
            self.nodes[node].setPos(QPointF(*entry.position or (0, 0)))
        for link, is_tie in wanted:
            if (link, is_tie) not in self.links:
                self.links[link, is_tie] = LinkItem(link, is_tie=is_tie)
                self.addItem(self.links[link, is_tie])
        self.route_links(self.nodes)

    def _synchronise_comments(self) -> None:
        comments = self._document.stream.comments
        for name in self.comments.keys() - comments.keys():
            self.removeItem(self.comments.pop(name))
        for name, comment in comments.items():
            if name not in self.comments:
                self.comments[name] = CommentItem(name)
                self.addItem(self.comments[name])
            self.comments[name].show_text(comment.text)
            self.comments[name].setPos(*comment.position)

    @contextmanager
    def selecting(self) -> Iterator[None]:
        """Tell of the changes to the selection once, at the end."""
        with QSignalBlocker(self):
            yield
        self.selectionChanged.emit()

    def route_links(self, moved: Collection[str]) -> None:
        moved = set(moved)
        for (link, _), item in self.links.items():
            if link.source in moved or link.target in moved:
                item.join(self.nodes[link.source].pos(), self.nodes[link.target].pos())

    def node_at(self, point: QPointF) -> NodeItem | None:
        return next((item for item in self.items(point) if isinstance(item, NodeItem)), None)

    def link_at(self, point: QPointF) -> LinkItem | None:
        near = self.items(QRectF(point, point).adjusted(-_REACH, -_REACH, _REACH, _REACH))
        return next(
            (own for own in near if isinstance(own, LinkItem) and own.link and not own.is_tie), None
        )

    def _restyle(self, node: str) -> None:
        if node in self.nodes:
            self.nodes[node].show_as(appearance_of(self._document, node))
