"""Ctrl-C and requests to terminate: stop soon, with one line, and leave no partial file.

Python runs a signal's handler only between two steps of the main thread, which may be deep in a
compiler or waiting for the pool. So a second thread hears of the signal too, and sees to the exit.
"""

import io
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from ..core.text import tr

INTERRUPTED = 130

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
_SECONDS_TO_UNWIND, _SECONDS_TO_CLEAN_UP = 0.3, 30

#: Set by a signal. A run passes it on to its threads.
stop = threading.Event()
#: Whatever has a file half written. The exit waits until the main thread has removed those.
writers: set[object] = set()
#: Called before the last line, to give the terminal back.
tidiers: list[Callable[[], None]] = []

_usual: dict[int, Callable[..., object] | int | None] = {}
_leaving = threading.Lock()


@contextmanager
def handled() -> Iterator[None]:
    """For the main thread of the process, which ends at once if the block is interrupted."""
    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    heard, told = socket.socketpair()
    told.setblocking(False)
    threading.Thread(target=_watch, args=(heard,), name="flowstudio-signals", daemon=True).start()
    try:
        signal.set_wakeup_fd(told.fileno())
        for number in numbers:
            if (handler := signal.getsignal(number)) is not signal.SIG_IGN:  # As under nohup.
                _usual[number] = handler
                signal.signal(number, _unwind)
        yield
    finally:
        if stop.is_set():
            _leave()
        release()
        told.close()


def release() -> None:
    """Give the signals their usual meaning again."""
    signal.set_wakeup_fd(-1)
    while _usual:
        signal.signal(*_usual.popitem())


@contextmanager
def writing_files() -> Iterator[None]:
    writers.add(mark := object())
    if stop.is_set():
        raise KeyboardInterrupt
    yield
    writers.discard(mark)


def _unwind(number: int, frame: object) -> None:
    stop.set()
    for own in _usual:  # A second one would break into the cleaning up.
        signal.signal(own, lambda *_: None)
    # A library that is cut off in an import or a callback may print what it makes of that.
    sys.stderr = io.StringIO()
    raise KeyboardInterrupt


def _watch(heard: socket.socket) -> None:
    with heard:
        while (number := heard.recv(1)) and number[0] not in _usual:
            pass
    if number:
        stop.set()
        time.sleep(_SECONDS_TO_UNWIND)
        deadline = time.monotonic() + _SECONDS_TO_CLEAN_UP
        while writers and time.monotonic() < deadline:
            time.sleep(0.05)
        _leave()


def _leave() -> NoReturn:
    """Without waiting for other threads, as Python's own exit would."""
    with _leaving:
        try:
            with suppress(OSError):
                for tidy in tidiers:
                    tidy()
                print(tr("Interrupted."), file=sys.__stderr__, flush=True)
        finally:
            os._exit(INTERRUPTED)
