import numpy as np
import pandas as pd
import pytest

import flowstudio
from flowstudio.authoring import Context
from flowstudio.core.folds import in_folds
from flowstudio.engine.engine import Engine
from flowstudio.estimators import ChiMergeDiscretizer, NaiveBayesClassifier

from ..support import TEXTBOOK, partitions, run_node, table_of

CHIMERGE = "fields.binning", {"method": "chimerge"}
HALVES = "fields.partition", {"training": 50, "testing": 50}


def noise(bench, seed):
    generator = np.random.default_rng(seed)
    columns = {f"x{n}": generator.normal(size=200).round(4) for n in range(500)}
    return bench.frame(**columns, y=generator.permutation(["a", "b"] * 100))


def validated(results):
    return results["model"].data["cross_validation"]


@pytest.mark.parametrize(
    "before", [[CHIMERGE], [CHIMERGE, HALVES], [HALVES, CHIMERGE]], ids=["alone", "above", "below"]
)
def test_binned_noise_scores_at_chance_in_folds_and_in_testing(bench, before):
    figures = []
    for seed in range(3):
        stream = bench.modelling(
            noise(bench, seed), before=before, model="naive_bayes", cross_validate=True, folds=5
        )
        results = stream.run()
        training, *testing = (own["accuracy"] for own in partitions(results).values())
        assert training > 0.95
        figures.append([validated(results)["mean"]["accuracy"], *testing])
    assert np.mean(figures, axis=0) == pytest.approx(0.5, abs=0.08)


def test_folds_give_what_a_pipeline_fitted_to_each_gives(bench):
    generator = np.random.default_rng(1)
    x = pd.DataFrame(generator.normal(size=(150, 4)).round(3), columns=list("abcd"))
    y = np.where(x.a + generator.normal(size=150) > 0, "p", "q")
    table = table_of({"y": "target"}, row=np.arange(150), y=y.tolist())
    (held,) = in_folds(
        [lambda fold: fold.held_out.frame["row"].to_numpy(int)],
        table,
        Context(),
        target="y",
        count=5,
        seed=7,
    )
    expected = []
    for rows in held:
        rest = np.setdiff1d(np.arange(150), rows)
        bins = ChiMergeDiscretizer().fit(x.iloc[rest], y[rest])
        cut = [name for name, cuts in bins.cut_points_.items() if cuts]
        binned = x.assign(**bins.transform(x)[cut])
        model = NaiveBayesClassifier().fit(binned.iloc[rest], y[rest])
        expected.append(model.score(binned.iloc[rows], y[rows]))
    options = {"model": "naive_bayes", "cross_validate": True, "folds": 5, "fold_seed": 7}
    ours = validated(bench.modelling(bench.frame(**x, y=y), before=[CHIMERGE], **options).run())
    assert [fold["accuracy"] for fold in ours["folds"]] == pytest.approx(expected)
    assert ours["mean"]["accuracy"] == pytest.approx(np.mean(expected))
    assert ours["standard_error"]["accuracy"] == pytest.approx(np.std(expected, ddof=1) / 5**0.5)


def test_folds_are_stratified_and_hold_each_training_row_with_a_target_once():
    labels = ["a"] * 40 + ["b"] * 10 + [None] * 5 + ["a"] * 9
    table = table_of(
        {"y": "target", "p": "partition"},
        y=labels,
        p=["train"] * 55 + ["test"] * 9,
        row=np.arange(64),
    )
    (folds,) = in_folds([lambda fold: fold], table, Context(), target="y", count=5, seed=0)
    assert sorted(row for fold in folds for row in fold.held_out.frame["row"]) == list(range(50))
    for fold in folds:
        assert fold.held_out.categories("y").counts().tolist() == [8, 2]
        learned = fold.table.frame["row"][fold.context.training_rows(fold.table)]
        assert sorted([*learned, *fold.held_out.frame["row"]]) == list(range(50))


@pytest.mark.parametrize("model", ["c50", "cart", "id3", "prism", "naive_bayes"])
def test_every_builder_cross_validates_and_its_model_is_the_same_for_it(bench, model):
    stream = bench.modelling(TEXTBOOK / "german-credit.csv", "risk", model=model)
    plain, judged = stream.run(), stream.run(settings={"model.cross_validate": True})
    assert plain["accuracy"].data == judged["accuracy"].data
    assert [fold["total"] for fold in validated(judged)["folds"]] == [100] * 10
    assert 0.6 < validated(judged)["mean"]["accuracy"] < 0.8
    judged.stream.save(bench.folder / "saved.json")
    saved = flowstudio.load(bench.folder / "saved.json")
    stored = saved.engine.model_of(saved.stream.models["scored"])
    assert stored.report().data["cross_validation"] == validated(judged)


