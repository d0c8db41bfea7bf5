"""Keeps the items in step with the document."""

from collections.abc import Collection

from PySide6.QtCore import QObject, QPointF
from PySide6.QtWidgets import QGraphicsScene

from ...stream.document import Link
from ..document import Document
from .appearance import appearance_of
from .items import LinkItem, NodeItem


class Scene(QGraphicsScene):
    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        # With an index, removing an item whose geometry has changed can crash Qt.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._document = document
        # These also keep the items alive: Python would collect one that it holds no reference to.
        self.nodes: dict[str, NodeItem] = {}
        self.links: dict[tuple[Link, bool], LinkItem] = {}
        document.changed.connect(self.synchronise)
        document.activity.connect(self._restyle)

    def synchronise(self) -> None:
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

    def route_links(self, moved: Collection[str]) -> None:
        for (link, _), item in self.links.items():
            if link.source in moved or link.target in moved:
                item.join(self.nodes[link.source].pos(), self.nodes[link.target].pos())

    def node_at(self, point: QPointF) -> NodeItem | None:
        return next((item for item in self.items(point) if isinstance(item, NodeItem)), None)

    def _restyle(self, node: str) -> None:
        if node in self.nodes:
            self.nodes[node].show_as(appearance_of(self._document, node))
