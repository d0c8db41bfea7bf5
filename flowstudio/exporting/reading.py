"""A model's inputs as terms: the counterpart of `models.encoding`."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from ..algorithms.rules.ruleset import Condition
from ..core.columns import number_of_label
from ..core.errors import FlowError
from ..core.fields import Field, Storage
from ..core.model import ModelField
from ..core.text import tr
from .terms import (
    All,
    Apply,
    Bin,
    Case,
    Column,
    Compare,
    Constant,
    Filled,
    Lookup,
    Named,
    OneOf,
    Term,
    Test,
    Unless,
    Variable,
    minus,
    product,
    ratio,
    total,
    where,
)

_LARGEST_EXACT = 2**53
#: From 1 March of the year 0 to the day before 1 January 1970, both included.
_DAYS_TO_1970 = 719_469
#: Where a zone starts at the earliest, and the lengths of `+08`, `+0800` and `+08:00`.
_AFTER_MINUTES, _ZONE_SIZES = 17, (3, 5, 6)
#: What engines make of a boolean that is read as text.
_TRUTHS = {"true": ("true", "1", "1.0"), "false": ("false", "0", "0.0")}


class Traced(NamedTuple):
    """A field somewhere in a stream. Values that `field` declares missing are still in `value`."""

    value: Variable
    field: Field

    def known(self, only: Sequence[str] | None = None) -> Variable:
        """With gaps for those values. Of texts, `only` these need to be gaps."""
        value, field, codes = self.value, self.field, list[Constant]()
        for label in field.missing:
            if only is None or label in only or not value.is_text:
                with suppress(FlowError):  # A text that no number equals.
                    codes.append(label if value.is_text else number_of_label(label, field))
        tests: list[Test] = [OneOf(value, codes)] if codes else []
        for low, high in field.missing_ranges:
            tests.append(All([Compare(value, ">=", low), Compare(value, "<=", high)]))
        return Named(Unless(value, tests), field.name, value.is_text) if tests else value


def column_value(name: str, storage: Storage) -> Variable:
    """Text, a number, or for a date its seconds from 1970."""
    column = Column(name, not storage.is_number)
    value = Named(column, name, column.is_text)
    return _seconds(value) if storage.is_time else value


def _seconds(text: Named) -> Named:
    """Read from ISO text by arithmetic, because no two engines agree on functions for dates."""
    size = Named(Apply("length", [Filled(text, "")]), "size")
    # PMML4S works out both branches of an if, and fails on a part that lies beyond the end.
    padded = Named(Apply("concat", [Filled(text, ""), "0" * 19]), "padded", is_text=True)
    zone_size, ahead = _zone(padded, size)
    length = Named(minus(size, zone_size), "length")

    def part(hint: str, start: int, count: Term, least: int) -> Named:
        digits = Apply("substring", [padded, start, count])
        return Named(Case([(Compare(length, ">=", least), digits)]), hint)

    def whole(above: Term, below: int) -> Term:
        return Apply("floor", [ratio(above, below)])

    year, month, day = part("year", 1, 4, 10), part("month", 6, 2, 10), part("day", 9, 2, 10)
    # Years are counted from March, so that a leap day is the last of its year.
    is_early = Named(where(Compare(month, "<=", 2), 1), "early")
    years = Named(minus(year, is_early), "years")
    months = total([month, product(is_early, 12), -3])
    leaps = total([minus(whole(years, 4), whole(years, 100)), whole(years, 400)])
    days = total(
        [
            product(years, 365),
            leaps,
            whole(total([product(months, 153), 2]), 5),
            day,
            -_DAYS_TO_1970,
        ]
    )
    clock = {
        3600: part("hour", 12, 2, 13),
        60: part("minute", 15, 2, 16),
        1: part("second", 18, Apply("max", [minus(length, 17), 2]), 19),
    }
    times = (product(Named(Filled(own, 0), own.hint), unit) for unit, own in clock.items())
    seconds = minus(total([product(days, 86_400), *times]), ahead)
    return Named(Case([(Compare(length, ">=", 10), seconds)]), text.hint)


def _zone(padded: Named, size: Named) -> tuple[Named, Term]:
    """How many letters at the end of a time are its zone, and its seconds ahead of UTC."""

    def last(count: Term, taken: int) -> Term:
        start = Apply("max", [minus(total([size, 1]), count), _AFTER_MINUTES])
        return Apply("substring", [padded, start, taken])

    marks = {count: Named(last(count, 1), "mark", is_text=True) for count in (1, *_ZONE_SIZES)}
    signs = {own: Named(Lookup(marks[own], {"+": 1, "-": -1}, 0), "sign") for own in _ZONE_SIZES}
    sizes: list[tuple[Test, Term]] = [(OneOf(marks[1], ["Z"]), 1)]
    sizes += [(OneOf(marks[own], ["+", "-"]), own) for own in _ZONE_SIZES]
    zone = Named(Case(sizes, 0), "zone")
    sign = total(where(Compare(zone, "=", own), signs[own]) for own in _ZONE_SIZES)
    hours = Named(Case([(Compare(zone, ">=", 3), last(minus(zone, 1), 2))]), "zone_hour")
    minutes = Named(Case([(Compare(zone, ">=", 5), last(2, 2))]), "zone_minute")
    parts = [Named(Filled(own, 0), own.hint) for own in (hours, minutes)]
    return zone, product(sign, total(map(product, parts, (3600, 60))))


def constant_of(label: str, field: Field) -> Constant:
    if field.storage.is_text:
        return label
    if field.storage is Storage.INTEGER and abs(int(label)) >= _LARGEST_EXACT:
        raise FlowError(
            tr(
                "'{name}' has the category {value}, which has too many digits to be exported.",
                name=field.name,
                value=label,
            ),
            tr("Have the source keep it as text, and train the model again."),
        )
    return number_of_label(label, field)


@dataclass(frozen=True)
class Input:
    value: Variable
    keys: Sequence[Constant] = ()
    """The value that stands for each of the model's codes. Any other counts as missing."""
    is_truth: bool = False
    """Its keys are the words true and false, which a table may well hold as booleans."""

    @classmethod
    def of(cls, known: ModelField, traced: Traced) -> "Input":
        words = sorted(label.lower() for label in known.categories)
        is_truth = traced.value.is_text and words == sorted(_TRUTHS)
        value = traced.known(None if is_truth else known.categories)
        keys = [constant_of(label, traced.field) for label in known.categories]
        if known.cuts is not None:
            value, keys = Named(Bin(value, known.cuts), known.name), [*range(len(known.cuts) + 1)]
        if not known.missing_category:
            return cls(value, keys, is_truth)
        codes = cls(value, keys, is_truth).lookup(range(len(keys)), len(keys))
        return cls(Named(codes, known.name), range(known.codes))

    def spellings(self, key: Constant) -> list[Constant]:
        others = _TRUTHS[str(key).lower()] if self.is_truth else ()
        return list(dict.fromkeys([key, *others]))

    def lookup(self, by_code: Sequence[float | None], otherwise: float | None = None) -> Lookup:
        pairs = zip(self.keys, by_code, strict=True)
        found = {each: own for key, own in pairs if own is not None for each in self.spellings(key)}
        return Lookup(self.value, found, otherwise)

    def test(self, condition: Condition) -> Test:
        _, low, high, codes = condition
        if self.keys:
            if codes is None:
                codes = tuple(code for code in range(len(self.keys)) if low < code <= high)
            return OneOf(self.value, [own for n in codes for own in self.spellings(self.keys[n])])
        sides: list[Test] = [Compare(self.value, ">", low)] if low > -math.inf else []
        if high < math.inf or not sides:
            sides.append(Compare(self.value, "<=", high))
        return sides[0] if len(sides) == 1 else All(sides)
