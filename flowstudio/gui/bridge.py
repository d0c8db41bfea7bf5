"""Runs a stream on a worker thread, and brings its events to the GUI thread."""

import threading
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, Signal, Slot

from ..core.errors import Cancelled, FlowError
from ..engine import runner
from ..engine.engine import Engine
from ..engine.events import Event, Reported, Trained
from ..engine.faults import explained
from ..engine.planner import Request
from ..stream.document import Stream


@dataclass(frozen=True)
class Ended:
    error: FlowError | None = None
    was_stopped: bool = False


class Bridge(QObject):
    """Lives on the GUI thread, where all its public signals are emitted."""

    began = Signal()
    happened = Signal(object)
    ended = Signal(object)
    _posted = Signal(object)

    def __init__(self, engine: Engine, parent: QObject) -> None:
        super().__init__(parent)
        self._engine = engine
        self._worker: threading.Thread | None = None
        self._stop = threading.Event()
        self._posted.connect(self._receive, Qt.ConnectionType.QueuedConnection)

    @property
    def is_running(self) -> bool:
        return self._worker is not None

    def start(self, stream: Stream, request: Request) -> None:
        if self._worker is None:
            self._stop.clear()
            self._worker = threading.Thread(None, self._work, "flowstudio-run", (stream, request))
            self._worker.start()
            self.began.emit()

    def stop(self) -> None:
        self._stop.set()

    def finish(self) -> None:
        """Stop, wait for the worker, and deliver all that it has posted."""
        if self._worker:
            self.stop()
            self._worker.join()
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def _work(self, stream: Stream, request: Request) -> None:
        ended = Ended()
        try:
            runner.run(stream, self._engine, request, self._post, self._stop)
        except Cancelled:
            ended = Ended(was_stopped=True)
        except Exception as error:
            ended = Ended(explained(error))
        self._posted.emit(ended)

    def _post(self, event: Event) -> None:
        """A large model's report takes a while, so it too is made on the worker."""
        self._posted.emit(event)
        if isinstance(event, Trained) and not self._stop.is_set():
            self._posted.emit(Reported(event.node, self._engine.model_of(event.model).report()))

    @Slot(object)
    def _receive(self, event: object) -> None:
        if not isinstance(event, Ended):
            self.happened.emit(event)
        elif self._worker:
            self._worker.join()
            self._worker = None
            self.ended.emit(event)
