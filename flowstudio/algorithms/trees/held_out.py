"""What each node of a tree would lose, as a leaf, on rows that it did not learn from."""

import numpy as np

from ..compiled import kernel
from ..dataset import Dataset, Floats, Integers
from ..decisions import Decision
from .assembly import Grown
from .scoring import Trail, descend, stops
from .tree import Tree


def training_loss(tree: Tree, decision: Decision) -> Floats:
    return tree.moments[:, 1].copy() if tree.predicts_numbers else decision.loss(tree.counts)


def held_out_loss(grown: Grown, data: Dataset, decision: Decision) -> Floats:
    """Shape (nodes, 2): the sums of the rows' losses and of their squares."""
    tree = grown.tree
    nodes, sums = np.empty(data.rows, np.int64), np.zeros((tree.size, 2))
    stops(tree, grown.surrogates, data.values, nodes)
    if data.targets is None:
        predicted = decision.choose(tree.deciding_counts()).astype(np.float64)
        actual, losses = data.labels.astype(np.float64), decision.losses(data.classes)
    else:
        predicted, actual, losses = tree.moments[:, 0].copy(), data.targets, np.empty((0, 0))
    _add_losses(
        tree,
        tree.shares(),
        tree.parents(),
        data.values,
        data.weights,
        nodes,
        (predicted, actual, losses),
        Trail.for_tree(tree),
        sums,
    )
    return sums


@kernel
def _add_losses(
    tree: Tree,
    shares: Floats,
    parents: Integers,
    values: Floats,
    weights: Floats,
    nodes: Integers,
    judging: tuple[Floats, Floats, Floats],
    trail: Trail,
    sums: Floats,
) -> None:
    predicted, actual, losses = judging
    for row in range(len(nodes)):
        for part in range(descend(tree, shares, values, row, nodes[row], trail)):
            node, weight = trail.leaves[part], weights[row] * trail.parts[part]
            while True:
                if tree.moments.shape[1]:
                    loss = (predicted[node] - actual[row]) ** 2
                elif len(losses):
                    loss = losses[int(predicted[node]), int(actual[row])]
                else:
                    loss = 0.0 if predicted[node] == actual[row] else 1.0
                sums[node, 0] += weight * loss
                sums[node, 1] += weight * loss * loss
                if node == 0:
                    break
                node = parents[node]
