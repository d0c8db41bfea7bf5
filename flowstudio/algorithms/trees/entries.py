"""The one sort. Each field becomes a list of entries in ascending order, with missing values last.

An entry packs (rank of the value, class, case) into one word, so a scan reads memory in sequence
and compares no floats. A case is a row's stay at one node: a row with a missing value can be a
case of several nodes at once, with a part of its weight in each.
"""

import math

import numpy as np
from numpy.typing import NDArray

from ..compiled import inlined, kernel, routine, signed
from ..dataset import CLASS_BITS, MOST_CLASSES, MOST_ROWS, ROW_BITS, Dataset, Floats, Integers
from ..threads import spread

CASE_MASK = MOST_ROWS
RANK_SHIFT = ROW_BITS + CLASS_BITS
MISSING_RANK = MOST_ROWS

_IS_CLASS = np.eye(4)


@inlined
def case_of(entry: int) -> int:
    return entry & CASE_MASK


@inlined
def class_of(entry: int) -> int:
    return (entry >> ROW_BITS) & (MOST_CLASSES - 1)


@inlined
def rank_of(entry: int) -> int:
    """The value's place among the field's distinct values; for a category, its code."""
    return entry >> RANK_SHIFT


@inlined
def first_with_rank(entries: Integers, low: int, high: int, rank: int) -> int:
    """The first position in [low, high) with at least this rank, or `high`."""
    while low < high:
        middle = (low + high) >> 1
        if rank_of(entries[middle]) < rank:
            low = middle + 1
        else:
            high = middle
    return low


@inlined
def end_of_run(entries: Integers, position: int, end: int) -> int:
    """The first position after `position` that holds a greater value, or `end`."""
    rank = rank_of(entries[position])
    step = 1
    while position + step < end and rank_of(entries[position + step]) == rank:
        position += step
        step *= 2
    return first_with_rank(entries, position + 1, min(position + step, end), rank + 1)


@inlined
def end_of_known(entries: Integers) -> int:
    """How many of a node's entries have a value."""
    end = len(entries)
    if rank_of(entries[end - 1]) != MISSING_RANK:
        return end
    return first_with_rank(entries, signed(0), end, signed(MISSING_RANK))


@inlined
def count_classes(entries: Integers, weights: Floats, plain: bool, counts: Floats) -> None:
    """Set `counts` to the entries' weight in each class. `plain` says that every weight is 1."""
    if plain and len(counts) == 2:
        ones = 0
        for position in range(len(entries)):
            ones += class_of(entries[position])
        counts[0], counts[1] = len(entries) - ones, ones
        return
    if 2 <= len(counts) <= 4:
        # Sums in registers: each sum in memory would have to wait for the one before.
        first = second = third = fourth = 0.0
        for position in range(len(entries)):
            entry = entries[position]
            weight = 1.0 if plain else weights[case_of(entry)]
            first += weight * _IS_CLASS[class_of(entry), 0]
            second += weight * _IS_CLASS[class_of(entry), 1]
            third += weight * _IS_CLASS[class_of(entry), 2]
            fourth += weight * _IS_CLASS[class_of(entry), 3]
        for label in range(len(counts)):
            counts[label] = (first, second, third, fourth)[label]
        return
    for label in range(len(counts)):
        counts[label] = 0.0
    for position in range(len(entries)):
        entry = entries[position]
        counts[class_of(entry)] += 1.0 if plain else weights[case_of(entry)]


@routine
def between(low: float, high: float, place: float) -> float:
    """`place` of the way from `low` to `high`, or `low` where that rounds up to `high`.

    A midpoint is tidied to 14 digits, so that 5.55 is not written as 5.550000000000001.
    """
    point = low * (1 - place) + high * place
    size = max(abs(low), abs(high))
    if place == 0.5 and 1e-8 < size < 1e13 and high - low > 1e-9 * size:
        scale = 10.0 ** (13 - math.floor(math.log10(size)))
        point = math.floor(point * scale + 0.5) / scale
    return point if low <= point < high else low


@inlined
def cut_value(entries: Integers, cut: int, rows: Integers, values: Floats, place: float) -> float:
    below, above = rows[case_of(entries[cut - 1])], rows[case_of(entries[cut])]
    return between(values[below], values[above], place)


def sort_fields(data: Dataset) -> Integers:
    """Entries of shape (fields, rows), in which a case is a row."""
    entries = np.empty((data.fields, data.rows), np.int64)
    labels = data.labels.astype(np.int16)

    def sort(field: int) -> None:
        sort_field(data.values[field], data.categories[field], labels, entries[field])

    spread(sort, range(data.fields), entries.size)
    return entries


def sort_field(values: Floats, categories: int, labels: NDArray[np.int16], into: Integers) -> None:
    if categories:
        _pack_categories(values, labels, np.zeros(categories + 2, np.int64), into)
    else:
        _pack_numbers(values, _ascending(values), labels, into)


def _ascending(values: Floats) -> Integers:
    missing = np.isnan(values)
    if not missing.any():
        return np.argsort(values)
    # One NaN would send numpy's vectorised sort down a path several times slower.
    known = np.flatnonzero(~missing)
    return np.concatenate([known[np.argsort(values[known])], np.flatnonzero(missing)])


@kernel
def _pack_numbers(values: Floats, order: Integers, labels: Integers, entries: Integers) -> None:
    rank = -1
    previous = np.nan
    for position in range(len(order)):
        row = order[position]
        value = values[row]
        rank += value != previous
        previous = value
        key = MISSING_RANK if value != value else rank
        entries[position] = (key << RANK_SHIFT) | (labels[row] << ROW_BITS) | row


@kernel
def _pack_categories(values: Floats, labels: Integers, starts: Integers, entries: Integers) -> None:
    missing = len(starts) - 2
    for row in range(len(values)):
        value = values[row]
        starts[(missing if value != value else int(value)) + 1] += 1
    for code in range(missing):
        starts[code + 1] += starts[code]
    for row in range(len(values)):
        value = values[row]
        code = missing if value != value else int(value)
        key = MISSING_RANK if code == missing else code
        entries[starts[code]] = (key << RANK_SHIFT) | (labels[row] << ROW_BITS) | row
        starts[code] += 1
