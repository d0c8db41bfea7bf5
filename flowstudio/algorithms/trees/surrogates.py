"""Surrogate splits (Breiman, Friedman, Olshen and Stone 1984).

A surrogate's agreement is the share of the rows with the split's own value that it sends the same
way. It is kept only if that beats sending them all down the larger branch.
"""

from typing import NamedTuple

import numpy as np

from ..compiled import inlined, kernel, routine
from ..dataset import TOLERANCE, Dataset, Floats, Integers, Mask
from ..threads import spread
from .entries import case_of, cut_value, end_of_known, end_of_run, rank_of
from .level import Level
from .tree import LEAF, ORDERED, UNMET, Surrogates, map_starts

#: Added between equal values, where no cut can lie. A table keeps the scan free of branches.
_BARRED = np.array([0.0, np.inf])


class _Mimics(NamedTuple):
    """Shape (fields, nodes): each field's best imitation of each split."""

    agreeing: Floats
    net: Floats
    flipped: Mask


def place_by_surrogates(
    data: Dataset,
    level: Level,
    chosen: Integers,
    branch: Integers,
    most: int,
    imitated: Mask | None,
    runs: list[range],
) -> Surrogates:
    """Find the splits' surrogates, and by them give a branch to each case that has none."""
    nodes, most = len(chosen), min(most, max(data.fields - 1, 0))
    most *= imitated is None or bool(imitated.any())
    leaning, sides = np.empty(len(branch)), np.zeros((nodes, 2))
    _lean(level, chosen, branch, leaning, sides)
    surrogates = Surrogates(
        field=np.full((nodes, most), LEAF),
        threshold=np.zeros((nodes, most)),
        flipped=np.zeros((nodes, most), np.bool_),
        map_start=np.full((nodes, most), ORDERED),
        agreement=np.zeros((nodes, most)),
        branch_of=np.empty(0, np.int8),
        fallback=(sides[:, 1] > sides[:, 0] * (1 + TOLERANCE)).astype(np.int64),
    )
    wanted = chosen if imitated is None else np.where(np.append(imitated, 0)[chosen], chosen, LEAF)
    if most and wanted.max() != LEAF:
        shape = data.fields, nodes
        mimics = _Mimics(np.zeros(shape), np.zeros(shape), np.zeros(shape, np.bool_))
        spread(
            lambda run: _imitate(
                level, run.start, run.stop, data.categories, wanted, leaning, mimics
            ),
            runs,
            data.fields * len(branch),
        )
        surrogates = _best_of(data, level, mimics, leaning, sides, surrogates)
    _place(level, chosen, surrogates, data.values, branch)
    return surrogates


def _best_of(
    data: Dataset, level: Level, mimics: _Mimics, leaning: Floats, sides: Floats, found: Surrogates
) -> Surrogates:
    known = np.maximum(sides.sum(axis=1), 1e-300)
    agreement = (mimics.agreeing / known).round(10)
    best = np.argsort(-agreement, axis=0, kind="stable")[: found.field.shape[1]]
    found.agreement[:] = np.take_along_axis(agreement, best, axis=0).T
    is_useful = found.agreement > (sides.max(axis=1) / known)[:, np.newaxis] + 10 * TOLERANCE
    found.field[is_useful] = best.T[is_useful]
    lengths = np.append(data.categories, 0)[found.field]
    found.map_start[:] = map_starts(lengths)
    found = found._replace(branch_of=np.full(lengths.sum(), UNMET, np.int8))
    _spell_out(level, mimics, leaning, data.values, found)
    return found


@kernel
def _lean(level: Level, chosen: Integers, branch: Integers, leaning: Floats, sides: Floats) -> None:
    """A case's weight: positive if it goes left, negative if right, 0 if its value is missing."""
    for node in range(len(chosen)):
        if chosen[node] == LEAF:
            continue
        left = right = 0.0
        for case in range(level.starts[node], level.starts[node + 1]):
            to_left = level.weights[case] * (branch[case] == 0)
            to_right = level.weights[case] * (branch[case] == 1)
            leaning[case] = to_left - to_right
            left += to_left
            right += to_right
        sides[node, 0], sides[node, 1] = left, right


@inlined
def _lean_of(entries: Integers, leaning: Floats) -> tuple[float, float]:
    """The entries' net leaning, and their weight."""
    net = weight = 0.0
    for position in range(len(entries)):
        net += leaning[case_of(entries[position])]
        weight += abs(leaning[case_of(entries[position])])
    return net, weight


