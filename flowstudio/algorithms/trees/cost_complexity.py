"""Choosing a tree's size by cost-complexity (Breiman, Friedman, Olshen and Stone 1984)."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..compiled import kernel
from ..dataset import TOLERANCE, Dataset, Floats, Integers
from ..decisions import Decision
from ..threads import spread
from .assembly import Grown
from .held_out import held_out_loss, training_loss
from .tree import LEAF, Tree
from .weakest_links import weakest_links


class Sizes(NamedTuple):
    """The nested subtrees, largest first. Errors are losses for each unit of weight."""

    leaves: Integers
    complexity: Floats
    training_error: Floats
    validation_error: Floats
    standard_error: Floats
    chosen: int


class Nesting(NamedTuple):
    """For each node, the complexities between which it is a leaf, for each unit of weight."""

    least: Floats
    most: Floats

    @classmethod
    def of(cls, tree: Tree, decision: Decision) -> "Nesting":
        loss = training_loss(tree, decision)
        links = weakest_links(tree, loss)
        # Rounded, so that links that are tied go together.
        grain = max(loss[0], 1e-300) * TOLERANCE
        least = np.where(tree.field == LEAF, 0.0, np.inf)
        least[links.nodes] = np.round(links.complexity / grain) * grain / tree.weights()[0]
        most = np.full(tree.size, np.inf)
        _inherit(tree.parents(), least, most)
        return cls(least, most)

    def sums(self, amounts: Floats, complexities: Floats) -> Floats:
        """For each row of `amounts`, its sum over the leaves at each ascending complexity."""
        size = len(complexities) + 1
        first, last = (np.searchsorted(complexities, own) for own in self)
        changes = [np.bincount(first, own, size) - np.bincount(last, own, size) for own in amounts]
        return np.maximum(np.cumsum(changes, axis=1)[:, :-1], 0.0)


class Trial(NamedTuple):
    """A tree grown without some rows, and its losses on those."""

    nesting: Nesting
    losses: Floats
    weight: float

    @classmethod
    def of(cls, grown: Grown, held_out: Dataset, decision: Decision) -> "Trial":
        losses = held_out_loss(grown, held_out, decision)
        return cls(Nesting.of(grown.tree, decision), losses, float(held_out.weights.sum()))


@kernel
def _inherit(parents: Integers, least: Floats, most: Floats) -> None:
    for node in range(1, len(parents)):
        most[node] = least[parents[node]]
        least[node] = min(least[node], most[node])


def choose_size(
    tree: Tree, trials: Sequence[Trial], decision: Decision, *, within_standard_error: bool
) -> tuple[Integers, Sizes]:
    """The nodes that become leaves. Of equally good sizes, the smallest is taken."""
    nesting = Nesting.of(tree, decision)
    complexity = np.unique(nesting.least)
    # Each subtree is tried at the geometric middle of its range.
    typical = np.append(np.sqrt(complexity[:-1]) * np.sqrt(complexity[1:]), np.finfo(float).max)
    weight = sum(trial.weight for trial in trials)
    sums = spread(lambda own: own.nesting.sums(own.losses.T, typical), trials, 10 * tree.size)
    mean, square = np.sum(sums, axis=0) / weight
    error = np.sqrt(np.maximum(square - mean**2, 0) / weight)
    best = np.flatnonzero(mean <= mean.min() + TOLERANCE * mean.max())[-1]
    if within_standard_error:
        best = np.flatnonzero(mean <= mean[best] + error[best] + TOLERANCE * mean.max())[-1]
    amounts = np.array([np.ones(tree.size), training_loss(tree, decision)])
    leaves, loss = nesting.sums(amounts, complexity)
    sizes = Sizes(
        leaves=leaves.round().astype(np.int64),
        complexity=complexity,
        training_error=loss / tree.weights()[0],
        validation_error=mean,
        standard_error=error,
        chosen=int(best),
    )
    return np.flatnonzero(nesting.least <= complexity[best]), sizes
