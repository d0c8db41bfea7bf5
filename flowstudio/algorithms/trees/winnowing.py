"""Winnowing: leaving out the fields that do a tree no good, before it is learned."""

from dataclasses import replace

import numpy as np

from ..dataset import Dataset, Floats, Mask
from ..progress import Progress, portion
from ..sampling import folds_of, records_in
from .learner import LearnedTree, TreeLearner
from .scoring import score
from .tree import LEAF


def winnow(learner: TreeLearner, data: Dataset, progress: Progress) -> Mask:
    """The fields to keep, judged by a tree of one half of the rows on the other half.

    A field goes if that tree does not test it, or does better when it is missing. If a tree of
    the remaining fields then does worse, all are kept.
    """
    everything = np.ones(data.fields, np.bool_)
    if records_in(data) < 2:
        return everything
    half = folds_of(data, 2, learner.options.seed)(1)
    training, judging = data.weighted(1 - half), data.part(half)
    learner = learner.changed(keeps_rivals=False, keeps_verdicts=False)

    def errors(learned: LearnedTree, columns: list[Floats]) -> float:
        counts = learned.tree.deciding_counts()
        frequencies = counts / counts.sum(axis=1, keepdims=True)
        outcomes, of_row, _ = score(learned.tree, None, frequencies, columns, judging.rows)
        is_wrong = learner.options.decision.choose(outcomes)[of_row] != judging.labels
        return float(judging.weights[is_wrong].sum())

    first, columns = learner.learn(training, portion(progress, 0, 0.5)), list(judging.values)
    base, kept = errors(first, columns), ~everything
    for field in np.unique(first.tree.field[first.tree.field != LEAF]):
        progress(0.5)
        without = [*columns[:field], np.full(judging.rows, np.nan), *columns[field + 1 :]]
        kept[field] = errors(first, without) >= base
    if not kept.any():
        return everything
    second = replace(learner, usable=kept).learn(training, portion(progress, 0.5, 1))
    return kept if errors(second, columns) <= base else everything
