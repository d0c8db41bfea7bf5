from dataclasses import replace

import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from flowstudio.algorithms.committee import TreeMember
from flowstudio.algorithms.dataset import Dataset
from flowstudio.algorithms.decisions import Decision
from flowstudio.algorithms.sampling import folds_of
from flowstudio.algorithms.trees import learner as tree_learner
from flowstudio.algorithms.trees.cost_complexity import Nesting
from flowstudio.algorithms.trees.criteria import BY_NAME, GINI
from flowstudio.algorithms.trees.entries import sort_fields
from flowstudio.algorithms.trees.learner import TreeLearner
from flowstudio.algorithms.trees.options import TreeOptions
from flowstudio.algorithms.trees.tree import LEAF, ORDERED

from . import plain
from .samples import as_regression, learned_tree, random_dataset

UNPRUNED = TreeOptions("cart", GINI, pruning="none")


def learn(data, **options):
    return TreeLearner(sort_fields(data), replace(UNPRUNED, **options)).learn(data)


def rows_by_node(learned, data):
    """By the scorer, so that growing and scoring are seen to agree."""
    tree = learned.tree
    leaves = TreeMember(tree, learned.surrogates).opinion(data.values, data.rows).places
    rows = [np.flatnonzero(leaves == node) for node in range(tree.size)]
    for node in reversed(range(tree.size)):
        rows[node] = np.concatenate([rows[node], *(rows[child] for child in tree.children(node))])
    return rows


def known_sides(tree, node, data, rows):
    values, start = data.values[tree.field[node], rows], tree.map_start[node]
    rows, values = rows[~np.isnan(values)], values[~np.isnan(values)]
    right = (
        values > tree.threshold[node]
        if start == ORDERED
        else tree.branch_of[start + values.astype(int)] == 1
    )
    return rows[~right], rows[right]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("criterion", ["gini", "entropy", "twoing", "error", "squared"])
def test_every_split_is_the_best_that_a_plain_search_finds(criterion, seed):
    data = random_dataset(seed, rows=70)
    data = as_regression(data) if criterion == "squared" else data
    learned = learn(data, criterion=BY_NAME.get(criterion, GINI), min_leaf=0.1, max_depth=5)
    tree, rows = learned.tree, rows_by_node(learned, data)
    assert tree.size > 5
    for node in range(tree.size):
        np.testing.assert_allclose(tree.counts[node], plain.counts_of(data, rows[node]), atol=1e-9)
        if tree.field[node] != LEAF:
            gains = plain.best_binary_gains(data, rows[node], criterion, 0.1)
            gain = plain.total_gain(data, known_sides(tree, node, data, rows[node]), criterion)
            assert gain == pytest.approx(max(gains), abs=1e-8)
            assert tree.field[node] == np.argmax(np.array(gains) > max(gains) - 1e-9)


@pytest.mark.parametrize("seed", range(12))
def test_surrogates_are_the_fields_that_agree_best(seed):
    data = random_dataset(seed, rows=80, gaps=0.15)
    learned = learn(data, max_depth=2, surrogates=3)
    tree, found, rows = learned.tree, learned.surrogates, rows_by_node(learned, data)
    for node in np.flatnonzero(tree.field != LEAF):
        left, right = known_sides(tree, node, data, rows[node])
        weights = data.weights[left].sum(), data.weights[right].sum()
        others = (field for field in range(data.fields) if field != tree.field[node])
        agreements = (plain.best_agreement(data, left, right, field) for field in others)
        useful = sorted(
            (a / sum(weights) for a in agreements if a > max(weights) + 1e-7), reverse=True
        )
        origin = tree.origin[node]
        assert found.agreement[origin][found.field[origin] != LEAF].tolist() == pytest.approx(
            useful[:3]
        )


def test_a_row_without_the_value_follows_a_reversed_surrogate_and_then_the_majority():
    x = np.arange(10.0)
    data = Dataset(np.array([x, -x]), np.zeros(2, int), (x > 6).astype(np.int32), 2, np.ones(10))
    learned = learn(data)
    gaps = [np.full(3, np.nan), np.array([-9, -1, np.nan])]
    assert TreeMember(learned.tree, learned.surrogates).opinion(gaps, 3).places.tolist() == [
        2,
        1,
        1,
    ]


