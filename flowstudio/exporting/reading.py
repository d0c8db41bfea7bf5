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
    length = Named(Apply("length", [Filled(text, "")]), "length")
    # PMML4S works out both branches of an if, and fails on a part that lies beyond the end.
    padded = Named(Apply("concat", [Filled(text, ""), "0" * 19]), "padded", is_text=True)

    def part(hint: str, start: int, size: Term, least: int) -> Named:
        digits = Apply("substring", [padded, start, size])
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
    seconds = total([product(days, 86_400), *times])
    return Named(Case([(Compare(length, ">=", 10), seconds)]), text.hint)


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

    @classmethod
    def of(cls, known: ModelField, traced: Traced) -> "Input":
        value = traced.known(known.categories)
        keys = [constant_of(label, traced.field) for label in known.categories]
        if known.cuts is not None:
            value, keys = Named(Bin(value, known.cuts), known.name), [*range(len(known.cuts) + 1)]
        if not known.missing_category:
            return cls(value, keys)
        codes = cls(value, keys).lookup(range(len(keys)), len(keys))
        return cls(Named(codes, known.name), range(known.codes))

    def lookup(self, by_code: Sequence[float | None], otherwise: float | None = None) -> Lookup:
        pairs = zip(self.keys, by_code, strict=True)
        return Lookup(self.value, {key: own for key, own in pairs if own is not None}, otherwise)

    def test(self, condition: Condition) -> Test:
        _, low, high, codes = condition
        if self.keys:
            if codes is None:
                codes = tuple(code for code in range(len(self.keys)) if low < code <= high)
            return OneOf(self.value, [self.keys[code] for code in codes])
        sides: list[Test] = [Compare(self.value, ">", low)] if low > -math.inf else []
        if high < math.inf or not sides:
            sides.append(Compare(self.value, "<=", high))
        return sides[0] if len(sides) == 1 else All(sides)
