"""Stopping a call that reports no progress, such as a database's query."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from .errors import Cancelled

_SECONDS_BETWEEN_LOOKS = 0.1

_stop: ContextVar[threading.Event] = ContextVar("stop")


@contextmanager
def stopped_by(stop: threading.Event) -> Iterator[None]:
    token = _stop.set(stop)
    try:
        yield
    finally:
        _stop.reset(token)


@contextmanager
def interrupted_by(interrupt: Callable[[], object]) -> Iterator[None]:
    """Once the work is stopped, another thread calls `interrupt` until the block has ended."""
    stop, ended = _stop.get(threading.Event()), threading.Event()

    def watch() -> None:
        while not ended.wait(_SECONDS_BETWEEN_LOOKS):
            if stop.is_set():
                with suppress(Exception):  # The call may be over, or its connection lost.
                    interrupt()

    watcher = threading.Thread(target=watch, name="flowstudio-stop", daemon=True)
    watcher.start()
    try:
        yield
    except Exception as error:
        if stop.is_set():
            raise Cancelled from error
        raise
    finally:
        ended.set()
        watcher.join()
