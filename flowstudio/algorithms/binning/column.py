"""One field in ascending order. A cut is the number of its entries on the left."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import Self

import numpy as np

from ..compiled import kernel
from ..dataset import Floats, Integers
from ..trees.entries import (
    CASE_MASK,
    MISSING_RANK,
    RANK_SHIFT,
    between,
    case_of,
    count_classes,
    sort_field,
)


@dataclass(frozen=True)
class SortedColumn:
    values: Floats
    entries: Integers
    """Of the rows that have a value."""
    weights: Floats
    plain: bool
    classes: int

    @classmethod
    def of(cls, values: Floats, labels: Integers, classes: int, weights: Floats) -> Self:
        entries = np.empty(len(values), np.int64)
        sort_field(values, 0, labels.astype(np.int16, copy=False), entries)
        known = entries[: _first_with(entries, MISSING_RANK)]
        return cls(values, known, weights, bool((weights == 1).all()), classes)

    def value_at(self, position: int) -> float:
        return float(self.values[self.entries[position] & CASE_MASK])

    def points(self, cuts: Integers) -> Floats:
        """The midpoints at `cuts`."""
        points = np.empty(len(cuts))
        _midpoints(self.values, self.entries, cuts, points)
        return points

    def cuts_at(self, points: Floats) -> Integers:
        """How many entries are at or below each point."""
        places = range(len(self.entries))
        return np.array(
            [bisect_right(places, point, key=self.value_at) for point in points], np.int64
        )

    def all_cuts(self) -> Integers:
        return np.flatnonzero(np.diff(self.entries >> RANK_SHIFT)) + 1

    def equal_count_cuts(self, bins: int) -> Integers:
        """The cuts nearest to the quantiles. Equal values stay together, so there may be fewer."""
        cuts = self.all_cuts()
        if not len(cuts):
            return cuts
        below, total = cuts.astype(np.float64), float(len(self.entries))
        if not self.plain:
            cumulative = self.weights[self.entries & CASE_MASK].cumsum()
            below, total = cumulative[cuts - 1], cumulative[-1]
        wanted = total * np.arange(1, bins) / bins
        halfway = (below[:-1] + below[1:]) / 2
        return cuts[np.unique(np.searchsorted(halfway, wanted * (1 - 1e-12)))]

    def counts(self, cuts: Integers) -> Floats:
        """Shape (bins, classes)."""
        table = np.empty((len(cuts) + 1, self.classes))
        bounds = np.concatenate([[0], cuts, [len(self.entries)]]).astype(np.int64)
        _count_bins(self.entries, self.weights, self.plain, bounds, table)
        return table


def _first_with(entries: Integers, rank: int) -> int:
    """Entries of one rank are in no order, but all of them lie above those of a lower one."""
    return int(np.searchsorted(entries, rank << RANK_SHIFT))


@kernel
def _midpoints(values: Floats, entries: Integers, cuts: Integers, points: Floats) -> None:
    for place in range(len(cuts)):
        below, above = case_of(entries[cuts[place] - 1]), case_of(entries[cuts[place]])
        points[place] = between(values[below], values[above], 0.5)


@kernel
def _count_bins(
    entries: Integers, weights: Floats, plain: bool, bounds: Integers, table: Floats
) -> None:
    for place in range(len(table)):
        count_classes(entries[bounds[place] : bounds[place + 1]], weights, plain, table[place])
