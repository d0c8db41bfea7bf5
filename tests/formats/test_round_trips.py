"""What a format can hold comes back as it was written. `docs/data.md` lists what each cannot."""

import datetime

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from flowstudio.authoring import Field, Storage, Table
from flowstudio.core.columns import DTYPES

from ..support import plain, run_node

LETTERS = "ab 7,;'\"=<&%:\\\n中文é😀"
WORDS = st.text(LETTERS, min_size=1, max_size=8).map(lambda text: f"文{text}x")
#: Seconds as reals are exact to the millisecond, and Excel's dates start in March 1900.
MOMENTS = st.datetimes(datetime.datetime(1900, 3, 1), datetime.datetime(2200, 1, 1)).map(
    lambda moment: moment.replace(microsecond=moment.microsecond // 1000 * 1000)
)
REALS = st.floats(-1e300, 1e300, allow_subnormal=False)
EXACT = {
    Storage.STRING: WORDS | st.sampled_from(["007", "12", "NA", "=1+1", "2025-13-01"]),
    Storage.INTEGER: st.integers(-(2**63), 2**63 - 1),
    Storage.REAL: REALS,
    Storage.DATE: st.dates(datetime.date(1583, 1, 1)).map(pd.Timestamp),
    Storage.TIMESTAMP: st.datetimes(datetime.datetime(1583, 1, 1)),
}
FORMATS = {
    "parquet": ("a.parquet", EXACT),
    "database": ("a.db", EXACT),
    "spss": (
        "a.sav",
        EXACT | {Storage.INTEGER: st.integers(-(2**53), 2**53), Storage.TIMESTAMP: MOMENTS},
    ),
    "excel": (
        "a.xlsx",
        EXACT | {Storage.REAL: REALS.map(lambda x: float(f"{x:.15g}")), Storage.TIMESTAMP: MOMENTS},
    ),
    "text": ("a.csv", EXACT | {Storage.STRING: WORDS}),
}


@st.composite
def tables(draw, values):
    rows = draw(st.integers(1, 6))
    names = draw(st.lists(WORDS, min_size=5, max_size=5, unique=True))
    # A row of nothing but gaps is no record in a sheet or a text file.
    columns = [(Field("编号", Storage.INTEGER), pd.Series(range(rows), dtype="Int64"))]
    for name, (storage, own) in zip(names, values.items(), strict=True):
        cells = draw(st.lists(st.none() | own, min_size=rows, max_size=rows))
        columns.append((Field(name, storage), pd.Series(cells, dtype=DTYPES[storage])))
    return Table.of(columns)


@pytest.mark.parametrize("kind", FORMATS)
@settings(max_examples=80)
@given(st.data())
def test_a_table_comes_back_as_it_was(tmp_path_factory, kind, data):
    name, values = FORMATS[kind]
    table, path = data.draw(tables(values)), str(tmp_path_factory.mktemp("trip") / f"数据 #{name}")
    where = {"url": path, "table": "表 1"} if kind == "database" else {"path": path}
    run_node(f"export.{kind}", table, **where)
    labelled = {"labels_as_names": True} if kind == "spss" else {}
    assert plain(run_node(f"source.{kind}", **where, **labelled)) == plain(table)


@settings(max_examples=25)
@given(st.data())
def test_a_table_comes_back_from_postgresql(postgresql, data):
    table, where = data.draw(tables(EXACT)), {**postgresql, "table": "往返"}
    run_node("export.database", table, **where, mode="replace")
    assert plain(run_node("source.database", **where)) == plain(table)


def test_a_date_beyond_all_calendars_is_not_taken_for_another(source, bench):
    days = pa.array([2**31 - 1, 0], pa.date32())
    pq.write_table(pa.table({"until": days}), path := bench.folder / "a.parquet")
    never, known = plain(source("parquet", path))["until"]
    assert ("2147483647" in never, known) == (True, "1970-01-01")
