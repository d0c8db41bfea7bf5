"""The tests of a tree, in words."""

from collections.abc import Sequence

import numpy as np

from ..algorithms.trees.tree import ORDERED, Tree
from ..core.columns import label_of_number
from ..core.model import ModelField


def branch_conditions(tree: Tree, node: int, inputs: Sequence[ModelField]) -> list[str]:
    """One for each child. They are in the expression language's words, and so not translated."""
    known = inputs[tree.field[node]]
    start, threshold = tree.map_start[node], tree.threshold[node]
    if not known.categories:
        cut = label_of_number(threshold, known.storage)
        return [f"{known.name} <= {cut}", f"{known.name} > {cut}"]
    size = len(known.categories)
    branch_of = (
        np.arange(size) > threshold if start == ORDERED else tree.branch_of[start : start + size]
    )
    groups: list[list[str]] = [[] for _ in tree.children(node)]
    for label, branch in zip(known.categories, branch_of.tolist(), strict=True):
        groups[branch].append(label)
    return [membership(known.name, group) for group in groups]


def membership(name: str, labels: Sequence[str]) -> str:
    if len(labels) == 1:
        return f"{name} = {labels[0]}"
    shown = (f'"{label}"' if "," in label else label for label in labels)
    return f"{name} in [{', '.join(shown)}]"
