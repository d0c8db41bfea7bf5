"""How CART finds and chooses a split (Breiman, Friedman, Olshen and Stone 1984)."""

import numpy as np

from ..compiled import inlined, kernel
from ..dataset import TOLERANCE, Dataset, Floats, Integers, Mask
from .criteria import ENTROPY, ERROR, GINI, SQUARED_ERROR
from .cuts import CutSpace, allowed_cuts, best_cut
from .entries import case_of, class_of, end_of_known, rank_of
from .impurity import bits_of, total_of
from .level import Candidates, Level, highest
from .search import count_stats, gain_of_cut, known_classes
from .subsets import search_subsets


class Binary:
    """The highest gain wins, even if that is 0. It is of the known rows, scaled by their share."""

    cut_place = 0.5
    is_binary = True

    def __init__(
        self, data: Dataset, criterion: int, min_leaf: float, scale: Floats | None
    ) -> None:
        """`scale` is as in `Decision`. It weighs the classes, but not the size of a leaf."""
        self._data, self._least, self._scale = data, float(min_leaf), scale
        self._criterion = criterion if data.targets is None else SQUARED_ERROR

    def worth_splitting(self, counts: Floats) -> Mask:
        return counts.sum(axis=1) >= 2 * self._least * (1 - TOLERANCE)

    def search(self, level: Level, fields: range, found: Candidates) -> None:
        data, criterion, sizes = self._data, self._criterion, level.weights
        if self._scale is not None:
            level = level._replace(
                counts=level.counts * self._scale,
                weights=level.weights * self._scale[level.labels],
                plain=np.zeros_like(level.plain),
            )
        search_subsets(data, level, fields, criterion, self._least, self._scale, found)
        if data.categories[fields.start : fields.stop].all():
            return
        shared = level, fields.start, fields.stop, data.categories, sizes, self._least, found
        stats = np.empty((2, max(data.classes, 2) if data.targets is not None else data.classes))
        if criterion == ENTROPY:
            _search_by_entropy(*shared, stats[0], CutSpace.of(len(level.rows), data.classes))
        else:
            _search(*shared, stats, criterion)

    def scores(self, found: Candidates) -> Floats:
        return found.gain

    def choose(self, level: Level, found: Candidates) -> Integers:
        if not len(level.targets):
            return highest(found.gain, found)
        # As shares of the node's variance, ties do not depend on the target's unit.
        variances = level.moments[:, 1] / level.counts[:, 0]
        return highest(found.gain / np.maximum(variances, 1e-300), found)


@kernel
def _search_by_entropy(
    level: Level,
    first_field: int,
    end_field: int,
    categories: Integers,
    sizes: Floats,
    least: float,
    found: Candidates,
    known: Floats,
    space: CutSpace,
) -> None:
    for field in range(first_field, end_field):
        for node in range(0 if categories[field] else len(level.counts)):
            size = known_classes(level, found, field, node, known)
            entries, plain = level.entries[field][level.places[node] :][:size], level.plain[node]
            first, last = allowed_cuts(entries, sizes, least) if size else (1, 0)
            if first <= last:
                cut, bits, _ = best_cut(entries, level.weights, plain, known, first, last, space)
                found.branches[field, node], found.position[field, node] = 2, cut
                found.gain[field, node] = (bits_of(known) - bits) / total_of(level.counts[node])


@kernel
def _search(
    level: Level,
    first_field: int,
    end_field: int,
    categories: Integers,
    sizes: Floats,
    least: float,
    found: Candidates,
    stats: Floats,
    criterion: int,
) -> None:
    known, left = stats[0], stats[1]
    for field in range(first_field, end_field):
        for node in range(0 if categories[field] else len(level.counts)):
            entries = level.entries[field][level.places[node] : level.places[node + 1]]
            size = end_of_known(entries)
            if size < 2 or not found.allowed[field, node]:
                continue
            first, last = allowed_cuts(entries[:size], sizes, least)
            if first > last:
                continue
            count_stats(entries[size:], level, node, known)
            for place in range(len(known)):
                whole = level.counts[node, place] if place < level.counts.shape[1] else 0.0
                known[place] = whole - known[place]
            count_stats(entries[:first], level, node, left)
            if len(known) == 2 and criterion != ERROR:
                cut = _scan_means(entries, level, node, known, left, first, last)
            else:
                cut = _scan_classes(entries, level.weights, criterion, known, left, first, last)
            found.branches[field, node], found.position[field, node] = 2, cut
            gain = gain_of_cut(criterion, left, known)
            found.gain[field, node] = gain / total_of(level.counts[node])


@inlined
def _scan_means(
    entries: Integers, level: Level, node: int, known: Floats, left: Floats, first: int, last: int
) -> int:
    """The cut that best parts the means. Gini and twoing on two classes do that for 0 and 1.

    `left` holds the statistics before `first`, and is left with those before the cut.
    """
    is_numeric, plain = len(level.targets) > 0, level.plain[node]
    weight = known[0] if is_numeric else known[0] + known[1]
    mean = known[1] / weight
    centre = level.moments[node, 0] + mean if is_numeric else mean
    slack = TOLERANCE * (level.moments[node, 1] / weight if is_numeric else 1.0)
    left_weight = left[0] if is_numeric else left[0] + left[1]
    excess = left[1] - left_weight * mean
    best, best_weight, best_excess = first, left_weight, excess
    to_beat = excess**2 / (left_weight * (weight - left_weight)) + slack
    moving, following = entries[first:last], entries[first + 1 : last + 1]
    for place in range(len(moving)):
        entry = moving[place]
        share = 1.0 if plain else level.weights[case_of(entry)]
        value = level.targets[case_of(entry)] if is_numeric else float(class_of(entry))
        left_weight += share
        excess += share * (value - centre)
        sides = left_weight * (weight - left_weight)
        if excess * excess > to_beat * sides and rank_of(entry) != rank_of(following[place]):
            best, best_weight, best_excess = first + place + 1, left_weight, excess
            to_beat = excess * excess / sides + slack
    left[1] = best_excess + best_weight * mean
    left[0] = best_weight if is_numeric else best_weight - left[1]
    return best


@inlined
def _scan_classes(
    entries: Integers,
    weights: Floats,
    criterion: int,
    known: Floats,
    left: Floats,
    first: int,
    last: int,
) -> int:
    """As `_scan_means`, for any number of classes. Gini takes constant time for each entry."""
    weight, left_weight = total_of(known), total_of(left)
    left_squares = right_squares = 0.0
    for label in range(len(known)):
        left_squares += left[label] ** 2
        right_squares += (known[label] - left[label]) ** 2
    best, to_beat = first, -np.inf
    for cut in range(first, last + 1):
        entry = entries[cut]
        if rank_of(entries[cut - 1]) != rank_of(entry):
            if criterion == GINI:
                merit = left_squares / left_weight + right_squares / (weight - left_weight)
            else:
                merit = gain_of_cut(criterion, left, known)
            if merit > to_beat:
                best, to_beat = cut, merit + TOLERANCE * weight
        label, share = class_of(entry), weights[case_of(entry)]
        left_squares += share * (2 * left[label] + share)
        right_squares -= share * (2 * (known[label] - left[label]) - share)
        left[label] += share
        left_weight += share
    for position in range(best, last + 1):
        left[class_of(entries[position])] -= weights[case_of(entries[position])]
    return best
