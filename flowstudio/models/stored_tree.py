"""A tree's JSON form."""

from typing import Annotated, Self

import numpy as np
import pydantic

from ..algorithms.dataset import Integers
from ..algorithms.trees.tree import LEAF, ORDERED, Tree
from ..core.model import Value

Index = Annotated[int, pydantic.Field(ge=LEAF, lt=2**31)]
Weight = Annotated[float, pydantic.Field(ge=0, lt=1e300)]


class StoredTree(Value):
    """The arrays of `Tree` that cannot be worked out from the others."""

    field: tuple[Index, ...]
    threshold: tuple[float, ...]
    child_count: tuple[Index, ...]
    branch_of: tuple[Index, ...]
    counts: tuple[tuple[Weight, ...], ...]
    """For each class, its weight at each node."""

    @classmethod
    def of(cls, tree: Tree) -> Self:
        return cls(
            field=tree.field.tolist(),
            threshold=tree.threshold.tolist(),
            child_count=tree.child_count.tolist(),
            branch_of=tree.branch_of.tolist(),
            counts=tree.counts.T.tolist(),
        )

    def tree(self, categories: Integers) -> Tree:
        field = np.array(self.field, np.int64)
        child_count = np.array(self.child_count, np.int64)
        lengths = np.append(categories, 0)[field]
        return Tree(
            field=field,
            threshold=np.array(self.threshold, np.float64),
            first_child=child_count.cumsum() - child_count + 1,
            child_count=child_count,
            map_start=np.where(lengths > 0, lengths.cumsum() - lengths, ORDERED),
            branch_of=np.array(self.branch_of, np.int64),
            counts=np.ascontiguousarray(np.array(self.counts, np.float64).T),
        )

    def check(self, categories: Integers, classes: int) -> None:
        """Raise `ValueError` unless compiled code, which checks no index, can safely walk it."""
        sizes = {len(part) for part in (self.field, self.threshold, self.child_count, *self.counts)}
        if len(sizes) != 1 or 0 in sizes or not 0 < len(self.counts) == classes:
            raise ValueError("the arrays differ in length")
        if max(self.field) >= len(categories):
            raise ValueError("a split is on no field")
        tree = self.tree(categories)
        splits, mapped = tree.field != LEAF, tree.map_start != ORDERED
        if (
            np.where(mapped, tree.child_count < 2, tree.child_count != 2 * splits).any()
            or tree.child_count.sum() != tree.size - 1
            or (tree.first_child <= np.arange(tree.size))[splits].any()
        ):
            raise ValueError("the nodes do not form a tree")
        limits = np.repeat(tree.child_count[mapped], categories[tree.field[mapped]])
        if (
            len(limits) != len(tree.branch_of)
            or not ((tree.branch_of >= 0) & (tree.branch_of < limits)).all()
        ):
            raise ValueError("a category has no branch")
        weights = tree.weights()
        below = np.bincount(tree.parents()[1:], weights[1:], tree.size)
        if (
            weights[0] <= 0
            or (weights[splits] <= 0).any()
            or not np.allclose(below[splits], weights[splits])
        ):
            raise ValueError("the counts do not add up")
