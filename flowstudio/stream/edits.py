"""Every change to a stream, as a function from one value to the next."""

import itertools
from collections.abc import Collection, Iterable
from dataclasses import replace
from typing import Any

from ..core.node import NUGGET
from .document import Link, NodeEntry, StoredModel, Stream
from .layout import free_position_below


def unused_name(stem: str, taken: Collection[str]) -> str:
    names = itertools.chain([stem], (f"{stem}{number}" for number in itertools.count(2)))
    return next(name for name in names if name not in taken)


def add_node(stream: Stream, entry: NodeEntry) -> Stream:
    return replace(stream, nodes={**stream.nodes, entry.id: entry})


def change_node(stream: Stream, node: str, **changes: Any) -> Stream:
    return add_node(stream, replace(stream.nodes[node], **changes))


def remove_nodes(stream: Stream, gone: Collection[str]) -> Stream:
    """With their links and models. A nugget outlives its builder."""
    return replace(
        stream,
        nodes={
            entry.id: replace(entry, builder=None) if entry.builder in gone else entry
            for entry in stream.nodes.values()
            if entry.id not in gone
        },
        links=tuple(link for link in stream.links if not any(end in gone for end in link)),
        models={node: model for node, model in stream.models.items() if node not in gone},
    )


def add_link(stream: Stream, link: Link) -> Stream:
    return replace(stream, links=(*stream.links, link))


def remove_links(stream: Stream, gone: Collection[Link]) -> Stream:
    return replace(stream, links=tuple(link for link in stream.links if link not in gone))


def insert_node(stream: Stream, node: str, link: Link) -> Stream:
    """The link's target keeps the order of its inputs."""
    links = (Link(node, link.target) if own == link else own for own in stream.links)
    return replace(stream, links=(*links, Link(link.source, node)))


def store_model(stream: Stream, builder: str, nuggets: Iterable[str], model: StoredModel) -> Stream:
    """Refresh those of `nuggets` that exist. A builder without any gets one, wired to its input."""
    holders = [nugget for nugget in nuggets if nugget in stream.nodes]
    if not holders:
        holders = [unused_name(f"{builder}_model", stream.nodes)]
        linked = builder if builder in stream.nodes else None
        position = free_position_below(stream, builder)
        stream = add_node(stream, NodeEntry(holders[0], NUGGET, position=position, builder=linked))
        for source in stream.inputs_of(builder):
            stream = add_link(stream, Link(source, holders[0]))
    return replace(stream, models={**stream.models, **dict.fromkeys(holders, model)})
