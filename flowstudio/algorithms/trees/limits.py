"""What holds a tree back while it grows."""

from dataclasses import dataclass

import numpy as np

from ..dataset import TOLERANCE, Floats, Mask
from .level import Level

_GOLDEN = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class Limits:
    max_depth: int | None = None
    min_parent: float = 0
    min_gain: float = 0
    stop_error: float = 0
    """A node is a leaf if its share of errors, or its mean squared error, is at most this."""

    def allow(self, counts: Floats, moments: Floats, depth: int) -> Mask:
        """Which nodes may split."""
        if self.max_depth is not None and depth >= self.max_depth:
            return np.zeros(len(counts), np.bool_)
        weights = counts.sum(axis=1)
        if moments.shape[1]:
            # Equal targets leave the rounding of their mean.
            loss = moments[:, 1] - weights * (1e-14 * moments[:, 0]) ** 2
        else:
            loss = weights * (1 - TOLERANCE) - counts.max(axis=1)
        return (loss > self.stop_error * weights) & (weights >= self.min_parent * (1 - TOLERANCE))


@dataclass(frozen=True)
class FieldChoice:
    usable: Mask | None = None
    """For each field. By default, all are."""
    per_split: int | None = None
    """How many of those are drawn at random for each split, as in a random forest."""
    seed: int = 0

    def allowed(self, level: Level, depth: int) -> Mask:
        """Shape (fields, nodes). A node's draw depends on the node alone, never on the thread."""
        allowed = np.ones((len(level.entries), len(level.counts)), np.bool_)
        if self.usable is not None:
            allowed[~self.usable] = False
        if self.per_split is None or self.per_split >= len(allowed):
            return allowed
        nodes = level.rows[level.starts[:-1]].astype(np.int64) << 32 | np.diff(level.starts)
        keys = _scrambled(
            _scrambled(nodes.astype(np.uint64) ^ np.uint64(self.seed)) + np.uint64(depth)
        )
        keys = _scrambled(keys + np.arange(len(allowed), dtype=np.uint64)[:, np.newaxis] * _GOLDEN)
        keys[~allowed] = np.iinfo(np.uint64).max
        return allowed & (
            keys <= np.partition(keys, self.per_split - 1, axis=0)[self.per_split - 1]
        )


def _scrambled(words: np.ndarray) -> np.ndarray:
    """The finaliser of SplitMix64 (Steele, Lea and Flood 2014)."""
    words = (words ^ (words >> 30)) * np.uint64(0xBF58476D1CE4E5B9)
    words = (words ^ (words >> 27)) * np.uint64(0x94D049BB133111EB)
    return words ^ (words >> 31)
