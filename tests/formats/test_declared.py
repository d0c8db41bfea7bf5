import datetime
from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from flowstudio import FlowError
from flowstudio.authoring import Level, Role

from ..support import plain, run_node

ARFF = """% A comment
@RELATION r
@attribute 'full name' STRING
@attribute 等级\t{高, 'a, b', low}
@attribute n INTEGER % trailing
@attribute seen date "dd/MM/yyyy'T'HH:mm"
@DATA
'O\\'Neil', 'a, b', 90071992547409931, 03/04/2025T10:30
"?",?,?,?
{0 x, 3 ?}, {2.5}
y,low,+7,?
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_arff_has_quotes_dates_sparse_rows_and_weights(source, bench, encoding):
    table = source("arff", bench.write("a.arff", ARFF.replace("\n", "\r\n").encode(encoding)))
    assert plain(table) == {
        "full name": ["O'Neil", "?", "x", "y"],
        "等级": ["a, b", None, "高", "low"],
        "n": [90071992547409931, None, 0, 7],
        "seen": [pd.Timestamp("2025-04-03 10:30"), None, None, None],
        "weight": [1, 1, 2.5, 1],
    }
    assert table.schema["weight"].role is Role.WEIGHT


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("y,low", "y,Low", "Line 11 .*'Low' is no value for '等级'"),
        ("+7", "7kg", "Line 11 .*'7kg' is no value for 'n'"),
        ("03/04", "31/04", "Line 8 .*no value for 'seen'"),
        ("+7,?", "7", "Line 11 .*3 values, where 4"),
        ('"?"', '"?', "Line 9 .*quote is not closed"),
        ("3 ?}", "4 ?}", "Line 10 .*not pairs"),
        ("INTEGER", "relational", "Line 5 .*'relational' of 'n' cannot be read"),
    ],
)
def test_a_fault_in_arff_is_named_with_its_line(source, bench, old, new, complaint):
    with pytest.raises(FlowError, match=complaint):
        source("arff", bench.write("a.arff", ARFF.replace(old, new).replace(", {2.5}", "")))


def test_the_public_arff_files_read_as_they_should(source, reference):
    def read(name):
        return plain(source("arff", reference / "formats" / "arff" / f"{name}.arff"))

    assert read("missing") == {"yop": [1, 2, None], "yap": [5, 4, None]}
    assert read("quoted_nominal_spaces")["smoker"] == [
        "no  ",
        "  yes",
        "no  ",
        "no  ",
        "  yes",
        "no  ",
    ]
    assert list(read("nodata").values()) == [[]] * 5
    dates = read("test7")
    assert [own[5] for own in dates.values()] == [
        pd.Timestamp(text)
        for text in ("1631-01-01", "1631-10-01", "1631-10-15", *["1631-10-15 20:04"] * 2)
    ]
    assert [row + 1 for row, own in enumerate(dates["attr_datetime_missing"]) if own is None] == [
        1,
        3,
        4,
    ]


NAMES = """| C5.0's dialect
sick.
age: continuous.  size: [ordered] small,
   large.
sick: yes, no.  | the target
who: label.
seen: date.
a\\, b: x\\, y, z.
"""


def test_c50s_files_are_read_from_either_name_and_a_change_to_the_other_is_seen(source, bench):
    bench.write("p.names", NAMES)
    bench.write(
        "p.data", "41, large, yes, a, 2025/01/31, x\\, y.\n\n?, small, no, b, ?, z | note\n"
    )
    table = source("c45", bench.folder / "p.data")
    assert plain(table) == {
        "age": [41, None],
        "size": ["large", "small"],
        "sick": ["yes", "no"],
        "who": ["a", "b"],
        "seen": [pd.Timestamp("2025-01-31"), None],
        "a, b": ["x, y", "z"],
    }
    assert (table.schema["size"].values, table.schema["sick"].role) == (
        ("small", "large"),
        Role.TARGET,
    )
    stream = bench.stream(
        {"data": ("source.c45", {"path": "p.names"}), "table": "output.table"}, "data > table"
    )
    assert len(stream.run()["table"].frame) == 2
    bench.write("p.data", "1, small, no, b, ?, z")
    assert len(stream.run()["table"].frame) == 1


def test_the_public_c45_files_have_their_classes(source, reference):
    table = source("c45", reference / "formats" / "c45" / "weather.names")
    assert (len(table.schema.with_role(Role.INPUT)), table.schema.only(Role.TARGET).name) == (
        4,
        "class",
    )
    assert table.frame["class"].value_counts().to_dict() == {"Play": 9, "Don't play": 5}


def test_other_programs_parquet_types_lose_no_value(source, bench):
    columns = {
        "small": pa.array([0.1, None], pa.float32()),
        "huge": pa.array([2**64 - 1, 1], pa.uint64()),
        "money": [Decimal("1.10"), None],
        "ok": [True, None],
        "zoned": pa.array([0, None], pa.timestamp("s", "Asia/Shanghai")),
        "clock": [datetime.time(9, 30), None],
        "span": [datetime.timedelta(minutes=2), None],
        "tags": [["甲", "b"], None],
        "size": pa.array(pd.Categorical(["L", "S"], ["S", "L"], ordered=True)),
        "none": pa.nulls(2),
    }
    pq.write_table(pa.table(columns), path := bench.folder / "a.parquet", row_group_size=1)
    table = source("parquet", path)
    assert [own[0] for own in plain(table).values()] == [
        0.1,
        str(2**64 - 1),
        1.1,
        "true",
        pd.Timestamp("1970-01-01"),
        "09:30:00",
        120,
        '["甲", "b"]',
        "L",
        None,
    ]
    assert (table.schema["size"].level, table.schema["size"].values) == (Level.ORDINAL, ("S", "L"))


@pytest.mark.parametrize(
    "text", ["城市,n\n杭州,007", "城市\tn\r\n杭州\t007\r\n", "\n城市，n\n杭州，007"]
)
def test_a_typed_table_is_read_as_a_file_would_be(text):
    assert plain(run_node("source.typed", text=text)) == {"城市": ["杭州"], "n": ["007"]}