@kernel
def _imitate(
    level: Level,
    first_field: int,
    end_field: int,
    categories: Integers,
    chosen: Integers,
    leaning: Floats,
    mimics: _Mimics,
) -> None:
    for field in range(first_field, end_field):
        for node in range(len(chosen)):
            entries = level.entries[field][level.places[node] : level.places[node + 1]]
            size = end_of_known(entries)
            if chosen[node] == LEAF or chosen[node] == field or size < 2:
                continue
            if categories[field]:
                start = 0
                while start < size:
                    stop = end_of_run(entries, start, size)
                    net, weight = _lean_of(entries[start:stop], leaning)
                    mimics.agreeing[field, node] += (weight + abs(net)) / 2
                    start = stop
            else:
                agreeing, net, flipped = _imitate_by_cut(entries[:size], leaning)
                mimics.agreeing[field, node], mimics.net[field, node] = agreeing, net
                mimics.flipped[field, node] = flipped


@inlined
def _imitate_by_cut(entries: Integers, leaning: Floats) -> tuple[float, float, bool]:
    """The most that a cut agrees, the net leaning below it, and whether its sides are flipped."""
    net = weight = 0.0
    highest, lowest = -np.inf, np.inf
    below, above = entries[:-1], entries[1:]
    for place in range(len(below)):
        lean = leaning[case_of(below[place])]
        net += lean
        weight += abs(lean)
        barred = _BARRED[int(rank_of(below[place]) == rank_of(above[place]))]
        highest = net - barred if net - barred > highest else highest
        lowest = net + barred if net + barred < lowest else lowest
    last = leaning[case_of(entries[len(entries) - 1])]
    net, weight = net + last, weight + abs(last)
    straight, flipped = (weight - net) / 2 + highest, (weight + net) / 2 - lowest
    if flipped > straight + TOLERANCE * weight:
        return flipped, lowest, True
    return max(straight, 0.0), highest, False


@inlined
def _cut_with(entries: Integers, leaning: Floats, wanted: float, slack: float) -> int:
    """The first cut with this net leaning below it."""
    net, cut = leaning[case_of(entries[0])], 1
    while cut < len(entries) - 1 and (
        abs(net - wanted) > slack or rank_of(entries[cut - 1]) == rank_of(entries[cut])
    ):
        net += leaning[case_of(entries[cut])]
        cut += 1
    return cut


@kernel
def _spell_out(
    level: Level, mimics: _Mimics, leaning: Floats, values: Floats, found: Surrogates
) -> None:
    for node in range(len(found.field)):
        for place in range(found.field.shape[1]):
            field = found.field[node, place]
            if field == LEAF:
                break
            entries = level.entries[field][level.places[node] : level.places[node + 1]]
            if found.map_start[node, place] == ORDERED:
                slack = TOLERANCE * mimics.agreeing[field, node]
                cut = _cut_with(entries, leaning, mimics.net[field, node], slack)
                found.threshold[node, place] = cut_value(
                    entries, cut, level.rows, values[field], 0.5
                )
                found.flipped[node, place] = mimics.flipped[field, node]
                continue
            start, size = 0, end_of_known(entries)
            while start < size:
                stop = end_of_run(entries, start, size)
                net, weight = _lean_of(entries[start:stop], leaning)
                if abs(net) > TOLERANCE * weight:
                    found.branch_of[found.map_start[node, place] + rank_of(entries[start])] = (
                        net < 0
                    )
                start = stop


@routine
def surrogate_branch(surrogates: Surrogates, origin: int, values: Floats, row: int) -> int:
    for place in range(surrogates.field.shape[1]):
        field, start = surrogates.field[origin, place], surrogates.map_start[origin, place]
        if field == LEAF:
            break
        value = values[field, row]
        if value == value and start == ORDERED:
            is_above = value > surrogates.threshold[origin, place]
            return int(is_above != surrogates.flipped[origin, place])
        if value == value and surrogates.branch_of[start + int(value)] != UNMET:
            return surrogates.branch_of[start + int(value)]
    return surrogates.fallback[origin]


@kernel
def _place(
    level: Level, chosen: Integers, surrogates: Surrogates, values: Floats, branch: Integers
) -> None:
    for node in range(len(chosen)):
        if chosen[node] != LEAF:
            entries = level.entries[chosen[node]][level.places[node] : level.places[node + 1]]
            for position in range(end_of_known(entries), len(entries)):
                case = case_of(entries[position])
                branch[case] = surrogate_branch(surrogates, node, values, level.rows[case])
