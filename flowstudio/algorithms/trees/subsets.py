"""CART's division of a nominal field's categories into two subsets.

For a numeric target or two classes, the best division lies along the order of the categories'
means. Otherwise all divisions of up to 10 categories are tried. With more, the categories are
ordered by the share of each of the 8 heaviest classes in turn, and the best of those divisions is
improved by moving one category at a time.
"""

from typing import NamedTuple

import numpy as np

from ..compiled import inlined, kernel, routine
from ..dataset import TOLERANCE, Dataset, Floats, Integers, Mask
from .criteria import SQUARED_ERROR
from .entries import end_of_known
from .impurity import total_of
from .level import Candidates, Level
from .search import gain_of_cut, tabulate

_MOST_TRIED_IN_FULL = 10
_MOST_ORDERS = 8


class _Space(NamedTuple):
    criterion: int
    least: float
    to_rows: Floats
    """What turns statistics back into a weight of rows."""
    table: Floats
    known: Floats
    left: Floats
    unordered: Floats
    """The weights of the classes that have not given an order yet."""
    keys: Floats
    order: Integers
    goes_left: Mask


def search_subsets(
    data: Dataset,
    level: Level,
    fields: range,
    criterion: int,
    least: float,
    scale: Floats | None,
    found: Candidates,
) -> None:
    if most := data.categories[fields.start : fields.stop].max(initial=0):
        to_rows = np.ones(data.classes) if scale is None else 1 / scale
        to_rows = np.array([1.0, 0.0]) if criterion == SQUARED_ERROR else to_rows
        width = len(to_rows)
        space = _Space(
            criterion,
            least * (1 - TOLERANCE),
            to_rows,
            np.empty((most, width)),
            np.empty(width),
            np.empty(width),
            np.empty(width),
            np.empty(most),
            np.empty(most, np.int64),
            np.empty(most, np.bool_),
        )
        _search(level, fields.start, fields.stop, data.categories, space, found)


@kernel
def _search(
    level: Level,
    first_field: int,
    end_field: int,
    categories: Integers,
    space: _Space,
    found: Candidates,
) -> None:
    for field in range(first_field, end_field):
        for node in range(len(level.counts) if categories[field] else 0):
            if not found.allowed[field, node]:
                continue
            entries = level.entries[field][level.places[node] : level.places[node + 1]]
            held = tabulate(entries[: end_of_known(entries)], level, node, space.table)
            weight = total_of(level.counts[node])
            slack = TOLERANCE * (level.moments[node, 1] if len(level.targets) else weight)
            gain = _divide(space, held, slack) if held > 1 else -np.inf
            if gain > -np.inf:
                found.branches[field, node], found.gain[field, node] = 2, gain / weight
                grouping = found.grouping[field][level.starts[node] :]
                for category in range(held):
                    grouping[category] = space.goes_left[category] != space.goes_left[0]


@inlined
def _divide(space: _Space, held: int, slack: float) -> float:
    """The best gain, with its division in `goes_left`; minus infinity if none is allowed."""
    classes = 0
    for place in range(len(space.known)):
        space.known[place] = 0.0
        for category in range(held):
            space.known[place] += space.table[category, place]
        space.unordered[place] = space.known[place]
        classes += space.known[place] > 0
    if space.criterion == SQUARED_ERROR:
        return _along_order(space, held, len(space.known) - 1, -np.inf, slack)
    if classes > 2 and held <= _MOST_TRIED_IN_FULL:
        return _in_full(space, held, slack)
    best = -np.inf
    for _ in range(min(classes, _MOST_ORDERS) if classes > 2 else 1):
        heaviest = 0
        for label in range(len(space.known)):
            if space.unordered[label] > space.unordered[heaviest] + slack:
                heaviest = label
        space.unordered[heaviest] = -1.0
        best = _along_order(space, held, heaviest, best, slack)
    return _improve(space, held, best, slack) if classes > 2 and best > -np.inf else best


@inlined
def _sizes(space: _Space) -> tuple[float, float]:
    left = right = 0.0
    for place in range(len(space.known)):
        left += space.left[place] * space.to_rows[place]
        right += (space.known[place] - space.left[place]) * space.to_rows[place]
    return left, right


@inlined
def _gain(space: _Space) -> float:
    left, right = _sizes(space)
    if min(left, right) < max(space.least, TOLERANCE * (left + right)):
        return -np.inf
    return gain_of_cut(space.criterion, space.left, space.known)


@inlined
def _shift(space: _Space, category: int, sign: float) -> None:
    for place in range(len(space.left)):
        space.left[place] += sign * space.table[category, place]


@routine
def _sum_left(space: _Space, held: int) -> None:
    for place in range(len(space.left)):
        space.left[place] = 0.0
    for category in range(held):
        if space.goes_left[category]:
            _shift(space, category, 1.0)


@routine
def _sort(keys: Floats, order: Integers) -> None:
    """Shell's sort. Keys that differ only by rounding stay in the order of their categories."""
    gap = 1
    while 9 * gap < len(order):
        gap = 3 * gap + 1
    while gap:
        for start in range(gap, len(order)):
            own, place = order[start], start
            while place >= gap:
                other = order[place - gap]
                slack = 1e-12 * abs(keys[own]) * (1 if other < own else -1)
                if keys[other] < keys[own] + slack or (keys[other] == keys[own] and other < own):
                    break
                order[place], place = other, place - gap
            order[place] = own
        gap //= 3


@inlined
def _along_order(space: _Space, held: int, column: int, best: float, slack: float) -> float:
    keys, order, is_numeric = space.keys, space.order, space.criterion == SQUARED_ERROR
    for category in range(held):
        stats = space.table[category]
        keys[category] = stats[column] / (stats[0] if is_numeric else total_of(stats))
        order[category] = category
    _sort(keys, order[:held])
    for place in range(len(space.left)):
        space.left[place] = 0.0
    taken = 0
    for place in range(held - 1):
        _shift(space, order[place], 1.0)
        gain = _gain(space)
        if gain > best + slack:
            best, taken = gain, place + 1
    for place in range(held if taken else 0):
        space.goes_left[order[place]] = place < taken
    return best


@routine
def _in_full(space: _Space, held: int, slack: float) -> float:
    """In the order of a Gray code, so that each division is one move from the last."""
    for place in range(len(space.left)):
        space.left[place] = 0.0
    best, best_code = -np.inf, 0
    for step in range(1, 1 << (held - 1)):
        category, code = 0, step ^ (step >> 1)
        while not (step >> category) & 1:
            category += 1
        _shift(space, category, 1.0 if (code >> category) & 1 else -1.0)
        gain = _gain(space)
        if gain > best + slack:
            best, best_code = gain, code
    for category in range(held):
        space.goes_left[category] = (best_code >> category) & 1
    return best


@routine
def _improve(space: _Space, held: int, best: float, slack: float) -> float:
    _sum_left(space, held)
    has_moved = True
    while has_moved:
        has_moved = False
        for category in range(held):
            sign = -1.0 if space.goes_left[category] else 1.0
            _shift(space, category, sign)
            gain = _gain(space)
            if gain > best + slack:
                best, has_moved, space.goes_left[category] = gain, True, sign > 0
            else:
                _shift(space, category, -sign)
    return best
