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


def numeric_errors(actual: Floats, predicted: Floats, weights: Floats) -> dict[str, float | None]:
    """An error is the actual less the predicted. Constants have no correlation."""

    def mean(values: Floats) -> float:
        return float(np.average(values, weights=weights))

    errors, first, second = actual - predicted, actual - mean(actual), predicted - mean(predicted)
    varies = np.ptp(actual) > 0 and np.ptp(predicted) > 0
    return {
        "total": float(weights.sum()),
        "mean_error": mean(errors),
        "mean_absolute_error": mean(np.abs(errors)),
        "root_mean_squared_error": mean(errors**2) ** 0.5,
        "correlation": mean(first * second) / mean(first**2) ** 0.5 / mean(second**2) ** 0.5
        if varies
        else None,
    }
