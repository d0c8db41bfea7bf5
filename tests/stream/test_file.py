import json
import os
import shutil

import pytest

import flowstudio
from flowstudio import FlowError
from flowstudio.api import LoadedStream
from flowstudio.authoring import Settings, TableNode
from flowstudio.engine.engine import Engine
from flowstudio.engine.registry import Registry
from flowstudio.stream.copying import extracted, pasted
from flowstudio.stream.document import NodeEntry, Stream

from ..support import CONTRACT_STREAM, node, partitions


def resaved(path, name="again.json"):
    flowstudio.load(path).save(path.parent / name)
    return path.parent / name


def test_saving_writes_every_setting_and_a_place_for_each_node(bench):
    content = json.loads(resaved(bench.contract()).read_text())
    assert node(content, "tree")["settings"]["pruning_severity"] == 75
    assert node(content, "types")["settings"]["fields"]["Drug"]["level"] is None
    assert node(content, "data")["settings"]["path"] == "${data}"
    assert len({tuple(entry["position"]) for entry in content["nodes"]}) == 7


def test_saving_again_changes_no_byte(bench):
    path = bench.trained_contract()
    assert resaved(path).read_bytes() == path.read_bytes()


def test_a_stream_saved_by_notepad_opens(bench):
    path = bench.write("s.json", CONTRACT_STREAM.replace("\n", "\r\n").encode("utf-8-sig"))
    assert len(flowstudio.load(path).stream.nodes) == 7


def test_unknown_nodes_and_models_are_kept_whole(bench):
    strangers = [
        {
            "id": "a",
            "type": "acme.magic",
            "version": 3,
            "position": [1, 2],
            "settings": {"k": [{}]},
        },
        {
            "id": "b",
            "type": "output.table",
            "version": 9,
            "position": [5, 5],
            "settings": {},
            "z": 1,
        },
    ]

    def add(content):
        content["nodes"] += strangers
        content["links"] += [["split", "a"], ["a", "b"]]
        content["models"] = {"a": {"kind": "spell", "words": ["ä", 1.5]}}

    path = resaved(bench.contract(add))
    content = json.loads(path.read_bytes())
    assert content["nodes"][-2:] == strangers
    assert content["links"][-2:] == [["split", "a"], ["a", "b"]]
    assert content["models"] == {"a": {"kind": "spell", "words": ["ä", 1.5]}}
    with pytest.raises(FlowError, match=r"'acme\.magic' is not installed"):
        flowstudio.load(path).run()
    assert partitions(flowstudio.load(path).run(nodes=["accuracy"]))


class RenamedSettings(Settings):
    size: int = 0


class Renamed(TableNode[RenamedSettings]):
    id, title, version = "test.renamed", "Renamed", 3
    migrations = {  # noqa: RUF012
        1: lambda settings: {"length": settings["n"]},
        2: lambda settings: {"size": settings["length"] * 2},
    }

    def transform(self, settings, table, context):
        return table


def test_an_older_node_is_migrated_step_by_step(bench):
    content = {"format": 1, "nodes": [{"id": "a", "type": Renamed.id, "settings": {"n": 4}}]}
    loaded = LoadedStream.open(
        bench.write("s.json", json.dumps(content)), Engine(Registry([Renamed]))
    )
    assert (loaded.stream.nodes["a"].version, loaded.stream.nodes["a"].settings) == (3, {"size": 8})


def test_a_folder_can_move_and_be_run_from_elsewhere(bench, tmp_path_factory, monkeypatch):
    before = partitions(flowstudio.load(bench.trained_contract()).run())
    moved = shutil.move(bench.folder, tmp_path_factory.mktemp("elsewhere") / "新 folder")
    monkeypatch.chdir(tmp_path_factory.mktemp("working"))
    assert partitions(flowstudio.load(moved / "trained.json").run()) == before


def test_saving_in_another_folder_still_names_the_same_files(bench):
    (bench.folder / "deeper").mkdir()
    content = json.loads(resaved(bench.contract(), "deeper/s.json").read_text())
    assert content["parameters"] == {"data": "../drug.csv"}
    assert node(content, "out")["settings"]["path"] == "../scored.csv"


def test_a_save_that_fails_half_way_leaves_the_old_file(bench, monkeypatch):
    path = bench.contract()
    before = {file: file.read_bytes() for file in bench.folder.iterdir()}

    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(FlowError, match="No space left"):
        flowstudio.load(path).save(path)
    assert {file: file.read_bytes() for file in bench.folder.iterdir()} == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 1,\n "nodes": [}', "line 2, column 12"),
        (r'{"format": 1, "parameters": {"a": "C:\data"}}', "forward slashes"),
        ("[]", "not a stream"),
        ("[" * 100_000, "nested too deeply"),
        (b"\xb3\xc7\xca\xd0", "UTF-8"),
        ('{"format": 2, "nodes": []}', "later FlowStudio"),
        ('{"nodes": []}', "'format' is missing"),
        ('{"format": 1, "node": []}', "Did you mean 'nodes'"),
        ('{"format": 1, "nodes": [], "nodes": []}', "'nodes' stands twice"),
        ('{"format": 1, "nodes": [{"id": "a"}]}', r"'nodes\[0\].type' is missing"),
        ('{"format": 1, "nodes": [], "links": [["a"]]}', "Write each link"),
        ('{"format": 1, "nodes": [], "parameters": {"a": NaN}}', "no value NaN"),
        (CONTRACT_STREAM.replace('"id": "out"', '"id": "tree"'), "Two nodes have the id 'tree'"),
        (CONTRACT_STREAM.replace('"out"]', '"otu"]'), "no node 'otu'. Did you mean 'out'"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_file_that_is_no_stream_says_why(bench, text, message):
    with pytest.raises(FlowError, match=rf"s\.json: .*{message}"):
        flowstudio.load(bench.write("s.json", text))


@pytest.mark.parametrize("query", ["x in (:a,:b)", "x between :a and\n:b", "x = :a+:b::int"])
def test_a_pasted_query_keeps_the_values_of_its_parameters(query):
    source = NodeEntry("data", "source.database", settings={"query": query})
    copied = extracted(Stream({"data": source}, (), {"a": 1, "b": 2, "int": 3}), ["data"], [])
    stream = pasted(Stream(parameters={"b": 9}), copied, (0, 0))
    assert stream.parameters == {"b": 9, "a": 1, "b2": 2}
    assert stream.nodes["data"].settings["query"] == query.replace(":b", ":b2")
