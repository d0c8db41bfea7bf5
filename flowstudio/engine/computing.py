"""Running one node of a plan on whole tables."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..core.context import Context
from ..core.errors import Cancelled, NodeFailedError
from ..core.model import Model, Predictor
from ..core.node import LearnerNode, Palette
from ..core.table import Table
from ..formats.parts import CannotBeCut
from . import lookahead, refitting
from .drift import Drift, is_training_data
from .engine import Engine, Kept
from .events import Listener, Noted, Progressed, Started
from .faults import explained
from .outcome import Recorder
from .peeking import remember_read
from .planner import Plan
from .stamping import stamped
from .survey import name_of

_SECONDS_BETWEEN_REPORTS = 0.05


class Computer:
    def __init__(
        self, planned: Plan, engine: Engine, listener: Listener, stop: threading.Event
    ) -> None:
        self.plan, self.engine = planned, engine
        self.recorder = Recorder(planned, engine, listener)
        self.tables: dict[str, Table] = {}
        """The results that other nodes have yet to take. The runner adds them and frees them."""
        self._stream = planned.survey.stream
        self._states = planned.survey.states
        self._stop = stop
        self._last_reports = defaultdict[str, float](float)
        self._foreseen: dict[str, NDArray[np.bool_]] = {}

    def compute(self, node: str, gathered: Table | None = None) -> Kept:
        """`gathered` is an output's input, if that came in chunks."""
        state = self._states[node]
        assert state.binding is not None
        kind, settings = state.binding.node, state.settings
        above = self._stream.inputs_of(node)
        inputs = [self.tables[source] for source in above] if gathered is None else [gathered]
        notes: list[str] = []
        context = self.context(node, notes)
        self.recorder.tell(Started(node))
        learned = drift = None
        with self.blaming(node):
            if inputs:
                # The survey may have seen only the first rows of a source.
                kind.describe(settings, [table.schema for table in inputs], context)
            if isinstance(kind, LearnerNode) and node in self.plan.training:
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
            remember_read(state, result.schema, self.engine)
        kept = Kept(result, tuple(notes), learned, drift)
        if kind.palette is not Palette.EXPORT and not state.binding.writes and gathered is None:
            self.engine.results.put(state.key, kept, kept.bytes_held())
        return kept

    @contextmanager
    def blaming(self, node: str) -> Iterator[None]:
        binding = self._states[node].binding
        assert binding is not None
        try:
            with binding.unchanged():
                yield
        except (NodeFailedError, CannotBeCut):
            raise
        except Exception as error:
            name = name_of(self._stream.nodes[node], self.engine.registry)
            raise NodeFailedError(node, name, explained(error)) from error

    def context(self, node: str, notes: list[str]) -> Context:
        def progress(done: float) -> None:
            if self._stop.is_set():
                raise Cancelled
            if time.monotonic() - self._last_reports[node] > _SECONDS_BETWEEN_REPORTS:
                self._last_reports[node] = time.monotonic()
                self.recorder.tell(Progressed(node, min(max(float(done), 0.0), 1.0)))

        def note(text: str) -> None:
            notes.append(text)
            self.recorder.note(node, text)

        scope = self._states[node].scope
        assert scope is not None
        builder, chain = self.plan.refreshed.get(node), self._states[node].refits
        return Context(
            model=self.recorder.outcome.models[builder] if builder else scope.model,
            scoring=scope.scoring,
            lacking=scope.lacking,
            excused=scope.excused,
            progress=progress,
            note=note,
            status=lambda text: self.recorder.tell(Noted(node, text)),
            refit=refitting.refitter(chain, self._stream, self._states, self.tables)
            if chain
            else None,
        )

    def _look_ahead(self, learner: str, table: Table) -> NDArray[np.bool_] | None:
        """The rows that every partition below the learner will mark for training."""
        foreseen = {
            chain[-1]: lookahead.training_rows([self._states[node] for node in chain], table)
            for chain in self._states[learner].chains
        }
        self._foreseen |= foreseen
        return lookahead.agreed(foreseen)

    def _stamped(self, node: str, model: Model, table: Table) -> Model:
        survey, others = self.plan.survey, self.recorder.outcome.models
        return stamped(model, node, table, survey, self.engine, others)
