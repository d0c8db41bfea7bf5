"""The flat format of every tree, binary or multiway."""

from typing import NamedTuple

import numpy as np

from ..dataset import Floats, Integers, Mask

LEAF = -1
ORDERED = -1
#: The branch of a category that a binary split did not meet. It is treated as missing there.
UNMET = -1


class Tree(NamedTuple):
    """Parallel arrays over the nodes, breadth first from the root. Siblings are adjacent."""

    field: Integers
    """The field that the node tests, or `LEAF`."""
    threshold: Floats
    """For an ordered field: a value at or below it takes the first of two branches."""
    first_child: Integers
    child_count: Integers
    map_start: Integers
    """Where the node's categories start in `branch_of`, or `ORDERED`."""
    branch_of: Integers
    """For each categorical split, the branch that each of the field's categories takes."""
    counts: Floats
    """Shape (nodes, classes): the training weight. A branch that no row took has none."""
    moments: Floats
    """For a numeric target, shape (nodes, 2): the mean and the squared error. Else no columns."""
    origin: Integers
    """The node's place in the tables that were made with the tree, such as its surrogates."""

    @property
    def predicts_numbers(self) -> bool:
        return bool(self.moments.shape[1])

    @property
    def size(self) -> int:
        return len(self.field)

    def weights(self) -> Floats:
        weights: Floats = self.counts.sum(axis=1)
        return weights

    def parents(self) -> Integers:
        """Each node's parent. The root is its own."""
        return np.concatenate([[0], np.repeat(np.arange(self.size), self.child_count)])

    def shares(self) -> Floats:
        """The part of a row with a missing value that each node takes from its parent."""
        weights = self.weights()
        above = weights[self.parents()]
        return np.divide(weights, above, out=np.zeros_like(weights), where=above > 0)

    def deciding_counts(self) -> Floats:
        """The counts that each node predicts from: its own, or its parent's if it has none."""
        nodes = np.where(self.weights() > 0, np.arange(self.size), self.parents())
        return self.counts[nodes]

    def leaf_count(self) -> int:
        return int(np.count_nonzero(self.field == LEAF))

    def depth(self) -> int:
        parents = self.parents()
        node, depth = self.size - 1, 0
        while node:
            node, depth = parents[node], depth + 1
        return depth

    def children(self, node: int) -> range:
        first = int(self.first_child[node])
        return range(first, first + int(self.child_count[node]))

    def editable(self) -> "Tree":
        return Tree._make(array.copy() for array in self)


class Surrogates(NamedTuple):
    """Tests that stand in for a binary split whose value is missing, best first.

    All but the last two have shape (origins, most).
    """

    field: Integers
    """`LEAF` after the last."""
    threshold: Floats
    flipped: Mask
    """A value above the threshold takes the first branch."""
    map_start: Integers
    agreement: Floats
    branch_of: Integers
    """`UNMET` for a category that tells nothing."""
    fallback: Integers
    """For each origin, the branch of a row that no surrogate can place."""


class Rivals(NamedTuple):
    """Shape (origins, most): the split that won, then its best competitors."""

    field: Integers
    """`LEAF` after the last."""
    threshold: Floats
    gain: Floats
    score: Floats


def map_starts(lengths: Integers) -> Integers:
    """Where stretches start if they lie end to end, or `ORDERED` for an empty one."""
    return np.where(lengths > 0, lengths.cumsum().reshape(lengths.shape) - lengths, ORDERED)


def gather_maps(pool: Integers, starts: Integers, lengths: Integers) -> tuple[Integers, Integers]:
    """The stretches of `pool` end to end, and their `map_starts`."""
    new_starts = map_starts(lengths)
    shifts = np.repeat(starts - new_starts, lengths)
    return pool[np.arange(len(shifts)) + shifts], new_starts
