"""Descriptive statistics. Weights are counts of records, and None counts each once."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from .dataset import Floats, Integers

_BLOCK_VALUES = 400_000


def quantiles(values: Floats, weights: Floats | None, shares: Sequence[float]) -> Floats:
    """Between the two nearest records. There must be a value, and none may be missing."""
    if weights is None:
        ascending, ends = np.sort(values), None
    else:
        order = np.argsort(values)
        ascending, ends = values[order], weights[order].cumsum()
    places = np.array(shares) * max(len(values) - 1 if ends is None else ends[-1] - 1, 0)
    steps = np.array([np.floor(places), np.ceil(places)])
    rows = steps.astype(np.intp) if ends is None else np.searchsorted(ends, steps, "right")
    low, high = ascending[np.minimum(rows, len(values) - 1)]
    return low + (high - low) * (places - steps[0])


class Summary(NamedTuple):
    """Of the finite values. What they cannot tell is None."""

    valid: float
    mean: float | None = None
    standard_deviation: float | None = None
    minimum: float | None = None
    lower_quartile: float | None = None
    median: float | None = None
    upper_quartile: float | None = None
    maximum: float | None = None
    sum: float | None = None

    @classmethod
    def of(cls, values: Floats, weights: Floats | None = None) -> Self:
        is_known = np.isfinite(values) if weights is None else np.isfinite(values) & (weights > 0)
        if not is_known.all():
            values, weights = values[is_known], None if weights is None else weights[is_known]
        if not len(values):
            return cls(0)
        count = len(values) if weights is None else float(weights.sum())
        with np.errstate(all="ignore"):
            total = values.sum() if weights is None else values @ weights
            centred = values - total / count
            squares = centred @ (centred if weights is None else centred * weights)
            deviation = np.sqrt(squares / (count - 1)) if count > 1 else np.nan
            _, *quartiles, _ = quantiles(values, weights, [0, 0.25, 0.5, 0.75, 1])
        figures = (total / count, deviation, values.min(), *quartiles, values.max(), total)
        return cls(count, *(float(own) if np.isfinite(own) else None for own in figures))


def correlations(columns: Sequence[Floats], weights: Floats | None) -> tuple[Floats, Floats]:
    """Pearson's r of each pair, over the records that have both; and the number of those."""
    size, rows = len(columns), len(columns[0])
    centres = np.array([own[np.isfinite(own).argmax()] if rows else 0 for own in columns])
    counts, sums, squares, products = np.zeros((4, size, size))
    step = _BLOCK_VALUES // size + 1
    with np.errstate(all="ignore"):
        for start in range(0, rows, step):
            block = (
                np.array([own[start : start + step] for own in columns]) - centres[:, np.newaxis]
            )
            known = np.isfinite(block)
            weight = np.ones(block.shape[1]) if weights is None else weights[start : start + step]
            # With no gap, one row of weights serves every field.
            present = weight[np.newaxis] if known.all() else known * weight
            block[~known] = 0
            counts += weight.sum() if len(present) < size else known @ present.T
            sums += block @ present.T
            squares += block**2 @ present.T
            products += block @ (block * weight).T
        spread = squares - sums**2 / counts
        spread[spread <= 1e-13 * squares] = np.nan
        return np.clip(
            (products - sums * sums.T / counts) / np.sqrt(spread) / np.sqrt(spread.T), -1, 1
        ), counts


def correlation_p(r: Floats, counts: Floats) -> Floats:
    """Two-sided, by Student's t."""
    from scipy.special import betainc

    return betainc(np.where(counts > 2, counts / 2 - 1, np.nan), 0.5, 1 - r**2)


def cross_table(
    rows: Integers, columns: Integers, weights: Floats | None, shape: tuple[int, int]
) -> Floats:
    """The weight of each pair of codes. The code -1 is counted in a last row or column."""
    height, width = shape[0] + 1, shape[1] + 1
    cells = (rows.astype(np.int64) + 1) * width + columns + 1
    counts = np.bincount(cells, weights, height * width).astype(np.float64)
    return np.roll(counts.reshape(height, width), -1, axis=(0, 1))


class Independence(NamedTuple):
    """Pearson's test of a table of counts, without a correction for continuity."""

    chi_square: float
    degrees_of_freedom: int
    p: float
    cramers_v: float
    sparse_cells: float
    """The share of them that expect fewer than 5."""

    @classmethod
    def of(cls, counts: Floats) -> Self:
        from scipy.special import chdtrc

        counts = counts[counts.any(axis=1)][:, counts.any(axis=0)]
        if min(counts.shape) < 2:
            return cls(0.0, 0, 1.0, 0.0, 0.0)
        expected = expected_counts(counts)
        value, freedom = (
            float(((counts - expected) ** 2 / expected).sum()),
            int(np.prod(np.array(counts.shape) - 1)),
        )
        strength = float(np.sqrt(value / counts.sum() / (min(counts.shape) - 1)))
        return cls(
            value, freedom, float(chdtrc(freedom, value)), strength, float((expected < 5).mean())
        )


def expected_counts(counts: Floats) -> Floats:
    return np.outer(counts.sum(axis=1), counts.sum(axis=0)) / (counts.sum() or 1)
