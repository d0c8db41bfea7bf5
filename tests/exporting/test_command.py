"""The command, and what it refuses."""

from dataclasses import replace
from xml.etree import ElementTree

import pandas as pd
import pyreadstat
import pytest
from click.testing import CliRunner

from flowstudio import FlowError
from flowstudio.authoring import RowNode, Settings
from flowstudio.cli import commands
from flowstudio.engine.engine import Engine
from flowstudio.engine.registry import Registry, installed
from flowstudio.exporting import export_model

from .engines import by_sqlite, exported, results_in, sql_differences

TWO_CLASSES = "x,z,y / 1,p,a x9 / 5,q,b x9"
THREE_VALUES = "x,y / 0,a x3 / 1,a x9 / 5,b x9"
TARGET = ("fields.type", {"fields": {"y": {"role": "target"}}})


def export(path, *options, node="scored", form="sql"):
    arguments = ["export", path, "--node", node, "--format", form, *options]
    return CliRunner().invoke(commands, list(map(str, arguments)))


def test_the_export_alone_is_printed_even_without_the_data(bench):
    path = bench.trained_contract()
    records = pd.read_csv(bench.folder / "drug.csv")
    (bench.folder / "drug.csv").unlink()
    query, document = export(path), export(path, node="tree", form="pmml")
    assert (query.exit_code, query.stderr, document.exit_code, document.stderr) == (0, "", 0, "")
    assert '-- It scores each row of the table "data".' in query.stdout
    expected = pd.read_csv(bench.folder / "scored.csv")["$C-Drug"]
    assert by_sqlite(query.stdout, records)["$C-Drug"].tolist() == expected.tolist()
    assert ElementTree.fromstring(document.stdout_bytes).get("version") == "4.4"


def test_a_file_is_written_but_never_over_the_stream_or_its_data(bench):
    path = bench.trained_contract()
    before = {own: own.read_bytes() for own in (path, bench.folder / "drug.csv")}
    assert export(path, "-o", bench.folder / "a.sql", "--table", 'my "t"').stdout == ""
    assert 'FROM "my ""t"""' in (bench.folder / "a.sql").read_text("utf-8")
    assert [export(path, "-o", own).exit_code for own in before] == [2, 2]
    assert {own: own.read_bytes() for own in before} == before
    assert export(path, "-o", bench.folder / "absent" / "a.sql").exit_code == 1


@pytest.mark.parametrize(
    ("node", "said"),
    [("scored", "--save"), ("tree", "--save"), ("types", "'scored'"), ("scord", "'scored'")],
)
def test_a_node_without_a_model_is_a_wrong_call(bench, node, said):
    result = export(bench.contract(), node=node)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (2, "", 2)
    assert f"'{node}'" in result.stderr
    assert said in result.stderr


def test_rules_are_one_line_each(bench):
    tree = exported(bench.modelling(THREE_VALUES, model="cart").run(), "rules").splitlines()
    assert [line.partition("  (")[0] for line in tree if line[0] != "#"] == [
        "if x <= 3 then y = a",
        "if x > 3 then y = b",
    ]
    data = "x,y" + ' / "p\nq",a' * 9 + " / r,b x8"
    rules = exported(bench.modelling(data, model="prism").run(), "rules").splitlines()
    assert [line.partition("  (")[0] for line in rules[1:]] == [
        "# The first rule that applies decides.",
        "if x = p q then y = a",
        "if x = r then y = b",
        "otherwise y = a",
    ]


@pytest.mark.parametrize(
    ("data", "form", "options", "said"),
    [
        (TWO_CLASSES, "rules", {}, "Only trees and rule sets"),
        (TWO_CLASSES, "pmml", {"plain": True}, "Only a single tree"),
        ("x,y / a\x01b,a x9 / c,b x9", "pmml", {}, r"XML cannot hold .*'a\\x01b'"),
        ("x,X,y / 1,2,a x9 / 5,1,b x9", "sql", {}, "'X', 'x'"),
        (
            "x,y / 90071992547409931,a x9 / 90071992547409932,b x9",
            "sql",
            {},
            "'x' has the category",
        ),
    ],
)
def test_what_a_format_cannot_express_is_refused_by_name(bench, data, form, options, said):
    results = bench.modelling(data, model="naive_bayes").run()
    with pytest.raises(FlowError, match=f"Node 'scored'.*{said}"):
        exported(results, form, **options)


