"""From a tree to a simplified rule set (after Quinlan 1993)."""

import itertools

import numpy as np

from ..dataset import Dataset
from ..decisions import likeliest
from ..progress import Progress, portion
from ..threads import spread
from ..trees.scoring import stops
from ..trees.tree import Tree
from .coverage import Cover
from .generalising import Zones, generalised
from .paths import paths
from .ruleset import Rule, RuleSet
from .selection import select_rules

#: Rules simplified between two reports of progress.
_BATCH = 256


def rules_from_tree(tree: Tree, data: Dataset, progress: Progress) -> RuleSet:
    """A rule for each path, made as general as its estimated accuracy allows, then a selection.

    Paths to inner nodes count too. They give broad rules for the rows that no leaf's rule covers.
    """
    nodes, every = zip(*paths(tree, data.categories), strict=True)
    data = _side_by_side(tree, nodes, data)
    is_used, predicted = (tree.weights() > 0).tolist(), likeliest(tree.counts).tolist()
    ends = [(own, predicted[n]) for n, own in zip(nodes, every, strict=True) if is_used[n] and own]
    zones = Zones.of(data)

    def simplify(start: int) -> list[tuple[Rule, Cover]]:
        progress(0.8 * start / len(ends))
        return generalised(ends[start : start + _BATCH], data.categories, zones)

    batches = spread(simplify, range(0, len(ends), _BATCH), len(ends) * data.rows // 8)
    distinct = {
        (frozenset(rule.conditions), rule.label): (rule, cover)
        for rule, cover in itertools.chain.from_iterable(batches)
    }
    return select_rules(list(distinct.values()), data, portion(progress, 0.8, 1))


def _side_by_side(tree: Tree, depth_first: tuple[int, ...], data: Dataset) -> Dataset:
    """The rows that have a weight, in the order of their leaves, so that neighbours are alike."""
    nodes, rows = np.empty(data.rows, np.int64), np.flatnonzero(data.weights)
    stops(tree, None, data.values, nodes)
    turns = np.argsort(depth_first).astype(np.min_scalar_type(tree.size))
    return data.take(rows[np.argsort(turns[nodes[rows]], kind="stable")])
