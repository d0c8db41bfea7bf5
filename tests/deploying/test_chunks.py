"""A run in chunks gives what a run of the whole table gives."""

import csv
import io
import sqlite3
from contextlib import closing

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

import flowstudio
from flowstudio import FlowError
from flowstudio.engine.events import Noted
from flowstudio.formats.blocks import blocks_of
from flowstudio.formats.layout import Layout

from ..support import csv_text, node, patients, plain, run_node


def copying(bench, source="text", export="parquet", steps=(), **settings):
    path = {"path": "in"} if source != "database" else {"url": "in", "table": "t"}
    out = (
        {"path": "out"} if export != "database" else {"url": "out", "table": "t", "mode": "replace"}
    )
    between = {f"step{number}": step for number, step in enumerate(steps)}
    nodes = {
        "in": (f"source.{source}", path | settings),
        **between,
        "out": (f"export.{export}", out),
    }
    return bench.stream(nodes, " > ".join(nodes))


def written(bench):
    table = run_node("source.parquet", path=str(bench.folder / "out"))
    return [(field.name, field.storage) for field in table.schema], plain(table)


LATE = {
    "text after numbers": "1,7 x200 / 2,late",
    "a code after numbers": "1,7 x200 / 2,007",
    "a value after gaps": "1, x200 / 2,5",
    "text after gaps": "1, x200 / 2,late",
    "numbers after NA": "1,NA x200 / 2,5",
    "nothing but NA": "1,NA x200 / 2,",
    "NA among text": "1,NA x200 / 2,EU",
    "a fraction after whole numbers": "1,7 x200 / 2,7.5",
    "a fraction after long numbers": "1,90071992547409931 x50 / 2,1 x200 / 3,7.5",
    "spelled reals before text": "1,7.50 x200 / 2,late",
    "a time after dates": "1,2025-01-02 x200 / 2,2025-01-02 10:30",
    "a number after dates": "1,2025-01-02 x200 / 2,5",
    "month first, shown late": "1,03/04/2025 x200 / 2,04/25/2025",
    "day first, shown early": "1,25/04/2025 / 2,03/04/2025 x200",
    "both orders": "1,25/04/2025 / 2,03/04/2025 x200 / 3,04/25/2025",
    "a decimal comma, shown late": '1,"1,234" x200 / 2,"1,5"',
    "percent and then none": "1,5% x200 / 2,5 x200",
    "two currencies": "1,$5 x200 / 2,€5 x200",
    "gap words": "1,5 / 2,? x100 / 3,n/a x100",
    "empty rows and headers": "1,a x50 / , / n,x / 2,b x50 / , / n,x / 3,c",
    "lines within values": '1,"a\nb ""c"",\n" x100 / 2,5" disk x100 / 3,"d\n\n,e" x100',
    "many categories": " / ".join(f"{n},v{n}" for n in range(400)),
    "a total": "a,1 x200 / Total,200",
    "no total": "a,1 x200 / Total,3",
}


@pytest.mark.parametrize("rows", LATE.values(), ids=LATE)
def test_types_come_from_the_whole_column(bench, chunked, rows):
    bench.write("in", csv_text("n,x / " + rows))
    whole = copying(bench).run()
    expected, taken = written(bench), chunked()
    results = copying(bench).run()
    assert len(taken) > 1
    assert written(bench) == expected
    counts = [note for note in whole.notes.get("in", ()) if "missing (" in note or "over:" in note]
    assert set(counts) <= set(results.notes.get("in", ()))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_text_comes_out_the_same_byte_for_byte(bench, chunked, encoding, line_end):
    text = csv_text("报表 /  / 城市,等级,, / 杭州,=高,, x100 / 北京,低,x, / 上海,中,, x100")
    bench.write("in", text.replace("\n", line_end).encode(encoding))
    options = {"settings": {"out.encoding": encoding}}
    whole = copying(bench, export="text").run(**options)
    expected, taken = (bench.folder / "out").read_bytes(), chunked()
    results = copying(bench, export="text").run(**options)
    assert len(taken) > 1
    assert (bench.folder / "out").read_bytes() == expected
    assert results.notes == whole.notes


