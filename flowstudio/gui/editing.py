"""The edits that users make, each as one step of the history."""

from collections.abc import Collection, Mapping
from typing import Any

from ..core.text import tr
from ..engine.wiring import refusal
from ..stream import edits
from ..stream.document import Link, NodeEntry, Position
from ..stream.layout import COLUMN, free_position
from .document import Document


def add_node(document: Document, type_id: str, position: Position, after: str | None = None) -> str:
    """Returns the new node's id. With `after`, it is linked to that node and set beside it."""
    before, registry = document.stream, document.engine.registry
    node = edits.unused_id(before, type_id.rpartition(".")[2])
    stream = edits.add_node(before, NodeEntry(node, type_id, registry.nodes[type_id].version))
    if after is not None and refusal(stream, Link(after, node), registry) is None:
        x, y = before.nodes[after].position or position
        position = free_position(before, (x + COLUMN, y))
        stream = edits.add_link(stream, Link(after, node))
    document.edit(tr("Add node"), edits.change_node(stream, node, position=position))
    return node


def link(document: Document, new: Link) -> str | None:
    """Returns the reason, if the link is refused."""
    reason = refusal(document.stream, new, document.engine.registry)
    if reason is None:
        document.edit(tr("Link"), edits.add_link(document.stream, new))
    return reason


def remove(document: Document, nodes: Collection[str], links: Collection[Link]) -> None:
    document.edit(
        tr("Delete"), edits.remove_nodes(edits.remove_links(document.stream, links), nodes)
    )


def disconnect(document: Document, nodes: Collection[str]) -> None:
    links = [link for link in document.stream.links if any(end in nodes for end in link)]
    document.edit(tr("Disconnect"), edits.remove_links(document.stream, links))


def move(document: Document, positions: Mapping[str, Position]) -> None:
    stream = document.stream
    for node, position in positions.items():
        stream = edits.change_node(stream, node, position=position)
    document.edit(tr("Move"), stream)


def configure(document: Document, node: str, settings: Mapping[str, Any], label: str) -> None:
    stream = edits.change_node(document.stream, node, settings=settings, label=label or None)
    document.edit(tr("Change settings"), stream)
