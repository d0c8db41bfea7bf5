"""Which sources can go through all the nodes below them in chunks."""

import json
from collections.abc import Iterator
from dataclasses import dataclass

from ..algorithms.tasks import has_cluster
from ..core.errors import FlowError
from ..core.node import NUGGET, ExportNode, SourceNode
from ..stream.graph import feeding, graph_of, reachable
from .planner import Plan


@dataclass(frozen=True)
class Chain:
    """A large source, and the nodes below it that a run needs. It may branch."""

    nodes: tuple[str, ...]
    """In the order of the run."""
    obstacle: str | None
    """A node that needs all of its rows at once."""

    @property
    def source(self) -> str:
        return self.nodes[0]


def chains_of(planned: Plan) -> Iterator[Chain]:
    """Only those that end in an export, and that nothing learns from."""
    survey, stream = planned.survey, planned.survey.stream
    data = graph_of(stream, builders=False).subgraph(planned.needed)
    for source in (node for node in survey.order if node in data and _is_large(node, planned)):
        below = reachable(data, {source}, upstream=False)
        bindings = (survey.states[node].binding for node in below)
        exports = any(own and isinstance(own.node, ExportNode) for own in bindings)
        if exports and not below & planned.training and not _was_trained_on(source, below, planned):
            nodes = tuple(node for node in survey.order if node in below)
            yield Chain(nodes, next((n for n in nodes if not _takes_chunks(n, planned)), None))


def _is_large(node: str, planned: Plan) -> bool:
    state = planned.survey.states[node]
    kind = state.binding and state.binding.node
    if not (isinstance(kind, SourceNode) and state.schema and kind.takes_chunks(state.settings)):
        return False
    is_known_whole = all(field.level for field in state.schema)
    try:
        return has_cluster() or (not is_known_whole and kind.is_large(state.settings))
    except FlowError:
        return False  # Reading it will tell.


def _was_trained_on(source: str, below: set[str], planned: Plan) -> bool:
    """Then its rows keep their partitions, which only the whole table tells."""
    stream, states = planned.survey.stream, planned.survey.states
    for node in below:
        builder, scope = stream.nodes[node].builder, states[node].scope
        if not (builder and scope and scope.model) or states[source].visit:
            continue
        is_same = scope.model.provenance.files == states[builder].keys.files
        if is_same and source in feeding(stream, builder):
            return True
    return False


def _takes_chunks(node: str, planned: Plan) -> bool:
    stream, state = planned.survey.stream, planned.survey.states[node]
    if state.binding is None or len(stream.inputs_of(node)) > 1:
        return False
    kind = state.binding.node
    if kind.has_output and node in planned.targets:
        return False
    if kind.divides_rows:
        return _is_overruled(node, planned)
    return kind.takes_chunks(state.binding.settings)


def _is_overruled(partition: str, planned: Plan) -> bool:
    """Whether a nugget would mark all its rows New before any node has looked at them."""
    stream, states = planned.survey.stream, planned.survey.states
    data = graph_of(stream, builders=False).subgraph(planned.needed - _nuggets(planned))
    name = json.dumps(dict(states[partition].settings).get("name", ""), ensure_ascii=False)[1:-1]
    for node in reachable(data, {partition}, upstream=False) - {partition}:
        binding = states[node].binding
        if not binding or not binding.node.has_output or name in binding.settings.model_dump_json():
            return False
    return True


def _nuggets(planned: Plan) -> set[str]:
    return {node for node, entry in planned.survey.stream.nodes.items() if entry.type == NUGGET}