@given(
    st.lists(st.lists(st.text('a ,"\n', max_size=5), min_size=2, max_size=2), max_size=12),
    st.integers(1, 20),
    st.booleans(),
)
def test_a_file_is_cut_only_between_records(tmp_path_factory, rows, size, has_inches):
    path, text = tmp_path_factory.getbasetemp() / "cut.csv", io.StringIO()
    for row in rows:
        csv.writer(text).writerow(row)
        text.write('5" disk,x\n' * has_inches)
    path.write_bytes(text.getvalue().encode() + b"z,z")
    layout = Layout(path, "utf-8", ",", ["", ""], 0, 0, [], False)

    def parsed(content):
        return list(csv.reader(io.StringIO(content.decode(), newline=""), skipinitialspace=True))

    cut = [row for block in blocks_of(layout, size) for row in parsed(block.content)]
    assert cut == parsed(path.read_bytes())


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("1,2 x300 / 3 / 4,5", "Line 302 of 'in' has 1 values"),
        ('1,2 x300 / 3,"4 / 5,6 x300', "A quote on line 302"),
        ("1,03/04/2025 x300", "ambiguous"),
    ],
)
def test_a_late_fault_is_named_and_leaves_the_earlier_file(bench, chunked, rows, message):
    bench.write("in", csv_text("n,x / " + rows))
    bench.write("out", "earlier")
    chunked()
    with pytest.raises(FlowError, match=f"Node 'in'.*{message}"):
        copying(bench).run()
    assert (bench.folder / "out").read_text() == "earlier"
    assert {path.name for path in bench.folder.iterdir()} == {"in", "out", "built.json"}


def test_a_formula_may_need_a_type_that_only_late_rows_show(bench, chunked):
    bench.write("in", csv_text("n,x / 1, x200 / 2,5"))
    taken = chunked()
    copying(bench, steps=[("fields.derive", {"name": "d", "formula": "x * 2"})]).run()
    assert len(taken) > 1
    assert written(bench)[1]["d"] == [None] * 200 + [10]


@pytest.mark.parametrize(
    ("step", "is_chunked"),
    [
        (("records.select", {"condition": "Age > 70"}), True),
        (("fields.derive", {"name": "d", "formula": "if Age > 70 then BP else undef endif"}), True),
        (("fields.reclassify", {"fields": ["BP"], "mapping": {"LOW": "低"}}), True),
        (("fields.filler", {"fields": ["Age"], "condition": "Age > 70", "formula": "0.5"}), True),
        (("fields.type", {"fields": {"Drug": {"true_value": "B"}}}), True),
        (("fields.derive", {"name": "d", "formula": "@INDEX"}), False),
        (("records.select", {"condition": "Age > @OFFSET(Age, 1)"}), False),
        (("fields.filler", {"fields": ["Age"], "method": "mean"}), False),
        (("fields.partition", {}), False),
        (("records.sort", {"keys": ["Age"]}), False),
    ],
)
def test_only_row_wise_nodes_get_chunks(bench, chunked, step, is_chunked):
    bench.write("in", patients())
    copying(bench, steps=[step]).run()
    expected, taken = written(bench), chunked(60)
    results = copying(bench, steps=[step]).run()
    assert written(bench) == expected
    assert bool(taken) == is_chunked
    assert not (is_chunked and results.notes)


def test_a_run_says_which_node_needs_the_whole_table(bench, chunked):
    bench.write("in", patients())
    chunked()
    events = []
    copying(bench, steps=[("records.sort", {})]).run(listener=events.append)
    said = [event.text for event in events if isinstance(event, Noted)]
    assert said == ["It is read whole, because 'step0' needs all its records at once."]


def test_parquet_goes_through_in_chunks(bench, chunked):
    frame = pd.read_csv(io.StringIO(patients())).astype({"BP": "category"})
    frame["late"] = [None] * 199 + ["x"]
    pq.write_table(pa.table(frame), bench.folder / "in", row_group_size=70)
    copying(bench, "parquet").run()
    expected, taken = written(bench), chunked(1000)
    copying(bench, "parquet").run()
    assert len(taken) > 3
    assert written(bench) == expected


