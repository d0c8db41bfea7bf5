"""The cost-complexity sequence of a tree (Breiman, Friedman, Olshen and Stone 1984)."""

import math
from typing import NamedTuple

import numpy as np

from ..compiled import kernel, routine
from ..dataset import TOLERANCE, Floats, Integers
from .reshaping import cut_below
from .tree import LEAF, Tree


class Links(NamedTuple):
    """The splits in the order in which they give way, down to the root."""

    nodes: Integers
    complexity: Floats
    """The loss added for each leaf saved. It never falls."""
    added_loss: Floats
    saved_leaves: Floats


class _Subtrees(NamedTuple):
    loss: Floats
    leaves: Floats
    complexity: Floats
    weakest: Floats
    """The least complexity of any split in the subtree."""


def weakest_links(tree: Tree, loss: Floats) -> Links:
    """`loss` is what each node would cost as a leaf."""
    size = tree.size
    leaves = (tree.weights() > 0).astype(np.float64)
    subtrees = _Subtrees(loss.copy(), leaves, np.full(size, np.inf), np.full(size, np.inf))
    links = Links(np.empty(size, np.int64), *np.empty((3, size)))
    count = _cut_in_turn(tree, tree.parents(), loss, subtrees, links)
    return Links._make(array[:count] for array in links)


def prune_globally(tree: Tree, categories: Integers, loss: Floats) -> Tree:
    """Cut weakest links while the added training loss stays within one standard error.

    Tied links go together or not at all.
    """
    weights, leaves = tree.weights(), tree.field == LEAF
    # A loss is taken as so many errors at their mean cost.
    errors, total = (weights - tree.counts.max(axis=1))[leaves].sum(), loss[leaves].sum()
    allowed = total / errors * math.sqrt(errors * (1 - errors / weights[0])) if errors > 0 else 0
    links = weakest_links(tree, loss)
    slack = TOLERANCE * weights[0]
    count = int(np.searchsorted(links.added_loss.cumsum(), allowed + slack, "right"))
    if count < len(links.nodes):
        count = int(np.argmax(links.complexity >= links.complexity[count] - slack))
    return cut_below(tree, links.nodes[:count], categories)


def prune_to_size(tree: Tree, categories: Integers, loss: Floats, leaves: float) -> Tree:
    """Cut weakest links, tied ones together, to the size that is nearest in ratio to `leaves`.

    A link with many branches can take most of a tree with it, so the size may stay above.
    """
    links = weakest_links(tree, loss)
    now = np.count_nonzero((tree.field == LEAF) & (tree.weights() > 0))
    sizes = now - np.append(0, links.saved_leaves.cumsum())
    last = int(np.abs(np.log(np.maximum(sizes, 1) / leaves)).argmin()) - 1
    if last < 0:
        return tree
    is_cut = links.complexity <= links.complexity[last] + TOLERANCE * loss[0]
    return cut_below(tree, links.nodes[is_cut], categories)


@routine
def _sum_children(tree: Tree, loss: Floats, subtrees: _Subtrees, node: int) -> None:
    below = leaves = 0.0
    weakest = np.inf
    for child in range(tree.first_child[node], tree.first_child[node] + tree.child_count[node]):
        below += subtrees.loss[child]
        leaves += subtrees.leaves[child]
        weakest = min(weakest, subtrees.weakest[child])
    subtrees.loss[node], subtrees.leaves[node] = below, leaves
    subtrees.complexity[node] = max(loss[node] - below, 0.0) / max(leaves - 1, 1.0)
    subtrees.weakest[node] = min(weakest, subtrees.complexity[node])


@kernel
def _cut_in_turn(
    tree: Tree, parents: Integers, loss: Floats, subtrees: _Subtrees, links: Links
) -> int:
    for node in range(len(parents) - 1, -1, -1):
        if tree.field[node] != LEAF:
            _sum_children(tree, loss, subtrees, node)
    count = 0
    while subtrees.weakest[0] < np.inf:
        node, weakest = 0, subtrees.weakest[0]
        while subtrees.complexity[node] != weakest:
            node = tree.first_child[node]
            while subtrees.weakest[node] != weakest:
                node += 1
        links.nodes[count], links.complexity[count] = node, weakest
        links.added_loss[count] = max(loss[node] - subtrees.loss[node], 0.0)
        links.saved_leaves[count] = subtrees.leaves[node] - 1
        count += 1
        subtrees.loss[node], subtrees.leaves[node] = loss[node], 1.0
        subtrees.complexity[node] = subtrees.weakest[node] = np.inf
        while node:
            node = parents[node]
            _sum_children(tree, loss, subtrees, node)
    return count
