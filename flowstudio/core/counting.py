"""Notes that count something, and so add up when a node is given its rows in chunks."""

from collections.abc import Iterable, Mapping
from typing import Any

from .text import quoted, translate

_EXAMPLES_KEPT = 1000


class Counted(str):
    source: str
    values: Mapping[str, Any]


class Instance(str):
    """A value in such a note, of which the first chunk's will do."""


def counted(source: str, /, **values: str | int | tuple[str, ...]) -> Counted:
    """As `tr`, of a text that is `marked`. Whole numbers are counts, and tuples list examples."""
    shown = {
        name: quoted(own, 3) if isinstance(own, tuple) else own for name, own in values.items()
    }
    note = Counted(translate(source).format(**shown))
    note.source, note.values = source, values
    return note


class Notes:
    """Those of one node. What several chunks say is said once."""

    def __init__(self) -> None:
        self._notes: dict[object, str] = {}

    def add(self, note: str) -> None:
        key: object = note
        if isinstance(note, Counted):
            key = note.source, *(own for own in note.values.values() if type(own) is str)
            if isinstance(earlier := self._notes.get(key), Counted):
                both = {name: _sum(own, note.values[name]) for name, own in earlier.values.items()}
                note = counted(note.source, **both)
        self._notes[key] = note

    def texts(self) -> Iterable[str]:
        return self._notes.values()


def _sum(first: Any, second: Any) -> Any:
    if isinstance(first, tuple):
        return tuple(dict.fromkeys(first + second))[:_EXAMPLES_KEPT]
    return first if isinstance(first, str) else first + second
