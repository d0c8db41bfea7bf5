import numpy as np
import pandas as pd
import pyreadstat
import pytest

from flowstudio.authoring import Role
from flowstudio.core.partitions import key_field

from ..support import partitions, run_node, table_of

HINT = "fields.derive", {"name": "hint", "formula": 'y = "yes"'}
OLD = "fields.filter", {"rename": {"y": "old"}}
LOOKUP = "source.typed", {"text": "y,meaning\nyes,Left\nno,Stayed"}
BY_TARGET = "records.aggregate", {"keys": ["y"], "fields": ["x"]}
ORDERS = pytest.mark.parametrize("is_first", [False, True], ids=["later", "first"])


def only(*names):
    return "fields.filter", {"keep": ["id", *names]}


def merged(
    bench, branch, *, is_first=False, target="y", model="model.naive_bayes", main=(), **merge
):
    """Learns from noise, merged with a branch of itself or with another source."""
    generator = np.random.default_rng(0)
    bench.frame(
        id=range(400),
        shop=generator.integers(40, size=400),
        x=generator.normal(size=400).round(3),
        y=generator.choice(["yes", "no"], 400),
    )
    ours = {f"main{place}": step for place, step in enumerate(main)}
    theirs = {f"branch{place}": step for place, step in enumerate(branch)}
    nodes = {
        "data": ("source.text", {"path": "data.csv"}),
        **ours,
        **theirs,
        "both": ("records.merge", {"keys": ["id"], **merge}),
        "types": ("fields.type", {"fields": {target: {"role": "target"}}}),
        "split": "fields.partition",
        "model": model,
        "scored": "model",
        "accuracy": "output.analysis",
    }
    start = [] if branch[0][0].startswith("source.") else ["data"]
    chains = [" > ".join([*own, "both"]) for own in (["data", *ours], [*start, *theirs])]
    links = ", ".join(chains[::-1] if is_first else chains)
    return bench.stream(
        nodes, f"{links}, both > types > split > scored > accuracy, split > model"
    ).run()


def inputs(results):
    return {known.name for known in results.models["model"].inputs}


@ORDERS
@pytest.mark.parametrize(
    "branch",
    [
        [only("y")],
        [HINT, only("y", "hint")],
        [HINT, OLD, only("hint")],
        [OLD, only("old")],
        [OLD, ("fields.filter", {"rename": {"old": "older"}}), only("older")],
        [OLD, ("fields.derive", {"name": "hint", "formula": 'old = "no"'}), only("hint")],
        [OLD, ("fields.filler", {"fields": ["old"], "formula": '"no"'}), only("old")],
    ],
)
def test_a_branchs_copy_of_the_target_is_no_input_under_any_name(bench, branch, is_first):
    results = merged(bench, branch, is_first=is_first)
    assert inputs(results) == {"shop", "x"}
    assert partitions(results)["2_Testing"]["accuracy"] < 0.65


@pytest.mark.parametrize(
    ("branch", "target"), [([only("y")], "y_2"), ([OLD, only("old")], "old")], ids=["twin", "old"]
)
def test_the_copy_can_be_the_target_and_then_the_original_is_no_input(bench, branch, target):
    assert inputs(merged(bench, branch, main=[HINT], target=target)) == {"shop", "x"}


def test_a_copy_of_the_target_is_used_if_it_is_asked_for(bench):
    results = merged(bench, [only("y")], model=("model.naive_bayes", {"inputs": ["y_2"]}))
    assert inputs(results) == {"y_2"}


def test_a_field_that_gave_its_name_to_the_target_stays_an_input(bench):
    swap = "fields.filter", {"rename": {"y": "before", "after": "y"}}
    nodes = {
        "data": ("source.typed", {"text": "y,after\n" + "a,b\nb,a\n" * 10}),
        "swap": swap,
        "model": ("model.naive_bayes", {"target": "y"}),
        "scored": "model",
    }
    assert inputs(bench.stream(nodes, "data > swap > model, swap > scored").run()) == {"before"}


