import json

import pandas as pd
import pytest

from flowstudio import FlowError
from flowstudio.authoring import Context
from flowstudio.formats import layout
from flowstudio.formats.delimited import peek_delimited, read_delimited
from flowstudio.formats.layout import TextOptions
from flowstudio.formats.spelling import Spelling

from ..support import csv_text


@pytest.fixture(params=["sampled whole", "larger than the sample"])
def read(request, bench, monkeypatch):
    """Each case goes through the readers of both small and large files."""
    if request.param == "larger than the sample":
        detect = layout.detect_layout

        def as_if_large(path, options):
            found = detect(path, options)
            return layout.Layout(**vars(found) | {"sample": [], "sample_is_all": False})

        monkeypatch.setattr("flowstudio.formats.delimited.detect_layout", as_if_large)

    def read(content, notes=None, options=None, **spelling):
        path = bench.write("in.csv", csv_text(content) if " / " in str(content) else content)
        context = Context(note=([] if notes is None else notes).append)
        frame = read_delimited(
            [path], options or TextOptions(), Spelling(**spelling), context
        ).frame
        return {name: [None if pd.isna(v) else v for v in frame[name].tolist()] for name in frame}

    return read


def days(*texts):
    return [pd.Timestamp(text) for text in texts]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (
            "region,cover / NA,None / EU,Full / ,Basic",
            {"region": ["NA", "EU", None], "cover": ["None", "Full", "Basic"]},
        ),
        ("kg / 4.5 / ? / 6", {"kg": [4.5, None, 6]}),
        ("kg / 4.5 / NA / 6", {"kg": [4.5, None, 6]}),
        ("branch / 007 / 07 / 7", {"branch": ["007", "07", "7"]}),
        ("phone / +8613800000000 / 5", {"phone": ["+8613800000000", "5"]}),
        ("hex / 0x1A / 12", {"hex": ["0x1A", "12"]}),
        ("card / 12345678901234567890123 / 4", {"card": ["12345678901234567890123", "4"]}),
        (
            "id,x / 90071992547409931,1 / 90071992547409932,1 / ,1",
            {"id": [90071992547409931, 90071992547409932, None], "x": [1, 1, 1]},
        ),
        (
            "Room #2,cost (€),,a,a / 1,2,x,4,5",
            {"Room #2": [1], "cost (€)": [2], "field3": ["x"], "a": [4], "a_2": [5]},
        ),
        ("item;price / tea;3,25 / jam;10,5", {"item": ["tea", "jam"], "price": [3.25, 10.5]}),
        ("price / 3,25 / 10,5 / 7", {"price": [3.25, 10.5, 7]}),
        ("a;b / 1.234;0,5 / 12;1,5", {"a": [1234, 12], "b": [0.5, 1.5]}),
        ('a,b / "1,234",x / 12,y', {"a": [1234, 12], "b": ["x", "y"]}),
        ('picks,kg / "1,2",0.5 / 3,1.5', {"picks": ["1,2", "3"], "kg": [0.5, 1.5]}),
        ("rate / 12.5% / 7%", {"rate": [0.125, 0.07]}),
        ("due / $5.50 / (3.25) / −1 / ２", {"due": [5.5, -3.25, -1, 2]}),
        ("a b / 1   x / 2 y", {"a": [1, 2], "b": ["x", "y"]}),
        ("full name / Ann Lee / Bo Chen", {"full name": ["Ann Lee", "Bo Chen"]}),
        ("region,2023,2024 / EU,5,6", {"region": ["EU"], "2023": [5], "2024": [6]}),
        ('size,n / 5" pipe,1 / "a ""b""",2', {"size": ['5" pipe', 'a "b"'], "n": [1, 2]}),
        ("d / 03/04/2025 / 25/04/2025", {"d": days("2025-04-03", "2025-04-25")}),
        ("d / 2025年4月3日 / 3 Apr 2025 / 3.4.2025", {"d": days("2025-04-03") * 3}),
        ("d / 2025-04-03T10:00:00+02:00 / 2025/4/3 8:00 AM", {"d": days("2025-04-03 08:00") * 2}),
        ("a,b / 03/04/2025,04/25/2025", {"a": days("2025-03-04"), "b": days("2025-04-25")}),
        ("d / 2025-02-30 / 2025-02-03", {"d": ["2025-02-30", "2025-02-03"]}),
        ("a,b\n", {"a": [], "b": []}),
    ],
)
def test_values_are_read_as_they_are_meant(read, content, expected):
    assert read(content) == expected


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_the_encoding_makes_no_difference(read, encoding):
    assert read("城市,等级\n杭州,高\n".encode(encoding)) == {"城市": ["杭州"], "等级": ["高"]}


