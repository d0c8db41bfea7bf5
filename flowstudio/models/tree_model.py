"""A classification tree as a model."""

from collections.abc import Callable
from typing import Self

import numpy as np
import pydantic

from ..algorithms.dataset import Floats
from ..algorithms.trees.tree import LEAF, Tree, likeliest
from ..core.model import Model, Outcomes, Signature
from ..core.report import Outline, OutlineLine, Report, text_of
from ..core.table import Table
from ..core.text import tr
from .conditions import branch_conditions
from .encoding import category_counts, columns_for
from .stored_tree import StoredTree
from .summary import summary_of
from .training import TrainingSet


class TreeModel(Model):
    kind = "tree"

    tree: StoredTree

    @classmethod
    def of(cls, tree: Tree, training: TrainingSet, prefix: str) -> Self:
        """It needs only the fields that the tree tests."""
        used, renumbered = np.unique(np.append(tree.field, LEAF), return_inverse=True)
        return cls(
            signature=Signature(prefix=prefix, target=training.target),
            inputs=tuple(training.inputs[field] for field in used[1:]),
            records=training.data.rows,
            tree=StoredTree.of(tree._replace(field=renumbered[:-1] - 1)),
        )

    @pydantic.model_validator(mode="after")
    def _is_sound(self) -> Self:
        self.tree.check(category_counts(self.inputs), len(self.signature.target.categories))
        return self

    def flat(self) -> Tree:
        return self.tree.tree(category_counts(self.inputs))

    def score(self, table: Table, note: Callable[[str], None]) -> Outcomes:
        """Over several leaves, raw frequencies and sizes are mixed first, and smoothed after."""
        from ..algorithms.trees.scoring import score

        tree = self.flat()
        mixed, index = score(
            tree, _frequencies(tree), columns_for(self.inputs, table, note), len(table)
        )
        probabilities = _laplace(mixed)
        predicted = likeliest(probabilities)
        return Outcomes(index, predicted, probabilities.max(axis=1), probabilities)

    def report(self) -> Report:
        tree = self.flat()
        probabilities = _laplace(_frequencies(tree))
        predicted, weights = likeliest(probabilities), tree.weights()
        errors = weights - tree.counts[np.arange(tree.size), predicted]
        classes = self.signature.target.categories
        lines = []
        waiting = [(0, 0, tr("All records"))]
        while waiting:
            node, depth, text = waiting.pop()
            records = text_of(round(float(weights[node]), 1))
            if tree.field[node] == LEAF:
                detail = tr(
                    "({records}; {errors} wrong; confidence {confidence:.0%})",
                    records=records,
                    errors=text_of(round(float(errors[node]), 1)),
                    confidence=probabilities[node].max(),
                )
                lines.append(OutlineLine(depth, text, classes[predicted[node]], detail))
                continue
            lines.append(OutlineLine(depth, text, detail=f"({records})"))
            branches = zip(
                tree.children(node), branch_conditions(tree, node, self.inputs), strict=True
            )
            waiting += reversed([(child, depth + 1, condition) for child, condition in branches])
        leaves, depth = tree.leaf_count(), tree.depth()
        summary, data = summary_of(self, [(tr("Leaves"), leaves), (tr("Depth"), depth)])
        rules = Outline(tr("Rules"), tuple(lines))
        return Report((rules, summary), data | {"leaves": leaves, "depth": depth})


def _frequencies(tree: Tree) -> Floats:
    """For each node, the share of each class and then the weight."""
    counts = tree.deciding_counts()
    weights = counts.sum(axis=1, keepdims=True)
    return np.hstack([counts / weights, weights])


def _laplace(frequencies: Floats) -> Floats:
    shares, weights = frequencies[:, :-1], frequencies[:, -1:]
    smoothed: Floats = (shares * weights + 1) / (weights + shares.shape[1])
    return smoothed
