"""What the grower and the split searches hand each other."""

from typing import NamedTuple, Protocol

import numpy as np

from ..dataset import TOLERANCE, Floats, Integers, Mask
from .tree import LEAF


class Level(NamedTuple):
    """Open nodes of one depth. A node's cases are adjacent, as are its entries in each field."""

    starts: Integers
    """Where each node's cases start, and where the last node's end."""
    counts: Floats
    """Shape (nodes, classes)."""
    moments: Floats
    """As in `Tree`."""
    plain: Mask
    """For each node, whether all its cases have weight 1."""
    rows: Integers
    labels: Integers
    weights: Floats
    targets: Floats
    """Empty unless the target is a number."""
    entries: Integers
    """Shape (fields, any). Levels of several branches may each own a stretch of one array."""
    places: Integers
    """Like `starts`, for the entries."""


class Candidates(NamedTuple):
    """The best split of each node on each field. All but the last have shape (fields, nodes)."""

    allowed: Mask
    """Whether the field is to be searched."""
    gain: Floats
    """For each unit of the node's weight."""
    split_entropy: Floats
    branches: Integers
    """0 where the field offers no split."""
    position: Integers
    """For an ordered field, how many of the node's entries go left."""
    grouping: Integers
    """Shape (fields, cases). From a node's start, the branch of each category that it holds."""

    @classmethod
    def empty(cls, level: Level, allowed: Mask) -> "Candidates":
        shape = len(level.entries), len(level.counts)
        return cls(
            allowed=allowed,
            gain=np.zeros(shape),
            split_entropy=np.ones(shape),
            branches=np.zeros(shape, np.int64),
            position=np.empty(shape, np.int64),
            grouping=np.empty((len(level.entries), len(level.rows)), np.int32),
        )


class SplitMethod(Protocol):
    """What distinguishes one tree learner from another while it grows."""

    cut_place: float
    """How far a threshold lies from the value below a cut towards the value above it."""
    is_binary: bool
    """A row with a missing value takes one branch, by surrogates, instead of all in parts."""

    def worth_splitting(self, counts: Floats) -> Mask:
        """Which nodes are searched at all, by their class counts. Never an empty one."""

    def search(self, level: Level, fields: range, found: Candidates) -> None:
        """Fill in the best split of each node on each of `fields`. Threads call this at once."""

    def scores(self, found: Candidates) -> Floats:
        """What the candidates compete on."""

    def choose(self, level: Level, found: Candidates) -> Integers:
        """The field on which each node splits, or `LEAF`."""


def highest(scores: Floats, found: Candidates) -> Integers:
    """For each node, the first field with the best score, or `LEAF` if none offers a split."""
    offered = np.where(found.branches > 0, scores, -1.0)
    best = offered.max(axis=0, initial=-1.0)
    is_best = offered >= best - TOLERANCE * (abs(best) + 1e-6)
    return np.where(best > -1.0, is_best.argmax(axis=0) if len(scores) else LEAF, LEAF)
