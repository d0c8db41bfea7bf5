"""The edits that users make, each as one step of the history."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.globbing import files_of, has_ending
from ..core.node import NUGGET, Palette
from ..core.text import tr
from ..engine.binding import path_settings
from ..engine.storage import relative_path
from ..engine.wiring import refusal
from ..stream import copying, edits
from ..stream.document import Comment, Link, NodeEntry, Parameter, Position, StoredModel, Stream
from ..stream.layout import COLUMN, free_position, rearranged
from .document import Document


def add_node(
    document: Document,
    type_id: str,
    position: Position,
    *,
    after: str | None = None,
    into: Link | None = None,
    settings: Mapping[str, Any] | None = None,
    model: StoredModel | None = None,
) -> str:
    """Returns its id. If it can, it goes `into` a link, or is linked `after` a node."""
    before, registry = document.stream, document.engine.registry
    node = edits.unused_name(type_id.rpartition(".")[2], before.nodes)
    entry = NodeEntry(node, type_id, registry.nodes[type_id].version, settings or {})
    stream = edits.add_node(before, entry)
    if model and type_id == NUGGET:
        stream = replace(stream, models={**stream.models, node: model})
    if into and fits_into(document, stream, node, into):
        stream = edits.insert_node(stream, node, into)
    elif after is not None and refusal(stream, Link(after, node), registry) is None:
        x, y = before.nodes[after].position or position
        position = free_position(before, (x + COLUMN, y))
        stream = edits.add_link(stream, Link(after, node))
    document.edit(tr("Add node"), edits.change_node(stream, node, position=position))
    return node


def fits_into(document: Document, stream: Stream, node: str, link: Link) -> bool:
    """Only a node without links does."""
    if any(node in own for own in stream.links):
        return False
    without = edits.remove_links(stream, [link])
    halves = (Link(link.source, node), Link(node, link.target))
    return not any(refusal(without, half, document.engine.registry) for half in halves)


def add_source(document: Document, path: Path, position: Position) -> str | None:
    """The one for such a file, or for those of such a folder; or None if there is none."""
    for kind in document.engine.registry.nodes.values():
        for name, hint in path_settings(kind).items() if kind.palette is Palette.SOURCES else ():
            if (
                hint.may_be_several and files_of(path, hint.patterns)
                if path.is_dir()
                else has_ending(path, hint.patterns)
            ):
                value = (
                    relative_path(path, document.stream.folder)
                    if document.path
                    else path.as_posix()
                )
                return add_node(document, kind.id, position, settings={name: value})
    return None


def link(document: Document, new: Link) -> str | None:
    """Returns the reason, if the link is refused."""
    reason = refusal(document.stream, new, document.engine.registry)
    if reason is None:
        document.edit(tr("Link"), edits.add_link(document.stream, new))
    return reason


def remove(
    document: Document, nodes: Collection[str], links: Collection[Link], comments: Collection[str]
) -> None:
    stream = edits.remove_nodes(edits.remove_links(document.stream, links), nodes)
    kept = {name: own for name, own in stream.comments.items() if name not in comments}
    document.edit(tr("Delete"), replace(stream, comments=kept))


def disconnect(document: Document, nodes: Collection[str]) -> None:
    links = [link for link in document.stream.links if any(end in nodes for end in link)]
    document.edit(tr("Disconnect"), edits.remove_links(document.stream, links))


def move(
    document: Document,
    nodes: Mapping[str, Position],
    comments: Mapping[str, Position],
    into: Link | None = None,
) -> None:
    """With `into`, the one node also goes into that link."""
    stream = document.stream
    stream = replace(
        stream,
        nodes={
            **stream.nodes,
            **{n: replace(stream.nodes[n], position=at) for n, at in nodes.items()},
        },
        comments={
            **stream.comments,
            **{n: replace(stream.comments[n], position=at) for n, at in comments.items()},
        },
    )
    document.edit(
        tr("Move"), edits.insert_node(stream, next(iter(nodes)), into) if into and nodes else stream
    )


def arrange(document: Document) -> None:
    document.edit(tr("Arrange"), rearranged(document.stream))


def paste(document: Document, part: Stream, shift: Position) -> None:
    document.edit(tr("Paste"), copying.pasted(document.stream, part, shift))


def configure(document: Document, node: str, settings: Mapping[str, Any], label: str) -> None:
    stream = edits.change_node(document.stream, node, settings=settings, label=label or None)
    document.edit(tr("Change settings"), stream)


def rename(document: Document, node: str, label: str) -> None:
    document.edit(
        tr("Rename"), edits.change_node(document.stream, node, label=label.strip() or None)
    )


def comment(document: Document, name: str | None, text: str, position: Position) -> None:
    """A new one, without `name`. An empty one is removed."""
    comments = dict(document.stream.comments)
    comments[name or edits.unused_name("comment", comments)] = Comment(text.strip(), position)
    kept = {name: own for name, own in comments.items() if own.text}
    document.edit(tr("Comment"), replace(document.stream, comments=kept))


def set_parameters(document: Document, parameters: Mapping[str, Parameter]) -> None:
    document.edit(tr("Parameters"), replace(document.stream, parameters=dict(parameters)))
