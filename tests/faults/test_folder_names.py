"""A folder whose name is not UTF-8, as one from an old archive may be."""

import os
import sys

import pytest

from ..support import Bench, patients

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")


@pytest.mark.parametrize("in_chunks", [False, True])
@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("text", {"path": "copy.csv"}),
        ("parquet", {"path": "copy.parquet"}),
        ("database", {"url": "copy.db", "table": "t"}),
    ],
)
def test_a_stream_there_writes_and_reads_its_files(tmp_path, chunked, kind, settings, in_chunks):
    bench = Bench(tmp_path / os.fsdecode(b"caf\xe9"))
    bench.write("in.csv", patients(50))
    if in_chunks:
        chunked()
    nodes = {"in": ("source.text", {"path": "in.csv"}), "out": (f"export.{kind}", settings)}
    bench.stream(nodes, "in > out").run()
    nodes = {"in": (f"source.{kind}", settings), "table": "output.table"}
    assert len(bench.stream(nodes, "in > table").run()["table"].frame) == 50
