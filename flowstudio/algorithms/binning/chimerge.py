"""ChiMerge (Kerber 1992): merging the two bins whose classes differ least, while that is little.

Beyond the paper, a bin below a least weight is merged too, after all the pairs that do not differ.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..compiled import inlined, kernel, routine
from ..dataset import TOLERANCE, Floats, Integers
from ..trees.impurity import total_of

_NEVER = 3.0


class Stopping(NamedTuple):
    critical: float
    least_weight: float
    least_bins: int
    most_bins: int


class Merges(NamedTuple):
    """In their order. A bin goes by the number of the first of those that it was made from."""

    kept: Integers
    absorbed: Integers
    chi_square: Floats

    def owners(self, bins: int) -> Integers:
        """For each first bin, the number from 0 of the bin that it ends in."""
        owner = np.arange(bins)
        for kept, absorbed in zip(
            self.kept[::-1].tolist(), self.absorbed[::-1].tolist(), strict=True
        ):
            owner[absorbed] = owner[kept]
        return np.unique(owner, return_inverse=True)[1]


@cache
def critical_value(alpha: float, classes: int) -> float:
    from scipy.special import chdtri

    return float(chdtri(max(classes - 1, 1), alpha))


def chimerge(counts: Floats, stopping: Stopping, *, is_ordered: bool) -> Merges:
    """Each row of `counts` is a bin with some weight. Ordered bins merge only with neighbours."""
    bins, table = len(counts), counts.copy()
    merges = Merges(np.empty(bins, np.int64), np.empty(bins, np.int64), np.empty(bins))
    if is_ordered:
        size = 1 << max(bins - 1, 1).bit_length()
        neighbours = np.arange(bins) + np.array([[-1], [1]])
        count = _merge_neighbours(table, stopping, neighbours, np.full(2 * size, _NEVER), merges)
    else:
        count = merge_any(table, stopping, np.empty((bins, bins)), np.empty(bins, np.int64), merges)
    return Merges._make(array[:count] for array in merges)


@routine
def chi_square(one: Floats, other: Floats) -> float:
    first, second = total_of(one), total_of(other)
    statistic = 0.0
    for label in range(len(one)):
        both = one[label] + other[label]
        if both > 0:
            statistic += (one[label] * second - other[label] * first) ** 2 / both
    return statistic / (first * second)


@routine
def _urgency(one: Floats, other: Floats, stopping: Stopping) -> float:
    """Below 1 if the bins do not differ, below 2 if one is too small; lower for a less chi-square.

    It is rounded, so that equal statistics are tied.
    """
    statistic = chi_square(one, other)
    is_small = min(total_of(one), total_of(other)) < stopping.least_weight * (1 - TOLERANCE)
    tier = 0 if statistic < stopping.critical else 1 if is_small else 2
    return tier + int(statistic / (1 + statistic) * 2.0**40 + 0.3) / 2.0**41


@inlined
def _goes_on(urgency: float, bins: int, stopping: Stopping) -> bool:
    return bins > max(stopping.least_bins, 1) and (urgency < 2 or bins > stopping.most_bins)


@inlined
def _absorb(table: Floats, kept: int, absorbed: int, merges: Merges, count: int) -> None:
    if count < len(merges.kept):
        merges.kept[count], merges.absorbed[count] = kept, absorbed
        merges.chi_square[count] = chi_square(table[kept], table[absorbed])
    for label in range(table.shape[1]):
        table[kept, label] += table[absorbed, label]


@routine
def _set_key(heap: Floats, pair: int, key: float) -> None:
    """An inner place of the heap holds the least key below it, so the leftmost is easily found."""
    place = len(heap) // 2 + pair
    heap[place] = key
    while place > 1:
        place >>= 1
        heap[place] = min(heap[2 * place], heap[2 * place + 1])


@kernel
def _merge_neighbours(
    table: Floats, stopping: Stopping, neighbours: Integers, heap: Floats, merges: Merges
) -> int:
    """A pair goes by the number of its left bin."""
    previous, following, count = neighbours[0], neighbours[1], 0
    for pair in range(len(table) - 1):
        _set_key(heap, pair, _urgency(table[pair], table[pair + 1], stopping))
    while _goes_on(heap[1], len(table) - count, stopping):
        place = 1
        while place < len(heap) // 2:
            place = 2 * place + (heap[2 * place] != heap[place])
        kept = place - len(heap) // 2
        absorbed = following[kept]
        _absorb(table, kept, absorbed, merges, count)
        count += 1
        before, after = previous[kept], following[absorbed]
        following[kept] = after
        _set_key(heap, absorbed, _NEVER)
        _set_key(heap, kept, _NEVER)
        if after < len(table):
            previous[after] = kept
            _set_key(heap, kept, _urgency(table[kept], table[after], stopping))
        if before >= 0:
            _set_key(heap, before, _urgency(table[before], table[kept], stopping))
    return count


@kernel
def merge_any(
    table: Floats, stopping: Stopping, keys: Floats, owner: Integers, merges: Merges
) -> int:
    """Merges that `merges` has no room for are not recorded."""
    bins, count = len(table), 0
    for second in range(bins):
        owner[second] = second
        for first in range(second):
            keys[first, second] = _urgency(table[first], table[second], stopping)
    while True:
        kept, absorbed, least = 0, 0, _NEVER
        for first in range(bins):
            for second in range(first + 1, bins if owner[first] == first else 0):
                if keys[first, second] < least and owner[second] == second:
                    kept, absorbed, least = first, second, keys[first, second]
        if not _goes_on(least, bins - count, stopping):
            return count
        _absorb(table, kept, absorbed, merges, count)
        count += 1
        for other in range(bins):
            if owner[other] == absorbed:
                owner[other] = kept
            elif owner[other] == other and other != kept:
                keys[min(kept, other), max(kept, other)] = _urgency(
                    table[kept], table[other], stopping
                )
