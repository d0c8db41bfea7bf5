"""Pruning that replaces a subtree with a leaf, bottom up, wherever the leaf costs no more."""

import math

import numpy as np

from ..compiled import kernel
from ..dataset import TOLERANCE, Dataset, Floats
from ..decisions import Decision
from .error_limit import Confidence, estimate_nodes
from .held_out import training_loss
from .tree import LEAF, Tree
from .verdicts import KEPT, REPLACED, Verdicts


def judge(tree: Tree, as_leaf: Floats, per_split: float = 0.0, allowance: float = 0.0) -> Verdicts:
    verdicts = Verdicts.undecided(tree.size)._replace(as_leaf=as_leaf)
    _bottom_up(tree, per_split, allowance + TOLERANCE * abs(as_leaf[0]), verdicts)
    return verdicts


@kernel
def _bottom_up(tree: Tree, per_split: float, allowance: float, verdicts: Verdicts) -> None:
    for node in range(len(tree.field) - 1, -1, -1):
        if tree.field[node] == LEAF:
            continue
        cost = per_split
        for child in range(tree.first_child[node], tree.first_child[node] + tree.child_count[node]):
            is_kept = verdicts.outcome[child] == KEPT
            cost += verdicts.as_subtree[child] if is_kept else verdicts.as_leaf[child]
        verdicts.as_subtree[node] = cost
        verdicts.outcome[node] = REPLACED if verdicts.as_leaf[node] <= cost + allowance else KEPT


def upper_limits(tree: Tree, confidence: Confidence, decision: Decision) -> Floats:
    """For a numeric target, the chi-square limit on the squared error."""
    if tree.predicts_numbers:
        from scipy.special import chdtri

        weights = tree.weights()
        quantile = chdtri(np.maximum(weights, 1), 1 - min(confidence.factor, 0.5))
        return _smoothed_variance(tree) * weights * (weights + 1) / quantile
    classes, estimates = tree.counts.shape[1], np.empty(tree.size)
    estimate_nodes(tree.counts, np.zeros(classes), confidence, decision.losses(classes), estimates)
    return estimates


def pessimistic(tree: Tree, penalty: float, decision: Decision) -> Floats:
    """For a numeric target the penalty is in units of the target's variance."""
    weights = tree.weights()
    unit = tree.moments[0, 1] / weights[0] if tree.predicts_numbers else 1.0
    return training_loss(tree, decision) + penalty * unit * (weights > 0)


def description_length(tree: Tree, data: Dataset, decision: Decision) -> tuple[Floats, float]:
    """The bits of each node as a leaf, and of a split.

    A split names a field, a leaf a class, and an error a row. A numeric leaf names its mean, and
    its rows are coded by a normal density.
    """
    weights = tree.weights()
    split = math.log2(max(data.fields, 2))
    row = math.log2(max(weights[0], 2))
    if tree.predicts_numbers:
        variance = np.maximum(_smoothed_variance(tree), 1e-300)
        return weights * np.log2(variance / variance[0]) / 2 + row, split
    return training_loss(tree, decision) * row + math.log2(max(data.classes, 2)) * (
        weights > 0
    ), split


def _smoothed_variance(tree: Tree) -> Floats:
    """With one more row at the parent's variance, so that a tiny leaf is not taken as exact."""
    weights, errors = tree.weights(), tree.moments[:, 1]
    return (errors + (errors / weights)[tree.parents()]) / (weights + 1)
