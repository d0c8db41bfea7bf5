"""One object for each thing that a drag of the mouse can do."""

from typing import Protocol

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsView

from ...engine.wiring import refusal
from ...stream.document import Link
from .. import editing, theme
from ..document import Document
from .items import PORT, LinkItem
from .scene import Scene
from .selection import Selection


class Gesture(Protocol):
    """Points are the scene's."""

    def move(self, point: QPointF) -> None: ...

    def finish(self, point: QPointF | None) -> str | None:
        """Without a point it is given up. Returns the reason, if what was asked for is refused."""


class Linking:
    def __init__(self, document: Document, scene: Scene, source: str) -> None:
        self._document, self._scene, self._source = document, scene, source
        self._start = scene.nodes[source].pos() + PORT
        self._item = LinkItem()
        self._item.stretch(self._start, self._start)
        scene.addItem(self._item)

    def move(self, point: QPointF) -> None:
        link = self._link_to(point)
        reason = link and refusal(self._document.stream, link, self._document.engine.registry)
        self._item.colour = theme.FAULT if reason else theme.DONE if link else theme.ACCENT
        self._item.stretch(self._start, point)

    def finish(self, point: QPointF | None) -> str | None:
        self._scene.removeItem(self._item)
        link = None if point is None else self._link_to(point)
        return link and editing.link(self._document, link)

    def _link_to(self, point: QPointF) -> Link | None:
        target = self._scene.node_at(point)
        is_other = target and target.node != self._source and self._source in self._scene.nodes
        return Link(self._source, target.node) if target and is_other else None


class Moving:
    """Qt moves the selected items. This keeps their links attached, and records where they end.

    A node that has no link goes into one that it is dropped on.
    """

    def __init__(self, document: Document, scene: Scene, selection: Selection) -> None:
        self._document, self._scene, self._selection = document, scene, selection
        self._under: LinkItem | None = None

    def move(self, point: QPointF) -> None:
        nodes, stream = self._selection.nodes(), self._document.stream
        self._scene.route_links(nodes)
        is_free = (
            len(nodes) == 1
            and self._scene.mouseGrabberItem()
            and all(nodes[0] not in own for own in stream.links)
        )
        under = self._scene.link_at(self._scene.nodes[nodes[0]].pos()) if is_free else None
        fits = (
            under and under.link and editing.fits_into(self._document, stream, nodes[0], under.link)
        )
        self._point_out(under if fits else None)

    def finish(self, point: QPointF | None) -> None:
        into = self._under.link if self._under and point is not None else None
        self._point_out(None)
        self._selection.record_positions(into)

    def _point_out(self, item: LinkItem | None) -> None:
        for own, colour in ((self._under, ""), (item, theme.DONE)):
            if own:
                own.colour = colour
                own.update()
        self._under = item


class Panning:
    def __init__(self, view: QGraphicsView, grabbed: QPointF) -> None:
        self._view, self._grabbed = view, grabbed

    def move(self, point: QPointF) -> None:
        shift = self._view.mapFromScene(self._grabbed) - self._view.mapFromScene(point)
        across, down = self._view.horizontalScrollBar(), self._view.verticalScrollBar()
        across.setValue(across.value() + shift.x())
        down.setValue(down.value() + shift.y())

    def finish(self, point: QPointF | None) -> None:
        pass
