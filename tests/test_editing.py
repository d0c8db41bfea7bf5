import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import flowstudio

from .support import ROOT, node, patients


def test_a_stream_built_from_nothing_runs_and_saves_as_a_written_one_does(bench, monkeypatch):
    written = flowstudio.load(bench.contract()).run()
    monkeypatch.chdir(bench.folder)
    stream = flowstudio.new()
    stream.set_parameter("data", "drug.csv")
    last = stream.add("source.text", path="${data}")
    last = stream.add("fields.type", after=last, fields={"Drug": {"role": "target"}})
    last = stream.add("fields.partition", after=last, seed=np.int64(1))
    tree = stream.add("model.c50", after=last)
    stream.link(stream.add("model.nugget", after=last, builder=tree), stream.add("output.analysis"))
    results = stream.run()
    assert results["analysis"].data == written["accuracy"].data
    (bench.folder / "kept").mkdir()
    results.stream.save("kept/built.json")
    results.save_report("built.html")
    again = flowstudio.load("kept/built.json")
    assert dict(again.parameters) == {"data": "../drug.csv"}
    assert again.model("c50") == again.model("nugget") == results.models["c50"]
    assert again.run()["analysis"].data == written["accuracy"].data


def test_a_node_shows_every_setting_and_is_no_way_to_change_one(bench):
    stream = flowstudio.load(bench.contract())
    types = stream.nodes["types"]
    assert (types.type, types.inputs, stream.node("scored").builder) == (
        *("fields.type", ("data",), "tree"),
    )
    assert stream.node("tree").settings["minimum_records"] == 2
    assert stream.node("data").settings["path"] == "${data}"
    with pytest.raises(TypeError):
        types.settings["fields"] = {}
    types.settings["fields"].clear()
    assert "Drug" in stream.node("types").settings["fields"]


def test_settings_that_depend_on_each_other_change_together(bench):
    stream = flowstudio.load(bench.contract())
    stream.set("split", training=50, testing=50)
    assert stream.run().models["tree"].records == 100


def test_removing_and_unlinking_leave_the_rest(bench):
    stream = flowstudio.load(bench.trained_contract())
    stream.remove("tree")
    stream.unlink("scored", "out")
    stream.link("data", "out")
    assert (stream.node("scored").builder, stream.links[-1]) == (None, ("data", "out"))
    assert stream.run()["out"].data["rows"] == 200
    assert (bench.folder / "scored.csv").read_text("utf-8-sig").startswith("Age,BP,Ratio,Drug\n")


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (lambda s: s.add("model.c5"), "Did you mean 'model.c50'"),
        (lambda s: s.add("model.c50", id="tree"), "Two nodes"),
        (lambda s: s.add("model.c50", minimum_record=3), "Did you mean 'minimum_records'"),
        (lambda s: s.add("model.c50", after="out"), "ends a branch"),
        (lambda s: s.add("model.nugget", builder="split"), "cannot be its builder"),
        (lambda s: s.set("tree", minimum_records=0), "'tree'.*must be"),
        (lambda s: s.set("tree", minimum_records="${few}"), "no parameter 'few'"),
        (lambda s: s.set("tree", minimum_records=object()), "JSON"),
        (lambda s: s.set_parameter("data", [1]), "Give a text"),
        (lambda s: s.link("data", "split"), "no more inputs"),
        (lambda s: s.link("scored", "types"), "cycle"),
        (lambda s: s.link("dta", "types"), "Did you mean 'data'"),
        (lambda s: s.unlink("types", "data"), "No link"),
        (lambda s: s.remove("nothing"), "no node"),
        (lambda s: s.model("tree"), "no stored model"),
    ],
)
def test_a_faulty_edit_raises_at_once_and_changes_nothing(bench, edit, words):
    stream = flowstudio.load(bench.contract())
    before = stream.stream
    with pytest.raises(flowstudio.FlowError, match=words):
        edit(stream)
    assert stream.stream is before


def test_an_edit_to_a_trained_builder_is_never_ignored(bench):
    stream = flowstudio.load(bench.trained_contract())
    stream.set("tree", minimum_records="2")
    assert stream.run().models == {}
    stream.set("tree", minimum_records=60)
    with pytest.raises(flowstudio.FlowError, match="already trained"):
        stream.run()
    retrained = stream.run(retrain=True).stream
    assert retrained.model("tree") != stream.model("tree")
    assert retrained.run().models == {}


def test_a_path_starts_from_the_working_folder(bench, monkeypatch):
    stream = flowstudio.load(bench.contract())
    monkeypatch.chdir(bench.write("work/may.csv", patients(50)).parent)
    stream.set_parameter("data", "may.csv")
    stream.set("out", path=Path("may-scored.csv"))
    stream.save(bench.folder / "edited.json")
    saved = json.loads((bench.folder / "edited.json").read_text())
    assert saved["parameters"] == {"data": "work/may.csv"}
    assert node(saved, "out")["settings"]["path"] == "work/may-scored.csv"


def test_an_exported_model_scores_as_its_nugget_does(bench):
    stream = flowstudio.load(bench.trained_contract())
    with closing(sqlite3.connect(":memory:")) as database:
        pd.read_csv(bench.folder / "drug.csv").to_sql("patients", database)
        scored = pd.read_sql(stream.export("tree", "sql", table="patients"), database)
    assert list(scored["$C-Drug"]) == list(stream.run(nodes=["scored"])["scored"].frame["$C-Drug"])


def test_the_public_types_are_loaded_only_when_asked_for():
    code = (
        "import sys, flowstudio; print('pandas' in sys.modules); from flowstudio import *;"
        "print(isinstance(new(), LoadedStream))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["False", "True"]


SCRIPT = """
import pandas as pd
import flowstudio

stream: flowstudio.LoadedStream = flowstudio.new()
stream.set(stream.add("source.text", id="data"), path="a.csv")
info: flowstudio.NodeInfo = stream.nodes["data"]
results: flowstudio.Results = stream.run({"n": 1}, frames={"data": pd.DataFrame()})
frame: pd.DataFrame = results["data"].frame
records: int = results.stream.model("tree").records
stream.link("data", 1)
flowstudio.laod("a.json")
"""


def test_a_users_script_is_type_checked(bench):
    pytest.importorskip("mypy")
    options = (
        "--strict",
        "--follow-imports=silent",
        f"--cache-dir={ROOT / '.mypy_cache' / 'script'}",
    )
    done = subprocess.run(
        [sys.executable, "-m", "mypy", *options, bench.write("script.py", SCRIPT).name],
        cwd=bench.folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},  # As if installed, so py.typed is needed.
        capture_output=True,
        text=True,
    )
    faulty = [line.split(":")[1] for line in done.stdout.splitlines() if ": error:" in line]
    assert faulty == ["11", "12"], done.stdout
