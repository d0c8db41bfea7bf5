"""The upper confidence limit on a leaf's errors (Quinlan 1993)."""

import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ..compiled import kernel, routine
from ..dataset import TOLERANCE, Floats

#: The simpler tree is taken if it is estimated to make at most this many more errors.
ALLOWANCE = 0.1

_TABLED_LEVELS = (0.001, 0.005, 0.01, 0.05, 0.1, 0.2, 0.4)


class Confidence(NamedTuple):
    factor: float
    deviate: float
    is_normal: bool

    @classmethod
    def of(cls, factor: float, *, is_normal: bool = False) -> "Confidence":
        """As in the reference program, the binomial deviate is interpolated in a short table."""
        if is_normal:
            return cls(factor, NormalDist().inv_cdf(1 - factor / 2), True)
        deviates = [round(NormalDist().inv_cdf(1 - level), 2) for level in _TABLED_LEVELS]
        deviate = np.interp(factor, [*_TABLED_LEVELS, 1.0], [*deviates, 0.0])
        return cls(factor, float(deviate), False)


@routine
def estimated_errors(weight: float, errors: float, confidence: Confidence) -> float:
    """The normal limit, or the binomial: exact for a pure leaf, else Wilson's on `errors` + 0.5."""
    if weight <= 0:
        return 0.0
    if confidence.is_normal:
        return errors + confidence.deviate * math.sqrt(max(errors * (1 - errors / weight), 0.0))
    # Between no error and one, which only fractional rows give, the limit is interpolated.
    whole = max(errors, 1.0)
    if whole + 0.5 >= weight:
        limit = whole + 0.67 * (weight - whole)
    else:
        square = confidence.deviate**2
        spread = square * ((whole + 0.5) * (1 - (whole + 0.5) / weight) + square / 4)
        limit = weight * (whole + 0.5 + square / 2 + math.sqrt(spread)) / (weight + square)
    if errors >= 1.0:
        return limit
    pure = weight * (1 - confidence.factor ** (1 / weight))
    return errors + pure + errors * (limit - whole - pure)


@routine
def leaf_estimate(counts: Floats, added: Floats, confidence: Confidence, losses: Floats) -> float:
    """Of a leaf with `counts` + `added`. `losses` is as in `Decision`, or empty to count errors.

    The errors that the limit adds cost what the leaf's own do on average, with one more of each
    wrong class's mean cost standing in where it has few.
    """
    weight = right = 0.0
    for label in range(len(counts)):
        weight += counts[label] + added[label]
        right = max(right, counts[label] + added[label])
    least, usual = np.inf, 0.0
    for predicted in range(len(losses)):
        loss = each = 0.0
        for label in range(len(counts)):
            loss += losses[predicted, label] * (counts[label] + added[label])
            each += losses[predicted, label] / max(len(counts) - 1, 1)
        if loss < least - TOLERANCE * weight:
            least, usual, right = loss, each, counts[predicted] + added[predicted]
    errors = weight - right
    estimate = estimated_errors(weight, errors, confidence)
    return least + (estimate - errors) * (least + usual) / (errors + 1) if len(losses) else estimate


@kernel
def estimate_nodes(
    counts: Floats, nothing: Floats, confidence: Confidence, losses: Floats, estimates: Floats
) -> None:
    for node in range(len(counts)):
        estimates[node] = leaf_estimate(counts[node], nothing, confidence, losses)
