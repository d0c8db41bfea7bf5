"""Walking a grown tree depth first with its training rows, in memory for one copy of them.

A node's rows are adjacent. Those that lack the tested value visit each child in turn, with their
weight scaled on the way in and restored on the way out.
"""

from typing import NamedTuple

import numpy as np

from ..compiled import routine, unsigned
from ..dataset import Dataset, Floats, Integers
from .impurity import total_of
from .scoring import branch_taken
from .tree import LEAF, Tree

#: The `next_branch` of a node whose rows have not been dealt to its children.
NEW = -1


class Rows(NamedTuple):
    values: Floats
    labels: Integers
    weights: Floats
    """Each row's weight at the node being visited."""
    order: Integers
    spare: Integers
    branch: Integers

    @classmethod
    def of(cls, data: Dataset) -> "Rows":
        return cls._ordered(data.values, data.labels.astype(np.int16), data.weights.copy())

    def among(self, rows: Integers, weights: Floats) -> "Rows":
        """Only `rows`, with these weights."""
        spread = np.zeros(len(self.labels))
        spread[rows] = weights
        return self._ordered(self.values, self.labels, spread)

    def copied(self, rows: Integers, weights: Floats) -> "Rows":
        """The same, with their values side by side, which pays if they then fit the cache."""
        return self._ordered(self.values.take(rows, axis=1), self.labels[rows], weights)

    @classmethod
    def _ordered(cls, values: Floats, labels: Integers, weights: Floats) -> "Rows":
        order = np.flatnonzero(weights > 0).astype(np.int32)
        return cls(values, labels, weights, order, np.empty_like(order), np.empty_like(order))


class Visits(NamedTuple):
    """The state of a walk, for each node. It is not on the call stack, for very deep trees."""

    parent: Integers
    start: Integers
    end: Integers
    missing: Integers
    """How many of its rows lack the tested value."""
    next_branch: Integers
    known: Integers
    """How many rows it takes whole from its parent."""
    shares: Floats

    @classmethod
    def starting_at(cls, node: int, rows: Rows, shares: Floats) -> "Visits":
        parent, start, end, missing, next_branch, known = (
            np.empty(len(shares), np.int32) for _ in range(6)
        )
        parent[node], start[node], end[node], next_branch[node] = -1, 0, len(rows.order), NEW
        return cls(parent, start, end, missing, next_branch, known, shares)


@routine
def deal_rows(tree: Tree, rows: Rows, visits: Visits, node: int) -> None:
    """Count a leaf's rows. Order a split's by branch, after those whose value is missing."""
    order = rows.order[visits.start[node] : visits.end[node]]
    visits.next_branch[node] = 0
    if tree.field[node] == LEAF or len(order) == 0:
        tree.field[node], tree.child_count[node] = LEAF, 0
        for label in range(tree.counts.shape[1]):
            tree.counts[node, label] = 0.0
        for place in range(len(order)):
            tree.counts[node, rows.labels[order[place]]] += rows.weights[order[place]]
        return
    values = rows.values[tree.field[node]]
    first, end = tree.first_child[node], tree.first_child[node] + tree.child_count[node]
    known, cursor, shares = visits.known[first:end], visits.end[first:end], visits.shares[first:end]
    for branch in range(len(known)):
        known[branch], shares[branch] = 0, 0.0
    missing = 0
    for place in range(len(order)):
        row = unsigned(order[place])
        rows.spare[place] = row
        if values[row] == values[row]:
            taken = unsigned(branch_taken(tree, node, values[row]))
            rows.branch[place] = taken
            known[taken] += 1
            shares[taken] += rows.weights[row]
        else:
            rows.branch[place] = -1
            missing += 1
    visits.missing[node] = missing
    weight = total_of(shares)
    if missing == len(order):
        tree.field[node], visits.next_branch[node] = LEAF, NEW
        return
    for branch in range(len(known)):
        shares[branch] /= weight
        cursor[branch] = missing
        missing += known[branch]
    missing = 0
    for place in range(len(order)):
        if rows.branch[place] < 0:
            order[missing] = rows.spare[place]
            missing += 1
        else:
            taken = unsigned(rows.branch[place])
            order[unsigned(cursor[taken])] = rows.spare[place]
            cursor[taken] += 1


@routine
def enter_child(tree: Tree, rows: Rows, visits: Visits, node: int) -> int:
    """The shared rows lie just before the next child's own, and take its share of their weight."""
    branch, missing = visits.next_branch[node], visits.missing[node]
    child = tree.first_child[node] + branch
    start = visits.end[child - 1] if branch else visits.start[node]
    shared = missing if visits.known[child] else 0
    for place in range(start, start + shared):
        rows.weights[rows.order[place]] *= visits.shares[child]
    visits.next_branch[node] += 1
    visits.parent[child], visits.next_branch[child] = node, NEW
    visits.start[child], visits.end[child] = start, start + shared + visits.known[child]
    return child


@routine
def leave_child(tree: Tree, rows: Rows, visits: Visits, child: int) -> int:
    """Move the shared rows behind the child's own, with their weight back. Returns the parent."""
    node = visits.parent[child]
    if node < 0 or not visits.missing[node]:
        return node
    values = rows.values[tree.field[node]]
    end = visits.end[child]
    for place in range(end - 1, visits.start[child] - 1, -1):
        row = rows.order[place]
        if values[row] != values[row]:
            end -= 1
            rows.order[place], rows.order[end] = rows.order[end], row
            rows.weights[row] /= visits.shares[child]
    visits.end[child] = end
    return node
