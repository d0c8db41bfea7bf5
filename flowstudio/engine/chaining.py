"""A chain's part in a run: it goes through in chunks, and is recorded as whole tables would be."""

from collections.abc import Sequence

from ..core.context import Scope
from ..core.node import ExportNode
from ..core.text import tr
from ..formats.parts import CannotBeCut
from .chains import Chain
from .chunk import Step
from .chunked_run import ChunkedRun, Totals
from .computing import Computer
from .engine import Kept
from .events import Finished, Noted, Started
from .peeking import remember_examined


def examine(source: str, computer: Computer) -> None:
    """Have the engine know its fields, without holding its rows. Raises `CannotBeCut`."""
    computer.recorder.tell(Started(source))
    evidence, schema = _chunked((source,), computer).examine()
    remember_examined(computer.plan.survey.states[source], evidence, schema, computer.engine)


def ran_in_chunks(chain: Chain, computer: Computer) -> bool:
    """If not, nothing has been written, and its nodes must run on whole tables."""
    tell, source = computer.recorder.tell, computer.plan.survey.states[chain.source]
    if chain.obstacle:
        why = tr(
            "It is read whole, because '{id}' needs all its records at once.", id=chain.obstacle
        )
        tell(Noted(chain.source, why))
        return False
    chunked = _chunked(chain.nodes, computer)
    for node in chain.nodes:
        tell(Started(node))
    try:
        totals = chunked.run(computer.engine.evidence.get(source.key))
    except CannotBeCut:
        return False
    for step in chunked.steps:
        _record(step, totals, computer)
    return True


def _chunked(nodes: Sequence[str], computer: Computer) -> ChunkedRun:
    survey = computer.plan.survey
    steps, contexts = [], {node: computer.context(node, []) for node in nodes}
    for node, context in contexts.items():
        state, above = survey.states[node], next(iter(survey.stream.inputs_of(node)), None)
        assert state.binding is not None
        scope = Scope(context.model, None, context.scoring, context.lacking, context.excused)
        steps.append(Step(node, above, state.binding.node, state.settings, scope))
    return ChunkedRun(steps, contexts, computer.blaming)


def _record(step: Step, totals: Totals, computer: Computer) -> None:
    node, model, recorder = step.node, step.scope.model, computer.recorder
    for text in totals.notes[node].texts():
        recorder.note(node, text)
    if isinstance(step.kind, ExportNode):
        written = step.kind.written(step.settings, totals.rows[step.above or ""])
        recorder.deliver(node, Kept(written, ()), was_cached=False)
    elif node in totals.gathered:
        recorder.deliver(node, computer.compute(node, totals.table_for(node)), was_cached=False)
    else:
        recorder.note_if_out_of_date(node)
        if model and node in totals.drifts and (drift := totals.drifts[node].report(model)):
            recorder.report(node, drift)
        key = computer.plan.survey.states[node].key
        recorder.tell(Finished(node, key, totals.rows[node], False))
