import json

import pandas as pd
import pytest

import flowstudio
from flowstudio import FlowError

from ..support import node, partitions, patients

TRAINING = "colour,size,y / red,1,A x6 / blue,1,B x5 / blue,3,B x5 / blue,9,C x7 / red,9,A x7"


def test_columns_and_categories_in_another_order_get_the_same_predictions(bench):
    results = bench.modelling(TRAINING).run()
    scored = bench.score(results, "size,extra,colour / 9,q,blue / 1,q,blue / 9,q,red")
    assert scored["table"].frame["$C-y"].tolist() == ["C", "B", "A"]
    assert not scored.models


def test_an_unseen_category_is_scored_as_a_gap_and_counted(bench):
    scored = bench.score(bench.modelling(TRAINING).run(), "colour,size / green,9 x2 / ,9")
    assert scored["table"].frame["$CC-y"].nunique() == 1
    assert "'green'" in scored.notes["scored"][1]
    assert scored.notes["scored"][1].endswith("2.")


def test_a_field_that_the_model_needs_is_named(bench):
    results = bench.modelling(TRAINING).run()
    with pytest.raises(FlowError, match=r"'scored'.*needs: 'size'"):
        bench.score(results, "colour,other / red,1")
    with pytest.raises(FlowError, match=r"numbers in 'size'.*'late'"):
        bench.score(results, "colour,size / red,1 / red,late")


def test_a_file_without_the_target_is_scored_and_not_judged(bench):
    scored = bench.score(bench.modelling(TRAINING).run(), "colour,size / red,1")
    assert scored["accuracy"].data == {"models": []}
    assert "no 'y'" in scored["accuracy"].sections[0].text


def test_probabilities_add_up_and_agree_with_the_confidence(bench):
    results = bench.modelling(TRAINING + " / ,3,B").run(settings={"scored.probabilities": True})
    frame = results["table"].frame
    probabilities = frame[["$CP-A", "$CP-B", "$CP-C"]]
    assert probabilities.sum(axis=1).tolist() == pytest.approx([1] * len(frame))
    assert probabilities.max(axis=1).equals(frame["$CC-y"])


def with_second_model(content):
    content["nodes"] += [
        {"id": "tree2", "type": "model.c50"},
        {"id": "scored2", "type": "model.nugget", "builder": "tree2"},
    ]
    content["links"].remove(["scored", "accuracy"])
    content["links"] += [["scored", "tree2"], ["scored", "scored2"], ["scored2", "accuracy"]]


def test_a_second_model_gets_its_own_names_and_never_learns_from_the_first(bench):
    results = flowstudio.load(bench.contract(with_second_model)).run()
    judged = results["accuracy"].data["models"]
    assert [model["prediction"] for model in judged] == ["$C-Drug", "$C1-Drug"]
    assert results["tree2"].data["inputs"] == results["tree"].data["inputs"]


def test_an_exported_file_read_again_leaks_neither_predictions_nor_test_rows(bench):
    first = flowstudio.load(bench.contract()).run()
    again = bench.modelling(bench.folder / "scored.csv", "Drug").run()
    assert again["model"].data["inputs"] == first["tree"].data["inputs"]
    assert partitions(again) == partitions(first)


def test_other_data_is_marked_new_and_nothing_is_retrained(bench):
    trained = flowstudio.load(bench.trained_contract())
    partly_filled = patients(90, seed=5).replace(",Y\n", ",\n")
    results = trained.run({"data": bench.write("may.csv", partly_filled)})
    assert not results.models
    assert list(partitions(results)) == ["New"]
    assert pd.read_csv(bench.folder / "scored.csv")["Partition"].tolist() == ["New"] * 90
    assert "140 records of 'drug.csv'" in results.notes["scored"][0]


def test_the_same_data_saved_another_way_keeps_its_partitions(bench):
    trained = flowstudio.load(bench.trained_contract())
    resaved = bench.write(
        "excel.csv", patients().replace(",", ";").replace(".", ",").encode("utf-16")
    )
    assert partitions(trained.run({"data": resaved})) == partitions(trained.run())


def test_a_changed_partition_never_passes_training_rows_off_as_testing(bench):
    trained = flowstudio.load(bench.trained_contract())
    with pytest.raises(FlowError, match=r"another partition.*--retrain"):
        trained.run(settings={"split.seed": 2})
    assert (
        partitions(trained.run(settings={"split.seed": 2}, retrain=True))["2_Testing"]["total"]
        == 60
    )


def test_a_builder_wired_above_the_partition_is_refused(bench):
    def rewire(content):
        content["links"][2] = ["types", "tree"]

    with pytest.raises(FlowError, match="below the Partition"):
        flowstudio.load(bench.contract(rewire)).run()


