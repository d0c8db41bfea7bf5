"""A file that changes, goes or comes while a run is reading."""

import pytest

from flowstudio import FlowError
from flowstudio.engine import chunked_run
from flowstudio.engine.events import Started

from ..support import plain, run_node, table_of

CHANGES = {
    "rewritten": (lambda path: path.write_bytes(path.read_bytes().replace(b"1", b"2")), "changed"),
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "changed"),
    "emptied": (lambda path: path.write_bytes(b""), "changed"),
    "removed": (lambda path: path.unlink(), "vanished"),
}


def reading(bench, kind, path):
    nodes = {
        "in": (f"source.{kind}", {"path": path}),
        "table": "output.table",
        "out": ("export.text", {"path": "out.csv"}),
    }
    return bench.stream(nodes, "in > table, in > out")


def on_start(action):
    return lambda event: event == Started("in") and action()


def written(bench, kind, name, values):
    run_node(f"export.{kind}", table_of(n=values, m=values), path=str(bench.folder / name))
    return bench.folder / name


@pytest.mark.parametrize("way", CHANGES)
@pytest.mark.parametrize("kind", ["text", "parquet"])
def test_a_change_between_two_chunks_exports_nothing(bench, chunked, monkeypatch, kind, way):
    path, (change, word) = written(bench, kind, "in", range(10_000, 20_000)), CHANGES[way]
    taken, take = chunked(3000), chunked_run._take

    def taking(*given):
        take(*given)
        if len(taken) == 2:
            try:
                change(path)
            except PermissionError:
                pytest.skip("this system keeps an open file from being removed")

    monkeypatch.setattr(chunked_run, "_take", taking)
    earlier = bench.write("out.csv", "earlier")
    with pytest.raises(FlowError, match=f"Node 'in'.*in' {word} while it was in use"):
        reading(bench, kind, "in").run(nodes=["out"])
    assert earlier.read_bytes() == b"earlier"


@pytest.mark.parametrize(
    ("kind", "name"),
    [("text", "a.csv"), ("parquet", "a.parquet"), ("excel", "a.xlsx"), ("spss", "a.sav")],
)
def test_a_file_replaced_after_the_survey_is_refused_and_read_the_next_time(bench, kind, name):
    written(bench, kind, name, [1, 2])
    stream = reading(bench, kind, name)
    with pytest.raises(FlowError, match=f"{name}' changed while it was in use"):
        stream.run(listener=on_start(lambda: written(bench, kind, name, [3, 4, 5])))
    assert not (bench.folder / "out.csv").exists()
    assert plain(stream.run()["table"].table)["n"] == [3, 4, 5]


def test_a_file_that_visits_a_folder_leaves_no_rows_in_the_cache(bench):
    bench.write("days/1.csv", "n,m\n1,1\n")
    stream = reading(bench, "text", "days")
    with pytest.raises(FlowError, match=r"2\.csv' changed"):
        stream.run(listener=on_start(lambda: bench.write("days/2.csv", "n,m\n2,2\n")))
    (bench.folder / "days" / "2.csv").unlink()
    assert plain(stream.run()["table"].table)["n"] == [1]
