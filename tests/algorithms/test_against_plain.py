from dataclasses import replace

import numpy as np
import pytest

from flowstudio.algorithms.binning.chimerge import Stopping, chimerge, critical_value
from flowstudio.algorithms.binning.column import SortedColumn
from flowstudio.algorithms.binning.mdlp import mdlp_cuts
from flowstudio.algorithms.decisions import likeliest
from flowstudio.algorithms.progress import unwatched
from flowstudio.algorithms.rules.extraction import rules_from_tree
from flowstudio.algorithms.rules.prism import prism
from flowstudio.algorithms.rules.scoring import score_rules
from flowstudio.algorithms.trees.criteria import BY_NAME, ENTROPY
from flowstudio.algorithms.trees.options import TreeOptions

from . import plain
from .samples import categorical_dataset, learned_tree, random_dataset


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.parametrize("criterion", ["entropy", "gain_ratio", "gini", "error"])
def test_id3_is_the_plain_one(criterion, seed):
    data = categorical_dataset(seed)
    options = TreeOptions(
        "id3", BY_NAME.get(criterion, ENTROPY), criterion == "gain_ratio", 0.1, pruning="none"
    )
    tree, expected = learned_tree(data, options), plain.id3(data, criterion)
    assert tree.field.tolist() == [field for field, _ in expected]
    np.testing.assert_allclose(tree.counts, [counts for _, counts in expected])


@pytest.mark.parametrize("seed", range(25))
def test_prism_is_the_plain_one(seed):
    data = categorical_dataset(seed, rows=90)
    made = prism(data, unwatched)[1]
    tests = [(label, [(c.field, *c.categories) for c, _, _ in steps]) for label, steps in made]
    assert tests == plain.prism(data)


@pytest.mark.parametrize("seed", range(40))
def test_mdlp_is_the_plain_one(seed):
    data = random_dataset(seed, rows=150)
    data = replace(data, values=data.values.round(seed % 3), weights=data.weights * (1 + seed % 4))
    column = SortedColumn.of(data.values[0], data.labels, data.classes, data.weights)
    assert column.points(mdlp_cuts(column)).tolist() == pytest.approx(
        plain.mdlp(data, np.arange(data.rows))
    )


@pytest.mark.parametrize("seed", range(30))
@pytest.mark.parametrize("is_ordered", [True, False])
def test_chimerge_is_the_plain_one(is_ordered, seed):
    generator = np.random.default_rng(seed)
    counts = generator.poisson(generator.uniform(0, 4, (seed + 1, 2 + seed % 3)) ** 2).astype(float)
    counts[counts.sum(axis=1) == 0, 0] = 1
    critical = critical_value(0.05, counts.shape[1])
    owners = chimerge(counts, Stopping(critical, 0.0, 1, 99), is_ordered=is_ordered).owners(
        len(counts)
    )
    bins = [np.flatnonzero(owners == bin).tolist() for bin in range(owners.max() + 1)]
    assert bins == plain.chimerge(counts, critical, is_ordered)


def meets(data, conditions):
    rows = np.ones(data.rows, bool)
    for field, low, high, categories in conditions:
        values = data.values[field]
        rows &= (
            (values > low) & (values <= high) if categories is None else np.isin(values, categories)
        )
    return rows


@pytest.mark.parametrize("seed", range(20))
def test_rules_cover_what_they_say_need_each_condition_and_vote_as_stated(seed):
    data = random_dataset(seed, rows=400 + seed)
    found = rules_from_tree(learned_tree(data, TreeOptions(groups=seed % 2 == 0)), data, unwatched)

    def accuracy(conditions, label):
        counts = plain.counts_of(data, meets(data, conditions))
        return (counts[label] + 1) / (counts.sum() + 2)

    votes, first = np.zeros((data.rows, data.classes)), np.full(data.rows, -1)
    assert found.rules
    for rule in found.rules:
        assert rule.confidence == pytest.approx(accuracy(rule.conditions, rule.label))
        for dropped in rule.conditions if len(rule.conditions) > 1 else ():
            assert accuracy(set(rule.conditions) - {dropped}, rule.label) < rule.confidence
        rows = meets(data, rule.conditions)
        votes[rows, rule.label] += rule.confidence
        first[rows & (first < 0)] = rule.label
    assert (np.diff([rule.confidence for rule in found.rules]) < 1e-9).all()
    for first_hit, expected in ((False, likeliest(votes)), (True, first)):
        probabilities, _ = score_rules(
            found, data.categories, data.values, data.rows, first_hit=first_hit
        )
        expected = np.where(first < 0, found.default.argmax(), expected)
        assert (likeliest(probabilities) == expected).all()
