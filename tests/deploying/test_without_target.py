"""A trained stream scores a file that has no target, with no edit."""

import pytest

from flowstudio import FlowError

from ..support import csv_text

DATA = "x,day,shop,y / 1,2025-01-01,a,no x20 / 9,2025-02-01,b,yes x20 / 5,2025-03-01,c, x3"
NEW = "x,day,shop / 1,2025-01-01,a / 9,2025-02-01,b / 8,2025-02-01,b"


def trained(bench, extra, links, target="y", above=()):
    between = {f"step{number}": step for number, step in enumerate(above)}
    nodes = {
        "data": ("source.text", {"path": "${data}"}),
        **between,
        "types": ("fields.type", {"fields": {target: {"role": "target"}}}),
        "split": "fields.partition",
        "tree": ("model.c50", {"inputs": ["x"]}),
        "scored": "tree",
        "table": "output.table",
        **extra,
    }
    chain = " > ".join(["data", *between, "types", "split"])
    path = bench.write("data.csv", csv_text(DATA))
    return bench.stream(
        nodes, f"{chain} > tree, split > scored > table, {links}", data=str(path)
    ).run()


OUTPUTS = {
    "matrix": ({"end": ("output.matrix", {"rows": "y", "columns": "$C-y"})}, "scored > end"),
    "chart": ({"end": ("graph.histogram", {"field": "x", "overlay": "y"})}, "data > end"),
    "ranking": ({"end": "output.field_ranking"}, "split > end"),
    "overfitting": ({"end": "graph.overfitting"}, "split > end"),
    "analysis": ({"end": "output.analysis"}, "scored > end"),
    "evaluation": ({"end": "graph.evaluation"}, "scored > end"),
    "errors": (
        {
            "wrong": ("records.select", {"condition": "'y' /= '$C-y'"}),
            "end": ("export.text", {"path": "e.csv"}),
        },
        "scored > wrong > end",
    ),
    "derived": (
        {
            "hit": ("fields.derive", {"name": "hit", "formula": "y = '$C-y'"}),
            "end": ("graph.distribution", {"field": "hit"}),
        },
        "scored > hit > end",
    ),
}


@pytest.mark.parametrize(("extra", "links"), OUTPUTS.values(), ids=OUTPUTS)
def test_an_output_that_needs_the_target_is_skipped_with_a_note(bench, extra, links):
    first = trained(bench, extra, links)
    before = {path: path.read_bytes() for path in bench.folder.iterdir()}
    results = bench.score(first, NEW)
    assert results["table"].frame["$C-y"].tolist() == ["no", "yes", "yes"]
    assert results.notes["end"][0].startswith("Skipped: the data has no ")
    assert {path: path.read_bytes() for path in before} == before
    assert first.stream.check({"data": bench.folder / "new.csv"}) == []
    assert list(bench.score(first, NEW, nodes=["end"])) == ["end"]


def test_an_output_that_needs_another_absent_field_stops_the_run(bench):
    first = trained(
        bench, {"end": ("output.matrix", {"rows": "y", "columns": "shop"})}, "scored > end"
    )
    with pytest.raises(FlowError, match="Node 'end'"):
        bench.score(first, "x / 1")


@pytest.mark.parametrize("new", [NEW, "x,shop,y / 1,a, / 9,b, / 8,b,"], ids=["absent", "empty"])
@pytest.mark.parametrize(
    ("condition", "mode", "kept"),
    [
        ("not(@NULL(y))", "include", [1, 9, 8]),
        ("@NULL('y')", "discard", [1, 9, 8]),
        ('x /= 8 and member(y, ["yes", "no"])', "include", [1, 9]),
        ("x = 8 or @NULL(y)", "discard", [1, 9]),
    ],
)
def test_a_select_above_the_model_passes_over_its_test_of_the_target(
    bench, new, condition, mode, kept
):
    first = trained(
        bench, {}, "", above=[("records.select", {"condition": condition, "mode": mode})]
    )
    results = bench.score(first, new)
    assert results["table"].frame["x"].tolist() == kept
    assert "no record is dropped" in results.notes["step0"][0]


def test_a_select_on_any_other_absent_field_stops_the_run(bench):
    first = trained(
        bench, {}, "", above=[("records.select", {"condition": "'shop' /= to_string(x)"})]
    )
    with pytest.raises(FlowError, match="The data has no 'shop'"):
        bench.score(first, "x / 1")


def test_a_target_may_be_derived_below_learners_from_a_field_that_new_files_lack(bench):
    above = [
        ("fields.filler", {"fields": ["x"], "method": "mean"}),
        ("fields.binning", {"fields": ["x"], "method": "fixed_width", "keep_both": True}),
        ("fields.derive", {"name": "left", "formula": 'y = "yes"', "mode": "flag"}),
    ]
    extra = {"end": ("graph.distribution", {"field": "y"})}
    results = bench.score(trained(bench, extra, "scored > end", "left", above), NEW)
    assert results["table"].frame["$C-left"].tolist() == ["F", "T", "T"]
    assert results["end"].data == {"skipped": True}


def test_an_aggregate_above_the_model_leaves_the_target_out(bench):
    wanted = [
        {"field": "x", "statistic": "max", "name": "x"},
        {"field": "y", "statistic": "first", "name": "y"},
    ]
    above = [
        ("fields.derive", {"name": "n", "formula": "@INDEX"}),
        ("records.aggregate", {"keys": ["n"], "aggregates": wanted}),
    ]
    assert bench.score(trained(bench, {}, "", above=above), NEW)["table"].frame[
        "$C-y"
    ].tolist() == ["no", "yes", "yes"]


def test_a_date_field_may_be_empty_in_the_new_file(bench):
    above = [("fields.derive", {"name": "year", "formula": "datetime_year(day)"})]
    results = bench.score(trained(bench, {}, "", above=above), "x,day / 1, / 9,")
    assert results["table"].frame["$C-y"].tolist() == ["no", "yes"]


def test_a_sort_above_the_model_does_without_the_target(bench):
    first = trained(bench, {}, "", above=[("records.sort", {"keys": ["y", "x"]})])
    assert bench.score(first, NEW)["table"].frame["x"].tolist() == [1, 8, 9]
