"""Changes to a tree's shape that need no rows."""

import numpy as np

from ..compiled import kernel, routine
from ..dataset import Integers
from ..decisions import Decision
from .tree import LEAF, ORDERED, Tree, gather_maps


@routine
def copy_test(tree: Tree, source: int, target: int) -> None:
    """Give `target` the test and the children of `source`."""
    tree.field[target] = tree.field[source]
    tree.threshold[target] = tree.threshold[source]
    tree.first_child[target] = tree.first_child[source]
    tree.child_count[target] = tree.child_count[source]
    tree.map_start[target] = tree.map_start[source]
    tree.origin[target] = tree.origin[source]


def compact(tree: Tree, categories: Integers) -> Tree:
    """The nodes that can be reached, breadth first. A node whose field is `LEAF` has no others."""
    order = np.zeros(tree.size, np.int64)
    order = order[: _breadth_first(tree, order)]
    field = tree.field[order]
    splits = field != LEAF
    child_count = tree.child_count[order] * splits
    lengths = np.append(categories, 0)[field]
    branch_of, map_start = gather_maps(tree.branch_of, tree.map_start[order], lengths)
    return Tree(
        field=field,
        threshold=np.where(splits, tree.threshold[order], 0.0),
        first_child=child_count.cumsum() - child_count + 1,
        child_count=child_count,
        map_start=map_start,
        branch_of=branch_of,
        counts=tree.counts[order],
        moments=tree.moments[order],
        origin=tree.origin[order],
    )


@kernel
def _breadth_first(tree: Tree, order: Integers) -> int:
    visited, reached = 0, 1
    while visited < reached:
        node = order[visited]
        visited += 1
        if tree.field[node] != LEAF:
            for branch in range(tree.child_count[node]):
                order[reached] = tree.first_child[node] + branch
                reached += 1
    return reached


def cut_below(tree: Tree, nodes: Integers, categories: Integers) -> Tree:
    """The tree in which `nodes` are leaves."""
    field = tree.field.copy()
    field[nodes] = LEAF
    return compact(tree._replace(field=field), categories)


def merge_sibling_leaves(tree: Tree, categories: Integers, decision: Decision) -> Tree:
    """Join the leaves of a categorical split that predict one class into one branch."""
    predicted = decision.choose(tree.deciding_counts())
    merged = tree.editable()
    _merge(merged, predicted, categories, np.empty(tree.size, np.int64))
    return compact(merged, categories)


@kernel
def _merge(tree: Tree, predicted: Integers, categories: Integers, renumbered: Integers) -> None:
    # From the last node back, so that a node's record is final before its parent moves it.
    for node in range(len(tree.field) - 1, -1, -1):
        if tree.map_start[node] == ORDERED:
            continue
        first, kept = tree.first_child[node], 0
        for branch in range(tree.child_count[node]):
            child = first + branch
            into = first if tree.field[child] == LEAF else first + kept
            while into < first + kept and (
                tree.field[into] != LEAF or predicted[into] != predicted[child]
            ):
                into += 1
            renumbered[branch] = into - first
            joins = into < first + kept
            for label in range(tree.counts.shape[1]):
                before = tree.counts[into, label] if joins else 0.0
                tree.counts[into, label] = before + tree.counts[child, label]
            if not joins:
                copy_test(tree, child, into)
                predicted[into] = predicted[child]
                kept += 1
        tree.child_count[node] = kept
        if kept == 1:
            tree.field[node] = LEAF
        branch_of = tree.branch_of[tree.map_start[node] :]
        for code in range(categories[tree.field[node]] if kept > 1 else 0):
            branch_of[code] = renumbered[branch_of[code]]
