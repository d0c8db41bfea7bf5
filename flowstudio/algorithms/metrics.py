"""Measures of how well predictions agree with the truth."""

import math
from collections.abc import Iterable, Sequence
from statistics import NormalDist

import numpy as np

from .dataset import Floats, Integers
from .describing import cross_table


def confusion_matrix(
    actual: Integers, predicted: Integers, weights: Floats, classes: int
) -> Floats:
    """The weight of each (actual, predicted). A row with a code of -1 is not counted."""
    return cross_table(actual, predicted, weights, (classes, classes))[:-1, :-1]


def class_scores(confusion: Floats) -> Floats:
    """Each class's precision, recall and F1, in three rows. NaN where no record tells."""
    right, said, actual = confusion.diagonal(), confusion.sum(axis=0), confusion.sum(axis=1)
    wholes = np.array([said, actual, (said + actual) / 2])
    return np.divide(right, wholes, out=np.full(wholes.shape, np.nan), where=wholes > 0)


def cost_matrix(entries: Iterable[tuple[str, str, float]], classes: Sequence[str]) -> Floats:
    """By (actual, predicted), as the entries are. Any other error costs 1."""
    costs = 1 - np.eye(len(classes))
    for actual, said, cost in entries:
        if actual in classes and said in classes:
            costs[classes.index(actual), classes.index(said)] = cost
    return costs


def kappa(confusion: Floats) -> float | None:
    """Cohen's. None if truth and predictions are all of one class."""
    shares = confusion / confusion.sum()
    by_chance = np.outer(shares.sum(axis=1), shares.sum(axis=0))
    is_error = ~np.eye(len(shares), dtype=np.bool_)
    expected = by_chance[is_error].sum()
    return float(1 - shares[is_error].sum() / expected) if expected else None


def effective_records(weights: Floats) -> float:
    """Whole weights are counts. Others tell as much as Kish's number of equal records."""
    if (np.floor(weights) == weights).all():
        return float(weights.sum())
    relative = weights / weights.max()
    return float(relative.sum() ** 2 / (relative @ relative))


def wilson_interval(share: float, records: float, level: float) -> tuple[float, float]:
    """The interval that holds the true share with the probability `level` (Wilson 1927)."""
    spread = NormalDist().inv_cdf((1 + level) / 2) ** 2 / records
    half = math.sqrt(spread * max(share * (1 - share), 0) + spread**2 / 4)
    low, high = ((share + spread / 2 + side * half) / (1 + spread) for side in (-1, 1))
    return max(low, 0.0), min(high, 1.0)


def mcnemar(only_first: float, only_second: float) -> float:
    """The exact two-sided p-value, from the records that just one of two models gets right."""
    from scipy.special import betainc

    fewer, more = sorted((only_first, only_second))
    return min(1.0, 2 * float(betainc(more, fewer + 1, 0.5))) if more else 1.0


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
        "mean_squared_error": (square := mean(errors**2)),
        "root_mean_squared_error": square**0.5,
        "correlation": mean(first * second) / mean(first**2) ** 0.5 / mean(second**2) ** 0.5
        if varies
        else None,
    }
