"""Recursive entropy cuts, each accepted by the MDL test (Fayyad and Irani 1993)."""

import math
from typing import NamedTuple

import numpy as np

from ..compiled import inlined, kernel
from ..dataset import Floats, Integers
from ..trees.cuts import CutSpace, allowed_cuts, best_cut
from ..trees.entries import count_classes
from ..trees.impurity import bits_of, total_of
from .column import SortedColumn

_MANY_CLASSES = 30


class Step(NamedTuple):
    """The best cut of the entries from `start` to `stop`. It is accepted if it gains enough."""

    start: int
    stop: int
    cut: int
    gain: float
    needed: float


def mdlp_steps(column: SortedColumn) -> list[Step]:
    space, counts = CutSpace.of(len(column.entries), column.classes), np.empty(column.classes)
    steps, waiting = [], [(0, len(column.entries))]
    while waiting:
        start, stop = waiting.pop()
        if stop - start < 2:
            continue
        entries = column.entries[start:stop]
        accepted, cut, gain, needed = accepted_cut(
            entries, column.weights, column.plain, 0.0, space, counts
        )
        if cut:
            steps.append(Step(start, stop, start + cut, gain, needed))
        if accepted:
            waiting += [(start + cut, stop), (start, start + cut)]
    return steps


def mdlp_cuts(column: SortedColumn) -> Integers:
    return np.array(
        sorted(step.cut for step in mdlp_steps(column) if step.gain > step.needed), np.int64
    )


@inlined
def _classes_times_entropy(counts: Floats, weight: float) -> tuple[int, float]:
    classes = 0
    for label in range(len(counts)):
        classes += counts[label] > 1e-9 * weight
    return classes, classes * bits_of(counts) / total_of(counts)


@kernel
def accepted_cut(
    entries: Integers, weights: Floats, plain: bool, least: float, space: CutSpace, known: Floats
) -> tuple[int, int, float, float]:
    """The best cut if it is accepted, else 0; that cut anyway; its gain; and the gain needed."""
    first, last = allowed_cuts(entries, weights, least)
    count_classes(entries, weights, plain, known)
    weight = total_of(known)
    classes, change = _classes_times_entropy(known, weight)
    if first > last or classes < 2:
        return 0, 0, 0.0, 0.0
    cut, bits, _ = best_cut(entries, weights, plain, known, first, last, space)
    side = space.running
    count_classes(entries[:cut], weights, plain, side)
    change -= _classes_times_entropy(side, weight)[1]
    for label in range(len(known)):
        side[label] = known[label] - side[label]
    change -= _classes_times_entropy(side, weight)[1]
    naming = classes * math.log2(3) if classes > _MANY_CLASSES else math.log2(3.0**classes - 2)
    gain = (bits_of(known) - bits) / weight
    needed = (math.log2(max(weight - 1, 1.0)) + naming - change) / weight
    return cut if gain > needed else 0, cut, gain, needed
