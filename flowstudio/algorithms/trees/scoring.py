"""The one scorer. A row whose tested value is missing goes down every branch, in parts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..compiled import inlined, kernel, unsigned
from ..dataset import Floats, Integers
from ..threads import spread
from .tree import LEAF, ORDERED, Tree

#: Values scored at a time: they stay in the processor's cache while the rows descend.
_BLOCK_VALUES = 100_000
_LEAST_BLOCK_ROWS = 2048


class Trail(NamedTuple):
    """Scratch space for one thread. After `descend`, it starts with the leaves reached."""

    leaves: Integers
    parts: Floats
    waiting: Integers
    waiting_parts: Floats

    @classmethod
    def for_tree(cls, tree: Tree) -> "Trail":
        size = tree.size
        return cls(
            np.empty(size, np.int64), np.empty(size), np.empty(size, np.int64), np.empty(size)
        )


class Scores(NamedTuple):
    """Each row's outcome, without a copy for each of the many rows that end in one leaf."""

    outcomes: Floats
    """One for each node of the tree, then one for each row that reached several leaves."""
    of_row: Integers
    """For each row, which outcome is its own."""


@inlined
def branch_taken(tree: Tree, node: int, value: float) -> int:
    """For a value that is not missing."""
    start = tree.map_start[node]
    return (
        int(value > tree.threshold[node])
        if start == ORDERED
        else tree.branch_of[start + int(value)]
    )


@inlined
def descend(tree: Tree, shares: Floats, values: Floats, row: int, node: int, trail: Trail) -> int:
    """Send a row down from `node`. Returns how many leaves it reaches."""
    reached = waiting = 0
    part = 1.0
    while True:
        field = tree.field[node]
        if field == LEAF:
            trail.leaves[reached], trail.parts[reached] = node, part
            reached += 1
        else:
            value, first = values[field, row], tree.first_child[node]
            if value == value:
                node = first + branch_taken(tree, node, value)
                continue
            for child in range(first, first + tree.child_count[node]):
                if shares[child] > 0:
                    trail.waiting[waiting] = child
                    trail.waiting_parts[waiting] = part * shares[child]
                    waiting += 1
        if not waiting:
            return reached
        waiting -= 1
        node, part = trail.waiting[waiting], trail.waiting_parts[waiting]


def score(tree: Tree, outcomes: Floats, columns: Sequence[Floats], rows: int) -> Scores:
    """Mix `outcomes`, which has a row for each node, over the leaves that each row reaches.

    Only the columns of the fields that the tree tests are read.
    """
    used, renumbered = np.unique(np.append(tree.field, LEAF), return_inverse=True)
    tree = tree._replace(field=renumbered[:-1] - 1)
    shares = tree.shares()
    index = np.empty(rows, np.int64)
    block_rows = max(_BLOCK_VALUES // len(used), _LEAST_BLOCK_ROWS)

    def score_block(start: int) -> Floats:
        nodes = index[start : start + block_rows]
        values = np.empty((len(used) - 1, len(nodes)))
        for place, field in enumerate(used[1:]):
            values[place] = columns[field][start : start + block_rows]
        follow_known(tree, values, np.arange(len(nodes)), 0, nodes, np.empty_like(nodes))
        stuck = np.flatnonzero(tree.field[nodes] != LEAF)
        mixed = np.zeros((len(stuck), outcomes.shape[1]))
        if len(stuck):
            _mix(tree, shares, outcomes, values, nodes, stuck, Trail.for_tree(tree), mixed)
        return mixed

    mixed = spread(score_block, range(0, rows, block_rows), rows * len(used))
    if any(len(block) for block in mixed):
        outcomes = np.concatenate([outcomes, *mixed])
        index[tree.field[index] != LEAF] = np.arange(tree.size, len(outcomes))
    return Scores(outcomes, index)


@kernel
def follow_known(
    tree: Tree, values: Floats, rows: Integers, start: int, nodes: Integers, work: Integers
) -> None:
    """Take each row from `start` to its leaf, or to the node where its value is missing.

    All rows take a step in turn, so that the processor can overlap their reads of memory.
    """
    moving = len(rows) if tree.field[start] != LEAF else 0
    for index in range(len(rows)):
        nodes[index], work[index] = start, index
    while moving:
        still_moving = 0
        for place in range(moving):
            moved = unsigned(work[place])
            node = unsigned(nodes[moved])
            value = values[unsigned(tree.field[node]), unsigned(rows[moved])]
            if value == value:
                child = tree.first_child[node] + branch_taken(tree, node, value)
                nodes[moved] = child
                work[unsigned(still_moving)] = moved
                still_moving += tree.field[unsigned(child)] != LEAF
        moving = still_moving


@kernel
def _mix(
    tree: Tree,
    shares: Floats,
    outcomes: Floats,
    values: Floats,
    nodes: Integers,
    rows: Integers,
    trail: Trail,
    mixed: Floats,
) -> None:
    for place in range(len(rows)):
        for leaf in range(descend(tree, shares, values, rows[place], nodes[rows[place]], trail)):
            for column in range(outcomes.shape[1]):
                mixed[place, column] += trail.parts[leaf] * outcomes[trail.leaves[leaf], column]
