from dataclasses import replace

import numpy as np
import pytest

from flowstudio.algorithms.dataset import Dataset
from flowstudio.algorithms.decisions import Decision, likeliest
from flowstudio.algorithms.trees import confidence_pruning, growth, learner
from flowstudio.algorithms.trees.error_limit import Confidence, estimated_errors
from flowstudio.algorithms.trees.options import TreeOptions
from flowstudio.algorithms.trees.scoring import score
from flowstudio.algorithms.trees.tree import LEAF, ORDERED, Tree
from flowstudio.algorithms.trees.weakest_links import prune_globally

from .plain_c50 import PlainC50, flattened
from .samples import assert_same_tree, learned_tree, random_dataset

DEFAULTS = TreeOptions()


@pytest.mark.parametrize("seed", range(120))
def test_the_compiled_tree_is_the_plain_one(seed, monkeypatch):
    monkeypatch.setattr(learner, "merge_sibling_leaves", lambda tree, *others: tree)
    data = random_dataset(seed, rows=700 if seed % 40 == 0 else None)
    if seed % 10 == 5:
        data = replace(data, weights=data.weights * 25)  # Into the blend of the two floors.
    tree = learned_tree(data, TreeOptions(global_pruning=False))
    fields, thresholds, counts = flattened(PlainC50(data).tree())
    assert tree.field.tolist() == fields
    assert tree.threshold.tolist() == thresholds
    np.testing.assert_allclose(tree.counts, counts, atol=1e-8)


@pytest.mark.parametrize("seed", range(30))
def test_row_order_does_not_matter(seed):
    data = random_dataset(seed, rows=600)
    shuffled = data.take(np.random.default_rng(1).permutation(data.rows))
    assert_same_tree(learned_tree(data, DEFAULTS), learned_tree(shuffled, DEFAULTS))


@pytest.mark.parametrize("seed", range(30))
def test_a_whole_weight_equals_repeated_rows(seed):
    data = random_dataset(seed, rows=300, weighted=False)
    times = np.random.default_rng(seed).integers(0, 4, data.rows)
    repeated = data.take(np.repeat(np.arange(data.rows), times))
    weighted = replace(data, weights=times.astype(float))
    assert_same_tree(learned_tree(weighted, DEFAULTS), learned_tree(repeated, DEFAULTS))


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("unit", [1e-9, 0.1, 3e7])
def test_the_unit_of_a_field_does_not_matter(seed, unit):
    data = random_dataset(seed, rows=400)
    scale = np.where(data.categories > 0, 1, unit)
    tree = learned_tree(data, DEFAULTS)
    scaled = learned_tree(replace(data, values=data.values * scale[:, None]), DEFAULTS)
    assert_same_tree(tree._replace(threshold=tree.threshold * scale[tree.field]), scaled)


@pytest.mark.parametrize("gaps", [0, 0.05, 0.4])
def test_threads_and_job_sizes_do_not_matter(gaps, monkeypatch):
    data = random_dataset(3, rows=12_000, gaps=gaps)
    monkeypatch.setenv("FLOWSTUDIO_THREADS", "1")
    alone = learned_tree(data, DEFAULTS)
    monkeypatch.setenv("FLOWSTUDIO_THREADS", "3")
    monkeypatch.setattr(growth, "_SMALL_JOB", 3000)
    monkeypatch.setattr(confidence_pruning, "_SMALL_JOB", 6000)
    monkeypatch.setattr(confidence_pruning, "_STINT", 1000)
    assert alone.size > 100
    assert_same_tree(alone, learned_tree(data, DEFAULTS))


def test_progress_can_stop_the_training():
    def stop(done):
        if done > 0.3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        learned_tree(random_dataset(0, rows=100_000, gaps=0), DEFAULTS, stop)


def test_a_tree_may_be_thousands_of_levels_deep():
    stripes = np.arange(120_000) // 60
    labels = (stripes % 2).astype(np.int32)
    data = Dataset(stripes[None].astype(float), np.array([0]), labels, 2, np.ones(len(labels)))
    tree = learned_tree(data, DEFAULTS)
    assert tree.depth() > 1000
    outcomes, of_row, _ = score(tree, None, tree.counts, data.values, data.rows)
    assert (likeliest(outcomes)[of_row] == labels).all()


@pytest.mark.parametrize(("weight", "limit"), [(1, 0.750), (6, 0.206), (9, 0.143)])
def test_a_pure_leaf_has_the_exact_binomial_limit(weight, limit):
    estimate = estimated_errors.py_func(weight, 0, Confidence.of(0.25))
    assert estimate / weight == pytest.approx(limit, abs=5e-4)


def two_levels(*leaves):
    """A root over two splits of two leaves each."""
    leaves = np.array(leaves, float)
    counts = np.vstack([leaves.sum(0), leaves[:2].sum(0), leaves[2:].sum(0), leaves])
    splits = np.array([2, 2, 2, 0, 0, 0, 0])
    field = np.where(splits, 0, LEAF)
    first = splits.cumsum() - splits + 1
    return Tree(
        field,
        np.zeros(7),
        first,
        splits,
        np.full(7, ORDERED),
        field[:0],
        counts,
        counts[:, :0],
        field,
    )


def globally_pruned(tree):
    return prune_globally(tree, np.array([0]), Decision().loss(tree.counts))


def test_global_pruning_cuts_links_within_one_standard_error():
    # 10 errors in 114 rows allow 3.02 more. The links cost 2 and 3.
    tree = two_levels((50, 5), (0, 2), (5, 49), (3, 0))
    assert globally_pruned(tree).counts[1:3].tolist() == [[50, 7], [8, 49]]
    assert globally_pruned(tree).field.tolist() == [0, LEAF, 0, LEAF, LEAF]


def test_tied_links_go_together_or_not_at_all():
    assert globally_pruned(two_levels((50, 5), (0, 2), (5, 50), (2, 0))).size == 7
    assert globally_pruned(two_levels((50, 5), (0, 1), (5, 50), (1, 0))).size == 3


def test_a_row_with_a_gap_mixes_its_leaves_by_their_training_shares():
    tree = two_levels((6, 0), (0, 2), (1, 1), (0, 10))
    frequencies = tree.counts / tree.weights()[:, None]
    outcomes, of_row, _ = score(tree, None, frequencies, [np.array([-1.0, np.nan, 1.0])], 3)
    np.testing.assert_allclose(outcomes[of_row], [[1, 0], [7 / 20, 13 / 20], [0, 1]])
