"""Work that is done off the GUI thread, and whose result is then used on it."""

import threading
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypeVar

import shiboken6
from PySide6.QtCore import QCoreApplication, QObject, Qt, Signal, Slot

from ..core.errors import Cancelled, FlowError
from ..core.stopping import stopped_by
from ..engine.faults import explained

Result = TypeVar("Result")


class _Job(NamedTuple):
    thread: threading.Thread
    task: "Task"
    then: Callable[[Any], object]


class _Post(QObject):
    """It outlives every widget, so a worker always has somewhere to send its result."""

    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.jobs: dict[threading.Event, _Job] = {}
        self.sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @Slot(object)
    def _deliver(self, message: tuple[threading.Event, object]) -> None:
        stop, result = message
        if job := self.jobs.pop(stop, None):
            job.thread.join()
            if not stop.is_set() and shiboken6.isValid(job.task):
                if isinstance(result, FlowError):
                    job.task.failed.emit(result)
                else:
                    job.then(result)


@cache
def _post() -> _Post:
    return _Post()


class Task(QObject):
    """One thing that a widget has going. Starting it again, or losing the widget, stops it."""

    failed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._stops = stops = [threading.Event()]
        self.destroyed.connect(lambda: stops[0].set())

    @property
    def is_running(self) -> bool:
        return self._stops[0] in _post().jobs and not self._stops[0].is_set()

    def start(
        self, work: Callable[[threading.Event], Result], then: Callable[[Result], object]
    ) -> None:
        """`work` is given the event that asks it to stop. It must not touch a widget."""
        self.stop()
        self._stops[0] = stop = threading.Event()
        thread = threading.Thread(None, _work, "flowstudio-task", (work, stop, _post()))
        _post().jobs[stop] = _Job(thread, self, then)
        thread.start()

    def stop(self) -> None:
        self._stops[0].set()


def _work(work: Callable[[threading.Event], object], stop: threading.Event, post: _Post) -> None:
    result: object = None
    try:
        with stopped_by(stop):
            result = work(stop)
    except Cancelled:
        stop.set()
    except Exception as error:
        result = explained(error)
    post.sent.emit((stop, result))


def any_running() -> bool:
    return bool(_post().jobs)


def finish_all() -> None:
    """Stop every task and wait for it."""
    jobs = _post().jobs
    for stop in jobs:
        stop.set()
    while jobs:
        jobs.popitem()[1].thread.join()