@pytest.mark.parametrize(
    ("kind", "settings", "used"),
    [
        ("fields.derive", {"name": "w", "formula": "x * 2"}, "w"),
        ("fields.derive", {"fields": ["x"], "formula": "@FIELD * 2"}, "x_derived"),
        ("fields.reclassify", {"fields": ["z"], "mapping": {"p": "q", "q": "p"}}, "z"),
        ("fields.filler", {"fields": ["x"], "condition": "true", "formula": "-x"}, "x"),
        ("fields.set_to_flag", {"fields": ["z"]}, "z_p"),
    ],
)
def test_a_node_that_makes_an_input_is_refused_unless_fields_come_prepared(
    bench, kind, settings, used
):
    results = bench.modelling(TWO_CLASSES, before=[(kind, settings)], inputs=[used]).run()
    with pytest.raises(FlowError, match=f"Node '{kind.partition('.')[2]}'.*'{used}'.*--prepared"):
        exported(results, "sql")
    scored, query = results["table"].frame, exported(results, "sql", prepared=True)
    assert sql_differences(scored, query, scored[[used]]) == (0, 0)


def test_a_node_that_makes_only_other_fields_is_passed_over(bench):
    before = [
        ("fields.derive", {"name": "x2", "formula": "x * 2"}),
        ("records.sort", {"keys": [{"field": "x"}]}),
    ]
    results = bench.modelling(TWO_CLASSES, before=before, inputs=["x"]).run()
    scored = results["table"].frame
    assert sql_differences(scored, exported(results, "sql"), scored[["x"]]) == (0, 0)


def test_a_plug_ins_node_is_never_passed_over(bench):
    class Mystery(RowNode[Settings]):
        id, title = "acme.mystery", "Mystery"

        def transform(self, settings, table, context):
            return table

    stream = bench.modelling(TWO_CLASSES, before=[("fields.filter", {})]).run().stream.stream
    entry = replace(stream.nodes["filter"], type=Mystery.id)
    stream = replace(stream, nodes={**stream.nodes, "filter": entry})
    engine = Engine(Registry([*map(type, installed().nodes.values()), Mystery]))
    with pytest.raises(FlowError, match=r"Node 'filter' \(Mystery\).*'x'"):
        export_model(stream, engine, "scored", "pmml")


def test_bins_that_the_model_did_not_learn_from_are_refused(bench):
    before = [("fields.binning", {"fields": ["x"]})]
    results = bench.modelling(THREE_VALUES, before=before).run()
    other = bench.score(results, THREE_VALUES.replace("5", "9"), nodes=["binning"])
    with pytest.raises(FlowError, match="not those that the model learned from"):
        exported(other, "sql")


def test_a_source_that_reads_a_number_as_a_gap_is_folded_in(bench):
    path = bench.frame(x=[1, 2] * 6 + [5, 6, 7] * 3, y=["a"] * 12 + ["b"] * 9)
    source = ("source.text", {"path": path.name, "missing_values": ["999"]})
    nodes = {"data": source, "types": TARGET, "model": "model.c50", "scored": "model"}
    results = bench.stream(nodes, "data > types > model, types > scored").run()
    found = by_sqlite(exported(results, "sql"), pd.DataFrame({"x": [999, 998]}))
    assert results_in(found)[0].tolist() == ["a", "b"]


def test_what_an_spss_file_declares_missing_is_folded_in_and_needs_the_file(bench):
    frame = pd.DataFrame({"x": [1, 2] * 6 + [5, 6] * 4 + [99], "y": ["a"] * 12 + ["b"] * 9})
    pyreadstat.write_sav(frame, str(bench.folder / "a.sav"), missing_ranges={"x": [99]})
    source = ("source.spss", {"path": "a.sav"})
    nodes = {"data": source, "types": TARGET, "model": "model.c50", "scored": "model"}
    results = bench.stream(nodes, "data > types > model, types > scored").run(nodes=["scored"])
    query = exported(results, "sql")
    assert sql_differences(results["scored"].frame, query, frame) == (0, pytest.approx(0))
    (bench.folder / "a.sav").unlink()
    with pytest.raises(FlowError, match=r"Node 'data'.*'x' are declared missing"):
        exported(results, "sql")


def test_a_line_break_in_a_name_cannot_end_a_comment(bench):
    target = "y\nSELECT 1;"
    results = bench.modelling(f'x,"{target}" / 1,a x9 / 5,b x9', target).run()
    found = by_sqlite(exported(results, "sql"), pd.DataFrame({"x": [1, 5]}))
    assert found[f"$C-{target}"].tolist() == ["a", "b"]
