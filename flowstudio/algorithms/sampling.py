"""Random divisions of rows that have exact sizes, and keep the mix of strata in each part."""

from collections.abc import Callable, Sequence

import numpy as np

from .dataset import Dataset, Floats, Integers, Mask

_FEWEST_DEALT = 60
_FEWEST_GROUPS = 3


def divide(strata: Integers, shares: Sequence[float], generator: np.random.Generator) -> Integers:
    """The part of each row. `strata` are numbered from 0.

    Only the generator's raw bits are used, which numpy keeps the same in every release.
    """
    rows = len(strata)
    shuffled = np.argsort(_lots(rows, generator))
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


def _lots(rows: int, generator: np.random.Generator) -> np.ndarray:
    """A random number for each row, and no two alike."""
    return generator.bit_generator.random_raw(rows) >> 32 << 32 | np.arange(rows, dtype=np.uint64)


def drawn(rows: int, count: int, generator: np.random.Generator) -> Mask:
    lots = _lots(rows, generator)
    return lots < np.partition(lots, count)[count] if count < rows else np.ones(rows, np.bool_)


def divide_groups(
    strata: Integers,
    groups: Integers | None,
    shares: Sequence[float],
    generator: np.random.Generator,
) -> Integers:
    """As `divide`, but the shares are of the `groups`. A group is in its rows' rarest stratum."""
    if groups is None:
        return divide(strata, shares, generator)
    distinct, of_row = np.unique(groups, return_inverse=True)
    rarity = np.argsort(np.argsort(np.bincount(strata), kind="stable"))
    rarest = np.full(len(distinct), len(rarity))
    np.minimum.at(rarest, of_row, rarity[strata])
    return divide(rarest, shares, generator)[of_row]


def divide_in_order(values: Floats, shares: Sequence[float]) -> Integers:
    """The lowest values go to the first part, and so on, as near the shares as equal values allow.

    None may be missing. The first part has at least the lowest, and the last the highest if that
    is another.
    """
    distinct, counts = np.unique(values, return_counts=True)
    if len(distinct) < 2:
        return np.zeros(len(values), np.int64)
    wanted = np.cumsum(shares)[:-1] / sum(shares) * len(values)
    lasts = [np.abs(counts.cumsum()[:-1] - rows).argmin() for rows in wanted]
    return np.searchsorted(distinct[lasts], values)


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


def folds_of(data: Dataset, count: int, seed: int) -> Callable[[int], Floats]:
    """For each fold, the share of each row that is in it.

    Rows are stratified by class, or by deciles, and groups stay whole. The records of a frequency
    table fall at random.
    """
    generator, taking_part, groups = np.random.default_rng(seed), data.weights > 0, _groups(data)
    if groups is None and (repeats := _repeats(data)) is not None:
        dealt = generator.multinomial(repeats, [1 / count] * count)
        return lambda fold: dealt[:, fold] / repeats
    folds = np.full(data.rows, -1)
    strata = (
        data.labels[taking_part] if data.targets is None else deciles(data.targets[taking_part])
    )
    folds[taking_part] = divide_groups(strata, groups, [1.0] * count, generator)
    return lambda fold: (folds == fold).astype(np.float64)


def bootstrap(data: Dataset, seed: int) -> Dataset:
    if (repeats := _repeats(data)) is not None:
        drawn = np.random.default_rng(seed).multinomial(repeats.sum(), repeats / repeats.sum())
        return data.weighted(drawn / repeats)
    draws = np.random.PCG64(seed).random_raw(data.rows) % np.uint64(data.rows)
    return data.weighted(np.bincount(draws.astype(np.int64), minlength=data.rows))


def records_in(data: Dataset) -> int:
    """How many things there are to put in folds."""
    if (groups := _groups(data)) is not None:
        return len(np.unique(groups))
    repeats = _repeats(data)
    return int(np.count_nonzero(data.weights) if repeats is None else repeats.sum())


def _groups(data: Dataset) -> Integers | None:
    """Of the rows that take part, if they are enough to hold a third of them back."""
    groups = None if data.groups is None else data.groups[data.weights > 0]
    return groups if groups is not None and len(np.unique(groups)) >= _FEWEST_GROUPS else None


def _repeats(data: Dataset) -> Integers | None:
    """With very few records, chance could leave a fold with all of them."""
    is_enough = data.repeats is not None and _FEWEST_DEALT <= data.repeats.sum(dtype=float) < 2**62
    return data.repeats if is_enough else None
