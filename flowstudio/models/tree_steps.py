"""The working of a tree learner on a small table."""

from collections.abc import Iterator

import numpy as np

from ..algorithms.binning.column import SortedColumn
from ..algorithms.dataset import Dataset, Floats
from ..algorithms.rules.paths import paths
from ..algorithms.trees import verdicts
from ..algorithms.trees.criteria import SQUARED_ERROR, impurity
from ..algorithms.trees.learner import LearnedTree
from ..algorithms.trees.search import gains_of_cuts
from ..core.columns import label_of_number
from ..core.fields import Storage
from . import steps
from .steps import Steps
from .training import TrainingSet
from .wording import conditions_text

_DECISIONS = {
    verdicts.KEPT: steps.KEPT,
    verdicts.REPLACED: steps.REPLACED,
    verdicts.RAISED: steps.RAISED,
}


def cut_steps(training: TrainingSet, criterion: int) -> Iterator[Steps]:
    """Every cut of every numeric field, over all the training rows that have a value."""
    for known, values in zip(training.inputs, training.data.values, strict=True):
        if not known.codes:
            yield cut_table(known.name, known.storage, training.data, values, criterion)


def cut_table(name: str, storage: Storage, data: Dataset, values: Floats, criterion: int) -> Steps:
    column = SortedColumn.of(values, data.labels, data.classes, data.weights)
    cuts = column.all_cuts()
    table = column.counts(cuts)
    weight = table.sum()
    if data.targets is None:
        before = impurity(table.sum(axis=0, keepdims=True), criterion)[0]
    else:
        is_known = ~np.isnan(values)
        weights, targets = data.weights[is_known], data.targets[is_known]
        distances = targets - np.average(targets, weights=weights)
        bins = np.searchsorted(column.points(cuts), values[is_known])
        table = np.column_stack([table, np.bincount(bins, weights * distances)])
        criterion, before = SQUARED_ERROR, np.average(distances**2, weights=weights)
    gains = np.empty(len(cuts))
    gains_of_cuts(criterion, table.cumsum(axis=0)[:-1], table.sum(axis=0), gains)
    rows = zip(
        column.points(cuts).tolist(), np.nan_to_num(gains / weight, posinf=0).tolist(), strict=True
    )
    return Steps.of(
        "cuts",
        name,
        (
            (label_of_number(cut, storage), max(float(before) - gain, 0.0), gain)
            for cut, gain in rows
        ),
    )


def pruning_steps(learned: LearnedTree, training: TrainingSet) -> Iterator[Steps]:
    """From the bottom up, as they were taken."""
    tree, found = learned.unpruned, learned.verdicts
    if tree is None or found is None:
        return
    weights = tree.weights()
    rows = [
        (
            conditions_text(path, training.inputs) or "*",
            float(weights[node]),
            float(found.as_leaf[node]),
            float(found.as_subtree[node]),
            _DECISIONS[found.outcome[node]],
        )
        for node, path in paths(tree, training.data.categories)
        if found.outcome[node] != verdicts.UNDECIDED
    ]
    yield Steps.of("pruning", "", reversed(rows))