def test_a_number_is_cross_validated_by_its_errors(bench):
    x = np.arange(200) % 50
    results = bench.modelling(
        bench.frame(x=x, y=x // 10 * 2.5), model="cart", cross_validate=True
    ).run()
    assert validated(results)["mean"]["root_mean_squared_error"] == 0


def test_too_few_records_make_fewer_folds_and_one_makes_none(bench):
    results = bench.modelling("x,y / 1,a / 2,b / 3,a", cross_validate=True).run()
    assert len(validated(results)["folds"]) == 3
    with pytest.raises(flowstudio.FlowError, match="too few training records"):
        bench.modelling("x,y / 1,a", cross_validate=True).run()


def test_heavy_weights_put_no_copy_of_a_record_on_both_sides(bench):
    generator = np.random.default_rng(0)
    data = bench.frame(x=generator.random(300), w=50, y=generator.choice(["a", "b"], 300))
    stream = bench.modelling(data, fields={"w": {"role": "weight"}}, cross_validate=True)
    assert validated(stream.run())["mean"]["accuracy"] < 0.6


def in_series(bench, **second):
    nodes = {
        "data": ("source.text", {"path": str(TEXTBOOK / "german-credit.csv")}),
        "types": ("fields.type", {"fields": {"risk": {"role": "target"}}}),
        "bins": CHIMERGE,
        "first": "model.c50",
        "scored": "first",
        "model": ("model.naive_bayes", {"cross_validate": True, **second}),
    }
    return bench.stream(nodes, "data > types > bins > scored > model, bins > first")


def test_a_nugget_in_between_changes_nothing_with_or_without_a_cache(bench):
    direct = bench.modelling(
        TEXTBOOK / "german-credit.csv",
        "risk",
        before=[CHIMERGE],
        model="naive_bayes",
        cross_validate=True,
    )
    stream = in_series(bench)
    stream.run(nodes=["scored"])
    uncached = type(stream)(stream.stream, Engine(cache_bytes=0))
    assert validated(stream.run()) == validated(uncached.run()) == validated(direct.run())


def test_another_models_prediction_is_no_input_to_judge_folds_by(bench):
    with pytest.raises(flowstudio.FlowError, match="may have seen their records"):
        in_series(bench, inputs=["$C-risk"]).run()


def customers(seed=0):
    """Each customer's five records are alike, and their class is a toss of a coin."""
    generator = np.random.default_rng(seed)
    return {
        "customer": np.repeat([f"c{n}" for n in range(200)], 5),
        "x": np.repeat(generator.random(200), 5),
        "y": np.repeat(generator.choice(["a", "b"], 200), 5),
    }


def test_a_key_keeps_its_records_together_in_partitions_folds_and_pruning(bench):
    data, options = bench.frame(**customers()), {"model": "cart", "cross_validate": True}
    fields = {"customer": {"role": "none"}}
    naive = bench.modelling(data, fields=fields, before=[("fields.partition", {})], **options).run()
    assert (
        min(partitions(naive)["2_Testing"]["accuracy"], validated(naive)["mean"]["accuracy"]) > 0.8
    )
    keyed = bench.modelling(
        data, before=[("fields.partition", {"key": "customer"})], **options
    ).run()
    sides = keyed["table"].frame.groupby("customer")["Partition"].unique().map(tuple)
    assert sides.value_counts().to_dict() == {("1_Training",): 140, ("2_Testing",): 60}
    assert (
        max(partitions(keyed)["2_Testing"]["accuracy"], validated(keyed)["mean"]["accuracy"]) < 0.62
    )
    assert min(size["validation_error"] for size in keyed["model"].data["sizes"]) > 0.35
    assert "customer" not in keyed["model"].data["inputs"]


def test_a_keyed_stream_scores_a_file_that_has_no_key(bench):
    before = [("fields.partition", {"key": "customer"})]
    trained = bench.modelling(bench.frame(**customers()), before=before).run()
    assert bench.score(trained, "x / 0.5")["table"].frame["Partition"].tolist() == ["New"]


def by_date(**settings):
    days = ["2025-03-01"] * 2 + ["2025-01-01"] * 5 + [None] + ["2025-02-01"] * 3
    table = table_of(day=np.array(days, "datetime64[us]"))
    parts = run_node("fields.partition", table, date="day", **settings).frame["Partition"]
    return "".join(part[0] for part in parts.astype(object).fillna("-"))


def test_by_date_the_latest_records_test_and_one_date_stays_on_one_side():
    assert by_date() == "2211111-111"
    assert by_date(training=50, validation=25, testing=25) == "2211111-333"
    assert by_date(testing_from="2025-02-01") == "2211111-222"


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        ({"testing_from": "2026-01-01"}, "no record for 2_Testing"),
        ({"testing_from": "1/2/2025"}, "as 2025-07-01"),
        ({"key": "day"}, "not both"),
    ],
)
def test_a_division_by_date_that_cannot_be_made_is_explained(settings, complaint):
    with pytest.raises(flowstudio.FlowError, match=complaint):
        by_date(**settings)
