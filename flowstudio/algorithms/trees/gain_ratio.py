"""How C5.0 finds and chooses a split (Quinlan 1993; 1996 for the charge on cuts)."""

import numpy as np

from ..compiled import inlined, kernel
from ..dataset import Dataset, Floats, Integers, Mask
from .cuts import CutSpace, allowed_cuts, best_cut, count_cuts
from .entries import case_of, count_classes, end_of_known, end_of_run
from .error_limit import ALLOWANCE, Confidence, estimated_errors
from .impurity import bits_of, largest_of, log2, n_log_n, total_of, two_sides
from .level import Candidates, Level
from .tree import LEAF, TOLERANCE

_LARGEST_SIDE_DEMANDED = 25.0
_SMALL_CLASS, _LARGE_CLASS = 500.0, 1000.0
_NEAR_TIE = 0.001
_LEAST_GAIN = 1e-4


class GainRatio:
    """The best gain ratio wins among the fields whose gain clears a floor."""

    # A training value at the midpoint must count as not above it, however the two are rounded.
    cut_place = 0.5 + 1e-9

    def __init__(self, data: Dataset, minimum_records: float, confidence: Confidence) -> None:
        self._data = data
        self._minimum = float(minimum_records)
        self._confidence = confidence
        per_class = data.weights.sum() / data.classes
        self._blend = float(np.interp(per_class, [_SMALL_CLASS, _LARGE_CLASS], [0.0, 1.0]))

    def worth_splitting(self, counts: Floats) -> Mask:
        worth = np.empty(len(counts), np.bool_)
        _could_survive(counts, self._minimum, self._confidence, worth)
        return worth

    def search(self, level: Level, fields: range, found: Candidates) -> None:
        data = self._data
        _search(
            level,
            fields.start,
            fields.stop,
            data.values,
            data.categories,
            self._minimum,
            CutSpace.for_level(level),
            np.empty(data.classes),
            found,
        )

    def choose(self, level: Level, found: Candidates) -> Integers:
        chosen = np.empty(len(level.counts), np.int64)
        _choose(level.counts, found, self._blend, chosen)
        return chosen


@kernel
def _could_survive(counts: Floats, minimum: float, confidence: Confidence, worth: Mask) -> None:
    """No subtree has a lower estimate than two pure leaves, one as small as is allowed.

    If pruning would prefer a leaf even to that, growing the subtree is wasted.
    """
    smallest = estimated_errors(minimum, 0.0, confidence)
    for node in range(len(counts)):
        weight = total_of(counts[node])
        errors = weight - largest_of(counts[node])
        worth[node] = (
            errors > 0
            and weight >= 2 * minimum * (1 - TOLERANCE)
            and estimated_errors(weight, errors, confidence)
            > smallest + estimated_errors(weight - minimum, 0.0, confidence) + ALLOWANCE
        )


@kernel
def _search(
    level: Level,
    first_field: int,
    end_field: int,
    values: Floats,
    categories: Integers,
    minimum: float,
    space: CutSpace,
    known: Floats,
    found: Candidates,
) -> None:
    for field in range(first_field, end_field):
        for node in range(len(level.counts)):
            start, plain = level.starts[node], level.plain[node]
            entries = level.entries[field][level.places[node] : level.places[node + 1]]
            size = end_of_known(entries)
            if size < 2:
                continue
            count_classes(entries[size:], level.weights, plain, known)
            missing = total_of(known)
            for label in range(len(known)):
                known[label] = level.counts[node, label] - known[label]
            if categories[field]:
                branches, bits, sizes = _branch_on_categories(
                    entries[:size], level.weights, plain, minimum, space.running
                )
                for branch in range(branches):
                    found.grouping[field, start + branch] = branch
            else:
                cut, bits, sizes = _cut_numbers(
                    entries[:size], level, plain, known, values[field], minimum, space
                )
                branches = 2 if cut else 0
                found.position[field, node] = cut
            if branches:
                weight = total_of(level.counts[node])
                found.branches[field, node] = branches
                found.gain[field, node] = (bits_of(known) - bits) / weight
                split_bits = n_log_n(weight) - sizes - n_log_n(missing)
                found.split_entropy[field, node] = split_bits / weight


@inlined
def _branch_on_categories(
    entries: Integers, weights: Floats, plain: bool, minimum: float, counts: Floats
) -> tuple[int, float, float]:
    """The branches (0 if too few are big enough), their bits, and the sum of n log n of sizes."""
    branches = big_enough = start = 0
    bits = sizes = 0.0
    while start < len(entries):
        stop = end_of_run(entries, start, len(entries))
        count_classes(entries[start:stop], weights, plain, counts)
        weight = total_of(counts)
        branches += 1
        big_enough += weight >= minimum - TOLERANCE * minimum
        bits += bits_of(counts)
        sizes += n_log_n(weight)
        start = stop
    return branches if big_enough >= 2 else 0, bits, sizes


@inlined
def _cut_numbers(
    entries: Integers,
    level: Level,
    plain: bool,
    known: Floats,
    values: Floats,
    minimum: float,
    space: CutSpace,
) -> tuple[int, float, float]:
    """The cut (0 if none), the bits left plus those that name it, and n log n of the sides."""
    weight = total_of(known)
    least = max(minimum, min(_LARGEST_SIDE_DEMANDED, 0.1 * weight / len(known)))
    first, last = allowed_cuts(entries, level.weights, least)
    if first > last:
        return 0, 0.0, 0.0
    cut, bits, left = best_cut(entries, level.weights, plain, known, first, last, space)
    rows = level.rows
    gap = values[rows[case_of(entries[cut])]] - values[rows[case_of(entries[cut - 1])]]
    extent = values[rows[case_of(entries[len(entries) - 1])]] - values[rows[case_of(entries[0])]]
    choices = float(count_cuts(entries, first, last))
    if extent / gap < choices:
        choices = extent / gap
    return cut, bits + log2(choices), two_sides(left, weight)


@kernel
def _choose(counts: Floats, found: Candidates, blend: float, chosen: Integers) -> None:
    """Near ties go to fewer branches, then to higher gain, then to the earlier field."""
    fields = len(found.gain)
    for node in range(len(counts)):
        chosen[node] = LEAF
        candidates, total_gain = 0, 0.0
        for field in range(fields):
            if found.gain[field, node] >= _LEAST_GAIN:
                candidates += 1
                total_gain += found.gain[field, node]
        if not candidates:
            continue
        naming = 0.9 * log2(float(candidates)) / total_of(counts[node])
        floor = (1 - blend) * total_gain / candidates + blend * naming
        best_ratio, best_gain, best_branches = 0.0, 0.0, 0
        for field in range(fields):
            gain, branches = found.gain[field, node], found.branches[field, node]
            if gain < _LEAST_GAIN or gain < (1 - _NEAR_TIE) * floor:
                continue
            ratio = gain / found.split_entropy[field, node]
            simpler = branches < best_branches or (
                branches == best_branches and gain > best_gain + TOLERANCE
            )
            if ratio > (1 + _NEAR_TIE) * best_ratio or (
                ratio > (1 - _NEAR_TIE) * best_ratio and simpler
            ):
                chosen[node] = field
                best_ratio, best_gain, best_branches = ratio, gain, branches
