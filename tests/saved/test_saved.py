"""Streams as each format saved them, on made-up data. Add to these files; never change them.

Beside a stream, `expected.csv` has the records that it exports, or `expected.json` its results.
"""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
from flowstudio_nodes import NODES

import flowstudio
from flowstudio.engine.registry import Registry

from ..support import plain, run_node

HERE = Path(__file__).parent


def each_with(name):
    folders = sorted(path.parent for path in HERE.glob(f"format-*/{name}"))
    return pytest.mark.parametrize("saved", folders, ids=lambda folder: folder.name)


def opened(saved, tmp_path):
    return flowstudio.load(shutil.copytree(saved, tmp_path / "copy") / "stream.json")


def assert_holds(found, expected, place):
    """A later release may add keys to a result."""
    if isinstance(expected, dict):
        for key, own in expected.items():
            assert_holds(found[key], own, f"{place}.{key}")
    elif isinstance(expected, list):
        for number, pair in enumerate(zip(found, expected, strict=True)):
            assert_holds(*pair, f"{place}[{number}]")
    elif isinstance(expected, float):
        assert found == pytest.approx(expected, rel=1e-8), place
    else:
        assert found == expected, place


@each_with("expected.csv")
def test_a_saved_stream_still_opens_whole_and_scores_alike(saved, tmp_path):
    stream = opened(saved, tmp_path)
    results, expected = stream.run(), pd.read_csv(saved / "expected.csv")
    assert (stream.check(), results.models) == ([], {})
    scored = pd.read_csv(tmp_path / "copy" / "scored.csv")[expected.columns][: len(expected)]
    pd.testing.assert_frame_equal(scored, expected, atol=1e-8)
    for stored in stream.stream.models.values():
        assert stream.engine.model_of(stored).report().sections


@each_with("expected.json")
def test_a_saved_stream_still_opens_whole_and_gives_the_same_results(saved, tmp_path):
    stream = opened(saved, tmp_path)
    assert stream.check() == []
    results, expected = stream.run(), json.loads((saved / "expected.json").read_bytes())
    assert (results.models, set(results)) == ({}, set(expected))
    assert_holds({node: report.as_json() for node, report in results.items()}, expected, "")
    for stored in stream.stream.models.values():
        assert stream.engine.model_of(stored).report().sections


def test_saved_exports_still_write_their_records(tmp_path):
    records = opened(HERE / "format-1-files", tmp_path).run()["text_table"].table
    written = tmp_path / "copy" / "written"
    for source, settings in {
        "text": {"path": f"{written}.csv", "separator": ";"},
        "excel": {"path": f"{written}.xlsx", "sheet": "Shops"},
        "spss": {"path": f"{written}.sav"},
        "parquet": {"path": f"{written}.parquet"},
        "database": {"url": f"sqlite:///{written}.db", "table": "shops"},
    }.items():
        read = run_node(f"source.{source}", text_fields=["id"], **settings)
        assert plain(read) == plain(records), source


def test_every_node_type_and_model_kind_is_in_a_saved_stream():
    """A new type, kind or version needs a new folder here."""
    folders = [path.parent for path in HERE.glob("format-*/expected.*")]
    streams = [json.loads((folder / "stream.json").read_bytes()) for folder in folders]
    nodes = {(node["type"], node["version"]) for own in streams for node in own["nodes"]}
    models = {(m["kind"], m["version"]) for own in streams for m in own["models"].values()}
    registry = Registry(NODES)
    assert {(node.id, node.version) for node in registry.nodes.values()} - nodes == set()
    assert {(kind.kind, kind.version) for kind in registry.models.values()} - models == set()
