import numpy as np
import pytest

import flowstudio

from ..support import partitions

#: Among the u, 20% are rare; among the v, 2%.
RARE = "x,y / u,yes x40 / u,no x160 / v,yes x16 / v,no x784"
BALANCE = "records.balance", {}


@pytest.mark.parametrize("model", ["c50", "cart", "id3", "naive_bayes", "auto_classifier"])
def test_a_rare_class_is_predicted_with_its_true_chance_and_no_record_is_added(bench, model):
    options = {"candidates": ["c50", "naive_bayes"]} if model == "auto_classifier" else {}
    plain = bench.modelling(RARE, model=model, **options).run()
    assert set(plain["table"].frame.iloc[:, 2]) == {"no"}
    results = bench.modelling(RARE, before=[BALANCE], model=model, **options).run()
    frame = results["table"].frame
    assert frame.iloc[[0, -1], 2].tolist() == ["yes", "no"]
    assert frame.iloc[[0, -1], 4].tolist() == pytest.approx([0.2, 0.02], abs=0.003)
    assert partitions(results)["All"]["confusion"] == [[784, 160], [16, 40]]


def test_a_boosted_models_own_confusion_matrix_counts_true_records(bench):
    generator = np.random.default_rng(0)
    x = generator.normal(size=(3, 600))
    data = bench.frame(a=x[0], b=x[1], y=np.where(x.sum(axis=0) > 2, "yes", "no"))
    results = bench.modelling(data, before=[BALANCE], trials=5).run()
    assert results["model"].data["confusion"] == partitions(results)["All"]["confusion"]


def test_factors_come_from_the_training_rows_alone_and_again_in_each_fold(bench, monkeypatch):
    learned, kind = [], flowstudio.load(bench.contract()).engine.registry.nodes["records.balance"]
    learn = type(kind).learn
    monkeypatch.setattr(
        type(kind), "learn", lambda *given: learned.append(learn(*given)) or learned[-1]
    )
    before = [BALANCE, ("fields.partition", {"training": 50, "testing": 50})]
    bench.modelling(RARE, before=before, cross_validate=True, folds=4).run()
    assert [model.records for model in learned] == [500, 375, 375, 375, 375]
    assert learned[0].factors == pytest.approx({"no": 250 / 472, "yes": 250 / 28})


def test_typed_factors_are_checked_and_a_file_with_no_target_is_scored(bench):
    with pytest.raises(flowstudio.FlowError, match="no value 'Yes'"):
        bench.modelling(RARE, before=[("records.balance", {"factors": {"Yes": 9}})]).run()
    results = bench.modelling(RARE, before=[("records.balance", {"factors": {"yes": 9}})]).run()
    assert bench.score(results, "x / u / v")["table"].frame["$C-y"].tolist() == ["yes", "no"]
