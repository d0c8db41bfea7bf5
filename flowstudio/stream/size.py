"""The limits of a stream file. What could not be opened again is not saved either."""

from typing import Any

from ..core.errors import FlowError
from ..core.limits import DEEPEST_JSON, MOST_LINKS, MOST_NODES, MOST_STREAM_BYTES
from ..core.text import tr

_NESTING = frozenset([dict, list])


def check_bytes(count: int) -> None:
    if count > MOST_STREAM_BYTES:
        raise FlowError(
            tr(
                "It has {count:,} bytes, and a stream may have {most:,}.",
                count=count,
                most=MOST_STREAM_BYTES,
            ),
            tr("If it is a stream, keep fewer or smaller models in it."),
        )


def check_graph(nodes: int, links: int) -> None:
    if nodes > MOST_NODES or links > MOST_LINKS:
        raise FlowError(
            tr(
                "The stream has more than {nodes:,} nodes or {links:,} links.",
                nodes=MOST_NODES,
                links=MOST_LINKS,
            ),
            tr("Divide it into several streams."),
        )


def check_nesting(content: dict[str, Any]) -> None:
    """So that whatever walks the JSON later may recurse."""
    level: list[Any] = [content]
    for _ in range(DEEPEST_JSON):
        groups = (own.values() if type(own) is dict else own for own in level)
        level = [
            item
            for items in groups
            if not _NESTING.isdisjoint(map(type, items))  # A model's long arrays pass quickly.
            for item in items
            if type(item) in _NESTING
        ]
        if not level:
            return
    raise nested_too_deeply()


def nested_too_deeply() -> FlowError:
    cause = tr("The JSON is nested too deeply: more than {most} levels.", most=DEEPEST_JSON)
    return FlowError(cause, tr("Check that this is a stream file."))
