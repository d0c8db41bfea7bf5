"""The one synchronous runner."""

import datetime
import threading
import time
from collections import Counter
from contextlib import nullcontext
from dataclasses import dataclass, field, replace

import numpy as np
from numpy.typing import NDArray

from ..core.context import Context
from ..core.errors import Cancelled, NodeFailedError
from ..core.fields import Role
from ..core.model import Model, Provenance
from ..core.node import LearnerNode, Palette
from ..core.partitions import Partition, rows_in
from ..core.report import Records, Report
from ..core.table import Table
from ..core.text import tr
from ..stream import edits
from ..stream.document import Stream
from ..stream.graph import feeding
from . import lookahead, refitting
from .cluster import connected
from .engine import Engine, Kept
from .events import Event, Finished, Listener, Noted, Progressed, Reported, Started, Trained
from .faults import explained
from .peeking import Reach, remember_read, storages_read
from .planner import Plan, Request, plan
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
    with nullcontext() if request.scheduler is None else connected(request.scheduler):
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
        self._last_report = 0.0
        self._foreseen: dict[str, NDArray[np.bool_]] = {}

    def read(self, sources: list[str]) -> dict[str, Kept]:
        """Without a word of their notes: the run that takes the results tells those."""
        tell = self._tell
        self._tell = lambda event: None if isinstance(event, Noted) else tell(event)
        return {self._states[node].key: self._compute(node) for node in sources}

    def execute(self) -> Outcome:
        order = [node for node in self._plan.survey.order if node in self._plan.needed]
        keys = {node: self._states[node].key for node in order}
        kept = {
            n: self._read.pop(key, None) or self._engine.results.get(key) for n, key in keys.items()
        }
        consumers = self._consumers(order, kept)
        for node in order:
            is_wanted = consumers[node] or node in self._plan.targets
            if self._stop.is_set():
                raise Cancelled
            cached = kept.pop(node)
            if cached:
                for note in cached.notes:
                    self._note(node, note)
                self._deliver(node, cached, was_cached=True)
            elif is_wanted:
                self._deliver(node, self._compute(node), was_cached=False)
                consumers.subtract(self._sources(node))
            for done in [node, *self._sources(node)]:
                if not consumers[done]:
                    self._tables.pop(done, None)
        return self._outcome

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

    def _compute(self, node: str) -> Kept:
        state = self._states[node]
        assert state.binding is not None
        kind, settings = state.binding.node, state.settings
        inputs = [self._tables[source] for source in self._stream.inputs_of(node)]
        notes: list[str] = []
        context = self._context(node, notes)
        self._tell(Started(node))
        learned = None
        try:
            if inputs:
                # The survey may have seen only the first rows of a source.
                kind.describe(settings, [table.schema for table in inputs], context)
            if isinstance(kind, LearnerNode) and node in self._plan.training:
                context = replace(context, training_below=self._look_ahead(node, inputs[0]))
                learned = self._stamped(node, kind.learn(settings, inputs[0], context), inputs[0])
                context = replace(context, model=learned)
            result = kind.run(settings, inputs, context)
            if isinstance(result, Table) and node in self._foreseen:
                lookahead.confirm(result, self._foreseen.pop(node))
        except Exception as error:
            name = name_of(self._stream.nodes[node], self._engine.registry)
            raise NodeFailedError(node, name, explained(error)) from error
        if isinstance(result, Model):
            result = learned = self._stamped(node, result, inputs[0])
        if isinstance(result, Table) and not inputs:
            remember_read(state, result.schema, self._engine)
        kept = Kept(result, tuple(notes), learned)
        if kind.palette is not Palette.EXPORT and not state.binding.writes:
            self._engine.results.put(state.key, kept, kept.bytes_held())
        return kept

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
            if time.monotonic() - self._last_report > _SECONDS_BETWEEN_REPORTS:
                self._last_report = time.monotonic()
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
            progress=progress,
            note=note,
            status=lambda text: self._tell(Noted(node, text)),
            refit=refitting.refitter(chain, self._stream, self._states, self._tables)
            if chain
            else None,
        )

    def _note(self, node: str, text: str) -> None:
        self._outcome.notes.setdefault(node, []).append(text)
        self._tell(Noted(node, text))

    def _stamped(self, node: str, model: Model, table: Table) -> Model:
        above = feeding(self._stream, node)
        bindings = (self._states[other].binding for other in sorted(above))
        state, partition = self._states[node], table.schema.only(Role.PARTITION)
        assert state.binding is not None
        provenance = Provenance(
            trained=datetime.datetime.now().astimezone().isoformat(" ", "seconds"),
            sources=tuple(path.name for other in bindings if other for path in other.reads),
            builder=state.binding.node.id,
            settings=state.binding.settings.model_dump(mode="json"),
            recipe=state.keys.recipe,
            files=state.keys.files,
            data=(partition and partition.partitioned)
            or table.fingerprint(rows_in(table, Partition.TRAINING)),
            read_as=storages_read([self._states[other] for other in sorted(above)], self._engine),
        )
        return model.model_copy(update={"provenance": provenance})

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
        elif self._plan.survey.is_out_of_date(node, by_files=False):
            changed = tr(
                "Settings have changed since its model was trained, and that model is used as it "
                "is. To train it again, run its builder or use --retrain."
            )
            self._note(node, changed)
        if node in self._plan.targets and not isinstance(result, Model):
            report = result if isinstance(result, Report) else _records(result, learned)
            outcome.reports[node] = report
            self._tell(Reported(node, report))
        if isinstance(result, Table):
            self._tables[node] = result
        rows = len(result) if isinstance(result, Table) else None
        self._tell(Finished(node, self._states[node].key, rows, was_cached))


def _records(table: Table, learned: Model | None) -> Report:
    about = learned.report() if learned else Report(())
    return Report((*about.sections, Records(table)), about.data, about.generators)
