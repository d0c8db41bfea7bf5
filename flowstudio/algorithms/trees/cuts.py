"""The best cut of an ordered field, found exactly by branch and bound.

One pass counts the classes in small blocks of entries. Runs of blocks are then halved, and a run
is dropped as soon as a bound shows that no cut inside it can beat the best so far. Logarithms are
thus taken for a few cuts only, which is what keeps fractional weights fast.
"""

from typing import NamedTuple

import numpy as np

from ..compiled import inlined, signed
from ..dataset import TOLERANCE, Floats, Integers
from .entries import case_of, class_of, count_classes, end_of_run, first_with_rank, rank_of
from .impurity import bits_after_cut, least_bits_between, total_of, two_sides

_DEEPEST_HALVING = 64


class CutSpace(NamedTuple):
    """Scratch space for one thread."""

    block: int
    left: Floats
    """Class counts on the left of each block."""
    running: Floats
    runs: Integers
    bounds: Floats

    @classmethod
    def of(cls, cases: int, classes: int) -> "CutSpace":
        block = max(16, 2 * classes)
        return cls(
            block=block,
            left=np.empty((cases // block + 2, classes)),
            running=np.empty(classes),
            runs=np.empty((_DEEPEST_HALVING, 2), np.int64),
            bounds=np.empty(_DEEPEST_HALVING),
        )


@inlined
def allowed_cuts(entries: Integers, weights: Floats, least: float) -> tuple[int, int]:
    """The first and last cut that leave `least` weight on each side; the first is greater if none.

    A cut is the number of entries on its left, and lies between two distinct values.
    """
    size = len(entries)
    least -= TOLERANCE * least
    first, weight = signed(0), weights[case_of(entries[0])]
    while weight < least and first < size - 1:
        first += 1
        weight += weights[case_of(entries[first])]
    last, weight = size - 1, weights[case_of(entries[size - 1])]
    while weight < least and last > 0:
        last -= 1
        weight += weights[case_of(entries[last])]
    first = end_of_run(entries, first, size)
    if last < first:
        return first, last
    return first, first_with_rank(entries, first, last, rank_of(entries[last]))


@inlined
def count_cuts(entries: Integers, first: int, last: int) -> int:
    below, above = entries[first - 1 : last], entries[first : last + 1]
    cuts = 0
    for position in range(len(below)):
        cuts += rank_of(below[position]) != rank_of(above[position])
    return cuts


@inlined
def best_cut(
    entries: Integers,
    weights: Floats,
    plain: bool,
    known: Floats,
    first: int,
    last: int,
    space: CutSpace,
) -> tuple[int, float, float]:
    """The cut from `first` to `last` that leaves the fewest bits; the lowest of tied cuts.

    Returns the cut, the bits and the weight on its left.
    """
    block, left, runs, bounds = space.block, space.left, space.runs, space.bounds
    blocks = (last - first + block - 1) // block
    count_classes(entries[:first], weights, plain, left[0])
    for index in range(blocks):
        start = first + index * block
        count_classes(entries[start : min(start + block, last)], weights, plain, left[index + 1])
        for label in range(len(known)):
            left[index + 1, label] += left[index, label]

    weight = total_of(known)
    slack = TOLERANCE * weight
    best = first, bits_after_cut(left[0], known, weight), total_of(left[0])
    runs[0, 0], runs[0, 1], bounds[0] = 0, blocks, -np.inf
    waiting = min(blocks, 1)
    while waiting:
        waiting -= 1
        low, high = runs[waiting, 0], runs[waiting, 1]
        start, stop = first + low * block, min(first + high * block, last)
        if bounds[waiting] > best[1] + slack or rank_of(entries[start]) == rank_of(entries[stop]):
            continue
        if high - low == 1:
            for label in range(len(known)):
                space.running[label] = left[low, label]
            best = _scan(entries, weights, known, space.running, start, stop, best)
            continue
        middle = (low + high) >> 1
        lower = least_bits_between(left[low], left[middle], known, weight)
        upper = least_bits_between(left[middle], left[high], known, weight)
        # The more promising half goes on top, so that a good cut is found early.
        slot = waiting + (lower <= upper)
        runs[slot, 0], runs[slot, 1], bounds[slot] = low, middle, lower
        slot = waiting + (lower > upper)
        runs[slot, 0], runs[slot, 1], bounds[slot] = middle, high, upper
        waiting += 2
    return best


@inlined
def _lone_neighbours(entries: Integers, cut: int) -> bool:
    """Whether no other entry shares its value with either of the two beside the cut."""
    return (rank_of(entries[cut - 2]) != rank_of(entries[cut - 1])) & (
        rank_of(entries[cut]) != rank_of(entries[cut + 1])
    )


@inlined
def _scan(
    entries: Integers,
    weights: Floats,
    known: Floats,
    left: Floats,
    start: int,
    stop: int,
    best: tuple[int, float, float],
) -> tuple[int, float, float]:
    """Try each cut after `start`, up to `stop`. `left` holds the counts before `start`."""
    weight, left_weight = total_of(known), total_of(left)
    slack = TOLERANCE * weight
    class_terms = 0.0
    for label in range(len(known)):
        class_terms += two_sides(left[label], known[label])
    moved = 0.0
    for cut in range(start + 1, stop + 1):
        entry, following = entries[cut - 1], entries[cut]
        label = class_of(entry)
        moved += weights[case_of(entry)]
        is_cut = rank_of(entry) != rank_of(following)
        if label == class_of(following) and (
            # The best cut is never inside a stretch of one class (Fayyad and Irani 1992).
            not is_cut or (cut < stop and _lone_neighbours(entries, cut))
        ):
            continue
        class_terms -= two_sides(left[label], known[label])
        left[label] += moved
        class_terms += two_sides(left[label], known[label])
        left_weight += moved
        moved = 0.0
        if is_cut:
            bits = two_sides(left_weight, weight) - class_terms
            if bits < best[1] - slack or (bits <= best[1] + slack and cut < best[0]):
                best = cut, bits, left_weight
    return best