def test_a_database_is_read_and_written_in_chunks_even_within_one_file(bench, chunked):
    rows = [(1, None, "2025-01-02", 1)] * 100 + [(1.5, 3, "soon", "x")]
    with closing(sqlite3.connect(bench.folder / "in")) as connection, connection:
        connection.execute("create table t (a, b, c, d)")
        connection.executemany("insert into t values (?, ?, ?, ?)", rows)
    taken = chunked(1000)
    copying(bench, "database", "database").run(
        settings={"out.url": bench.folder / "in", "out.table": "u"}
    )
    with closing(sqlite3.connect(bench.folder / "in")) as connection:
        copied = connection.execute("select * from u").fetchall()
    assert len(taken) > 3
    assert copied == [(1.0, None, "2025-01-02", "1")] * 100 + [(1.5, 3, "soon", "x")]


def binned(content):
    content["nodes"] += [
        {"id": "bins", "type": "fields.binning", "settings": {"method": "mdlp"}},
        {"id": "gains", "type": "graph.evaluation", "settings": {"hit": "Y"}},
    ]
    content["links"] = [link for link in content["links"] if link != ["types", "split"]]
    content["links"] += [["types", "bins"], ["bins", "split"], ["scored", "gains"]]
    node(content, "scored")["settings"] = {"probabilities": True, "reason": True}


@pytest.mark.parametrize("has_target", [True, False])
def test_a_trained_stream_scores_in_chunks_without_an_edit(bench, chunked, has_target):
    flowstudio.load(bench.contract(binned)).run().stream.save(trained := bench.folder / "t.json")
    frame = pd.read_csv(io.StringIO(patients(500, seed=1)))
    frame.drop(columns=[] if has_target else ["Drug"]).to_csv(
        new := bench.folder / "new.csv", index=False
    )
    whole = flowstudio.load(trained).run({"data": new})
    expected, taken = (bench.folder / "scored.csv").read_bytes(), chunked(1000)
    results = flowstudio.load(trained).run({"data": new})
    assert len(taken) > 3
    assert (bench.folder / "scored.csv").read_bytes() == expected
    assert {id: own.data for id, own in results.items()} == {
        id: own.data for id, own in whole.items()
    }
    assert bool(results["accuracy"].data["models"]) == has_target
    assert all(len(passage.tables["accuracy"]) > 0 for passage in taken) == has_target


@pytest.mark.parametrize("name", ["drug.csv", "copy.csv"])
def test_the_training_file_keeps_its_partitions_however_large(bench, chunked, name):
    trained = bench.trained_contract()
    expected = (bench.folder / "scored.csv").read_bytes()
    chunked()
    flowstudio.load(trained).run(
        {"data": bench.folder / "drug.csv" if name == "drug.csv" else bench.write(name, patients())}
    )
    assert (bench.folder / "scored.csv").read_bytes() == expected


def test_an_exported_file_is_scored_again_in_chunks(bench, chunked):
    trained = bench.trained_contract()
    lines = (bench.folder / "scored.csv").read_text("utf-8-sig").splitlines()
    taken = chunked()
    flowstudio.load(trained).run({"data": bench.write("again.csv", "\n".join(lines[:-1]))})
    assert len(taken) > 3
    assert set(pd.read_csv(bench.folder / "scored.csv")["Partition"]) == {"New"}


def test_one_run_trains_on_a_small_file_and_scores_a_large_one(bench, chunked):
    bench.write("small.csv", patients())
    bench.write("large.csv", patients(900, seed=2))
    nodes = {
        "a": ("source.text", {"path": "large.csv"}),
        "z": ("source.text", {"path": "small.csv"}),
        "tree": ("model.cart", {"target": "Drug"}),
        "scored": "tree",
        "out": ("export.parquet", {"path": "out"}),
    }
    bench.stream(nodes, "z > tree, a > scored > out").run()
    expected, taken = written(bench), chunked(2000)
    bench.stream(nodes, "z > tree, a > scored > out").run()
    assert len(taken) > 3
    assert written(bench) == expected


def test_a_recoded_field_fails_the_run_before_any_export_is_kept(bench, chunked):
    trained = bench.trained_contract()
    expected = (bench.folder / "scored.csv").read_bytes()
    new = bench.write("new.csv", csv_text("Age,BP,Ratio / 30,LOW,9 x200 / 30,low,9 x201"))
    taken = chunked()
    with pytest.raises(FlowError, match=r"Node 'scored'.*Most values of 'BP'"):
        flowstudio.load(trained).run({"data": new})
    assert taken
    assert (bench.folder / "scored.csv").read_bytes() == expected
