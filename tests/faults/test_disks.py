"""A full disk, a read-only folder, and a kill in the middle of a save."""

import gc
import os
import sys
import tempfile

import numpy as np
import pytest

import flowstudio
from flowstudio import FlowError

from ..support import run_node, table_of

RECORDS = table_of(x=np.random.default_rng(0).random(3000), y=["a", "b", "c"] * 1000)
FILES = {"text": "a.csv", "parquet": "a.parquet", "excel": "a.xlsx", "spss": "a.sav"}

#: The new stream is written, and has yet to take the place of the old.
DYING_SAVE = """
import os, flowstudio
stream = flowstudio.load("stream.json")
os.fsync = lambda file: os._exit(9)
stream.save("stream.json")
"""

COMPILING = """
import resource, sys
from flowstudio.algorithms.compiled import kernel

resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
print(kernel(lambda number: number * 2)(21))
"""


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


@pytest.mark.parametrize("share", [0, 0.5, 0.999])
@pytest.mark.parametrize("kind", FILES)
def test_an_export_that_does_not_fit_keeps_the_earlier_file(bench, room, kind, share):
    path = bench.folder / FILES[kind]
    run_node(f"export.{kind}", RECORDS, path=str(path))
    before = contents(bench.folder)
    with pytest.raises(FlowError, match=r"^Cannot write"), room(int(path.stat().st_size * share)):
        run_node(f"export.{kind}", RECORDS, path=str(path))
    gc.collect()  # What a library had left open would complain now.
    assert contents(bench.folder) == before


@pytest.mark.parametrize("rows", [0, 3])
def test_an_spss_file_is_refused_at_whichever_byte_the_room_ends(bench, room, rows):
    records, path = RECORDS.take(slice(rows)), bench.folder / "a.sav"
    run_node("export.spss", records, path=str(path))
    for size in range(0, path.stat().st_size, 4):  # Its parts end at such places.
        with pytest.raises(FlowError, match=r"^Cannot write"), room(size):
            run_node("export.spss", records, path=str(path))


def test_a_table_that_does_not_fit_keeps_the_one_it_was_to_replace(bench, room):
    where = {"url": str(bench.folder / "a.db"), "table": "t"}
    run_node("export.database", table_of(n=[1]), **where)
    with pytest.raises(FlowError, match="has room"), room(20_000):
        run_node("export.database", RECORDS, **where, mode="replace")
    assert list(run_node("source.database", **where).frame["n"]) == [1]


def test_a_full_temporary_folder_is_named(bench, room, monkeypatch):
    monkeypatch.setattr("flowstudio.formats.sql._SPOOL_BYTES", 1)
    folder = tempfile.gettempdir()
    with pytest.raises(FlowError, match="temporary folder") as caught, room(100):
        run_node("export.database", RECORDS, url=str(bench.folder / "a.db"), table="t")
    assert folder in str(caught.value)


def test_a_stream_that_does_not_fit_keeps_the_saved_one(bench, room):
    stream = flowstudio.load(path := bench.contract())
    before = contents(bench.folder)
    with pytest.raises(FlowError, match=r"Cannot write '.*stream\.json'"), room(100):
        stream.save(path)
    assert contents(bench.folder) == before


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="no folder is closed to root")
def test_a_read_only_folder_is_a_clear_error(bench):
    (folder := bench.folder / "closed").mkdir(mode=0o555)
    with pytest.raises(FlowError, match=r"Cannot write '.*a\.csv': Permission denied"):
        run_node("export.text", RECORDS, path=str(folder / "a.csv"))


def test_the_root_is_no_file_to_write(bench):
    with pytest.raises(FlowError, match="not a file"):
        run_node("export.text", RECORDS, path=bench.folder.anchor)


def test_where_a_draft_must_have_a_name_it_is_removed_all_the_same(bench, room, monkeypatch):
    monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    for kind, name in FILES.items():
        run_node(f"export.{kind}", RECORDS, path=str(bench.folder / name))
        with pytest.raises(FlowError, match=r"^Cannot write"), room(100):
            run_node(f"export.{kind}", RECORDS, path=str(bench.folder / name))
        assert len(run_node(f"source.{kind}", path=str(bench.folder / name))) == len(RECORDS)
    assert contents(bench.folder).keys() == set(FILES.values())


def test_a_kill_during_a_save_keeps_the_saved_stream(bench, python):
    bench.contract()
    before = contents(bench.folder)
    assert python("-c", DYING_SAVE).returncode == 9
    after = contents(bench.folder)
    assert after == before if sys.platform == "linux" else after.items() >= before.items()


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a device that is always full")
def test_output_that_does_not_fit_is_two_lines_and_a_failure(python):
    with open("/dev/full", "wb") as full:
        ended = python("-m", "flowstudio", "examples", stdout=full)
    assert ended.returncode == 1
    assert ended.stderr.splitlines() == [
        "Error: Cannot write the output: No space left on device.",
        "Check that there is room where it goes.",
    ]


@pytest.mark.skipif(os.name != "posix", reason="the limit on a file's size is POSIX's")
def test_compiled_code_runs_though_it_cannot_be_kept(bench, python):
    ended = python(bench.write("twice.py", COMPILING), NUMBA_CACHE_DIR=str(bench.folder / "cache"))
    assert (ended.stdout, ended.stderr) == ("42\n", "")
