"""Making the next level: cases and sorted entries are dealt to the children, in order."""

from typing import NamedTuple

import numpy as np

from ..compiled import inlined, kernel, routine, signed, unsigned
from ..dataset import Integers
from .division import EVERY_BRANCH, Children
from .entries import CASE_MASK, case_of
from .level import Level
from .tree import Tree


class Moves(NamedTuple):
    """Where a run of children goes in the next level."""

    first_parent: int
    end_parent: int
    first_case: int
    target: Integers
    """For each case from `first_case`: twice its new number, plus the last bit of its branch.
    If its value is missing: -1 less its place among such cases."""
    starts: Integers
    """For each child of those parents, where it starts, or -1 if it is not in the next level."""
    missing_starts: Integers
    """Where each child's cases with a missing value start."""


def next_level(
    level: Level, splits: Tree, children: Children, nodes: Integers, may_overwrite: bool
) -> tuple[Level, Moves]:
    """The level that holds the children `nodes`, with its entries left for `move_entries`.

    It takes the place of its parents' entries if it may and if it fits: memory that the process
    has not used before costs more than all the copying.
    """
    starts = np.zeros(len(nodes) + 1, np.int64)
    children.cases[nodes].cumsum(out=starts[1:])
    cases = starts[-1]
    first_parent, last_parent = children.parent[nodes[0]], children.parent[nodes[-1]]
    first_case = level.starts[first_parent]
    moves = Moves(
        first_parent=first_parent,
        end_parent=last_parent + 1,
        first_case=first_case,
        target=np.empty(level.starts[last_parent + 1] - first_case, np.int32),
        starts=np.full(len(children.parent), -1),
        missing_starts=np.empty(len(children.parent), np.int64),
    )
    moves.starts[nodes] = starts[:-1]
    in_place = may_overwrite and cases <= len(moves.target)
    following = Level(
        starts=starts,
        counts=children.counts[nodes],
        moments=children.moments[nodes],
        plain=np.empty(len(nodes), np.bool_),
        rows=np.empty(cases, np.int32),
        labels=np.empty(cases, np.int16),
        weights=np.empty(cases),
        targets=np.empty(cases if len(level.targets) else 0),
        entries=level.entries if in_place else np.empty((len(level.entries), cases + 1), np.int64),
        places=starts + level.places[first_parent] if in_place else starts,
    )
    _move_cases(level, splits, children, moves, np.empty(len(moves.target), np.int32), following)
    return following, moves


@kernel
def _move_cases(
    level: Level, splits: Tree, children: Children, moves: Moves, missing: Integers, into: Level
) -> None:
    """In each child, the cases with a value come first, then those shared with its siblings."""
    cursor = moves.missing_starts
    placed = 0
    for node in range(moves.first_parent, moves.end_parent):
        first, end = splits.first_child[node], splits.first_child[node] + splits.child_count[node]
        if not _any_wanted(moves.starts[first:end]):
            continue
        for child in range(first, end):
            cursor[child] = moves.starts[child]
        missing_cases = 0
        for case in range(level.starts[node], level.starts[node + 1]):
            branch = children.branch[case]
            if branch == EVERY_BRANCH:
                missing[missing_cases] = case
                missing_cases += 1
                moves.target[case - moves.first_case] = -missing_cases
                continue
            target = cursor[first + branch]
            moves.target[case - moves.first_case] = 2 * max(target, 0) + (branch & 1)
            if target >= 0:
                _copy_case(level, case, into, target, 1.0)
                cursor[first + branch] += 1
        for child in range(first, end):
            if cursor[child] >= 0:
                for index in range(missing_cases):
                    share = children.shares[child]
                    _copy_case(level, signed(missing[index]), into, cursor[child] + index, share)
                into.plain[placed] = level.plain[node] and missing_cases == 0
                placed += 1


@routine
def _any_wanted(starts: Integers) -> bool:
    wanted = False
    for child in range(len(starts)):
        wanted |= starts[child] >= 0
    return wanted


@inlined
def _copy_case(level: Level, case: int, into: Level, target: int, share: float) -> None:
    into.rows[target] = level.rows[case]
    into.labels[target] = level.labels[case]
    into.weights[target] = level.weights[case] * share
    if len(level.targets):
        into.targets[target] = level.targets[case]


@kernel
def move_entries(
    level: Level,
    first_field: int,
    end_field: int,
    splits: Tree,
    branch: Integers,
    moves: Moves,
    cursor: Integers,
    scratch: Integers,
    into: Level,
) -> None:
    """Deal some fields' entries to the children, in order.

    They go by way of `scratch` if that is not empty, as they must to take their parents' place.
    Either has one spare place after the cases of `into`, for the entries that go nowhere.
    """
    spare = len(into.rows)
    for field in range(first_field, end_field):
        dealt = scratch if len(scratch) else into.entries[field]
        for node in range(moves.first_parent, moves.end_parent):
            first, count = splits.first_child[node], splits.child_count[node]
            child_starts = moves.starts[first : first + count]
            if not _any_wanted(child_starts):
                continue
            source = level.entries[field][level.places[node] : level.places[node + 1]]
            for child in range(count):
                cursor[child] = child_starts[child] if child_starts[child] >= 0 else spare
            if count == 2:
                _deal_in_two(source, moves, first, cursor[0], cursor[1], dealt)
            else:
                _deal(source, branch, moves, first, cursor[:count], dealt)
        out = into.entries[field][into.places[0] :]
        for position in range(len(scratch) - 1):
            out[position] = dealt[position]


@inlined
def _deal_in_two(
    source: Integers, moves: Moves, first_child: int, left: int, right: int, out: Integers
) -> None:
    """Masks pick the side: the processor could not predict a branch on it."""
    left_step, right_step = signed(left != len(out) - 1), signed(right != len(out) - 1)
    targets, first_case = moves.target, moves.first_case
    for position in range(len(source)):
        entry = source[position]
        target = targets[unsigned(case_of(entry) - first_case)]
        key = entry & ~CASE_MASK
        if target >= 0:
            goes_right = -(target & 1)
            out[unsigned(left + ((right - left) & goes_right))] = key | (target >> 1)
            left += left_step & ~goes_right
            right += right_step & goes_right
        else:
            out[left] = key | (moves.missing_starts[first_child] - 1 - target)
            out[right] = key | (moves.missing_starts[first_child + 1] - 1 - target)
            left += left_step
            right += right_step


@inlined
def _deal(
    source: Integers,
    branch: Integers,
    moves: Moves,
    first_child: int,
    cursor: Integers,
    out: Integers,
) -> None:
    spare = len(out) - 1
    missing_starts, low, high = moves.missing_starts[first_child:], 0, len(cursor)
    while cursor[low] == spare:
        low += 1
    while cursor[high - 1] == spare:
        high -= 1
    for position in range(len(source)):
        entry = source[position]
        target = moves.target[unsigned(case_of(entry) - moves.first_case)]
        key = entry & ~CASE_MASK
        if target >= 0:
            taken = unsigned(branch[case_of(entry)])
            place = cursor[taken]
            out[unsigned(place)] = key | (target >> 1)
            cursor[taken] = place + (place != spare)
        else:
            for child in range(low, high):
                place = cursor[unsigned(child)]
                out[unsigned(place)] = key | (missing_starts[unsigned(child)] - 1 - target)
                cursor[unsigned(child)] = place + (place != spare)
