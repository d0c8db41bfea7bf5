"""Entropy, as total bits: a node's weight times the entropy of its classes."""

import math

import numpy as np

from ..compiled import inlined
from ..dataset import Floats

_BITS = 1 / math.log(2)
_STEPS = 256
_CENTRES = 1 + (np.arange(_STEPS) + 0.5) / _STEPS
_RECIPROCALS, _LOGARITHMS = 1 / _CENTRES, np.log2(_CENTRES)
_MANTISSA, _ONE = (1 << 52) - 1, 1023 << 52


@inlined
def log2(value: float) -> float:
    """To within 1e-15, by a table and a short series. Inline, it is thrice as fast as libm's."""
    word = np.float64(value).view(np.int64)
    step = (word >> 44) & (_STEPS - 1)
    rest = np.int64((word & _MANTISSA) | _ONE).view(np.float64) * _RECIPROCALS[step] - 1.0
    square = rest * rest
    series = rest + square * (rest * (1 / 3) - 0.5 + square * (rest * 0.2 - 0.25))
    return (word >> 52) - 1023 + _LOGARITHMS[step] + series * _BITS


@inlined
def n_log_n(weight: float) -> float:
    """0 for no weight, and next to 0 for the rounding that a subtraction leaves."""
    return weight * log2(abs(weight))


@inlined
def total_of(counts: Floats) -> float:
    total = 0.0
    for label in range(len(counts)):
        total += counts[label]
    return total


@inlined
def largest_of(counts: Floats) -> float:
    largest = 0.0
    for label in range(len(counts)):
        largest = max(largest, counts[label])
    return largest


@inlined
def bits_of(counts: Floats) -> float:
    bits = n_log_n(total_of(counts))
    for label in range(len(counts)):
        bits -= n_log_n(counts[label])
    return bits


@inlined
def two_sides(left: float, total: float) -> float:
    return n_log_n(left) + n_log_n(total - left)


@inlined
def bits_after_cut(left: Floats, known: Floats, weight: float) -> float:
    """The bits on both sides, when `left` is cut from `known`, whose total is `weight`."""
    bits = two_sides(total_of(left), weight)
    for label in range(len(known)):
        bits -= two_sides(left[label], known[label])
    return bits


@inlined
def least_bits_between(first: Floats, last: Floats, known: Floats, weight: float) -> float:
    """A lower bound on `bits_after_cut`, for every cut whose left side lies between two others.

    The term for the sizes of the sides is convex, so its tangent lies below it. With the tangent
    in its place, what is left is a sum of one concave term for each class, least at either end.
    """
    middle = (total_of(first) + total_of(last)) / 2
    if not 0.0 < middle < weight:
        return 0.0
    right_log = log2(weight - middle)
    slope = log2(middle) - right_log
    bits = weight * right_log
    for label in range(len(known)):
        bits += min(
            slope * first[label] - two_sides(first[label], known[label]),
            slope * last[label] - two_sides(last[label], known[label]),
        )
    return bits
