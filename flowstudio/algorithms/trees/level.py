"""What the grower and the split searches hand each other."""

from typing import NamedTuple

import numpy as np

from ..dataset import Floats, Integers, Mask


class Level(NamedTuple):
    """Open nodes of one depth. A node's cases are adjacent, as are its entries in each field."""

    starts: Integers
    """Where each node's cases start, and where the last node's end."""
    counts: Floats
    """Shape (nodes, classes)."""
    plain: Mask
    """For each node, whether all its cases have weight 1."""
    rows: Integers
    labels: Integers
    weights: Floats
    entries: Integers
    """Shape (fields, any). Levels of several branches may each own a stretch of one array."""
    places: Integers
    """Like `starts`, for the entries."""


class Candidates(NamedTuple):
    """The best split of each node on each field. All but the last have shape (fields, nodes)."""

    gain: Floats
    """For each unit of the node's weight. 0 where the field offers no split."""
    split_entropy: Floats
    branches: Integers
    position: Integers
    """For an ordered field, how many of the node's entries go left."""
    grouping: Integers
    """Shape (fields, cases). From a node's start, the branch of each category that it holds."""

    @classmethod
    def empty(cls, level: Level) -> "Candidates":
        shape = len(level.entries), len(level.counts)
        return cls(
            gain=np.zeros(shape),
            split_entropy=np.empty(shape),
            branches=np.empty(shape, np.int64),
            position=np.empty(shape, np.int64),
            grouping=np.empty((len(level.entries), len(level.rows)), np.int32),
        )
