"""The one scorer. A row that lacks a tested value follows surrogates, or every branch in parts."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..compiled import inlined, kernel, unsigned
from ..dataset import Floats, Integers
from ..threads import in_blocks
from .surrogates import surrogate_branch
from .tree import LEAF, ORDERED, UNMET, Surrogates, Tree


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
    nodes: Integers
    """For each row, its leaf, or the first split where it divided."""


@inlined
def branch_taken(tree: Tree, node: int, value: float) -> int:
    """`UNMET` if the value is missing, or is taken to be."""
    if value != value:
        return UNMET
    start = tree.map_start[node]
    return (
        int(value > tree.threshold[node])
        if start == ORDERED
        else tree.branch_of[start + int(value)]
    )


@kernel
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
            branch, first = branch_taken(tree, node, values[field, row]), tree.first_child[node]
            if branch != UNMET:
                node = first + branch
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


def stops(tree: Tree, surrogates: Surrogates | None, values: Floats, nodes: Integers) -> Integers:
    """Set each row's node: its leaf, or the split where it must divide. Returns the latter rows."""
    follow_known(tree, values, np.arange(len(nodes)), 0, nodes, np.empty_like(nodes))
    stuck = np.flatnonzero(tree.field[nodes] != LEAF)
    if surrogates is None or not len(stuck):
        return stuck
    _follow_surrogates(tree, surrogates, values, stuck, nodes)
    return stuck[:0]


def score(
    tree: Tree,
    surrogates: Surrogates | None,
    outcomes: Floats,
    columns: Sequence[Floats] | Floats,
    rows: int,
) -> Scores:
    """Mix `outcomes`, which has a row for each node, over the leaves that each row reaches."""
    shares = tree.shares()
    nodes = np.empty(rows, np.int64)

    def score_block(block: slice, values: Floats) -> Floats:
        stuck = stops(tree, surrogates, values, nodes[block])
        mixed = np.zeros((len(stuck), outcomes.shape[1]))
        if len(stuck):
            _mix(tree, shares, outcomes, values, nodes[block], stuck, Trail.for_tree(tree), mixed)
        return mixed

    mixed = in_blocks(score_block, columns, rows)
    if not any(len(block) for block in mixed):
        return Scores(outcomes, nodes, nodes)
    outcomes, of_row = np.concatenate([outcomes, *mixed]), nodes.copy()
    of_row[tree.field[nodes] != LEAF] = np.arange(tree.size, len(outcomes))
    return Scores(outcomes, of_row, nodes)


def leaves_reached(
    tree: Tree, surrogates: Surrogates | None, columns: Sequence[Floats] | Floats
) -> Floats:
    """The part of one row that ends at each node."""
    values, node = np.array(columns, np.float64).reshape(-1, 1), np.empty(1, np.int64)
    stops(tree, surrogates, values, node)
    trail, parts = Trail.for_tree(tree), np.zeros(tree.size)
    count = descend(tree, tree.shares(), values, 0, node[0], trail)
    parts[trail.leaves[:count]] = trail.parts[:count]
    return parts


@kernel
def _follow_surrogates(
    tree: Tree, surrogates: Surrogates, values: Floats, rows: Integers, nodes: Integers
) -> None:
    for row in rows:
        node = nodes[row]
        while tree.field[node] != LEAF:
            branch = branch_taken(tree, node, values[tree.field[node], row])
            if branch == UNMET:
                branch = surrogate_branch(surrogates, tree.origin[node], values, row)
            node = tree.first_child[node] + branch
        nodes[row] = node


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
            branch = branch_taken(tree, node, value)
            if branch != UNMET:
                child = tree.first_child[node] + branch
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
        own = mixed[place]
        for leaf in range(descend(tree, shares, values, rows[place], nodes[rows[place]], trail)):
            part, outcome = trail.parts[leaf], outcomes[trail.leaves[leaf]]
            for column in range(len(own)):
                own[column] += part * outcome[column]
