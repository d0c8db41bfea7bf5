"""Copies of unsaved streams, which outlast a crash or a kill."""

import json
import secrets
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QTimer

from ..core.errors import FlowError
from ..core.files import writing
from ..engine.registry import Registry
from ..engine.storage import up_to_date
from ..stream.document import Stream
from ..stream.reader import parse_stream
from ..stream.writer import stream_text
from .document import Document
from .preferences import Preferences
from .tasks import Task

_MILLISECONDS_AFTER_AN_EDIT = 1500


def _folder() -> Path:
    return Preferences().folder / "recovery"


def _lock_of(copy: Path) -> QLockFile:
    lock = QLockFile(str(copy.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # It is free only once its process has gone.
    return lock


class Autosave(QObject):
    """The copy's first line says where the stream belongs. The rest is the stream."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._document, self._copied = document, document.stream
        self._path = _folder() / f"{secrets.token_hex(8)}.json"
        self._lock, self._writing = _lock_of(self._path), threading.Lock()
        self.task = Task(self)
        self._timer = QTimer(self, singleShot=True, interval=_MILLISECONDS_AFTER_AN_EDIT)
        self._timer.timeout.connect(self.save_now)
        document.changed.connect(self._follow)

    def _follow(self) -> None:
        if not self._document.is_modified:
            self.discard()
        elif self._document.stream is not self._copied and not self._timer.isActive():
            self._timer.start()

    def save_now(self) -> None:
        self._copied = stream = self._document.stream
        path, turn, file = self._path, self._writing, self._document.path
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.isLocked():
            self._lock.tryLock(0)

        def write(stop: threading.Event) -> None:
            about = json.dumps({"folder": str(stream.folder), "path": file and str(file)})
            content = f"{about}\n{stream_text(stream)}".encode(errors="backslashreplace")
            with turn:
                if not stop.is_set():
                    with writing(path) as copy:
                        copy.write(content)

        self.task.start(write, lambda result: None)

    def take_over(self, copy: Path) -> None:
        """Go on with a copy that was left, so that there is no moment without one."""
        self._path, self._lock = copy, _lock_of(copy)
        self.save_now()

    def discard(self) -> None:
        self._timer.stop()
        self.task.stop()
        if self._lock.isLocked():
            with self._writing, suppress(OSError):
                self._path.unlink()
            self._lock.unlock()
            self._copied = Stream()


def abandoned(registry: Registry) -> Iterator[tuple[Path, Stream]]:
    """Each copy that a studio which is no longer running has left, and its stream."""
    for copy in sorted(_folder().glob("*.json")):
        # Qt may not tell a stale lock if the computer's name is not ASCII. A live one stays.
        if not ((lock := _lock_of(copy)).tryLock(0) or lock.removeStaleLockFile()):
            continue
        lock.unlock()
        with suppress(OSError, ValueError, KeyError, FlowError):
            head, _, text = copy.read_bytes().partition(b"\n")
            about = json.loads(head)
            stream = up_to_date(parse_stream(text, Path(about["folder"])), registry)
            yield copy, replace(stream, file=about["path"] and Path(about["path"]))
