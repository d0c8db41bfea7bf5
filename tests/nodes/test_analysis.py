import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics

import flowstudio
from flowstudio.authoring import Grid, Paragraph

from ..support import TEXTBOOK, run_node, table_of, with_prediction

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:sklearn")

SEEDS = st.integers(0, 2**32)
WEIGHINGS = st.sampled_from(["none", "whole", "fractional"])


def close(expected):
    return pytest.approx(expected, abs=1e-9, nan_ok=True)


def weights_for(weighing, generator, rows):
    return {
        "none": np.ones(rows),
        "whole": generator.integers(0, 5, rows).astype(float),
        "fractional": generator.random(rows) * (generator.random(rows) > 0.1),
    }[weighing]


def scored(seed, weighing, classes):
    """A table with tied scores, weights and missing targets; and its counted rows as a frame."""
    generator = np.random.default_rng(seed)
    rows, labels = int(generator.integers(60, 200)), list("abcde"[:classes])
    actual = generator.integers(classes, size=rows)
    raw = generator.integers(1, 4, (rows, classes)) + np.eye(classes)[actual]
    chances = pd.DataFrame(raw / raw.sum(axis=1, keepdims=True), columns=labels)
    frame = chances.assign(
        y=np.where(generator.random(rows) < 0.1, None, np.array(labels)[actual]),
        said=chances.idxmax(axis=1),
        w=weights_for(weighing, generator, rows),
    )
    table = table_of({"y": "target", "w": "weight"}, y=frame.y.tolist(), w=frame.w.to_numpy())
    table = with_prediction(
        table, "C", frame.said, chances, true_value="b" if classes == 2 else None
    )
    return table, frame[frame.y.notna() & (frame.w > 0)]


def figures(table, model=0, **given):
    return run_node("output.analysis", table, **given).data["models"][model]["partitions"]["All"]


@settings(max_examples=60)
@given(SEEDS, WEIGHINGS, st.integers(2, 4))
def test_figures_of_classes_agree_with_scikit_learn(seed, weighing, classes):
    table, rows = scored(seed, weighing, classes)
    ours, labels = figures(table, costs={"a": {"b": 3}}), list("abcde"[:classes])
    pair, weighted = (rows.y, rows.said), {"sample_weight": rows.w}
    confusion = metrics.confusion_matrix(*pair, **weighted)
    assert np.array(ours["confusion"]) == close(confusion)
    assert ours["accuracy"] == close(metrics.accuracy_score(*pair, **weighted))
    assert ours["kappa"] == close(metrics.cohen_kappa_score(*pair, **weighted))
    assert ours["total_cost"] == close(ours["wrong"] + 2 * confusion[0, 1])
    scores = metrics.precision_recall_fscore_support(*pair, zero_division=np.nan, **weighted)
    by_class = np.array([list(own.values()) for own in ours["by_class"].values()], float)
    assert close(np.array(scores[:3])) == by_class.T
    chances = rows.b if classes == 2 else rows[labels]
    auc = metrics.roc_auc_score(rows.y, chances, multi_class="ovr", **weighted)
    assert (ours["auc"], ours["gini"]) == close((auc, 2 * auc - 1))


@settings(max_examples=60)
@given(SEEDS, WEIGHINGS, st.sampled_from([0, 0.4, 0.5, 1]))
def test_figures_of_scores_agree_with_scikit_learn(seed, weighing, cutoff):
    table, rows = scored(seed, weighing, 2)
    ours, is_hit, weighted = figures(table, cutoff=cutoff), rows.y == "b", {"sample_weight": rows.w}
    false, true, _ = metrics.roc_curve(is_hit, rows.b, drop_intermediate=False, **weighted)
    assert ours["ks"] == close(np.abs(true - false).max())
    at_cutoff = metrics.confusion_matrix(is_hit, rows.b >= cutoff, labels=[True, False], **weighted)
    assert np.array(ours["cutoff"]["confusion"]) == close(at_cutoff)
    for band in ours["bands"]:
        inside = rows.b.between(band["lowest"], band["highest"])
        assert (band["total"], band["hits"]) == close(
            (rows.w[inside].sum(), rows.w[inside & is_hit].sum())
        )
    assert sum(band["total"] for band in ours["bands"]) == close(rows.w.sum())
    line = run_node("graph.evaluation", table, chart="roc").data["models"][0]["partitions"]["All"]
    assert (line["x"], line["y"]) == (close(list(false)), close(list(true)))


