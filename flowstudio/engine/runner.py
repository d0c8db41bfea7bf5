"""The one synchronous runner."""

import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from ..core.context import Context, Scope
from ..core.errors import Cancelled, NodeFailedError
from ..core.model import Model, Predictor
from ..core.node import ExportNode, LearnerNode, Palette
from ..core.report import Paragraph, Records, Report
from ..core.stopping import stopped_by
from ..core.table import Table
from ..core.text import tr
from ..formats.parts import CannotBeCut
from ..stream import edits
from ..stream.document import Stream
from . import lookahead, refitting
from .chains import Chain, chains_of
from .chunk import Step
from .chunked_run import ChunkedRun
from .cluster import connected
from .drift import Drift, is_training_data
from .engine import Engine, Kept
from .events import Event, Finished, Listener, Noted, Progressed, Reported, Started, Trained
from .faults import explained
from .peeking import Reach, remember_examined, remember_read
from .planner import Plan, Request, plan
from .stamping import stamped
from .survey import name_of

_SECONDS_BETWEEN_REPORTS = 0.05


@dataclass
class Outcome:
    stream: Stream
    """With the models that were trained. The stream that was run is unchanged."""
    reports: dict[str, Report] = field(default_factory=dict)
    models: dict[str, Model] = field(default_factory=dict)
    """By the builder that trained each."""
    notes: dict[str, list[str]] = field(default_factory=dict)


def _unheard(event: Event) -> None:
    pass


def run(
    stream: Stream,
    engine: Engine,
    request: Request,
    listener: Listener = _unheard,
    stop: threading.Event | None = None,
) -> Outcome:
    """Raises `FlowError` before anything runs if a node is faulty, or when one fails."""
    stop = stop or threading.Event()
    cluster = nullcontext() if request.scheduler is None else connected(request.scheduler)
    with cluster, stopped_by(stop):
        planned, read = prepared(stream, engine, request, listener, stop)
        planned.check(whole_stream=request.nodes is None)
        return _Run(planned, engine, listener, stop, read).execute()


def prepared(
    stream: Stream,
    engine: Engine,
    request: Request,
    listener: Listener = _unheard,
    stop: threading.Event | None = None,
) -> tuple[Plan, dict[str, Kept]]:
    """A plan whose faults are certain, and the sources that had to be read to make them so.

    Whether a target is a flag, for one, decides which fields its model will add.
    """
    planned = plan(stream, engine, request, Reach.REMOTE)
    if not (unread := planned.unread_sources()):
        return planned, {}
    read = _Run(planned, engine, listener, stop or threading.Event(), {}).read(unread)
    return plan(stream, engine, request), read


