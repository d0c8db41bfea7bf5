"""The stream being edited, with its history and the state of its nodes."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ..core.errors import FlowError
from ..core.files import stamp_of
from ..core.model import Model
from ..core.text import tr
from ..engine import runner
from ..engine.engine import Engine
from ..engine.events import Event, Finished, Progressed, Started, Trained
from ..engine.peeking import Reach
from ..engine.planner import Request, plan
from ..engine.storage import open_stream, save_stream
from ..engine.survey import Survey
from ..engine.titles import node_title
from ..stream import edits
from ..stream.document import Stream
from ..stream.graph import feeding
from ..stream.history import History
from ..stream.layout import laid_out
from .tasks import Task


@dataclass(frozen=True)
class _Failure:
    key: str
    error: FlowError


class Document(QObject):
    changed = Signal()
    replaced = Signal()
    activity = Signal(str)
    """The id of a node whose part in a run has changed."""

    generated = Signal(str)
    """The id of a node that a viewer has added."""

    def __init__(self, engine: Engine, parent: QObject) -> None:
        super().__init__(parent)
        self.engine = engine
        self._reading = Task(self)
        self.replace(Stream())

    def replace(self, stream: Stream, *, is_saved: bool = True) -> None:
        self.path = stream.file
        self.history = History(stream)
        self._mark_saved(stream if is_saved else None)
        self.progress: dict[str, float] = {}
        self._finished: dict[str, Finished] = {}
        self._failures: dict[str, _Failure] = {}
        self.refresh()
        self.replaced.emit()

    def _mark_saved(self, stream: Stream | None) -> None:
        self._saved, self._stamp = stream, stamp_of(self.path)[:2] if self.path else ()

    @property
    def stream(self) -> Stream:
        return self.history.stream

    @property
    def is_modified(self) -> bool:
        return self.stream is not self._saved

    @property
    def has_changed_on_disk(self) -> bool:
        return self.path is not None and stamp_of(self.path)[:2] != self._stamp

    @cached_property
    def survey(self) -> Survey:
        return plan(self.stream, self.engine, Request(), Reach.NOTHING).survey

    def refresh(self) -> None:
        """Look at the stream again. A source whose fields are unknown is read meanwhile."""
        stream, engine = self.stream, self.engine
        vars(self).pop("survey", None)
        if stream.nodes and self.survey.is_waiting and not self._reading.is_running:
            self._reading.start(
                lambda stop: plan(stream, engine, Request()), lambda _: self.refresh()
            )
        self.changed.emit()

    def look_again(self) -> None:
        """If a file that it reads has changed."""
        bindings = (state.binding for state in self.survey.states.values())
        if self.has_changed_on_disk or any(own and own.changed_file() for own in bindings):
            self.refresh()

    def reading_inputs(self, node: str) -> Callable[[threading.Event], object]:
        """Work for a task: reading in full the sources above `node`."""
        stream, engine = self.stream, self.engine
        above = feeding(stream, node) - {node}
        sources = [own for own in above if not stream.inputs_of(own)]
        return lambda stop: runner.run(stream, engine, Request(sources), stop=stop)

    def edit(self, name: str, stream: Stream) -> None:
        """Make `stream` current, as one step that can be undone."""
        if stream != self.stream:
            self.history.record(name, stream)
            self.refresh()

    def undo(self) -> None:
        self.history.undo()
        self.refresh()

    def redo(self) -> None:
        self.history.redo()
        self.refresh()

    def save(self, path: Path) -> None:
        self.history.stream = save_stream(self.stream, path, self.engine.registry)
        self.path = path.absolute()
        self._mark_saved(self.stream)
        self.refresh()

    def reload(self) -> None:
        """As one step that can be undone."""
        assert self.path is not None
        self.history.record(tr("Reload"), open_stream(self.path, self.engine.registry))
        self._mark_saved(self.stream)
        self.refresh()

    def overrule_file(self) -> None:
        """Saving will replace what the file now holds."""
        self._mark_saved(None)
        self.refresh()

    def title_of(self, node: str) -> str:
        return node_title(self.stream, node, self.engine.registry, self.model_of(node))

    def model_of(self, node: str) -> Model | None:
        stored = self.stream.models.get(node)
        try:
            return self.engine.model_of(stored) if stored else None
        except FlowError:
            return None  # The survey shows it as the node's fault.

    def fault_of(self, node: str) -> FlowError | None:
        """What the survey found, or else what a run of the node as it now is met with."""
        state, failure = self.survey.states[node], self._failures.get(node)
        return state.fault or (failure.error if failure and failure.key == state.key else None)

    def finished(self, node: str) -> Finished | None:
        """The node's last run, if nothing that it depends on has changed since."""
        event, state = self._finished.get(node), self.survey.states.get(node)
        return event if event and state and event.key == state.key else None

    def follow(self, event: Event) -> None:
        """Take in an event of a run. The stream may have been edited since that began."""
        match event:
            case Started(node):
                self.progress[node] = 0.0
                self._failures.pop(node, None)
            case Progressed(node, done):
                self.progress[node] = done
            case Finished(node):
                self.progress.pop(node, None)
                self._finished[node] = event
            case Trained(node, nuggets, model):
                self.edit(
                    tr("Train"), laid_out(edits.store_model(self.stream, node, nuggets, model))
                )
        self.activity.emit(event.node)

    def run_ended(self, failed: str | None = None, error: FlowError | None = None) -> None:
        self.progress.clear()
        if error and failed in self.survey.states:
            # A traceback would keep the run's tables in memory. With Dask loaded, `copy` keeps it.
            bare = type(error).__new__(type(error), *error.args)
            vars(bare).update(vars(error))
            self._failures[failed] = _Failure(self.survey.states[failed].key, bare)
        self.refresh()
