"""Undo and redo. Streams are values, so a step is just the stream before it."""

from typing import NamedTuple

from .document import Stream


class Step(NamedTuple):
    name: str
    stream: Stream


class History:
    def __init__(self, stream: Stream) -> None:
        self.stream = stream
        self.past: list[Step] = []
        self.future: list[Step] = []

    def record(self, name: str, stream: Stream) -> None:
        self.past.append(Step(name, self.stream))
        self.future.clear()
        self.stream = stream

    def undo(self) -> None:
        self._move(self.past, self.future)

    def redo(self) -> None:
        self._move(self.future, self.past)

    def _move(self, source: list[Step], target: list[Step]) -> None:
        if source:
            step = source.pop()
            target.append(Step(step.name, self.stream))
            self.stream = step.stream
