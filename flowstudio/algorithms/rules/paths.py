"""A tree's paths as lists of conditions."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..dataset import Integers
from ..trees.tree import LEAF, ORDERED, UNMET, Tree
from .ruleset import Condition, Conditions


def branch_conditions(tree: Tree, node: int, categories: Integers) -> list[Condition]:
    """One for each child."""
    field, start = int(tree.field[node]), tree.map_start[node]
    if start == ORDERED:
        threshold = float(tree.threshold[node])
        return [Condition(field, high=threshold), Condition(field, low=threshold)]
    groups: list[list[int]] = [[] for _ in tree.children(node)]
    for code, branch in enumerate(tree.branch_of[start : start + categories[field]].tolist()):
        if branch != UNMET:
            groups[branch].append(code)
    return [Condition(field, categories=tuple(group)) for group in groups]


def slot_of(condition: Condition | Conditions) -> Any:
    """A path needs one lower bound, and one upper bound or set of categories, for each field."""
    return 2 * condition.field + (condition.low > -np.inf)


def paths(tree: Tree, categories: Integers) -> Iterator[tuple[int, tuple[Condition, ...]]]:
    """Each node with the conditions that lead to it, depth first. Implied ones are left out."""
    waiting: list[tuple[int, dict[int, Condition]]] = [(0, {})]
    while waiting:
        node, above = waiting.pop()
        yield node, tuple(above.values())
        if tree.field[node] == LEAF:
            continue
        branches = zip(tree.children(node), branch_conditions(tree, node, categories), strict=True)
        for child, condition in reversed(list(branches)):
            earlier = above.get(slot_of(condition))
            if earlier and earlier.categories is not None:
                both = set(earlier.categories).intersection(condition.categories or ())
                condition = condition._replace(categories=tuple(sorted(both)))
            waiting.append((child, above | {slot_of(condition): condition}))