def test_a_chinese_header_over_many_numbers_is_read(read):
    assert list(read(("年龄,收入\n" + "31,5200.5\n" * 5000).encode("gb18030"))) == ["年龄", "收入"]


def test_a_late_chinese_value_decides_the_encoding(read):
    content = "city,n\n" + "Paris,1\n" * 80_000 + "杭州市西湖区,2\n北京市海淀区,3\n"
    assert read(content.encode("gb18030"))["city"][-1] == "北京市海淀区"


@pytest.mark.parametrize("early", ["", "12"])
def test_a_type_comes_from_the_whole_column(read, early):
    assert read(f"n,x / 1,{early} x60000 / 2,late")["x"][-2:] == [early or None, "late"]


@pytest.mark.parametrize(
    "content",
    [
        "Sales report\n\nname,n,m\ntea,1,5\njam,2,6\n\n\n",
        "Sales report,,\n,,\nname,n,m\ntea,1,5\n,,\njam,2,6\n",
        "# made by a script, today\nname,n,m\ntea,1,5\n   \njam,2,6",
        "sep=|\r\nname|n|m\r\ntea|1|5\r\njam|2|6\r\n",
        "name\tn\tm\rtea\t1\t5\rjam\t2\t6\r",
        ' name , n , m\n "tea", 1 , 5\njam\xa0, "2",6\n',
        "name,n,m,\ntea,1,5,\njam,2,6,\n",
        "name,n,m\ntea,1,5,\njam,2,6,\n",
        "Item,Counts,\nname,n,m\ntea,1,5\njam,2,6\n",
        "name,n,m\n,(kg),(cm)\ntea,1,5\njam,2,6\n",
        "name,n,m\ntea,1,5\njam,2,6\n合计,3,11\n",
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_table(read, content):
    assert read(content) == {"name": ["tea", "jam"], "n": [1, 2], "m": [5, 6]}


def test_a_row_that_is_only_called_total_is_kept(read):
    assert read("brand,n / Shell,1 / BP,2 / Total,7")["n"] == [1, 2, 7]


def test_markers_that_become_gaps_are_counted(read):
    notes = []
    assert read("n / 1 / #N/A x2 / #DIV/0! / 5 / 6", notes)["n"] == [1, None, None, None, 5, 6]
    assert notes == ["In 'n', '#N/A', '#DIV/0!' is read as missing (3 cells)."]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b,c / 1,2,3 / 4,5 / 6,7,8", "Line 3 .* 2 values, where 3"),
        ("a,b / 1,2 / 3,4,5 / 6,7", "Line 3 .* 3 values, where 2"),
        ("a,b / x,1,2 / y,3,4 / z,5,6", "Line 2 .* 3 values, where 2"),
        ('a,b / "two\nlines",2 / 3 / 4,5', "Line 4 "),
        ("a,b / 1,2 x70000 / 3", "Line 70002 "),
        ('a,b / 1,"open / 2,x / 3,y', "quote on line 2"),
        ('a,b / 1,x x70000 / 1,"open / 2,x', "quote on line 70002"),
        ("d / 03/04/2025 x2", "'03/04/2025' is ambiguous.*'date_order'"),
        ("a;b / 1.234;x / 5.678;y", "'1.234' could have decimals or thousands.*'decimal'"),
        ("5.1,3.5,setosa / 4.9,3.0,setosa", "names or data.*'header'"),
        ("\n \n", "is empty"),
        (b"PK\x03\x04\x14\x00", "workbook"),
    ],
)
def test_a_file_that_is_broken_or_ambiguous_names_the_cause(read, content, message):
    with pytest.raises(FlowError, match=message):
        read(content)


