"""Taking some nodes out of a stream, and putting them into one."""

import json
import re
from collections.abc import Collection
from dataclasses import replace

from .document import Link, Position, Stream
from .edits import remove_nodes, unused_name


def extracted(stream: Stream, nodes: Collection[str], comments: Collection[str]) -> Stream:
    """With the links among them, their models, and the parameters that they use."""
    part = remove_nodes(stream, stream.nodes.keys() - set(nodes))
    text = json.dumps([entry.settings for entry in part.nodes.values()], ensure_ascii=False)
    return replace(
        part,
        parameters={
            name: value for name, value in stream.parameters.items() if _use_of(name).search(text)
        },
        comments={name: stream.comments[name] for name in comments},
    )


def _use_of(parameter: str) -> re.Pattern[str]:
    """In a setting, an expression or a query, as JSON has them."""
    name = re.escape(json.dumps(parameter, ensure_ascii=False)[1:-1])
    bound = rf"(?:(?<=[^\w:]:)|(?<=\\[nrt]:)){name}\b"
    return re.compile(rf"(?<=\$\{{){name}(?=\}})|(?<='\$P-){name}(?=')|{bound}")


def pasted(stream: Stream, part: Stream, shift: Position) -> Stream:
    """Both have their paths from one folder. What is taken gets another id or name."""

    def moved(position: Position | None) -> Position:
        x, y = position or (0, 0)
        return x + shift[0], y + shift[1]

    parameters, renames = dict(stream.parameters), {}
    for name, value in part.parameters.items():
        if parameters.setdefault(name, value) != value:
            renames[name] = unused_name(name, {*parameters, *part.parameters})
            parameters[renames[name]] = value
    ids: dict[str, str] = {}
    for node in part.nodes:
        ids[node] = (
            unused_name(node.rstrip("0123456789") or node, {*stream.nodes, *ids.values()})
            if node in stream.nodes or node in ids.values()
            else node
        )
    nodes, comments = dict(stream.nodes), dict(stream.comments)
    for entry in part.nodes.values():
        text = json.dumps(entry.settings, ensure_ascii=False)
        for old, new in renames.items():
            text = _use_of(old).sub(
                json.dumps(new, ensure_ascii=False)[1:-1].replace("\\", "\\\\"), text
            )
        builder = entry.builder and ids[entry.builder]
        nodes[ids[entry.id]] = replace(
            entry,
            id=ids[entry.id],
            settings=json.loads(text),
            position=moved(entry.position),
            builder=builder,
        )
    for comment in part.comments.values():
        comments[unused_name("comment", comments)] = replace(
            comment, position=moved(comment.position)
        )
    return replace(
        stream,
        nodes=nodes,
        links=(*stream.links, *(Link(ids[source], ids[target]) for source, target in part.links)),
        parameters=parameters,
        models={**stream.models, **{ids[node]: model for node, model in part.models.items()}},
        comments=comments,
    )
