"""Training data as the learners take it."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[np.signedinteger[Any]]
Mask = NDArray[np.bool_]

#: Rank, class and row share one 64-bit word (see `trees.entries`), which sets these limits.
ROW_BITS = 26
CLASS_BITS = 11
MOST_ROWS = (1 << ROW_BITS) - 1
MOST_CLASSES = 1 << CLASS_BITS

#: Sums of fractional weights differ in their last digits with the order of the rows, so amounts
#: that agree to this share of their total are equal.
TOLERANCE = 1e-10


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
    targets: Floats | None = None
    """The numbers to predict. If there are any, all rows are of one class."""
    repeats: Integers | None = None
    """For a frequency table, the records in each row. Folds and bags draw those, not rows."""
    groups: Integers | None = None
    """Rows with the same number, such as one customer's, are held back together."""

    @property
    def fields(self) -> int:
        return int(self.values.shape[0])

    @property
    def rows(self) -> int:
        return int(self.values.shape[1])

    def class_weights(self) -> Floats:
        return np.bincount(self.labels, self.weights, self.classes).astype(np.float64)

    def weighted(self, factors: Floats | Integers | Mask) -> "Dataset":
        """The same rows, so that one sort still serves. A factor of 0 leaves a row out."""
        return replace(self, weights=self.weights * factors)

    def part(self, shares: Floats) -> "Dataset":
        """Only the rows that have a share, with that share of their weight."""
        return self.weighted(shares).take(np.flatnonzero(shares * self.weights))

    def take(self, rows: Integers) -> "Dataset":
        return replace(
            self,
            values=self.values.take(rows, axis=1),
            labels=self.labels[rows],
            weights=self.weights[rows],
            repeats=None if self.repeats is None else self.repeats[rows],
            targets=None if self.targets is None else self.targets[rows],
            groups=None if self.groups is None else self.groups[rows],
        )
