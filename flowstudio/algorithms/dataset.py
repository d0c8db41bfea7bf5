"""Training data as the learners take it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.signedinteger[Any]]
Mask = NDArray[np.bool_]

#: Told the share of the work that is done, from any thread. It may raise, to cancel.
Progress = Callable[[float], None]

#: Rank, class and row share one 64-bit word (see `trees.entries`), which sets these limits.
ROW_BITS = 26
CLASS_BITS = 11
MOST_ROWS = (1 << ROW_BITS) - 1
MOST_CLASSES = 1 << CLASS_BITS


def unwatched(done: float) -> None:
    """The progress of work that nobody follows."""


@dataclass(frozen=True)
class Dataset:
    """Inputs and a target for each row."""

    values: Floats
    """Shape (fields, rows). A category is its code, and NaN is missing."""
    categories: Integers
    """For each field, its number of categories, or 0 if its values are ordered."""
    labels: Integers
    """The class of each row, from 0."""
    classes: int
    weights: Floats
    """A row of weight 0 takes no part, and a whole weight equals repeated rows."""

    @property
    def fields(self) -> int:
        return int(self.values.shape[0])

    @property
    def rows(self) -> int:
        return int(self.values.shape[1])
