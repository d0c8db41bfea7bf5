"""Splitting a level's nodes: which branch each case takes, and what the children then hold."""

from typing import NamedTuple

import numpy as np

from ..compiled import kernel, signed
from ..dataset import Dataset, Floats, Integers
from .entries import case_of, cut_value, end_of_known, end_of_run, rank_of
from .impurity import total_of
from .level import Candidates, Level, SplitMethod
from .tree import LEAF, ORDERED, UNMET, Tree

#: The branch of a case whose value is missing.
EVERY_BRANCH = -1


class Children(NamedTuple):
    """What the splits of one level lead to."""

    branch: Integers
    """For each case of the level."""
    parent: Integers
    """This and the rest are for each child."""
    counts: Floats
    moments: Floats
    shares: Floats
    """The child's part of its parent's known weight."""
    cases: Integers


def apply_splits(
    data: Dataset, level: Level, found: Candidates, chosen: Integers, method: SplitMethod
) -> tuple[Tree, Integers]:
    """The level's splits, whose `first_child` counts from 0, and the branch of each case."""
    nodes = len(chosen)
    splits = Tree(
        field=chosen,
        threshold=np.zeros(nodes),
        first_child=np.empty(nodes, np.int64),
        child_count=np.empty(nodes, np.int64),
        map_start=np.empty(nodes, np.int64),
        branch_of=chosen,
        counts=level.counts,
        moments=level.moments,
        origin=chosen,
    )
    mapped = _lay_out(level, found, data.categories, method.is_binary, splits)
    splits = splits._replace(branch_of=np.empty(mapped, np.int64))
    branch = np.empty(len(level.rows), np.int32)
    _assign_branches(
        level,
        found,
        data.values,
        data.categories,
        method.cut_place,
        method.is_binary,
        splits,
        branch,
    )
    return splits, branch


def count_children(level: Level, splits: Tree, branch: Integers) -> Children:
    count, classes = splits.first_child[-1] + splits.child_count[-1], level.counts.shape[1]
    children = Children(
        branch=branch,
        parent=np.empty(count, np.int64),
        counts=np.zeros((count, classes)),
        moments=np.zeros((count, level.moments.shape[1])),
        shares=np.empty(count),
        cases=np.zeros(count, np.int64),
    )
    _count_children(level, splits, np.empty(classes), children)
    if len(level.targets):
        _measure_children(level, splits, children)
    return children


@kernel
def _measure_children(level: Level, splits: Tree, children: Children) -> None:
    """The mean first and the squared error after, which loses no digits to a large mean."""
    for node in range(len(splits.field)):
        if splits.field[node] == LEAF:
            continue
        first, centre = splits.first_child[node], level.moments[node, 0]
        moments = children.moments[first : first + splits.child_count[node]]
        for case in range(level.starts[node], level.starts[node + 1]):
            moments[children.branch[case], 0] += level.weights[case] * (
                level.targets[case] - centre
            )
        for branch in range(len(moments)):
            moments[branch, 0] = centre + moments[branch, 0] / children.counts[first + branch, 0]
        for case in range(level.starts[node], level.starts[node + 1]):
            branch = children.branch[case]
            moments[branch, 1] += (
                level.weights[case] * (level.targets[case] - moments[branch, 0]) ** 2
            )


@kernel
def _lay_out(
    level: Level, found: Candidates, categories: Integers, is_binary: bool, splits: Tree
) -> int:
    """Number the children. Returns the length of `branch_of`.

    Unless the tree is binary, the categories that a node does not hold share a last, empty branch.
    """
    children = mapped = 0
    for node in range(len(splits.field)):
        field = splits.field[node]
        splits.first_child[node] = children
        splits.child_count[node] = 0 if field == LEAF else found.branches[field, node]
        splits.map_start[node] = ORDERED
        if field != LEAF and categories[field]:
            splits.map_start[node] = mapped
            mapped += categories[field]
            entries = level.entries[field][level.places[node] : level.places[node + 1]]
            held = position = signed(0)
            known = end_of_known(entries)
            while position < known:
                position = end_of_run(entries, position, known)
                held += 1
            splits.child_count[node] += held < categories[field] and not is_binary
        children += splits.child_count[node]
    return mapped


@kernel
def _assign_branches(
    level: Level,
    found: Candidates,
    values: Floats,
    categories: Integers,
    cut_place: float,
    is_binary: bool,
    splits: Tree,
    branch: Integers,
) -> None:
    for node in range(len(splits.field)):
        field, start = splits.field[node], level.starts[node]
        if field == LEAF:
            continue
        entries = level.entries[field][level.places[node] : level.places[node + 1]]
        known = end_of_known(entries)
        for position in range(known, len(entries)):
            branch[case_of(entries[position])] = EVERY_BRANCH
        if categories[field]:
            branch_of = splits.branch_of[splits.map_start[node] :]
            for code in range(categories[field]):
                branch_of[code] = UNMET if is_binary else splits.child_count[node] - 1
            held, code = -1, -1
            for position in range(known):
                if rank_of(entries[position]) != code:
                    held, code = held + 1, rank_of(entries[position])
                    branch_of[code] = found.grouping[field, start + held]
                branch[case_of(entries[position])] = branch_of[code]
        else:
            cut = found.position[field, node]
            for position in range(known):
                branch[case_of(entries[position])] = position >= cut
            splits.threshold[node] = cut_value(entries, cut, level.rows, values[field], cut_place)


@kernel
def _count_children(level: Level, splits: Tree, missing: Floats, children: Children) -> None:
    for node in range(len(splits.field)):
        if splits.field[node] == LEAF:
            continue
        first, end = splits.first_child[node], splits.first_child[node] + splits.child_count[node]
        missing_cases = 0
        for label in range(len(missing)):
            missing[label] = 0.0
        for case in range(level.starts[node], level.starts[node + 1]):
            branch = children.branch[case]
            if branch == EVERY_BRANCH:
                missing[level.labels[case]] += level.weights[case]
                missing_cases += 1
            else:
                children.counts[first + branch, level.labels[case]] += level.weights[case]
                children.cases[first + branch] += 1
        known = 0.0
        for child in range(first, end):
            known += total_of(children.counts[child])
        for child in range(first, end):
            counts = children.counts[child]
            children.parent[child] = node
            children.shares[child] = total_of(counts) / known
            for label in range(len(missing)):
                counts[label] += children.shares[child] * missing[label]
            children.cases[child] += missing_cases
