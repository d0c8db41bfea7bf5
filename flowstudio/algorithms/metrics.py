"""Measures of how well predictions agree with the truth."""

import numpy as np

from .dataset import Floats, Integers


def confusion_matrices(
    group: Integers,
    actual: Integers,
    predicted: Integers,
    weights: Floats,
    groups: int,
    classes: int,
) -> Floats:
    """The weight of each (group, actual, predicted). A row with a code of -1 is not counted."""
    side = classes + 1
    cell = ((group.astype(np.int64) + 1) * side + actual + 1) * side + predicted + 1
    counts = np.bincount(cell, weights, (groups + 1) * side * side).astype(np.float64)
    return counts.reshape(groups + 1, side, side)[1:, 1:, 1:]
