import json

import numpy as np
import pytest

import flowstudio
from flowstudio.authoring import Context
from flowstudio.estimators import AutoClassifier

from ..support import TEXTBOOK, patients, run_node, table_of

QUICK = ["c50", "cart", "naive_bayes", "binned_naive_bayes"]


def credit(bench, **settings):
    options = {
        "before": [("fields.partition", {})],
        "model": "auto_classifier",
        "candidates": QUICK,
    }
    return bench.modelling(TEXTBOOK / "german-credit.csv", "risk", **options | settings)


def test_with_its_defaults_it_ranks_nine_candidates_and_its_nugget_survives_saving(bench):
    results = bench.modelling(
        bench.write("drug.csv", patients(120)), "Drug", model="auto_classifier"
    ).run()
    data = results["model"].data
    accuracies = [own["mean"]["accuracy"] for own in data["leaderboard"]]
    assert (data["ranked_by"], np.round(accuracies, 9).tolist()) == (
        "accuracy",
        sorted(np.round(accuracies, 9))[::-1],
    )
    assert [own["used"] for own in data["leaderboard"]] == [True] * 3 + [False] * 6
    results.stream.save(bench.folder / "saved.json")
    again = flowstudio.load(bench.folder / "saved.json").run()
    assert again["table"].frame.equals(results["table"].frame)
    assert list(again["table"].frame)[-2:] == ["$XS-Drug", "$XSC-Drug"]


@pytest.mark.parametrize(
    ("settings", "figure", "sign"),
    [
        ({}, "auc", -1),
        ({"rank_by": "kappa"}, "kappa", -1),
        ({"rank_by": "cost", "costs": {"bad": {"good": 5}}}, "cost", 1),
    ],
)
def test_a_flag_is_ranked_by_auc_or_as_the_user_chooses(bench, settings, figure, sign):
    data = credit(bench, **settings).run()["model"].data
    figures = [sign * own["mean"][figure] for own in data["leaderboard"]]
    assert (data["ranked_by"], figures) == (figure, sorted(figures))


def test_the_nugget_averages_the_winners_as_their_own_builders_would_train_them(bench):
    results = credit(bench, models=2).run(nodes=["model", "table", "partition"])
    table, chances = results["partition"].table, []
    for own in results["model"].data["leaderboard"][:2]:
        model = run_node(own["builder"], table, **own["settings"])
        chances.append(
            run_node("model.nugget", table, context=Context(model=model)).frame.iloc[
                :, len(table.schema.fields) + 2
            ]
        )
    assert results["table"].frame["$XFRP-risk"].tolist() == pytest.approx(np.mean(chances, axis=0))


def test_neither_testing_labels_nor_threads_change_the_model(monkeypatch):
    generator, models = np.random.default_rng(0), []
    columns = {f"x{n}": generator.normal(size=1500) for n in range(15)}
    labels = np.where(columns["x0"] + generator.normal(size=1500) > 0, "a", "b")
    for threads in "12":
        monkeypatch.setenv("FLOWSTUDIO_THREADS", threads)
        labels[1200:] = generator.choice(["a", "b"], 300)
        parts = ["train"] * 1200 + ["test"] * 300
        table = table_of({"y": "target", "p": "partition"}, **columns, y=labels.tolist(), p=parts)
        models.append(
            run_node("model.auto_classifier", table, candidates=QUICK, ranking_records=1000)
        )
    assert models[0] == models[1]
    assert models[0].records == 1200
    assert sum(fold["total"] for fold in models[0].leaderboard[0].validation.folds) == 1000


def test_binning_above_it_does_not_flatter_the_leaderboard_or_its_own_cross_validation(bench):
    generator = np.random.default_rng(0)
    columns = {f"x{n}": generator.normal(size=200).round(4) for n in range(150)}
    data = bench.frame(**columns, y=["a", "b"] * 100)
    options = {
        "candidates": ["naive_bayes"],
        "cross_validate": True,
        "folds": 3,
        "ranking_folds": 3,
    }
    before = [("fields.binning", {"method": "chimerge"})]
    report = (
        bench.modelling(data, before=before, model="auto_classifier", **options).run()["model"].data
    )
    assert report["leaderboard"][0]["mean"]["auc"] < 0.65
    assert report["cross_validation"]["mean"]["auc"] < 0.65


def test_a_member_of_other_classes_is_damage(bench):
    credit(bench).run().stream.save(bench.folder / "saved.json")
    content = json.loads((bench.folder / "saved.json").read_bytes())
    content["models"]["scored"]["members"][0]["signature"]["target"]["categories"] = ["p", "q"]
    with pytest.raises(flowstudio.FlowError, match="damaged"):
        flowstudio.load(bench.write("saved.json", json.dumps(content))).run()


def test_the_estimator_has_a_leaderboard_and_explains_a_row():
    x = np.random.default_rng(0).normal(size=(200, 3))
    model = AutoClassifier(candidates=QUICK).fit(x, x[:, 0] > 0)
    assert sorted(model.leaderboard_.index) == sorted(QUICK)
    assert model.score(x, x[:, 0] > 0) > 0.98
    assert model.feature_importances_.argmax() == 0
    assert len(model.working(x, 0).data["members"]) == 3
