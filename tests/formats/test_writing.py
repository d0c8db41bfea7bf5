import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from flowstudio import FlowError
from flowstudio.authoring import Context, Field, Storage, Table
from flowstudio.core.columns import DTYPES
from flowstudio.formats.delimited import read_delimited
from flowstudio.formats.delimited_writer import write_delimited
from flowstudio.formats.layout import TextOptions
from flowstudio.formats.spelling import Spelling

from ..support import csv_text, run_node


def read(path):
    return read_delimited([path], TextOptions(), Spelling(), Context())


def write(table, path, **options):
    with path.open("wb") as file:
        return write_delimited(table, file, **options)


@pytest.mark.parametrize(
    "content",
    [
        "branch / 007 / 07 / 7",
        "id,x / 90071992547409931,1.5 / 90071992547409932, / ,1e-9",
        "day,moment / 1583-01-02,2025-04-03 08:00:00 / ,2025-04-03 08:00:00.250000",
        '城市,note / 杭州,"a, ""b""" / O\'Neil,<b>x</b> / +,- / -5,x',
    ],
)
def test_what_is_read_is_written_unchanged(bench, content):
    write(read(bench.write("in.csv", csv_text(content))), bench.folder / "out.csv")
    assert (bench.folder / "out.csv").read_bytes() == csv_text(content).encode("utf-8-sig")


def test_a_would_be_formula_gets_an_apostrophe_unless_that_is_turned_off(bench):
    table, out = (
        read(bench.write("in.csv", csv_text("=A1 / =1+1 x2 / @x / -x"))),
        bench.folder / "out",
    )
    assert write(table, out) == 5
    assert out.read_text("utf-8-sig") == csv_text("'=A1 / '=1+1 x2 / '@x / '-x")
    assert write(table, out, guard_formulas=False) == 0
    assert out.read_text("utf-8-sig") == csv_text("=A1 / =1+1 x2 / @x / -x")


def test_a_failed_export_leaves_the_earlier_file_and_nothing_else(bench):
    table, out = read(bench.write("in.csv", "city\n杭州\n")), bench.write("out/old.csv", "old")
    with pytest.raises(FlowError, match="cannot hold '杭州'"):
        run_node("export.text", table, path=str(out), encoding="cp1252")
    assert [path.read_text() for path in out.parent.iterdir()] == ["old"]


TEXT = st.text('ab,;"\n 中文é', max_size=6).map(lambda text: f"x{text}x")
ROWS = st.tuples(
    st.integers(-(2**63), 2**63 - 1),
    st.none() | st.floats(allow_nan=False).filter(lambda number: number % 1 > 0),
    st.none() | TEXT,
)


@given(rows=st.lists(ROWS, max_size=12), separator=st.sampled_from(",\t|"))
def test_a_table_comes_back_as_it_was(tmp_path_factory, rows, separator):
    fields = (
        Field("编号 #1", Storage.INTEGER),
        Field("real", Storage.REAL),
        Field("t", Storage.STRING),
    )
    columns = zip(*[(1, 0.5, "a"), *rows], strict=True)
    table = Table.of(
        (field, pd.Series(values, dtype=DTYPES[field.storage]))
        for field, values in zip(fields, columns, strict=True)
    )
    path = tmp_path_factory.mktemp("trip") / "out.csv"
    write(table, path, separator=separator)
    assert read(path).frame.astype(object).equals(table.frame.astype(object))
