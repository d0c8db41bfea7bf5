"""Choosing each column's type from what its cells show.

What several parts of a source show adds up to what the whole would, so a type comes from the whole
column without the column ever being in memory.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from ..core.errors import DataError
from ..core.fields import Storage
from ..core.text import quoted, tr
from .numbers import COMMA, POINT
from .spelling import Spelling

_WIDER = (Storage.REAL, Storage.TIMESTAMP)


class Reading(NamedTuple):
    way: str | None
    """The decimal mark or the order of a date. None for text."""
    storage: Storage
    is_blank: bool
    holds_partitions: bool


@dataclass(frozen=True)
class Clues:
    """Of one column."""

    ways: Mapping[str, Storage] | None = None
    """Each that makes sense of every cell. Empty for text, and None while no cell tells."""
    doubt: str = ""
    """A text on which the ways differ."""
    units: frozenset[str] = frozenset()
    has_values: bool = False
    has_gap_words: bool = False
    """Such as NA, which are values if the column is text."""
    is_too_long_for_reals: bool = False
    has_only_partitions: bool = True
    declared_missing: frozenset[object] = frozenset()
    """What each part declares."""

    def __add__(self, other: "Clues") -> "Clues":
        first, second = self.ways, other.ways
        ways = first if second is None else second
        if first is not None and second is not None:
            ways = {
                way: storage if storage in _WIDER else second[way]
                for way, storage in first.items()
                if way in second
            }
        units = self.units | other.units
        is_long = self.is_too_long_for_reals or other.is_too_long_for_reals
        if len(units - {""}) > 1 or {"%", ""} <= units:
            ways = {}
        if ways and is_long:
            ways = {way: storage for way, storage in ways.items() if storage is not Storage.REAL}
        return Clues(
            ways,
            self.doubt or other.doubt,
            units,
            self.has_values or other.has_values,
            self.has_gap_words or other.has_gap_words,
            is_long,
            self.has_only_partitions and other.has_only_partitions,
            self.declared_missing | other.declared_missing,
        )


@dataclass(frozen=True)
class Evidence:
    """Of all columns."""

    clues: Mapping[str, Clues]
    spelling: Spelling
    origin: str = ""
    """The name of the first file."""
    unnamed: frozenset[str] = frozenset()
    """Last columns without a name, which a part lacks if it has no value in them."""

    def __add__(self, other: "Evidence") -> "Evidence":
        unnamed, files = self.unnamed | other.unnamed, quoted([self.origin, other.origin])
        if odd := sorted((self.clues.keys() ^ other.clues.keys()) - unnamed):
            raise unlike_fields(self.origin, other.origin, odd)
        clues = {
            name: self.clues.get(name, Clues()) + other.clues.get(name, Clues())
            for name in {**self.clues, **other.clues}
        }
        if odd := [name for name, own in clues.items() if len(own.declared_missing) > 1]:
            raise DataError(
                tr(
                    "{files} declare other missing values in {names}.",
                    files=files,
                    names=quoted(odd),
                ),
                tr("Read each with a source of its own, and join them with Append."),
            )
        return replace(self, clues=clues, unnamed=unnamed)

    @cached_property
    def readings(self) -> dict[str, Reading]:
        """Where the cells leave it open, any that fits."""
        return {name: self._reading(name, clues) for name, clues in self.clues.items()}

    def refuse_doubt(self) -> None:
        for name, clues in self.clues.items():
            if len(self._likely(clues)) < 2:
                continue
            if POINT in (clues.ways or ()):
                cause = tr(
                    "In '{name}', '{text}' could have decimals or thousands.",
                    name=name,
                    text=clues.doubt,
                )
                raise DataError(
                    cause, tr("Say which mark starts the decimals with the setting 'decimal'.")
                )
            raise DataError(
                tr("In '{name}', the date '{text}' is ambiguous.", name=name, text=clues.doubt),
                tr("Say whether day, month or year comes first with the setting 'date_order'."),
            )

    @cached_property
    def _shown(self) -> set[str]:
        """A column that can be read in one way only shows how the others are meant."""
        every = (own.ways for own in self.clues.values())
        return {next(iter(ways)) for ways in every if ways and len(ways) == 1}

    def _likely(self, clues: Clues) -> list[str]:
        ways, spelling = list(clues.ways or ()), self.spelling
        if not clues.doubt:
            return ways[:1]
        may_assume = spelling.commas_group or "," not in clues.doubt
        usual = [way for way in ways if way == spelling.usual_decimal and may_assume]
        return [way for way in ways if way in self._shown] or usual or ways

    def _reading(self, name: str, clues: Clues) -> Reading:
        spelling, ways = self.spelling, clues.ways
        if ways is None and name in spelling.number_fields and name not in spelling.text_fields:
            return Reading(POINT, Storage.REAL, True, False)
        # In a file of decimal points, "1,2" is a list of two things.
        is_list = list(ways or ()) == [COMMA] and POINT in self._shown and spelling.decimal is None
        if ways and not (is_list and spelling.usual_decimal == POINT):
            way = self._likely(clues)[0]
            return Reading(way, ways[way], not clues.has_values, False)
        is_blank = not (clues.has_values or clues.has_gap_words)
        return Reading(None, Storage.STRING, is_blank, clues.has_only_partitions and not is_blank)


def unlike_fields(first: str, second: str, names: list[str]) -> DataError:
    cause = tr(
        "Only one of '{first}' and '{second}' has {names}.",
        first=first,
        second=second,
        names=quoted(names),
    )
    return DataError(cause, tr("Choose files with the same fields, or join them with Append."))
