"""The upper confidence limit on a leaf's errors (Quinlan 1993)."""

import math
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

from ..compiled import routine

#: The simpler tree is taken if it is estimated to make at most this many more errors.
ALLOWANCE = 0.1

_TABLED_LEVELS = (0.001, 0.005, 0.01, 0.05, 0.1, 0.2, 0.4)


class Confidence(NamedTuple):
    factor: float
    deviate: float

    @classmethod
    def of(cls, factor: float) -> "Confidence":
        """As in the reference program, the deviate is interpolated in a two-digit table."""
        deviates = [round(NormalDist().inv_cdf(1 - level), 2) for level in _TABLED_LEVELS]
        return cls(factor, float(np.interp(factor, [*_TABLED_LEVELS, 1.0], [*deviates, 0.0])))


@routine
def estimated_errors(weight: float, errors: float, confidence: Confidence) -> float:
    """The upper binomial limit: exact for a pure leaf, otherwise Wilson's on `errors` + 0.5."""
    if weight <= 0:
        return 0.0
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
