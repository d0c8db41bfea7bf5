"""What pruning decided at each split, and the two estimates that it compared."""

from typing import NamedTuple

import numpy as np

from ..dataset import Floats, Integers

UNDECIDED, KEPT, REPLACED, RAISED = range(4)


class Verdicts(NamedTuple):
    """For each node of the tree as it was grown."""

    outcome: Integers
    as_leaf: Floats
    as_subtree: Floats

    @classmethod
    def undecided(cls, size: int) -> "Verdicts":
        return cls(np.zeros(size, np.int8), np.zeros(size), np.zeros(size))
