"""No node may write what the stream, or another of its nodes, reads or writes."""

from collections.abc import Mapping
from pathlib import Path

from ..core.errors import FlowError
from ..core.files import identity_of
from ..core.node import Palette
from ..core.text import tr
from ..stream.document import Stream
from .state import NodeState


def refuse_clashes(stream: Stream, states: Mapping[str, NodeState]) -> None:
    """Give each node that would a fault."""
    users: dict[object, str] = {}
    written: list[tuple[str, object, object]] = []
    for node, state in states.items():
        if (binding := state.binding) is None:
            continue
        users |= {identity_of(path): node for path in binding.reads}
        written += [(node, identity_of(path), path) for path in binding.writes]
        for table in binding.node.tables_used(binding.settings):
            if binding.node.palette is Palette.EXPORT:
                written.append((node, table, table.rpartition("/")[2]))
            else:
                users[table] = node
    if stream.file:
        users[identity_of(stream.file)] = stream.file.name
    for node, identity, name in written:
        other = users.setdefault(identity, node)
        if other != node:
            states[node].fault = FlowError(
                tr("It would overwrite '{path}', which '{id}' uses.", path=name, id=other),
                tr("Choose another path."),
            )
        elif isinstance(name, Path) and (reader := _reader_of(name, states)):
            states[node].fault = FlowError(
                tr("'{id}' would read '{path}' as data the next time.", path=name, id=reader),
                tr("Write it to another folder."),
            )


def _reader_of(file: Path, states: Mapping[str, NodeState]) -> str | None:
    bindings = {node: state.binding for node, state in states.items() if state.binding}
    return next((node for node, own in bindings.items() if own.would_read(file)), None)