@pytest.mark.parametrize("classes", [0, 2, 5])
@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_on_numbers_it_grows_scikit_learns_tree(classes, criterion):
    generator = np.random.default_rng(classes)
    x = generator.normal(size=(6, 4000)).astype(np.float32).astype(float)
    signal = x[0] * x[1] + x[2] + generator.normal(size=4000)
    # They keep splits from being tied. Unless their sums are exact, the peer splits pure nodes.
    weights = 1 + generator.integers(2**20, size=4000) / 2**20
    labels = np.searchsorted(np.quantile(signal, np.linspace(0, 1, classes + 1)[1:-1]), signal)
    data = Dataset(
        x,
        np.zeros(6, int),
        labels.astype(np.int32),
        classes or 1,
        weights,
        None if classes else signal,
    )
    limits = {"max_depth": 7, "min_weight_fraction_leaf": 30 / weights.sum()}
    peer = (
        DecisionTreeClassifier(criterion=criterion, **limits)
        if classes
        else DecisionTreeRegressor(**limits)
    )
    theirs = peer.fit(x.T, labels if classes else signal, weights).apply(x.T)
    learned = learn(data, criterion=BY_NAME[criterion], max_depth=7, min_leaf=30)
    ours = TreeMember(learned.tree, learned.surrogates).opinion(x, 4000).places
    assert (
        learned.tree.leaf_count() == peer.get_n_leaves() == len(set(zip(ours, theirs, strict=True)))
    )


def test_the_sizes_are_scikit_learns_pruning_path():
    data = as_regression(random_dataset(1, rows=300, gaps=0, weighted=False))
    data = replace(
        data,
        values=data.values[:1].astype(np.float32).astype(float),
        categories=data.categories[:1],
    )
    path = DecisionTreeRegressor(min_samples_leaf=5).cost_complexity_pruning_path(
        data.values.T, data.targets
    )
    sizes = learn(data, pruning="cost_complexity", min_leaf=5).sizes
    np.testing.assert_allclose(sizes.complexity, path.ccp_alphas, atol=1e-8)
    np.testing.assert_allclose(sizes.training_error, path.impurities)


def test_the_validation_error_is_that_of_trees_pruned_without_each_fold():
    data = random_dataset(2, rows=300, gaps=0.1, weighted=True)
    learner = TreeLearner(sort_fields(data), replace(UNPRUNED, pruning="cost_complexity", folds=4))
    learned, in_fold = learner.learn(data), folds_of(data, 4, seed=0)
    sizes = learned.sizes
    complexity, wrong = (
        np.sqrt(sizes.complexity[sizes.chosen] * sizes.complexity[sizes.chosen + 1]),
        0,
    )
    for fold in range(4):
        tree, surrogates, _ = learner.grow(data.weighted(1 - in_fold(fold)))
        tree.field[Nesting.of(tree, Decision()).least <= complexity] = LEAF
        opinion = TreeMember(tree, surrogates).opinion(data.values, data.rows)
        is_wrong = Decision().choose(opinion.outcomes)[opinion.of_row] != data.labels
        wrong += data.weights @ (is_wrong * in_fold(fold))
    assert sizes.validation_error[sizes.chosen] == pytest.approx(wrong / data.weights.sum())
    assert sizes.validation_error[sizes.chosen] == pytest.approx(sizes.validation_error.min())
    assert sizes.leaves[sizes.chosen] == learned.tree.leaf_count()


def test_one_standard_error_and_a_held_back_third_choose_sensible_sizes(monkeypatch):
    data = random_dataset(0, rows=3000, gaps=0, weighted=False)
    data = replace(data, labels=(data.labels >= data.classes / 2).astype(np.int32), classes=2)
    full, best = learn(data).tree.size, learn(data, pruning="cost_complexity").tree.size
    assert (
        1
        < learn(data, pruning="cost_complexity", within_standard_error=True).tree.size
        < best
        < full / 2
    )
    monkeypatch.setattr(tree_learner, "_MANY_ROWS", 1000)
    assert 1 < learn(data, pruning="cost_complexity").tree.size < full / 2


def test_many_categories_of_many_classes_are_divided_without_trying_all_subsets():
    shops = np.repeat(np.arange(200), 4)
    labels = np.random.default_rng(0).integers(0, 3, 200)[shops].astype(np.int32)
    data = Dataset(shops[None].astype(float), np.array([200]), labels, 3, np.ones(800))
    assert np.count_nonzero(learned_tree(data, UNPRUNED).counts[1:], axis=1).tolist() in (
        [1, 2, 1, 1],
        [2, 1, 1, 1],
    )


def test_priors_weigh_the_classes_but_not_the_size_of_a_leaf():
    data = random_dataset(4, rows=400, gaps=0, weighted=False)
    scale = np.linspace(0.1, 4, data.classes)
    with_priors = learned_tree(
        data, replace(UNPRUNED, min_leaf=0.01, max_depth=4, decision=Decision(scale))
    )
    weighted = learned_tree(
        data.weighted(scale[data.labels]), replace(UNPRUNED, min_leaf=0.01, max_depth=4)
    )
    assert sorted((with_priors.counts @ scale).round(6)) == sorted(weighted.weights().round(6))
    assert (
        learned_tree(data, replace(UNPRUNED, min_leaf=25, decision=Decision(scale))).weights().min()
        >= 25
    )


def test_a_large_mean_costs_the_target_no_precision():
    data = as_regression(random_dataset(3, rows=300))
    shifted = replace(data, targets=data.targets + 1e7)
    options = replace(UNPRUNED, min_leaf=10)
    assert (
        learned_tree(data, options).field.tolist() == learned_tree(shifted, options).field.tolist()
    )
