"""The flat format of every rule set."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..dataset import Floats, Integers, Mask
from ..trees.tree import map_starts


class Condition(NamedTuple):
    """The value is above `low` and at most `high`, or is one of `categories`. A gap never is."""

    field: int
    low: float = -np.inf
    high: float = np.inf
    categories: tuple[int, ...] | None = None

    def codes_among(self, count: int) -> tuple[int, ...]:
        """Those that meet it, of a field that has so many codes. Ordinal ones meet its bounds."""
        if self.categories is not None:
            return self.categories
        return tuple(code for code in range(count) if self.low < code <= self.high)


class Conditions(NamedTuple):
    """Parallel arrays over conditions."""

    field: Integers
    low: Floats
    high: Floats
    map_start: Integers
    """Where the field's categories start in `holds`, or `ORDERED`."""
    holds: Mask

    @classmethod
    def of(cls, conditions: Sequence[Condition], categories: Integers) -> "Conditions":
        field = np.array([condition.field for condition in conditions], np.int64)
        lengths = categories[field]
        map_start = map_starts(lengths)
        holds = np.zeros(lengths.sum(), np.bool_)
        starts = zip(conditions, map_start.tolist(), strict=True)
        holds[
            [start + code for condition, start in starts for code in condition.categories or ()]
        ] = True
        low = np.array([condition.low for condition in conditions], np.float64)
        high = np.array([condition.high for condition in conditions], np.float64)
        return cls(field, low, high, map_start, holds)


class Rule(NamedTuple):
    conditions: tuple[Condition, ...]
    label: int
    covered: float
    correct: float

    @property
    def confidence(self) -> float:
        """Laplace's, for right against wrong."""
        return (self.correct + 1) / (self.covered + 2)


class RuleSet(NamedTuple):
    rules: tuple[Rule, ...]
    """The most confident first."""
    default: Floats
    """Class frequencies for a row that fires no rule."""


def confidence_order(rule: Rule) -> float:
    """The key that sorts the most confident first."""
    return -round(rule.confidence, 10)


def flat_conditions(
    rules: Sequence[Sequence[Condition]], categories: Integers
) -> tuple[Conditions, Integers, Integers]:
    """The distinct conditions, where each rule starts in a list of their numbers, and the list."""
    numbers: dict[Condition, int] = {}
    members = [numbers.setdefault(condition, len(numbers)) for rule in rules for condition in rule]
    starts = np.cumsum([0, *map(len, rules)])
    return Conditions.of(list(numbers), categories), starts, np.array(members, np.int64)
