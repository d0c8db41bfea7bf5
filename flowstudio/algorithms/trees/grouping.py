"""C5.0's splits on groups of categories: merged for gain ratio (Quinlan 1993), or by ChiMerge.

Like a cut, a division is charged the bits that name it among those with as many groups.
"""

from typing import NamedTuple

import numpy as np

from ..binning.chimerge import Merges, Stopping, critical_value, merge_any
from ..compiled import kernel, routine
from ..dataset import TOLERANCE, Dataset, Floats, Integers
from .impurity import bits_of, log2, n_log_n, total_of
from .level import Candidates, Level
from .search import known_classes, offer_by_entropy, tabulate


class _Space(NamedTuple):
    table: Floats
    """Class counts of each group, under the number of its first category."""
    known: Floats
    owner: Integers
    """For each category, its group."""
    best_owner: Integers
    losses: Floats
    shrinkages: Floats
    """For each pair of groups, the gain and the split entropy that merging them gives up."""
    ways: Floats
    """log2 of the number of ways to put the categories into so many groups."""


def search_groups(
    data: Dataset,
    level: Level,
    fields: range,
    alpha: float | None,
    minimum: float,
    found: Candidates,
) -> None:
    """By ChiMerge at the level `alpha`, or by gain ratio if that is None."""
    most = min(data.categories[fields.start : fields.stop].max(initial=0), len(level.rows))
    if not most:
        return
    space = _Space(
        np.empty((most, data.classes)),
        np.empty(data.classes),
        np.empty(most, np.int64),
        np.empty(most, np.int64),
        np.empty((most, most)),
        np.empty((most, most)),
        np.empty(most + 1),
    )
    critical = critical_value(alpha, data.classes) if alpha else -1.0
    stopping = Stopping(critical, 0.0, 2, int(most))
    _search(level, fields.start, fields.stop, data.categories, stopping, minimum, space, found)


@kernel
def _search(
    level: Level,
    first_field: int,
    end_field: int,
    categories: Integers,
    stopping: Stopping,
    minimum: float,
    space: _Space,
    found: Candidates,
) -> None:
    least = minimum * (1 - TOLERANCE)
    for field in range(first_field, end_field):
        for node in range(len(level.counts) if categories[field] else 0):
            size = known_classes(level, found, field, node, space.known)
            entries = level.entries[field][level.places[node] :][:size]
            held = tabulate(entries, level, node, space.table)
            if held < 2:
                continue
            if stopping.critical >= 0:
                unrecorded = Merges(space.owner[:0], space.owner[:0], space.ways[:0])
                merge_any(space.table[:held], stopping, space.losses, space.best_owner, unrecorded)
                groups, bits, sizes = _measure(space.table, space.best_owner[:held], least)
                _count_ways(space.ways, held)
                split = groups, bits + (space.ways[groups] if groups else 0.0), sizes
            else:
                split = _merge_for_ratio(space, held, total_of(level.counts[node]), least)
            if split[0]:
                offer_by_entropy(level, found, field, node, space.known, split)
                grouping, groups = found.grouping[field][level.starts[node] :], 0
                for category in range(held):
                    owner = space.best_owner[category]
                    grouping[category] = groups if owner == category else grouping[owner]
                    groups += owner == category


@routine
def _measure(table: Floats, owner: Integers, least: float) -> tuple[int, float, float]:
    """As `offer_by_entropy` takes it, with no branches unless two groups are big enough."""
    groups = big_enough = 0
    bits = sizes = 0.0
    for group in range(len(owner)):
        if owner[group] == group:
            groups += 1
            big_enough += total_of(table[group]) >= least
            bits += bits_of(table[group])
            sizes += n_log_n(total_of(table[group]))
    return groups if big_enough >= 2 else 0, bits, sizes


@routine
def _weigh_pair(space: _Space, first: int, second: int) -> None:
    one, other = space.table[first], space.table[second]
    shrinkage = (
        n_log_n(total_of(one) + total_of(other)) - n_log_n(total_of(one)) - n_log_n(total_of(other))
    )
    loss = shrinkage
    for label in range(len(one)):
        loss -= n_log_n(one[label] + other[label]) - n_log_n(one[label]) - n_log_n(other[label])
    low, high = min(first, second), max(first, second)
    space.losses[low, high], space.shrinkages[low, high] = loss, shrinkage


@routine
def _count_ways(ways: Floats, items: int) -> None:
    """Stirling's numbers of the second kind, by their recurrence."""
    ways[1] = 0.0
    for count in range(2, items + 1):
        ways[count] = 0.0
        for groups in range(count - 1, 1, -1):
            joining, alone = ways[groups] + log2(float(groups)), ways[groups - 1]
            ways[groups] = max(joining, alone) + log2(1 + 2.0 ** -abs(joining - alone))


@routine
def _merge_for_ratio(
    space: _Space, held: int, weight: float, least: float
) -> tuple[int, float, float]:
    """Merge the best pair until two groups are left, and keep the best division on the way."""
    owner, table = space.owner[:held], space.table
    for category in range(held):
        owner[category] = category
        for earlier in range(category):
            _weigh_pair(space, earlier, category)
    _count_ways(space.ways, held)
    before = bits_of(space.known)
    undivided = n_log_n(weight) - n_log_n(weight - total_of(space.known))
    best, best_ratio = (0, 0.0, 0.0), -np.inf
    for groups in range(held, 1, -1):
        branches, bits, sizes = _measure(table, owner, least)
        ratio = (before - bits - space.ways[groups]) / (undivided - sizes)
        if branches and ratio > best_ratio - TOLERANCE:
            best, best_ratio = (branches, bits + space.ways[groups], sizes), ratio
            for category in range(held):
                space.best_owner[category] = owner[category]
        if groups > 2:
            first, second = _best_pair(space, owner, before - bits, undivided - sizes)
            for label in range(table.shape[1]):
                table[first, label] += table[second, label]
            for category in range(held):
                owner[category] = first if owner[category] == second else owner[category]
            for group in range(held):
                if owner[group] == group and group != first:
                    _weigh_pair(space, first, group)
    return best


@routine
def _best_pair(space: _Space, owner: Integers, gain: float, split: float) -> tuple[int, int]:
    best, best_ratio = (0, 0), -np.inf
    for first in range(len(owner)):
        for second in range(first + 1, len(owner) if owner[first] == first else 0):
            if owner[second] == second:
                kept = gain - space.losses[first, second]
                ratio = kept / (split - space.shrinkages[first, second])
                if ratio > best_ratio + TOLERANCE or best[1] == 0:
                    best, best_ratio = (first, second), ratio
    return best
