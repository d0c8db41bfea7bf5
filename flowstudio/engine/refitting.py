"""Running the nodes above a builder again, so that no learner among them sees a held-out fold."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from ..core.context import Context
from ..core.errors import FlowError
from ..core.node import NUGGET, LearnerNode
from ..core.table import Table
from ..core.text import quoted, tr
from ..stream.document import Stream
from ..stream.graph import Graph, reachable
from .state import NodeState


def chain_to_refit(
    builder: str, stream: Stream, states: Mapping[str, NodeState], data: Graph
) -> list[str]:
    """From the first learner above the builder down to its input. Empty if there is none."""
    above = reachable(data, {builder}, upstream=True)
    waiting = {node for node in above if states[node].learns}
    chain, node = list[str](), builder
    while waiting:
        node = stream.inputs_of(node)[0]
        binding = states[node].binding
        assert binding is not None
        if not binding.node.keeps_rows or len(stream.inputs_of(node)) > 1:
            raise FlowError(
                tr(
                    "It cannot have {learners} learn again for each fold, "
                    "because '{name}' changes the rows in between.",
                    learners=quoted(sorted(waiting)),
                    name=node,
                ),
                tr("Move '{name}' above them.", name=node),
            )
        chain.insert(0, node)
        waiting.discard(node)
    return chain


def tables_needed(chain: list[str], stream: Stream) -> list[str]:
    """The chain's input, and the results of its nuggets, which are not scored again."""
    nuggets = [node for node in chain if stream.nodes[node].type == NUGGET]
    return [*stream.inputs_of(chain[0]), *nuggets] if chain else []


def refitter(
    chain: list[str], stream: Stream, states: Mapping[str, NodeState], tables: Mapping[str, Table]
) -> Callable[[Context], Table]:
    """What it returns can be sent to a cluster."""
    first, steps = tables[stream.inputs_of(chain[0])[0]], []
    for node in chain:
        state = states[node]
        assert state.binding is not None
        scored = tables[node] if stream.nodes[node].type == NUGGET else None
        steps.append((state.binding.node, state.settings, scored))

    def refit(fold: Context) -> Table:
        table, quiet = first, Context(progress=lambda done: fold.progress(0))
        for kind, settings, scored in steps:
            context = quiet
            if scored is not None:
                table = _with_results(table, scored)
                continue
            if isinstance(kind, LearnerNode) and kind.has_model(settings):
                context = replace(quiet, training_below=fold.training_below)
                context = replace(context, model=kind.learn(settings, table, context))
            result = kind.run(settings, [table], context)
            assert isinstance(result, Table)
            table = result
        return table

    return refit


def _with_results(table: Table, scored: Table) -> Table:
    added = [field for field in scored.schema if field.name not in table.schema]
    columns = {field.name: scored.column(field.name) for field in added}
    return table.with_columns(table.schema.adding(*added), columns)
