"""Plug-ins that fail to load."""

import json
import sys

import pytest

from flowstudio import FlowError
from flowstudio.api import LoadedStream
from flowstudio.engine.engine import Engine
from flowstudio.engine.registry import installed

UNTITLED = """
from flowstudio.authoring import RowNode, Settings

class Untitled(RowNode[Settings]):
    id = "broken.node"
    def transform(self, settings, table, context): return table

NODES = [Untitled]
"""


def install(bench, code):
    bench.write("site/broken_plugin.py", code)
    bench.write("site/broken-1.dist-info/METADATA", "Name: broken\nVersion: 1\n")
    points = "[flowstudio.nodes]\nbroken = broken_plugin:NODES\n"
    bench.write("site/broken-1.dist-info/entry_points.txt", points)
    return str(bench.folder / "site")


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("import no_such_library", "ModuleNotFoundError: No module named 'no_such_library'"),
        ("def (", "SyntaxError"),
        ("raise SystemExit('It needs a licence.')", "SystemExit: It needs a licence."),
        ("NODES = 5", "TypeError"),
        (UNTITLED, "The node type 'broken.node' lacks a title"),
    ],
    ids=["import", "syntax", "exit", "no nodes", "no title"],
)
def test_its_node_tells_why_it_is_missing_and_survives_a_save(bench, monkeypatch, code, reason):
    monkeypatch.syspath_prepend(install(bench, code))
    engine = Engine(installed.__wrapped__())
    sys.modules.pop("broken_plugin", None)
    nodes = {
        "in": ("source.text", {"path": str(bench.write("a.csv", "a,b\n1,2\n"))}),
        "theirs": ("broken.node", {"depth": 3}),
        "table": "output.table",
    }
    path = bench.stream(nodes, "in > theirs > table").stream.file
    stream = LoadedStream.open(path, engine)
    with pytest.raises(FlowError, match=f"'theirs'.*'broken' was not loaded: {reason}"):
        stream.run()
    assert len(stream.run(nodes=["in"])["in"].frame) == 1
    stream.save(path)
    assert json.loads(path.read_bytes())["nodes"][1]["settings"] == {"depth": 3}


def test_other_streams_run_and_their_json_stays_clean(bench, python):
    site = install(bench, "print('Loading'); raise SystemExit(3)")
    bench.write("a.csv", "a,b\n1,2\n")
    bench.stream({"in": ("source.text", {"path": "a.csv"}), "table": "output.table"}, "in > table")
    ended = python("-m", "flowstudio", "run", "built.json", "--json", PYTHONPATH=site)
    assert (ended.returncode, list(json.loads(ended.stdout))) == (0, ["table"])
    assert "The plug-in 'broken' was not loaded: SystemExit: 3" in ended.stderr
