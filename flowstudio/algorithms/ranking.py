"""How well scores put the hits before the misses. Tied scores are one step, in any row order."""

from typing import NamedTuple, Self

import numpy as np

from .dataset import Floats, Integers, Mask


class Ranking(NamedTuple):
    """The rows from the highest score down. The sums start with 0, before any row is taken."""

    scores: Floats
    """The distinct scores, descending."""
    hits: Floats
    misses: Floats

    @classmethod
    def of(cls, scores: Floats, is_hit: Mask, weights: Floats) -> Self:
        """No score may be missing, and no weight 0."""
        if len(weights) and weights.min() == weights.max():
            # Sorting values is several times quicker than sorting rows by them.
            ascending = np.sort(scores)
            starts = _starts(ascending)
            distinct, of_hits = ascending[starts], np.sort(scores[is_hit])
            hits = len(of_hits) - np.searchsorted(of_hits, distinct)
            sums = hits * weights[0], (len(scores) - starts - hits) * weights[0]
        else:
            order = np.argsort(scores)
            ascending, weights, is_hit = scores[order], weights[order], is_hit[order]
            starts = _starts(ascending)
            distinct = ascending[starts]
            sums = _onwards(weights * is_hit)[starts], _onwards(weights * ~is_hit)[starts]
        return cls(distinct[::-1], np.append(0.0, sums[0][::-1]), np.append(0.0, sums[1][::-1]))

    @property
    def taken(self) -> Floats:
        return self.hits + self.misses

    @property
    def has_both(self) -> bool:
        return bool(self.hits[-1] > 0 and self.misses[-1] > 0)

    def auc(self) -> float | None:
        """The chance that a hit scores above a miss, with a tie as a half."""
        if not self.has_both:
            return None
        return float(np.trapezoid(self.hits / self.hits[-1], self.misses / self.misses[-1]))

    def ks(self) -> float | None:
        """The widest gap between the two distributions of scores."""
        if not self.has_both:
            return None
        return float(np.abs(self.hits / self.hits[-1] - self.misses / self.misses[-1]).max())

    def step_at(self, cutoff: float) -> int:
        """The step that has taken every score of `cutoff` or more."""
        return int(np.count_nonzero(self.scores >= cutoff))

    def band_ends(self, count: int) -> Integers:
        """The steps nearest to `count` equal shares of the weight, from 0. Ties make them fewer."""
        taken = self.taken
        wanted = np.linspace(0, taken[-1], count + 1)[1:-1]
        above = np.searchsorted(taken, wanted)
        nearest = above - (wanted - taken[above - 1] < taken[above] - wanted)
        return np.unique([0, *nearest, len(self.scores)])

    def outline(self, points: int) -> Integers:
        """Enough steps to draw it by: all, or those on both sides of `points` even shares."""
        taken = self.taken
        if len(taken) <= 2 * points:
            return np.arange(len(taken))
        above = np.searchsorted(taken, np.linspace(0, taken[-1], points + 1)[1:])
        return np.unique([0, *above, *(above - 1)])

    def best(self) -> Self:
        """Of the same rows, if every hit came first."""
        hits, misses = self.hits[-1], self.misses[-1]
        return type(self)(np.array([1.0, 0.0]), np.array([0, hits, hits]), np.array([0, 0, misses]))

    def baseline(self) -> Self:
        """Of the same rows, if all had one score."""
        return type(self)(np.zeros(1), self.hits[[0, -1]], self.misses[[0, -1]])


def _starts(ascending: Floats) -> Integers:
    return np.flatnonzero(np.append(True, ascending[1:] != ascending[:-1])[: len(ascending)])


def _onwards(amounts: Floats) -> Floats:
    return amounts[::-1].cumsum()[::-1]


def mean_auc(chances: Floats, actual: Integers, weights: Floats) -> float | None:
    """Each class against the rest, averaged over those that occur. `chances` has a row a class."""
    areas = [
        Ranking.of(own, actual == label, weights).auc()
        for label, own in enumerate(chances[:1] if len(chances) == 2 else chances)
    ]
    known = [area for area in areas if area is not None]
    return float(np.mean(known)) if known else None
