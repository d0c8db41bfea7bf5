"""What is selected on the canvas, and the edits of it."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF

from ...stream.copying import extracted
from ...stream.document import Link, Position, Stream
from .. import clipboard, editing
from ..document import Document
from .comments import CommentItem
from .items import LinkItem, NodeItem
from .scene import Scene, position_of

_ASIDE = 40.0
#: How much worse it is for a node to lie to the side of an arrow's direction, than along it.
_SIDEWAYS = 2.5


class Selection:
    def __init__(self, document: Document, scene: Scene) -> None:
        self._document, self._scene = document, scene

    def nodes(self) -> list[str]:
        return sorted(own.node for own in self._scene.selectedItems() if isinstance(own, NodeItem))

    def comments(self) -> list[str]:
        return [own.name for own in self._scene.selectedItems() if isinstance(own, CommentItem)]

    def links(self) -> list[Link]:
        return [
            own.link
            for own in self._scene.selectedItems()
            if isinstance(own, LinkItem) and own.link
        ]

    def one_link(self) -> Link | None:
        """The one that is selected, or whose two ends are."""
        ends = set(self.nodes())
        between = [link for link in self._document.stream.links if set(link) == ends]
        found = between if ends else self.links()
        return found[0] if len(found) == 1 else None

    def choose(self, nodes: Iterable[str], comments: Iterable[str] = ()) -> None:
        scene = self._scene
        with scene.selecting():
            scene.clearSelection()
            for item in (*(scene.nodes[n] for n in nodes), *(scene.comments[n] for n in comments)):
                item.setSelected(True)

    def everything(self) -> None:
        self.choose(self._scene.nodes, self._scene.comments)

    def neighbour(self, origin: str | None, direction: QPointF) -> str | None:
        """The nearest node that way from `origin`; without one, the leftmost."""
        items = self._scene.nodes
        if origin not in items:
            return min(items, key=lambda node: items[node].pos().toTuple(), default=None)
        distances = {}
        for node, item in items.items():
            offset = item.pos() - items[origin].pos()
            if (along := QPointF.dotProduct(offset, direction)) > 0:
                distances[node] = along + _SIDEWAYS * (offset - direction * along).manhattanLength()
        return min(distances, key=distances.__getitem__, default=origin)

    def shift(self, offset: QPointF) -> None:
        for item in self._scene.selectedItems():
            if not isinstance(item, LinkItem):
                item.setPos(item.pos() + offset)
        self.record_positions()

    def record_positions(self, into: Link | None = None) -> None:
        stream, scene = self._document.stream, self._scene
        nodes = {
            n: at
            for n in self.nodes()
            if (at := position_of(scene.nodes[n].pos())) != stream.nodes[n].position
        }
        comments = {name: position_of(scene.comments[name].pos()) for name in self.comments()}
        if nodes or comments:
            editing.move(self._document, nodes, comments, into)
        scene.route_links(self.nodes())

    def delete(self) -> None:
        editing.remove(self._document, self.nodes(), self.links(), self.comments())

    def copy(self) -> None:
        clipboard.put(extracted(self._document.stream, self.nodes(), self.comments()))

    def cut(self) -> None:
        self.copy()
        self.delete()

    def duplicate(self) -> None:
        self.insert(
            extracted(self._document.stream, self.nodes(), self.comments()), (_ASIDE, 2 * _ASIDE)
        )

    def insert(self, part: Stream, shift: Position) -> None:
        """It goes further aside, if it would hide a node."""
        before, (x, y) = self._document.stream, shift
        taken = {entry.position for entry in before.nodes.values()}
        while any(
            (own.position[0] + x, own.position[1] + y) in taken
            for own in part.nodes.values()
            if own.position
        ):
            x, y = x + _ASIDE, y + 2 * _ASIDE
        editing.paste(self._document, part, (x, y))
        after = self._document.stream
        self.choose(
            after.nodes.keys() - before.nodes.keys(), after.comments.keys() - before.comments.keys()
        )
