from dataclasses import replace

import numpy as np

from flowstudio.algorithms.dataset import Dataset
from flowstudio.algorithms.progress import unwatched
from flowstudio.algorithms.trees.entries import sort_fields
from flowstudio.algorithms.trees.learner import TreeLearner


def random_dataset(seed, rows=None, gaps=None, weighted=None):
    """Numbers with and without ties, and categories. What is not given is drawn from the seed."""
    generator = np.random.default_rng(seed)
    rows = rows or int(generator.integers(20, 160))
    classes = int(generator.choice([2, 2, 3, 6]))
    gaps = generator.choice([0, 0.1, 0.4]) if gaps is None else gaps
    weighted = generator.random() < 0.3 if weighted is None else weighted
    categories = np.array([0, 0, 0, 2, 3, 7])
    values = np.array(
        [
            generator.normal(size=rows),
            generator.normal(size=rows).round(1),
            generator.integers(0, 6, rows),
            *(generator.integers(0, count, rows) for count in categories[3:]),
        ]
    )
    signal = (
        values[0] + values[1] * (values[3] - 0.5) + values[2] / 3 + np.sin(values[5] * values[4])
    )
    signal += generator.normal(size=rows) / 2
    labels = np.searchsorted(np.quantile(signal, np.arange(1, classes) / classes), signal)
    values[generator.random(values.shape) < gaps] = np.nan
    weights = generator.uniform(0.2, 3, rows) if weighted else np.ones(rows)
    return Dataset(values, categories, labels.astype(np.int32), classes, weights)


def learned_tree(data, options, progress=unwatched):
    return TreeLearner(sort_fields(data), options).learn(data, progress).tree


def assert_same_tree(first, second):
    for name in ("field", "child_count", "branch_of", "threshold"):
        np.testing.assert_array_equal(getattr(first, name), getattr(second, name), name)
    np.testing.assert_allclose(first.counts, second.counts, rtol=1e-9, atol=1e-9)


def as_regression(data):
    targets = data.labels + np.random.default_rng(0).normal(size=data.rows) / 2
    return replace(data, labels=np.zeros_like(data.labels), classes=1, targets=targets)


def categorical_dataset(seed, rows=60):
    """With contradictory rows."""
    data = random_dataset(seed, rows, gaps=0)
    return replace(data, values=data.values[2:].copy(), categories=np.array([6, 2, 3, 7]))
