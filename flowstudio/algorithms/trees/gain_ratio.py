"""How C5.0 finds and chooses a split (Quinlan 1993; 1996 for the charge on cuts)."""

import numpy as np

from ..binning.mdlp import accepted_cut
from ..compiled import kernel, signed
from ..dataset import TOLERANCE, Dataset, Floats, Integers, Mask
from .criteria import ENTROPY
from .cuts import CutSpace, allowed_cuts, best_cut, count_cuts
from .entries import case_of, count_classes
from .error_limit import ALLOWANCE, Confidence, estimated_errors
from .grouping import search_groups, ways_to_group
from .impurity import bits_after_cut, largest_of, log2, total_of, two_sides
from .level import Candidates, Level
from .multiway import search_categories
from .search import known_classes, offer_by_entropy
from .tree import LEAF

_LARGEST_SIDE_DEMANDED = 25.0
_SMALL_CLASS, _LARGE_CLASS = 500.0, 1000.0
_NEAR_TIE = 0.001
_LEAST_GAIN = 1e-4


class GainRatio:
    """The best gain ratio wins among the fields whose gain clears a floor."""

    # A training value at the midpoint must count as not above it, however the two are rounded.
    cut_place = 0.5 + 1e-9
    is_binary = False

    def __init__(
        self,
        data: Dataset,
        minimum_records: float,
        *,
        groups: bool = False,
        chimerge_alpha: float | None = None,
        mdlp_cuts: bool = False,
        pruned_by: Confidence | None = None,
    ) -> None:
        """With `pruned_by`, it does not grow what such pruning is certain to remove."""
        self._data, self._minimum = data, float(minimum_records)
        self._groups, self._alpha, self._pruned_by = groups, chimerge_alpha, pruned_by
        self._search_numbers = _search_mdlp_cuts if mdlp_cuts else _search_cuts
        self._ways = ways_to_group(min(data.categories.max(initial=0), data.rows) * groups)
        per_class = data.weights.sum() / data.classes
        self._blend = float(np.interp(per_class, [_SMALL_CLASS, _LARGE_CLASS], [0.0, 1.0]))

    def worth_splitting(self, counts: Floats) -> Mask:
        worth = counts.sum(axis=1) >= 2 * self._minimum * (1 - TOLERANCE)
        if self._pruned_by:
            _could_survive(counts, self._minimum, self._pruned_by, worth)
        return worth

    def search(self, level: Level, fields: range, found: Candidates) -> None:
        data, minimum = self._data, self._minimum
        if not data.categories[fields.start : fields.stop].all():
            space, known = CutSpace.of(len(level.rows), data.classes), np.empty((2, data.classes))
            self._search_numbers(
                level,
                fields.start,
                fields.stop,
                data.values,
                data.categories,
                minimum,
                space,
                known,
                found,
            )
        if self._groups:
            search_groups(data, level, fields, self._alpha, minimum, self._ways, found)
        else:
            search_categories(data, level, fields, ENTROPY, minimum, found)

    def scores(self, found: Candidates) -> Floats:
        return found.gain / found.split_entropy

    def choose(self, level: Level, found: Candidates) -> Integers:
        chosen = np.empty(len(level.counts), np.int64)
        _choose(level.counts, found, self._blend, chosen)
        return chosen


@kernel
def _could_survive(counts: Floats, minimum: float, confidence: Confidence, worth: Mask) -> None:
    """No subtree has a lower estimate than two pure leaves, one as small as is allowed."""
    smallest = estimated_errors(minimum, 0.0, confidence)
    for node in range(len(counts)):
        if worth[node]:
            weight = total_of(counts[node])
            as_leaf = estimated_errors(weight, weight - largest_of(counts[node]), confidence)
            at_best = smallest + estimated_errors(weight - minimum, 0.0, confidence)
            worth[node] = as_leaf > at_best + ALLOWANCE


@kernel
def _search_cuts(
    level: Level,
    first_field: int,
    end_field: int,
    values: Floats,
    categories: Integers,
    minimum: float,
    space: CutSpace,
    counts: Floats,
    found: Candidates,
) -> None:
    """The cut of highest gain, charged the bits that name it."""
    known, rows = counts[0], level.rows
    for field in range(first_field, end_field):
        for node in range(0 if categories[field] else len(level.counts)):
            size = known_classes(level, found, field, node, known)
            if not size:
                continue
            entries, weight = level.entries[field][level.places[node] :][:size], total_of(known)
            least = max(minimum, min(_LARGEST_SIDE_DEMANDED, 0.1 * weight / len(known)))
            first, last = allowed_cuts(entries, level.weights, least)
            if first > last:
                continue
            plain, own = level.plain[node], values[field]
            cut, bits, left = best_cut(entries, level.weights, plain, known, first, last, space)
            gap = own[rows[case_of(entries[cut])]] - own[rows[case_of(entries[cut - 1])]]
            extent = own[rows[case_of(entries[size - 1])]] - own[rows[case_of(entries[0])]]
            choices = float(count_cuts(entries, first, last))
            if extent / gap < choices:
                choices = extent / gap
            found.position[field, node] = cut
            split = signed(2), bits + log2(choices), two_sides(left, weight)
            offer_by_entropy(level, found, field, node, known, split)


@kernel
def _search_mdlp_cuts(
    level: Level,
    first_field: int,
    end_field: int,
    values: Floats,
    categories: Integers,
    minimum: float,
    space: CutSpace,
    counts: Floats,
    found: Candidates,
) -> None:
    """The smallest of the cuts that MDLP accepts. Its own test has charged for it."""
    known, left = counts[0], counts[1]
    for field in range(first_field, end_field):
        for node in range(0 if categories[field] else len(level.counts)):
            size = smallest = known_classes(level, found, field, node, known)
            entries, plain = level.entries[field][level.places[node] :], level.plain[node]
            while smallest > 1:
                cut = accepted_cut(entries[:smallest], level.weights, plain, minimum, space, left)[
                    0
                ]
                if not cut:
                    break
                smallest = cut
            if smallest < size:
                count_classes(entries[:smallest], level.weights, plain, left)
                weight = total_of(known)
                found.position[field, node] = smallest
                split = (
                    signed(2),
                    bits_after_cut(left, known, weight),
                    two_sides(total_of(left), weight),
                )
                offer_by_entropy(level, found, field, node, known, split)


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