def test_settings_decide_what_is_ambiguous(read):
    assert read("d / 03/04/2025 x1", date_order="month_first") == {"d": days("2025-03-04")}
    assert read("a;b / 1.234;x", decimal="comma")["a"] == [1234]
    assert read("a;b / 1.234;x", decimal="point")["a"] == [1.234]
    assert read("a,b / 1.10,2", text_fields=["a"])["a"] == ["1.10"]
    assert read("5,x / 6,y", options=TextOptions(header=False))["field1"] == [5, 6]


def test_a_wrong_encoding_is_an_error_not_a_garbled_table(read):
    with pytest.raises(FlowError, match="not all in the encoding utf-8"):
        read("城市\n杭州\n".encode("gb18030"), options=TextOptions(encoding="utf-8"))


def test_a_look_at_a_large_file_leaves_levels_unread(bench):
    path = bench.write("large.csv", csv_text("n,d / 1,03/04/2025 x30000 / 2,25/04/2025"))
    schema = peek_delimited([path], TextOptions(), Spelling())
    assert [(field.storage, field.level) for field in schema] == [("integer", None), ("date", None)]


def test_the_public_csv_cases_read_as_their_json_says(read, reference):
    cases = sorted((reference / "formats" / "csv").glob("*.csv"))
    assert len(cases) == 7
    for case in cases:
        rows = json.loads(case.with_suffix(".json").read_bytes())
        expected = {name: [row[name] or None for row in rows] for name in rows[0]}
        found = read(case.read_bytes())
        assert {n: [v and str(v) for v in values] for n, values in found.items()} == expected, case


@pytest.mark.parametrize(
    ("content", "first_column"),
    [
        ("id,pb,cd,y / s1,ND,ND,yes / s2,30,100,no / s3,40,200,yes", ["s1", "s2", "s3"]),
        ("kind,claims / partial,0 / total,0 / partial,0 / total,0", ["partial", "total"] * 2),
        ("name, / ann,x / bob,y / cy,x", ["ann", "bob", "cy"]),
        ("code,n / 008.45,1 / 250.00,2", ["008.45", "250.00"]),
        ("n,m / 1,2 / n,m / 3,4", [1, 3]),
        ("n,m\n1,2\n3,4\n\x1a", [1, 3]),
    ],
)
def test_only_what_is_no_record_is_passed_over(read, content, first_column):
    assert next(iter(read(content).values())) == first_column


@pytest.mark.parametrize(
    ("encoding", "values"),
    [
        ("gb18030", ["男", "女"]),
        ("big5", ["男", "女"]),
        ("cp1252", ["crème", "Niño"]),
        ("cp1252", ["m²", "°C"]),
    ],
)
def test_a_few_repeated_words_are_enough_to_tell_the_encoding(read, encoding, values):
    content = "n,word\n" + "".join(f"{n},{values[n % 2]}\n" for n in range(60))
    assert read(content.encode(encoding))["word"][:2] == values


@pytest.mark.parametrize(
    "content", ["?,red,3 / 5,blue,4 / 6,red,5", "2025-01-02,a / 2025-01-03,b", "a\tb / x\t1,125"]
)
def test_more_doubtful_files_ask_for_a_setting(read, content):
    with pytest.raises(FlowError, match=r"'header'|'decimal'"):
        read(content)


def test_a_word_can_be_declared_to_mean_no_value(read):
    assert read("n / 1 / unknown / 2", missing_values=["unknown"]) == {"n": [1, None, 2]}
