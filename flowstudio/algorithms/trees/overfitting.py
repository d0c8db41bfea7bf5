"""The error of every size of one tree, on the rows that grew it and on others."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..dataset import Dataset, Floats, Integers
from ..decisions import Decision
from .assembly import Grown
from .cost_complexity import Nesting
from .held_out import held_out_loss


class Losses(NamedTuple):
    leaves: Integers
    """Of the nested subtrees that cutting weakest links gives, smallest first."""
    sums: list[Floats]
    """For each set of rows and each size: the weight of the errors, or the squared error."""


def losses_by_size(grown: Grown, sets: Sequence[Dataset]) -> Losses:
    plain, tree = Decision(), grown.tree
    nesting = Nesting.of(tree, plain)
    complexity = np.unique(nesting.least)
    losses = (held_out_loss(grown, data, plain)[:, 0] for data in sets)
    sizes, *sums = nesting.sums(np.array([np.sign(tree.weights()), *losses]), complexity)
    leaves = sizes.round().astype(np.int64)
    return Losses(leaves[::-1], [own[::-1] for own in sums])
