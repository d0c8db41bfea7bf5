"""The measures by which a split is judged."""

import numpy as np

from ..dataset import Floats
from .tree import LEAF, Tree

ENTROPY, GINI, ERROR, TWOING, SQUARED_ERROR = range(5)
BY_NAME = {"entropy": ENTROPY, "gini": GINI, "error": ERROR, "twoing": TWOING}


def impurity(counts: Floats, criterion: int) -> Floats:
    """Of each row of class counts; entropy is in bits. Twoing has none, and takes Gini's."""
    weights = counts.sum(axis=1, keepdims=True)
    shares = np.divide(counts, weights, out=np.zeros(counts.shape), where=weights > 0)
    if criterion == ENTROPY:
        return -(shares * np.log2(shares, out=np.zeros(counts.shape), where=shares > 0)).sum(axis=1)
    if criterion == ERROR:
        return shares.sum(axis=1) - shares.max(axis=1)
    return (shares * (1 - shares)).sum(axis=1)


def total_gains(tree: Tree, criterion: int, fields: int, scale: Floats | None = None) -> Floats:
    """For each field, the impurity that its splits remove, times their weight."""
    counts = tree.counts if scale is None else tree.counts * scale
    left = (
        tree.moments[:, 1]
        if tree.predicts_numbers
        else impurity(counts, criterion) * counts.sum(axis=1)
    )
    gains = left - np.bincount(tree.parents()[1:], left[1:], tree.size)
    splits = tree.field != LEAF
    return np.bincount(tree.field[splits], np.maximum(gains[splits], 0), fields).astype(np.float64)
