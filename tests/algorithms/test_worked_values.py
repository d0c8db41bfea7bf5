import numpy as np
import pytest

from flowstudio.algorithms.dataset import Dataset
from flowstudio.algorithms.decisions import Decision
from flowstudio.algorithms.trees import replacement
from flowstudio.algorithms.trees.criteria import ENTROPY, ERROR, GINI, impurity
from flowstudio.algorithms.trees.error_limit import Confidence
from flowstudio.algorithms.trees.search import gains_of_cuts
from flowstudio.algorithms.trees.tree import LEAF, ORDERED, Tree
from flowstudio.algorithms.trees.verdicts import KEPT, REPLACED


def near(expected):
    return pytest.approx(expected, abs=5e-5)


def stump(*leaves):
    counts = np.array([np.sum(leaves, axis=0), *leaves], float)
    nodes = np.arange(len(counts))
    field, children = np.where(nodes, LEAF, 0), np.where(nodes, 0, len(leaves))
    return Tree(
        field,
        0.0 * nodes,
        1 + 0 * nodes,
        children,
        ORDERED + 0 * nodes,
        nodes[:0],
        counts,
        counts[:, :0],
        nodes,
    )


@pytest.mark.parametrize(
    ("counts", "gini", "entropy", "error"),
    [((1, 5), 0.2778, 0.6500, 1 / 6), ((2, 4), 0.4444, 0.9183, 1 / 3)],
)
def test_impurity_of_counts(counts, gini, entropy, error):
    found = [
        impurity(np.array([counts], float), criterion)[0] for criterion in (GINI, ENTROPY, ERROR)
    ]
    assert found == near([gini, entropy, error])


def test_gini_of_a_split():
    children, gain = np.array([[5.0, 2], [1, 4]]), np.empty(1)
    gains_of_cuts(GINI, children[:1], children.sum(axis=0), gain)
    assert impurity(children, GINI).tolist() == near([0.4082, 0.3200])
    assert 0.5 - gain[0] / 12 == near(0.3714)


def test_the_normal_estimate_prunes_the_textbooks_three_leaves():
    tree, confidence = stump((4, 2), (1, 1), (4, 2)), Confidence.of(0.25, is_normal=True)
    limits = replacement.upper_limits(tree, confidence, Decision())
    verdicts = replacement.judge(tree, limits)
    assert confidence.deviate == pytest.approx(1.15, abs=5e-3)
    assert (limits / tree.weights()).tolist() == pytest.approx(
        [0.504, 0.555, 0.907, 0.555], abs=6e-4
    )
    assert (verdicts.as_subtree[0] / 14, verdicts.outcome[0]) == (
        pytest.approx(0.605, abs=6e-4),
        REPLACED,
    )


@pytest.mark.parametrize(("penalty", "expected"), [(0.5, [0.3125, 0.3333]), (1, [0.4583, 0.4167])])
def test_pessimistic_error(penalty, expected):
    seven = stump((3, 0), (3, 1), (2, 1), (0, 2), (1, 2), (3, 1), (0, 5))
    four = stump((5, 2), (1, 4), (3, 0), (3, 6))
    verdicts = (
        replacement.judge(t, replacement.pessimistic(t, penalty, Decision())) for t in (seven, four)
    )
    assert [found.as_subtree[0] / 24 for found in verdicts] == near(expected)


def test_description_length_counts_tree_bits_and_error_bits():
    tree, data = (
        stump((30, 2), (1, 31)),
        Dataset(np.empty((16, 0)), np.zeros(16, int), np.empty(0, int), 2, np.empty(0)),
    )
    verdicts = replacement.judge(tree, *replacement.description_length(tree, data, Decision()))
    assert (verdicts.as_leaf[0], verdicts.as_subtree[0]) == (1 + 31 * 6, 4 + 2 + 3 * 6)


def test_costs_keep_a_split_that_saves_no_error():
    tree, costly = stump((90, 0), (7, 3)), Decision(costs=np.array([[0, 10], [1, 0]], float))
    outcomes = [
        replacement.judge(tree, replacement.pessimistic(tree, 0.5, d)).outcome[0]
        for d in (Decision(), costly)
    ]
    assert (outcomes, costly.choose(tree.counts).tolist()) == ([REPLACED, KEPT], [0, 0, 1])
