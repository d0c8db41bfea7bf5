"""Random divisions of rows that have exact sizes, and keep the mix of strata in each part."""

from collections.abc import Sequence

import numpy as np

from .dataset import Dataset, Floats, Integers


def divide(strata: Integers, shares: Sequence[float], generator: np.random.Generator) -> Integers:
    """The part of each row. `strata` are numbered from 0.

    Only the generator's raw bits are used, which numpy keeps the same in every release.
    """
    rows = len(strata)
    shuffled = np.argsort(
        generator.bit_generator.random_raw(rows) >> 32 << 32 | np.arange(rows, dtype=np.uint64)
    )
    remaining = np.bincount(strata)
    order = shuffled[
        np.argsort(strata.astype(np.min_scalar_type(len(remaining)))[shuffled], kind="stable")
    ]
    sizes = _apportion(np.array(shares, float), rows, np.arange(len(shares)))
    luck = generator.bit_generator.random_raw(len(remaining))
    quotas = []
    for size in sizes:
        quotas.append(_apportion(remaining, size, luck))
        remaining = remaining - quotas[-1]
    parts = np.empty(rows, np.int64)
    parts[order] = np.repeat(
        np.tile(np.arange(len(shares)), len(remaining)), np.transpose(quotas).ravel()
    )
    return parts


def deciles(numbers: Floats) -> Integers:
    """From 1, with 0 for a missing value."""
    bounds = np.nanquantile(numbers, np.linspace(0.1, 0.9, 9), method="lower")
    return np.where(np.isnan(numbers), 0, np.searchsorted(bounds, numbers) + 1)


def _apportion(weights: np.ndarray, total: int, tie_break: np.ndarray) -> Integers:
    """Whole numbers that add up to `total`, by the largest remainder."""
    exact = np.round(weights * (total / weights.sum() if total else 0.0), 6)
    whole: Integers = exact.astype(np.int64)
    whole[np.lexsort((tie_break, np.round(whole - exact, 6)))[: total - whole.sum()]] += 1
    return whole


def folds_of(data: Dataset, count: int, generator: np.random.Generator) -> Integers:
    """Stratified by class, or by deciles. A row without weight is in none, and gets -1."""
    taking_part = data.weights > 0
    folds = np.full(data.rows, -1)
    strata = (
        data.labels[taking_part] if data.targets is None else deciles(data.targets[taking_part])
    )
    folds[taking_part] = divide(strata, [1.0] * count, generator)
    return folds
