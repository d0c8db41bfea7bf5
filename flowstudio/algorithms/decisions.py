"""From class frequencies to a prediction, with priors and misclassification costs."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from .dataset import Floats, Integers


def likeliest(scores: Floats) -> Integers:
    """The class with the highest score in each row. Ties go to the first class."""
    from .highest import find_highest

    places = np.empty(len(scores), np.int64)
    find_highest(scores, places)
    return places


def normalised(amounts: Floats) -> Floats:
    """Summed class by class, so that a row's last digit does not depend on the other rows."""
    return amounts / reduce(np.add, amounts.T)[:, np.newaxis]


@dataclass(frozen=True)
class Decision:
    """None stands for the training data's own priors, and for equal costs."""

    scale: Floats | None = None
    """For each class, its prior over its share of the training weight."""
    costs: Floats | None = None
    """[i, j] is the cost of calling a j an i."""

    def adjusted(self, frequencies: Floats) -> Floats:
        """Frequencies as they would be under the priors."""
        return frequencies if self.scale is None else normalised(frequencies * self.scale)

    def losses(self, classes: int) -> Floats:
        """[i, j] is what one training row of class j adds when i is predicted. Empty if plain."""
        if self.scale is None and self.costs is None:
            return np.empty((0, 0))
        costs = 1 - np.eye(classes) if self.costs is None else self.costs
        return costs if self.scale is None else costs * self.scale

    def choose(self, counts: Floats) -> Integers:
        """The class of least expected cost, for each row of training counts or frequencies."""
        losses = self.losses(counts.shape[1])
        return likeliest(-(counts @ losses.T) if losses.size else counts)

    def loss(self, counts: Floats) -> Floats:
        """What that choice costs."""
        losses = self.losses(counts.shape[1])
        if losses.size:
            return (counts @ losses.T).min(axis=1)
        return counts.sum(axis=1) - counts.max(axis=1)

    def emphasis(self, class_weights: Floats) -> Floats:
        """Row weights by class that stand in for the losses: exactly so for two classes."""
        losses = self.losses(len(class_weights))
        if not losses.size or not losses.any():
            return np.ones(len(class_weights))
        emphasis = np.maximum(losses.sum(axis=0), 1e-6 * losses.max())
        return emphasis / np.average(emphasis, weights=class_weights)