def test_a_stored_model_and_a_fresh_one_are_not_judged_as_equals_on_new_data(bench):
    content = json.loads(bench.trained_contract().read_text())
    with_second_model(content)
    content["links"][content["links"].index(["scored", "tree2"])] = ["split", "tree2"]
    stream = flowstudio.load(bench.write("both.json", json.dumps(content)))
    with pytest.raises(FlowError, match="some did not"):
        stream.run({"data": bench.write("may.csv", patients(seed=5))})


@pytest.mark.parametrize(
    ("key", "damage"),
    [
        ("field", lambda values: [99, *values[1:]]),
        ("field", lambda values: [-1, *values[1:]]),
        ("child_count", lambda values: [values[0] + 1, *values[1:]]),
        ("child_count", lambda values: values[::-1]),
        ("threshold", lambda values: values[1:]),
        ("branch_of", lambda values: [7] * len(values)),
        ("branch_of", lambda values: []),
        ("counts", lambda values: values[1:]),
        ("counts", lambda values: [[0] * len(row) for row in values]),
    ],
)
def test_a_damaged_model_never_reaches_compiled_code(bench, key, damage):
    content = json.loads(bench.trained_contract().read_text())
    tree = content["models"]["scored"]["tree"]
    tree[key] = damage(tree[key])
    stream = flowstudio.load(bench.write("damaged.json", json.dumps(content)))
    with pytest.raises(FlowError, match=r"'scored'.*damaged.*--retrain"):
        stream.run()
    assert stream.run(retrain=True).models


def test_a_nugget_outlives_its_builder(bench):
    path = bench.trained_contract()
    content = json.loads(path.read_text())
    content["nodes"].remove(node(content, "tree"))
    content["links"].remove(["split", "tree"])
    del node(content, "scored")["builder"]
    alone = flowstudio.load(bench.write("alone.json", json.dumps(content)))
    assert partitions(alone.run()) == partitions(flowstudio.load(path).run())


def test_a_partition_below_the_nugget_never_passes_training_rows_off_as_testing(bench):
    def rewire(content):
        pairs = (
            "data types",
            "types tree",
            "types scored",
            "scored split",
            "split accuracy",
            "split out",
        )
        content["links"] = [pair.split() for pair in pairs]

    with pytest.raises(FlowError, match=r"'accuracy'.*under none"):
        flowstudio.load(bench.contract(rewire)).run()


def test_a_partition_field_that_got_its_role_after_training_is_refused(bench):
    data = "x,set,y / a,train,A x5 / b,train,B x5 / b,test,A x2"
    trained = bench.modelling(data, fields={"set": {"role": "none"}}).run().stream
    with pytest.raises(FlowError, match="under none"):
        trained.run(settings={"types.fields.set.role": "partition"})


@pytest.mark.parametrize(
    ("value", "other"), [("1.10", "2.50"), ("10%", "20%"), ("NA", "5"), ("2025-01-02", "2025-1-3")]
)
def test_a_new_file_is_read_as_the_model_knew_its_fields(bench, value, other):
    results = bench.modelling(f"code,y / {value},yes x30 / {other},no x60 / x,no x30").run()
    assert bench.score(results, f"code,n / {value},1 / {other},1")["table"].frame[
        "$C-y"
    ].tolist() == ["yes", "no"]


def test_numbers_with_leading_zeros_or_no_value_are_still_numbers_to_the_model(bench):
    results = bench.modelling(TRAINING).run()
    assert bench.score(results, "colour,size / blue,01 / blue,09")["table"].frame[
        "$C-y"
    ].tolist() == ["B", "C"]
    assert bench.score(results, "colour,size / blue,NA")["table"].frame["$C-y"].tolist() == ["B"]


def test_a_target_that_is_spelled_otherwise_is_not_judged_all_wrong(bench):
    with pytest.raises(FlowError, match="knows only 'A'"):
        bench.score(bench.modelling(TRAINING).run(), "colour,size,y / red,1,a")


def test_a_stream_scores_its_own_export_and_says_when_its_settings_have_moved_on(bench):
    trained = flowstudio.load(bench.trained_contract())
    again = {"data": bench.write("again.csv", (bench.folder / "scored.csv").read_bytes())}
    assert partitions(trained.run(again)) == partitions(trained.run())
    assert "Settings have changed" not in str(trained.run(again).notes)
    changed = trained.run(settings={"types.fields.Age.role": "none"})
    assert "Settings have changed" in changed.notes["scored"][-1]