class _Run:
    def __init__(
        self,
        planned: Plan,
        engine: Engine,
        listener: Listener,
        stop: threading.Event,
        read: dict[str, Kept],
    ) -> None:
        """`read` holds the results of some sources by their keys. It is emptied."""
        self._read = read
        self._plan = planned
        self._stream = planned.survey.stream
        self._states = planned.survey.states
        self._engine = engine
        self._tell = listener
        self._stop = stop
        self._outcome = Outcome(self._stream)
        self._tables: dict[str, Table] = {}
        self._last_reports = defaultdict[str, float](float)
        self._foreseen: dict[str, NDArray[np.bool_]] = {}

    def read(self, sources: list[str]) -> dict[str, Kept]:
        """Without a word of their notes: the run that takes the results tells those.

        One that is to go through its chain in chunks is only examined.
        """
        tell, chains = self._tell, {chain.source: chain for chain in chains_of(self._plan)}
        self._tell = lambda event: None if isinstance(event, Noted) else tell(event)
        read = {}
        for node in sources:
            if node in chains and not chains[node].obstacle:
                with suppress(CannotBeCut):
                    self._tell(Started(node))
                    found = self._chunked((node,)).examine()
                    remember_examined(self._states[node], *found, self._engine)
                    continue
            read[self._states[node].key] = self._compute(node)
        return read

    def execute(self) -> Outcome:
        order = [node for node in self._plan.survey.order if node in self._plan.needed]
        keys = {node: self._states[node].key for node in order}
        kept = {
            n: self._read.pop(key, None) or self._engine.results.get(key) for n, key in keys.items()
        }
        consumers = self._consumers(order, kept)
        chains = {chain.source: chain for chain in chains_of(self._plan) if not kept[chain.source]}
        # A chain waits for the builders of its nuggets. No other node waits for it.
        late = {node for chain in chains.values() if not chain.obstacle for node in chain.nodes}
        for node in sorted(order, key=late.__contains__):
            if self._stop.is_set():
                raise Cancelled
            if node in chains and consumers[node] and self._ran_in_chunks(chains[node]):
                kept = {n: own for n, own in kept.items() if n not in chains[node].nodes}
            if node in kept:
                self._step(node, kept.pop(node), consumers)
        for node, reason in self._plan.skipped.items():
            self._note(node, reason)
            self._report(node, Report((Paragraph(reason),), {"skipped": True}))
        return self._outcome

    def _step(self, node: str, cached: Kept | None, consumers: Counter[str]) -> None:
        if cached:
            for note in cached.notes:
                self._note(node, note)
            self._deliver(node, cached, was_cached=True)
        elif consumers[node] or node in self._plan.targets:
            self._deliver(node, self._compute(node), was_cached=False)
            consumers.subtract(self._sources(node))
        for done in [node, *self._sources(node)]:
            if not consumers[done]:
                self._tables.pop(done, None)

    def _consumers(self, order: list[str], kept: dict[str, Kept | None]) -> Counter[str]:
        """How many nodes that must be computed take each node's result."""
        consumers = Counter(
            builder for nugget, builder in self._plan.refreshed.items() if nugget in kept
        )
        for node in reversed(order):
            if kept[node] is None and (consumers[node] or node in self._plan.targets):
                consumers.update(self._sources(node))
        return consumers

    def _sources(self, node: str) -> list[str]:
        """The nodes whose tables it needs."""
        refitted = refitting.tables_needed(self._states[node].refits, self._stream)
        return self._stream.inputs_of(node) + refitted

    def _compute(self, node: str, gathered: Table | None = None) -> Kept:
        """`gathered` is an output's input, if that came in chunks."""
        state = self._states[node]
        assert state.binding is not None
        kind, settings = state.binding.node, state.settings
        above = self._stream.inputs_of(node)
        inputs = [self._tables[source] for source in above] if gathered is None else [gathered]
        notes: list[str] = []
        context = self._context(node, notes)
        self._tell(Started(node))
        learned = drift = None
        with self._blaming(node):
            if inputs:
                # The survey may have seen only the first rows of a source.
                kind.describe(settings, [table.schema for table in inputs], context)
            if isinstance(kind, LearnerNode) and node in self._plan.training:
                context = replace(context, training_below=self._look_ahead(node, inputs[0]))
                learned = self._stamped(node, kind.learn(settings, inputs[0], context), inputs[0])
                context = replace(context, model=learned)
            result = kind.run(settings, inputs, context)
            if isinstance(model := context.model, Predictor) and not is_training_data(
                model, inputs[0]
            ):
                (counts := Drift.of(model, inputs[0])).refuse_unseen()
                drift = counts.report(model)
            if isinstance(result, Table) and node in self._foreseen:
                lookahead.confirm(result, self._foreseen.pop(node))
        if isinstance(result, Model):
            result = learned = self._stamped(node, result, inputs[0])
        if isinstance(result, Table) and not inputs:
            remember_read(state, result.schema, self._engine)
        kept = Kept(result, tuple(notes), learned, drift)
        if kind.palette is not Palette.EXPORT and not state.binding.writes and gathered is None:
            self._engine.results.put(state.key, kept, kept.bytes_held())
        return kept

    @contextmanager
    def _blaming(self, node: str) -> Iterator[None]:
        binding = self._states[node].binding
        assert binding is not None
        try:
            with binding.unchanged():
                yield
        except (NodeFailedError, CannotBeCut):
            raise
        except Exception as error:
            name = name_of(self._stream.nodes[node], self._engine.registry)
            raise NodeFailedError(node, name, explained(error)) from error

    def _chunked(self, nodes: Sequence[str]) -> ChunkedRun:
        steps, contexts = [], {node: self._context(node, []) for node in nodes}
        for node, context in contexts.items():
            state, above = self._states[node], next(iter(self._stream.inputs_of(node)), None)
            assert state.binding is not None
            scope = Scope(context.model, None, context.scoring, context.lacking, context.excused)
            steps.append(Step(node, above, state.binding.node, state.settings, scope))
        return ChunkedRun(steps, contexts, self._blaming)

    def _ran_in_chunks(self, chain: Chain) -> bool:
        if chain.obstacle:
            why = tr(
                "It is read whole, because '{id}' needs all its records at once.", id=chain.obstacle
            )
            self._tell(Noted(chain.source, why))
            return False
        chunked = self._chunked(chain.nodes)
        for node in chain.nodes:
            self._tell(Started(node))
        try:
            totals = chunked.run(self._engine.evidence.get(self._states[chain.source].key))
        except CannotBeCut:
            return False
        for step in chunked.steps:
            node, model = step.node, step.scope.model
            for text in totals.notes[node].texts():
                self._note(node, text)
            if isinstance(step.kind, ExportNode):
                written = step.kind.written(step.settings, totals.rows[step.above or ""])
                self._deliver(node, Kept(written, ()), was_cached=False)
            elif node in totals.gathered:
                self._deliver(node, self._compute(node, totals.table_for(node)), was_cached=False)
            else:
                self._note_if_out_of_date(node)
                if model and node in totals.drifts and (drift := totals.drifts[node].report(model)):
                    self._report(node, drift)
                self._tell(Finished(node, self._states[node].key, totals.rows[node], False))
        return True

    def _look_ahead(self, learner: str, table: Table) -> NDArray[np.bool_] | None:
        """The rows that every partition below the learner will mark for training."""
        foreseen = {
            chain[-1]: lookahead.training_rows([self._states[node] for node in chain], table)
            for chain in self._states[learner].chains
        }
        self._foreseen |= foreseen
        return lookahead.agreed(foreseen)

    def _context(self, node: str, notes: list[str]) -> Context:
        def progress(done: float) -> None:
            if self._stop.is_set():
                raise Cancelled
            if time.monotonic() - self._last_reports[node] > _SECONDS_BETWEEN_REPORTS:
                self._last_reports[node] = time.monotonic()
                self._tell(Progressed(node, min(max(float(done), 0.0), 1.0)))

        def note(text: str) -> None:
            notes.append(text)
            self._note(node, text)

        scope = self._states[node].scope
        assert scope is not None
        builder, chain = self._plan.refreshed.get(node), self._states[node].refits
        return Context(
            model=self._outcome.models[builder] if builder else scope.model,
            scoring=scope.scoring,
            lacking=scope.lacking,
            excused=scope.excused,
            progress=progress,
            note=note,
            status=lambda text: self._tell(Noted(node, text)),
            refit=refitting.refitter(chain, self._stream, self._states, self._tables)
            if chain
            else None,
        )

    def _note(self, node: str, text: str) -> None:
        if text not in (notes := self._outcome.notes.setdefault(node, [])):
            notes.append(text)
            self._tell(Noted(node, text))

    def _stamped(self, node: str, model: Model, table: Table) -> Model:
        survey, others = self._plan.survey, self._outcome.models
        return stamped(model, node, table, survey, self._engine, others)

    def _report(self, node: str, report: Report) -> None:
        self._outcome.reports[node] = report
        self._tell(Reported(node, report))

    def _note_if_out_of_date(self, node: str) -> None:
        if self._plan.survey.is_out_of_date(node, by_files=False):
            changed = tr(
                "Settings have changed since its model was trained, and that model is used as it "
                "is. To train it again, run its builder or use --retrain."
            )
            self._note(node, changed)

    def _deliver(self, node: str, kept: Kept, *, was_cached: bool) -> None:
        result, learned, outcome = kept.result, kept.learned, self._outcome
        if learned and node in self._plan.training:
            refreshed = self._plan.refreshed.items()
            holders = tuple(nugget for nugget, builder in refreshed if builder == node)
            holders = holders if isinstance(result, Model) else (node,)
            stored = self._engine.stored(learned, self._states[node].key)
            outcome.models[node] = learned
            outcome.stream = edits.store_model(outcome.stream, node, holders, stored)
            self._tell(Trained(node, holders, stored))
        else:
            self._note_if_out_of_date(node)
        if node in self._plan.targets and not isinstance(result, Model):
            about = learned.report() if learned else kept.drift or Report(())
            self._report(node, result if isinstance(result, Report) else _records(result, about))
        elif kept.drift:
            self._report(node, kept.drift)
        if isinstance(result, Table):
            self._tables[node] = result
        rows = len(result) if isinstance(result, Table) else None
        self._tell(Finished(node, self._states[node].key, rows, was_cached))


def _records(table: Table, about: Report) -> Report:
    return Report((*about.sections, Records(table)), about.data, about.generators)
