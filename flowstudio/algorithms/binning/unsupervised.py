"""Cut points that take no notice of a target."""

import numpy as np

from ..dataset import Floats
from .column import SortedColumn


def fixed_width(column: SortedColumn, bins: int) -> Floats:
    low, high = column.value_at(0), column.value_at(-1)
    shares = np.arange(1, bins) / bins
    points = _tidied(low * (1 - shares) + high * shares)
    return points[(points >= low) & (points < high)]


def around_mean(column: SortedColumn, deviations: int) -> Floats:
    """At the mean less and plus one to `deviations` sample standard deviations."""
    is_known = ~np.isnan(column.values)
    values, weights = column.values[is_known].clip(-1e100, 1e100), column.weights[is_known]
    if column.value_at(0) == column.value_at(-1) or weights.sum() <= 1:
        return np.empty(0)
    mean = np.average(values, weights=weights)
    deviation = np.sqrt(weights @ (values - mean) ** 2 / (weights.sum() - 1))
    steps = np.arange(1, deviations + 1)
    return _tidied(mean + deviation * np.concatenate([-steps, steps]))


def _tidied(points: Floats) -> Floats:
    """Ascending, and to 14 digits, so that 0.3 is not 0.30000000000000004."""
    return np.unique([float(f"{point:.14g}") for point in points.tolist()])