@settings(max_examples=40)
@given(SEEDS, WEIGHINGS)
def test_figures_of_numbers_agree_with_scikit_learn(seed, weighing):
    generator = np.random.default_rng(seed)
    actual, weights = generator.normal(size=80).round(1), weights_for(weighing, generator, 80)
    said = (actual + generator.normal(size=80)).round()
    actual[generator.random(80) < 0.1] = np.nan
    table = table_of({"y": "target", "w": "weight"}, y=actual, w=weights)
    ours, known = figures(with_prediction(table, "R", said)), ~np.isnan(actual)
    pair, weighted = (actual[known], said[known]), {"sample_weight": weights[known]}
    covariance = np.cov(*pair, aweights=weights[known])
    assert ours == close(
        {
            "total": weights[known].sum(),
            "mean_error": np.average(pair[0] - pair[1], weights=weights[known]),
            "mean_absolute_error": metrics.mean_absolute_error(*pair, **weighted),
            "mean_squared_error": metrics.mean_squared_error(*pair, **weighted),
            "root_mean_squared_error": metrics.root_mean_squared_error(*pair, **weighted),
            "correlation": covariance[0, 1] / np.sqrt(covariance.diagonal().prod()),
        }
    )


def two_models(weight=None):
    """Of 100 records, the first alone gets 15 right, the second 5, and neither 10."""
    roles, extra = {"y": "target", "w": "weight"}, {"w": np.full(100, weight)} if weight else {}
    table = table_of(roles, y=["a"] * 100, region=["n", "s", "s", None] * 25, **extra)
    for prefix, said in (
        ("C", "a" * 85 + "b" * 15),
        ("R", "a" * 70 + "b" * 15 + "a" * 5 + "b" * 10),
    ):
        chances = {"a": [0.5] * 100, "b": [0.5] * 100}
        table = with_prediction(table, prefix, list(said), chances, true_value="b")
    return table


@pytest.mark.parametrize(("weight", "times"), [(None, 1), (3.0, 3), (1234.5, 1)])
def test_intervals_and_mcnemar_count_whole_weights_but_not_the_scale_of_others(weight, times):
    data = run_node("output.analysis", two_models(weight), confidence=90).data
    interval = stats.binomtest(85 * times, 100 * times).proportion_ci(0.9, "wilson")
    assert data["models"][0]["partitions"]["All"]["interval"] == close(list(interval))
    (pair,) = data["agreement"]
    assert pair["partitions"]["All"] == close(
        {
            "agreement": 0.8,
            "only_first_correct": 15 * (weight or 1),
            "only_second_correct": 5 * (weight or 1),
            "mcnemar_p": stats.binomtest(5 * times, 20 * times).pvalue,
        }
    )


def test_a_breakdown_adds_up_to_the_whole_with_missing_as_a_value():
    model = run_node("output.analysis", two_models(), by="region").data["models"][0]
    parts = {value: own["All"] for value, own in model["breakdown"].items()}
    assert {value: own["total"] for value, own in parts.items()} == {"n": 25, "s": 50, "$null$": 25}
    assert sum(own["correct"] for own in parts.values()) == 85


def test_the_baseline_is_the_commonest_class_in_training_even_where_testing_differs():
    table = table_of(
        {"y": "target", "p": "partition"}, y=list("aababbb"), p=["train"] * 3 + ["test"] * 4
    )
    table = with_prediction(table, "C", list("aaaaaab"), {"a": [0.5] * 7, "b": [0.5] * 7})
    (baseline,) = run_node("output.analysis", table).data["baselines"]
    assert (baseline["predicts"], baseline["partitions"]["test"]["accuracy"]) == ("a", 0.25)


def test_models_stand_side_by_side_and_without_a_partition_it_says_so():
    warning, first, *_ = run_node("output.analysis", two_models()).sections
    assert isinstance(warning, Paragraph)
    assert "training figures" in warning.text
    assert isinstance(first, Grid)
    assert first.headers == ("", "$C-y", "$R-y", "Baseline")


def test_total_cost_is_by_the_models_own_costs_unless_others_are_typed(bench):
    stream = bench.modelling(TEXTBOOK / "german-credit.csv", "risk", costs={"bad": {"good": 5}})
    for typed, price in (({}, 5), ({"accuracy.costs": {"bad": {"good": 2}}}, 2)):
        own = stream.run(settings=typed)["accuracy"].data["models"][0]["partitions"]["All"]
        assert own["total_cost"] == price * own["confusion"][0][1] + own["confusion"][1][0]
    with pytest.raises(flowstudio.FlowError, match="no value 'bda'"):
        stream.run(settings={"accuracy.costs": {"bda": {"good": 2}}})