@ORDERS
@pytest.mark.parametrize("join", ["inner", "left", "outer"])
@pytest.mark.parametrize("branch", [LOOKUP, BY_TARGET], ids=["lookup", "aggregate"])
def test_what_is_looked_up_by_the_target_is_no_input(bench, branch, join, is_first):
    results = merged(bench, [branch], is_first=is_first, keys=["y"], join=join)
    assert inputs(results) == {"shop", "x"}


def test_what_is_looked_up_by_something_made_from_the_target_is_no_input(bench):
    lookup = "source.typed", {"text": "code,meaning\n1,Left\n0,Stayed"}
    results = merged(bench, [lookup], main=[HINT], keys=["hint"], other_keys=["code"])
    assert inputs(results) == {"shop", "x"}


@ORDERS
def test_the_target_as_one_key_of_two_is_given_away_too(bench, is_first):
    means = "records.aggregate", {"keys": ["shop", "y"], "fields": ["x"]}
    assert inputs(merged(bench, [means], is_first=is_first, keys=["shop", "y"])) == {"shop", "x"}


@ORDERS
@pytest.mark.parametrize("keys", [["id"], ["id", "y"]])
def test_tables_that_are_matched_by_an_id_keep_their_inputs(bench, keys, is_first):
    main = "fields.filter", {"keep": [*keys, "shop"]}
    results = merged(bench, [only("x", "y")], main=[main], is_first=is_first, keys=keys)
    assert inputs(results) == {"shop", "x"}


def test_gaps_that_the_target_leaves_beside_an_id_are_no_input(bench):
    branch = [("records.select", {"condition": 'y = "yes"'}), only("x", "y")]
    assert inputs(merged(bench, branch, keys=["id", "y"], join="left")) == {"shop", "x"}


@ORDERS
def test_what_is_looked_up_by_another_key_is_an_input(bench, is_first):
    means = "records.aggregate", {"keys": ["shop"], "fields": ["x"]}
    results = merged(bench, [means], is_first=is_first, keys=["shop"])
    assert inputs(results) == {"shop", "x", "x_Sum", "x_Mean", "Record_Count"}


@pytest.mark.parametrize("join", ["inner", "left", "outer"])
def test_a_partitions_key_stays_so_from_a_later_input(join):
    visits = run_node("fields.partition", table_of(customer=np.arange(40) // 2), key="customer")
    people = table_of(person=range(20), age=range(30, 50))
    both = run_node(
        "records.merge", people, visits, keys=["person"], other_keys=["customer"], join=join
    )
    assert key_field(both.schema).name == "person"
    assert [field.name for field in both.schema.with_role(Role.INPUT)] == ["age"]


def test_predictions_that_come_back_from_an_spss_file_are_no_inputs(bench):
    generator = np.random.default_rng(0)
    bench.frame(x=generator.normal(size=100).round(3), y=generator.choice(["yes", "no"], 100))
    learner = {"model": ("model.cart", {"target": "y", "pruning": "none"}), "scored": "model"}
    first = {
        "data": ("source.text", {"path": "data.csv"}),
        "out": ("export.spss", {"path": "s.sav"}),
    }
    bench.stream(first | learner, "data > model, data > scored > out").run()
    again = {"data": ("source.spss", {"path": "s.sav"})}
    assert inputs(bench.stream(again | learner, "data > model, data > scored").run()) == {"x"}


def test_a_label_that_only_starts_like_a_prediction_leaves_an_input(bench):
    frame = pd.DataFrame({"pay": [1.5, 2.5] * 5, "y": ["a", "b"] * 5})
    pyreadstat.write_sav(frame, bench.folder / "s.sav", column_labels={"pay": "$US-based pay"})
    nodes = {
        "data": ("source.spss", {"path": "s.sav"}),
        "model": ("model.naive_bayes", {"target": "y"}),
        "scored": "model",
    }
    assert inputs(bench.stream(nodes, "data > model, data > scored").run()) == {"pay"}
