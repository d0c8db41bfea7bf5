"""Streams whose records or target are prepared above the builder."""

import numpy as np
import pytest

from flowstudio import FlowError
from flowstudio.authoring import Context, Role

from ..support import partitions, run_node, table_of

DERIVE = "fields.derive", {"name": "t", "formula": 'y = "a"'}


def trained(bench, *steps, target="y", model="naive_bayes", after=(), **columns):
    """`steps` stand above Type and Partition, and `after` between the nugget and its Table."""
    x = np.arange(90) / 7
    columns = columns or {"x": x, "y": ["a"] * 40 + ["b"] * 30 + ["c"] * 20}
    above = {f"step{n}": step for n, step in enumerate(steps)}
    below = {f"after{n}": step for n, step in enumerate(after)}
    nodes = {
        "data": ("source.text", {"path": "${data}"}),
        **above,
        "types": ("fields.type", {"fields": {target: {"role": "target"}}}),
        "split": "fields.partition",
        "model": f"model.{model}",
        "scored": "model",
        **below,
        "accuracy": "output.analysis",
        "table": "output.table",
    }
    chain = " > ".join(["data", *above, "types", "split", "scored", *below, "table"])
    links = f"{chain}, split > model, scored > accuracy"
    return bench.stream(nodes, links, data=str(bench.frame(**columns))).run()


@pytest.mark.parametrize("spelled", [int, "c{}".format])
def test_an_id_that_only_duplicates_hid_is_not_learned_from(bench, spelled):
    ids = [spelled(n // 2) for n in range(200)]
    columns = {"customer_id": ids, "x": [n // 2 % 7 for n in range(200)], "y": sorted("ab" * 100)}
    results = trained(bench, "records.distinct", **columns)
    assert [known.name for known in results.models["model"].inputs] == ["x"]
    assert "'customer_id' differs in every row" in results.notes["step0"][1]


def test_distinct_leaves_the_role_of_an_id_that_repeats_or_was_made_an_input():
    rows = range(60)
    table = table_of(
        {"row_id": "input"}, row_id=rows, shop_id=[n // 6 for n in rows], n=[n // 2 for n in rows]
    )
    schema = run_node("records.distinct", table, fields=["n"]).schema
    assert [field.role for field in schema] == [Role.INPUT] * 3


@pytest.mark.parametrize(("model", "prefix"), [("naive_bayes", "NB"), ("auto_classifier", "XS")])
def test_a_target_that_is_left_with_two_classes_is_judged_as_a_flag(bench, model, prefix):
    results = trained(bench, ("records.select", {"condition": 'y /= "c"'}), model=model)
    figures, frame = partitions(results)["2_Testing"], results["table"].frame
    assert figures["auc"] > 0.9
    assert {"gini", "ks", "bands"} <= figures.keys()
    assert results["accuracy"].data["models"][0]["true_value"] == "b"
    assert (frame[f"${prefix}RP-y"] > 0.5).equals(frame[f"${prefix}-y"] == "b")


def test_a_derived_target_is_passed_over_in_a_file_without_its_source(bench):
    results = trained(bench, DERIVE, ("fields.filter", {"drop": ["y"]}), target="t")
    scored = bench.score(results, "x / 0.5 / 12.5")
    assert scored["table"].frame["$NB-t"].tolist() == [1, 0]
    assert scored.notes["step0"] == ["The data has no 'y'."]


SALES = {"now": np.arange(90) % 7, "before": np.arange(90) % 5, "x": np.arange(90) / 7}
GROWTH = "fields.derive", {"name": "growth", "formula": "now - before"}
GREW = "fields.derive", {"name": "t", "formula": "growth > 0"}


@pytest.mark.parametrize(
    ("hidden", "inputs"),
    [
        ([], ["x"]),
        (["growth"], ["x"]),
        (["now", "before"], ["x"]),
        (["now", "growth"], ["before", "x"]),
    ],
)
def test_inputs_that_together_give_a_derived_target_away_are_left_out(bench, hidden, inputs):
    hiding = "fields.type", {"fields": {name: {"role": "none"} for name in hidden}}
    results = trained(bench, GROWTH, GREW, hiding, target="t", **SALES)
    assert [known.name for known in results.models["model"].inputs] == inputs
    assert ("the target is made from" in "".join(results.notes.get("model", []))) == (
        inputs == ["x"]
    )


def test_a_copy_of_what_the_target_is_made_from_is_left_out_too(bench):
    results = trained(bench, DERIVE, ("fields.derive", {"name": "z", "formula": "y"}), target="t")
    assert [known.name for known in results.models["model"].inputs] == ["x"]


def test_a_derived_input_that_cannot_be_made_stops_the_scoring(bench):
    results = trained(bench, ("fields.derive", {"name": "z", "formula": "x * 2"}))
    with pytest.raises(FlowError, match=r"needs: .*'z'.*derived from"):
        bench.score(results, "w / 0.5")


def test_below_a_nugget_only_the_target_may_be_absent(bench):
    results = trained(bench, after=[DERIVE])
    assert "t" not in bench.score(results, "x / 0.5")["table"].frame
    with pytest.raises(FlowError, match="there is no field 'xx'"):
        bench.score(results, "x / 0.5", settings={"after0.formula": "xx * 2"})


def test_scoring_excuses_no_other_fault_of_a_formula():
    scoring = Context(scoring=True)
    with pytest.raises(FlowError, match="is needed"):
        run_node("fields.derive", table_of(x=["a"]), context=scoring, name="z", formula="x * 2")


def test_a_select_that_leaves_no_record_says_so(bench):
    results = trained(bench, ("records.select", {"condition": "x > 0"}))
    assert "step0" not in results.notes
    scored = bench.score(results, "x,y / -1, x3")
    assert scored.notes["step0"] == ["Its condition leaves none of the 3 records."]


def test_a_sample_is_drawn_without_the_strata_that_a_scored_file_lacks(bench):
    results = trained(bench, ("records.sample", {"stratify_by": "y"}))
    scored = bench.score(results, "x / 0.5 x10")
    assert scored["table"].frame["$NB-y"].tolist() == ["a"] * 5
    assert scored.notes["step0"] == ["The data has no 'y'."]


@pytest.mark.parametrize("target", ["y", "t"])
def test_a_target_from_a_lookup_table_keeps_the_other_fields_of_that_table(bench, target):
    keys = np.arange(30)
    visits = bench.frame("visits.csv", customer=np.tile(keys, 3), x=np.arange(90) / 7)
    customers = bench.frame("customers.csv", customer=keys, age=20 + keys, y=sorted("ab" * 15))
    nodes = {
        "visits": ("source.text", {"path": str(visits)}),
        "customers": ("source.text", {"path": str(customers)}),
        "merged": ("records.merge", {"keys": ["customer"]}),
        "renamed": ("fields.filter", {"rename": {"customer": "client"}}),
        "derived": DERIVE,
        "model": ("model.naive_bayes", {"target": target}),
    }
    links = "visits > merged, customers > merged > renamed > derived > model"
    model = bench.stream(nodes, links).run(nodes=["model"]).models["model"]
    assert [known.name for known in model.inputs] == ["x", "age"]
