"""C5.0's splits on groups of categories: merged for gain ratio (Quinlan 1993), or by ChiMerge.

Like a cut, a division is charged the bits that name it among those with as many groups.
"""

from typing import NamedTuple

import numpy as np

from ..binning.chimerge import Merges, Stopping, critical_value, merge_any
from ..compiled import inlined, kernel, routine
from ..dataset import TOLERANCE, Dataset, Floats, Integers
from .impurity import bits_of, n_log_n, total_of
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
    terms: Floats
    """For each group, n log n of its weight in each class and last of its whole weight."""
    weights: Floats
    bits: Floats


def ways_to_group(most: int) -> Floats:
    """[n, k] is log2 of the ways to put n things into k groups: Stirling's second numbers."""
    ways, logs = np.full((most + 1, most + 1), -np.inf), np.log2(np.arange(1, most + 1))
    ways[0, 0] = 0
    for count in range(1, most + 1):
        ways[count, 1:] = np.logaddexp2(ways[count - 1, 1:] + logs, ways[count - 1, :-1])
    return ways


def search_groups(
    data: Dataset,
    level: Level,
    fields: range,
    alpha: float | None,
    minimum: float,
    ways: Floats,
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
        np.empty((most, data.classes + 1)),
        np.empty(most),
        np.empty(most),
    )
    critical = critical_value(alpha, data.classes) if alpha else -1.0
    stopping = Stopping(critical, 0.0, 2, int(most))
    shared = level, fields.start, fields.stop, data.categories
    _search(*shared, stopping, minimum, ways, space, found)


@kernel
def _search(
    level: Level,
    first_field: int,
    end_field: int,
    categories: Integers,
    stopping: Stopping,
    minimum: float,
    ways: Floats,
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
                unrecorded = Merges(space.owner[:0], space.owner[:0], space.bits[:0])
                merge_any(space.table[:held], stopping, space.losses, space.best_owner, unrecorded)
                for group in range(held):
                    _weigh_group(space, group)
                groups, bits, sizes = _measure(space, space.best_owner[:held], least)
                split = groups, bits + (ways[held, groups] if groups else 0.0), sizes
            else:
                weight = total_of(level.counts[node])
                split = _merge_for_ratio(space, held, weight, least, ways[held])
            if split[0]:
                offer_by_entropy(level, found, field, node, space.known, split)
                grouping, groups = found.grouping[field][level.starts[node] :], 0
                for category in range(held):
                    owner = space.best_owner[category]
                    grouping[category] = groups if owner == category else grouping[owner]
                    groups += owner == category


@routine
def _weigh_group(space: _Space, group: int) -> None:
    counts, terms = space.table[group], space.terms[group]
    space.weights[group] = total_of(counts)
    space.bits[group] = terms[len(counts)] = n_log_n(space.weights[group])
    for label in range(len(counts)):
        terms[label] = n_log_n(counts[label])
        space.bits[group] -= terms[label]


@routine
def _measure(space: _Space, owner: Integers, least: float) -> tuple[int, float, float]:
    """As `offer_by_entropy` takes it, with no branches unless two groups are big enough."""
    groups = big_enough = 0
    bits = sizes = 0.0
    for group in range(len(owner)):
        if owner[group] == group:
            groups += 1
            big_enough += space.weights[group] >= least
            bits += space.bits[group]
            sizes += space.terms[group, len(space.known)]
    return groups if big_enough >= 2 else 0, bits, sizes


@inlined
def _weigh_pair(space: _Space, first: int, second: int) -> None:
    table, terms, whole = space.table, space.terms, len(space.known)
    shrinkage = n_log_n(space.weights[first] + space.weights[second])
    loss = shrinkage = shrinkage - terms[first, whole] - terms[second, whole]
    for label in range(whole):
        if table[first, label] > 0:
            merged = n_log_n(table[first, label] + table[second, label])
            loss -= merged - terms[first, label] - terms[second, label]
    low, high = min(first, second), max(first, second)
    space.losses[low, high], space.shrinkages[low, high] = loss, shrinkage


@routine
def _merge_for_ratio(
    space: _Space, held: int, weight: float, least: float, ways: Floats
) -> tuple[int, float, float]:
    """Merge the best pair until two groups are left, and keep the best division on the way."""
    owner, table = space.owner[:held], space.table
    for category in range(held):
        owner[category] = category
        _weigh_group(space, category)
        for earlier in range(category):
            _weigh_pair(space, category, earlier)
    before = bits_of(space.known)
    undivided = n_log_n(weight) - n_log_n(weight - total_of(space.known))
    best, best_ratio = (0, 0.0, 0.0), -np.inf
    for groups in range(held, 1, -1):
        branches, bits, sizes = _measure(space, owner, least)
        ratio = (before - bits - ways[groups]) / (undivided - sizes)
        if branches and ratio > best_ratio - TOLERANCE:
            best, best_ratio = (branches, bits + ways[groups], sizes), ratio
            for category in range(held):
                space.best_owner[category] = owner[category]
        if groups > 2:
            first, second = _best_pair(space, owner, before - bits, undivided - sizes)
            for label in range(table.shape[1]):
                table[first, label] += table[second, label]
            _weigh_group(space, first)
            for category in range(held):
                owner[category] = first if owner[category] == second else owner[category]
            for group in range(held):
                if owner[group] == group and group != first:
                    _weigh_pair(space, first, group)
                if group < second:
                    space.losses[group, second], space.shrinkages[group, second] = np.inf, 0.0
    return best


@routine
def _best_pair(space: _Space, owner: Integers, gain: float, split: float) -> tuple[int, int]:
    """A group that has been merged into another has infinite losses."""
    best, to_beat = (0, 0), -1e100
    for first in range(len(owner)):
        losses = space.losses[first][first + 1 : len(owner) if owner[first] == first else 0]
        shrinkages, better = space.shrinkages[first][first + 1 :], 0
        for place in range(len(losses)):  # Without a branch, so that it takes many at once.
            better += gain - losses[place] > to_beat * (split - shrinkages[place])
        for place in range(len(losses) if better else 0):
            kept, rest = gain - losses[place], split - shrinkages[place]
            if kept > to_beat * rest:
                best, to_beat = (first, first + 1 + place), kept / rest + TOLERANCE
    return best
