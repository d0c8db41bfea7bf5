"""Past a limit the refusal is quick and clear: it comes within a cap on memory and time."""

import json
import os
import subprocess
import sys
import zipfile

import pytest
import xlsxwriter

import flowstudio
from flowstudio import FlowError
from flowstudio.core import limits
from flowstudio.formats.storages import unique_names
from flowstudio.stream import size

from ..support import ROOT, run_node

MEMORY, SECONDS = 1_500_000_000, 20
CAPPED = f"""
import resource
resource.setrlimit(resource.RLIMIT_DATA, ({MEMORY}, {MEMORY}))
resource.setrlimit(resource.RLIMIT_CPU, ({SECONDS}, {SECONDS}))
from flowstudio.cli import main
main()
"""
#: Each thread reserves memory, and a machine may have any number of cores.
FEW_THREADS = dict.fromkeys(["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "FLOWSTUDIO_THREADS"], "1")


def tables(count):
    return [{"id": f"n{number}", "type": "output.table"} for number in range(count)]


def stream_of(bench, nodes, **more):
    return bench.write("s.json", json.dumps({"format": 1, "nodes": nodes, **more}))


def reading(bench, source, path):
    nodes = {"data": (f"source.{source}", {"path": str(path)}), "table": "output.table"}
    return bench.stream(nodes, "data > table").stream.file


def deriving(bench, formula):
    derive = ("fields.derive", {"name": "b", "formula": formula})
    nodes = {"data": ("source.typed", {"text": "a\n1"}), "new": derive, "table": "output.table"}
    return bench.stream(nodes, "data > new > table")


def nested(bench, depth):
    text = '{"format": 1, "nodes": [{"id": "a", "type": "b", "settings": {"c": %s}}]}'
    return bench.write("s.json", text % ("[" * (depth - 4) + "]" * (depth - 4)))


def workbook(bench, *cells):
    with xlsxwriter.Workbook(path := bench.folder / "book.xlsx") as book:
        sheet = book.add_worksheet()
        for cell in cells:
            sheet.write(cell, 1)
    return path


def vast_file(bench):
    os.truncate(path := bench.write("s.json", "{"), limits.MOST_STREAM_BYTES + 1)
    return path


def many_nodes(bench):
    return stream_of(bench, tables(10 * limits.MOST_NODES))


def many_links(bench):
    return stream_of(bench, tables(2), links=[["n0", "n1"]] * (limits.MOST_LINKS + 1))


def deep_json(bench):
    return nested(bench, limits.DEEPEST_JSON + 1)


def bottomless_json(bench):
    return nested(bench, 1_000_000)


def far_node(bench):
    nodes = [tables(1)[0] | {"position": [0, 1e300]}, *tables(3)[1:]]
    return stream_of(bench, nodes, links=[["n0", "n1"], ["n0", "n2"]])


def long_expression(bench):
    return deriving(bench, "a+" * 5_000_000 + "a").stream.file


def deep_expression(bench):
    return deriving(bench, "abs(" * 19_000 + "a" + ")" * 19_000).stream.file


def wide_text(bench):
    return reading(bench, "text", bench.write("wide.csv", "a," * 1_000_000 + "a\n"))


def wide_arff(bench):
    return reading(bench, "arff", bench.write("wide.arff", "@attribute a real\n" * 1_000_000))


def wide_names(bench):
    bench.write("wide.data", "")
    return reading(bench, "c45", bench.write("wide.names", "y,n.\n" + "a: label.\n" * 200_000))


def sparse_arff(bench):
    text = "@attribute a real\n" * 10_000 + "@data\n" + "{}\n" * 1_000_000
    return reading(bench, "arff", bench.write("sparse.arff", text))


def many_classes(bench):
    data = " / ".join(["x,y", *(f"{n},c{n}" for n in range(50_000))])
    return bench.modelling(data, fields={"y": {"role": "target", "level": "nominal"}}).stream.file


def packed_workbook(bench):
    """Its directory gives the size, which spares the test from packing so much."""
    with zipfile.ZipFile(path := workbook(bench, "A1"), "a") as archive:
        archive.writestr("xl/more.xml", "")
        archive.getinfo("xl/more.xml").file_size = limits.MOST_WORKBOOK_BYTES
    return reading(bench, "excel", path)


def stray_cell(bench):
    return reading(bench, "excel", workbook(bench, "A1", "XFD1048576"))


def lone_cell(bench):
    return reading(bench, "excel", workbook(bench, "XFD1048576"))


REFUSALS = {
    vast_file: "a stream may have 2,000,000,000",
    many_nodes: "more than 50,000 nodes",
    many_links: "200,000 links",
    deep_json: "more than 100 levels",
    bottomless_json: "more than 100 levels",
    far_node: "'nodes[0].position[1]' is not valid",
    long_expression: "more than 100,000 characters",
    deep_expression: "more than 200 deep",
    wide_text: "more than 100,000 fields",
    wide_arff: "more than 100,000 fields",
    wide_names: "more than 100,000 fields",
    sparse_arff: "more than 500,000,000 values",
    many_classes: "at most 2,048",
    packed_workbook: "a workbook may have 4,000,000,000",
    stray_cell: "more than 100,000,000 cells",
    lone_cell: "more than 100,000,000 cells",
}


@pytest.mark.parametrize("make", REFUSALS)
def test_what_is_past_a_limit_is_refused_within_a_cap_on_memory_and_time(bench, make):
    pytest.importorskip("resource")
    command = [sys.executable, "-c", CAPPED, "run", make(bench)]
    ended = subprocess.run(command, capture_output=True, text=True, env=os.environ | FEW_THREADS)
    assert ended.returncode in (1, 2)
    assert REFUSALS[make] in " ".join(ended.stderr.split())
    assert len(ended.stderr) < 1000


def test_a_stream_at_the_limits_opens_and_is_saved(bench):
    flowstudio.load(nested(bench, limits.DEEPEST_JSON)).save(bench.folder / "again.json")
    assert flowstudio.load(bench.folder / "again.json").stream.nodes["a"].settings["c"]
    nodes = flowstudio.load(stream_of(bench, tables(limits.MOST_NODES))).stream.nodes
    assert len({entry.position for entry in nodes.values()}) == limits.MOST_NODES


@pytest.mark.parametrize("around", ["abs({})", "1.0 + ({})", "if a = 1 then {} else 0 endif"])
def test_an_expression_at_the_limit_is_worked_out(bench, around):
    formula = "a"
    for _ in range(limits.DEEPEST_EXPRESSION - 1):
        formula = around.format(formula)
    assert deriving(bench, formula).run()["table"].frame["b"][0] in (1, limits.DEEPEST_EXPRESSION)


@pytest.mark.parametrize("limit", ["MOST_NODES", "MOST_STREAM_BYTES"])
def test_a_stream_that_would_not_open_never_replaces_one_that_does(bench, monkeypatch, limit):
    stream, before = flowstudio.load(path := bench.contract()), path.read_bytes()
    monkeypatch.setattr(size, limit, 3)
    with pytest.raises(FlowError, match=r"(than|have) 3\b"):
        stream.save(path)
    assert path.read_bytes() == before


def test_a_long_list_of_values_may_have_one_on_each_line(bench):
    bench.write("a.data", "v49999,y\n")
    values = "".join(f"v{number},\n" for number in range(50_000))
    path = bench.write("a.names", f"y,n.\na: {values} last.\n")
    assert run_node("source.c45", path=str(path)).frame["a"].tolist() == ["v49999"]


def test_the_manual_states_every_limit():
    page = (ROOT / "docs" / "limits.md").read_text("utf-8")
    figures = [f"| {value:,} " for name, value in vars(limits).items() if name.isupper()]
    assert [figure for figure in figures if figure not in page] == []


def test_as_many_fields_as_may_be_can_all_come_with_one_name():
    assert unique_names(["a"] * limits.MOST_FIELDS)[-1] == f"a_{limits.MOST_FIELDS}"
