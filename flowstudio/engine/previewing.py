"""A node's first records, from the first piece of a large source."""

from contextlib import closing, suppress

from ..core.context import Context
from ..core.errors import FlowError
from ..core.node import SourceNode
from ..core.report import Records, Report
from ..core.table import Table
from ..core.text import tr
from ..formats.parts import CannotBeCut, whole_table
from ..stream.document import Stream
from .chunked_run import PIECE_BYTES
from .engine import Engine
from .outcome import Outcome
from .peeking import Reach, remember_read
from .planner import Plan, Request, plan
from .state import NodeState


def first_records(stream: Stream, engine: Engine, node: str) -> Outcome | None:
    """None if only a run can tell them, or would be as quick. No table of it is cached."""
    if not _is_row_wise(plan(stream, engine, Request([node])), engine):
        return None
    planned = plan(stream, engine, Request([node]), Reach.REMOTE)
    planned.check(whole_stream=False)
    source, *below = _chain(planned)
    notes: list[str] = []
    with suppress(CannotBeCut):
        table, is_all = _first_piece(source, engine, notes)
        said = (
            [] if is_all else [tr("From the source's first {count:,} records.", count=len(table))]
        )
        for state in below:
            assert state.binding is not None
            assert state.scope is not None
            notes.clear()
            context = Context(**vars(state.scope), note=notes.append, in_chunks=not is_all)
            state.binding.node.describe(state.settings, [table.schema], context)
            result = state.binding.node.run(state.settings, [table], context)
            assert isinstance(result, Table)
            table = result
        return Outcome(stream, {node: Report((Records(table),))}, notes={node: said + notes})
    return None


def _chain(planned: Plan) -> list[NodeState]:
    return [planned.survey.states[node] for node in planned.survey.order if node in planned.needed]


def _is_row_wise(planned: Plan, engine: Engine) -> bool:
    """Whether one large source, which is not at hand, leads there through row-wise nodes alone."""
    chain = _chain(planned)
    bindings = [state.binding for state in chain if state.binding]
    if planned.training or not bindings or len(bindings) < len(planned.needed):
        return False
    source = bindings[0]
    return (
        all(own.node.takes_chunks(own.settings) and not own.node.divides_rows for own in bindings)
        and all(len(planned.survey.stream.inputs_of(node)) < 2 for node in planned.needed)
        and isinstance(source.node, SourceNode)
        and (source.node.is_remote or engine.results.get(chain[0].key) is None)
        and source.node.is_large(source.settings)
    )


def _first_piece(state: NodeState, engine: Engine, notes: list[str]) -> tuple[Table, bool]:
    """And whether it is the only one."""
    assert state.binding is not None
    kind = state.binding.node
    assert isinstance(kind, SourceNode)
    with state.binding.unchanged(), closing(kind.pieces(state.settings, PIECE_BYTES)) as pieces:
        part, is_all = next(pieces).part(notes.append), next(pieces, None) is None
    if is_all:
        table = whole_table([part], notes.append)
        remember_read(state, table.schema, engine)
        return table, True
    try:
        part.evidence.refuse_doubt()
    except FlowError as error:  # Later records may well tell a day from a month.
        raise CannotBeCut from error
    return part.chunk(part.evidence, notes.append), False
