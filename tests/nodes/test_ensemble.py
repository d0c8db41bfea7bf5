import itertools

import numpy as np
import pytest

import flowstudio
from flowstudio.examples import copy_examples

from ..support import run_node, table_of, with_prediction


def members(*opinions, true_values=None):
    """Each opinion is one model's chances for one record."""
    table = table_of({"y": "target"}, y=["a"])
    for chances, true_value in zip(opinions, true_values or [None] * len(opinions), strict=True):
        columns = {label: [chance] for label, chance in chances.items()}
        said = [max(chances, key=chances.get)]
        table = with_prediction(table, "C", said, columns, true_value=true_value)
    return table


def combined(table, **settings):
    return (
        run_node("fields.ensemble", table, drop_members=True, **settings).frame.iloc[0, 1:].tolist()
    )


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        ("vote", ["a", 2 / 3]),
        ("confidence_vote", ["a", 1.1 / 3]),
        ("highest_confidence", ["b", 0.9]),
        ("mean_propensity", ["b", 0.6]),
    ],
)
def test_each_method_has_its_worked_value_whichever_class_each_model_calls_true(method, expected):
    opinions = {"a": 0.55, "b": 0.45}, {"b": 0.45, "a": 0.55}, {"a": 0.1, "b": 0.9}
    table = members(*opinions, true_values="bab")
    assert combined(table, method=method) == pytest.approx([*expected, 0.6])


def test_confidence_can_outweigh_numbers_and_classes_are_matched_by_label():
    table = members(
        {"a": 0.4, "b": 0.3, "c": 0.3}, {"c": 0.3, "a": 0.4, "d": 0.3}, {"d": 0.9, "b": 0.1}
    )
    assert combined(table) == pytest.approx(["d", 0.3])
    result = run_node("fields.ensemble", table, method="mean_propensity").frame.iloc[0]
    assert result[["$XS-y", "$XSP-a", "$XSP-d"]].tolist() == pytest.approx(["d", 0.8 / 3, 0.4])


@pytest.mark.parametrize(
    "method", ["vote", "confidence_vote", "highest_confidence", "mean_propensity"]
)
def test_a_tie_does_not_depend_on_the_order_of_the_models(method):
    for opinions in itertools.permutations([{"a": 0.7, "b": 0.3}, {"a": 0.3, "b": 0.7}]):
        assert combined(members(*opinions), method=method)[0] == "a"


def test_a_tied_vote_goes_to_the_more_confident():
    assert combined(members({"a": 0.6, "b": 0.4}, {"a": 0.3, "b": 0.7}), method="vote")[0] == "b"


def test_numbers_are_averaged_over_the_models_that_have_one():
    table = table_of({"y": "target"}, y=np.array([1.5, 2.5, 3.5]))
    table = with_prediction(with_prediction(table, "R", [1, 2, None]), "R", [3, None, None])
    result = run_node("fields.ensemble", table).frame["$XR-y"]
    assert result.tolist() == pytest.approx([2, 2, np.nan], nan_ok=True)


def test_a_second_ensemble_combines_the_nuggets_and_not_the_first():
    table = run_node("fields.ensemble", members({"a": 0.6, "b": 0.4}, {"a": 0.3, "b": 0.7}))
    result = run_node("fields.ensemble", table, method="vote")
    assert result.schema["$XS1-y"].prediction.members == ("$C-y", "$C1-y")
    assert result.frame.at[0, "$XSC1-y"] == 0.5


def test_models_of_several_targets_need_one_to_be_chosen():
    table = with_prediction(members({"a": 1.0}), "R", [1.0], target="z")
    with pytest.raises(flowstudio.FlowError, match="predict 'y', 'z'"):
        run_node("fields.ensemble", table)
    assert run_node("fields.ensemble", table, target="z").schema.names[-1] == "$XR-z"


def test_dropping_the_members_does_not_hide_that_they_saw_the_testing_records(bench):
    bench.frame(x=np.arange(40) % 7, y=list("ab") * 20)
    nodes = {
        "data": ("source.text", {"path": "data.csv"}),
        "types": ("fields.type", {"fields": {"y": {"role": "target"}}}),
        "tree": "model.c50",
        "scored": "tree",
        "together": ("fields.ensemble", {"drop_members": True}),
        "split": "fields.partition",
        "judge": "graph.evaluation",
    }
    stream = bench.stream(nodes, "data > types > scored > together > split > judge, types > tree")
    with pytest.raises(flowstudio.FlowError, match="another partition, or under none"):
        stream.run()


def test_the_example_gives_the_same_figures_when_saved_and_scores_a_file_with_no_target(bench):
    copy_examples(bench.folder)
    first = flowstudio.load(bench.folder / "credit-compare-and-combine.json").run()
    first.stream.save(bench.folder / "trained.json")
    trained = flowstudio.load(bench.folder / "trained.json")
    assert trained.run()["accuracy"].data == first["accuracy"].data
    assert first["accuracy"].data["models"][3]["prediction"] == "$XF-risk"
    frame = trained.run(nodes=["data"])["data"].frame.drop(columns="risk")
    new = trained.run({"data": bench.frame("new.csv", **frame)})
    assert [name for name, report in new.items() if report.charts] == []
