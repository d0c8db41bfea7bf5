"""Splits with one branch for each category: C5.0's by default, and all of ID3's (Quinlan 1986)."""

import numpy as np

from ..compiled import kernel
from ..dataset import TOLERANCE, Dataset, Floats, Integers, Mask
from .criteria import ENTROPY
from .impurity import n_log_n, total_of
from .level import Candidates, Level, highest
from .search import impurity_left, known_classes, offer_by_entropy, tabulate


def search_categories(
    data: Dataset, level: Level, fields: range, criterion: int, minimum: float, found: Candidates
) -> None:
    """At least two branches must have the `minimum` weight."""
    if most := data.categories[fields.start : fields.stop].max(initial=0):
        table = np.empty((most + 1, data.classes))
        _search(level, fields.start, fields.stop, data.categories, criterion, minimum, table, found)


@kernel
def _search(
    level: Level,
    first_field: int,
    end_field: int,
    categories: Integers,
    criterion: int,
    minimum: float,
    table: Floats,
    found: Candidates,
) -> None:
    known = table[len(table) - 1]
    for field in range(first_field, end_field):
        for node in range(len(level.counts) if categories[field] else 0):
            size = known_classes(level, found, field, node, known)
            held = tabulate(level.entries[field][level.places[node] :][:size], level, node, table)
            big_enough, left, sizes = 0, 0.0, 0.0
            for branch in range(held):
                weight = total_of(table[branch])
                big_enough += weight >= minimum * (1 - TOLERANCE)
                left += impurity_left(criterion, table[branch])
                sizes += n_log_n(weight)
                found.grouping[field, level.starts[node] + branch] = branch
            if big_enough >= 2:
                offer_by_entropy(level, found, field, node, known, (held, left, sizes))
                if criterion != ENTROPY:
                    gain = impurity_left(criterion, known) - left
                    found.gain[field, node] = gain / total_of(level.counts[node])


class Multiway:
    """ID3's choice among categorical fields: the highest gain or gain ratio, even if that is 0."""

    cut_place = 0.5
    is_binary = False

    def __init__(self, data: Dataset, criterion: int, by_ratio: bool, minimum: float) -> None:
        self._data, self._criterion = data, criterion
        self._by_ratio, self._minimum = by_ratio, float(minimum)

    def worth_splitting(self, counts: Floats) -> Mask:
        return np.ones(len(counts), np.bool_)

    def search(self, level: Level, fields: range, found: Candidates) -> None:
        search_categories(self._data, level, fields, self._criterion, self._minimum, found)

    def scores(self, found: Candidates) -> Floats:
        return found.gain / found.split_entropy if self._by_ratio else found.gain

    def choose(self, level: Level, found: Candidates) -> Integers:
        return highest(self.scores(found), found)
