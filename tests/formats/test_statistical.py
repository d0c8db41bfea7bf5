import pandas as pd
import pyreadstat
import pytest

from flowstudio.authoring import Level
from flowstudio.render.terminal import report_text

from ..support import plain, run_node, table_of


@pytest.fixture
def visits(bench):
    path = bench.folder / "visits.sav"
    pyreadstat.write_sav(
        pd.DataFrame({"visits": [2.0, 4, 98, 99], "grade": [1.0, 2, 3, 1]}),
        path,
        column_labels=["Visits last year", None],
        variable_value_labels={"visits": {98: "Refused", 99: "不知道"}},
        missing_ranges={"visits": [98, 99]},
        variable_measure={"visits": "scale", "grade": "ordinal"},
    )
    return path


def test_declared_missing_values_are_not_counted_and_can_still_be_seen(source, visits):
    table = source("spss", visits)
    assert run_node("output.statistics", table).data["by_field"]["visits"]["mean"] == 3
    assert plain(run_node("records.aggregate", table, fields=["visits"]))["visits_Mean"] == [3]
    assert "98 (Refused)" in report_text("", run_node("output.table", table))
    assert [field.level for field in table.schema] == [Level.CONTINUOUS, Level.ORDINAL]
    assert source("spss", visits, labels_as_names=True).schema.names == [
        "Visits last year",
        "grade",
    ]


@pytest.mark.parametrize(("kind", "name"), [("spss", "out.sav"), ("parquet", "out.parquet")])
def test_labels_levels_and_missing_values_are_written_too(source, visits, bench, kind, name):
    table = run_node("fields.type", source("spss", visits), fields={"grade": {"missing": ["3.."]}})
    run_node(f"export.{kind}", table, path=str(bench.folder / name))
    assert source(kind, bench.folder / name).schema == table.schema


def test_names_are_made_legal_with_the_original_as_the_label(source, bench):
    names = ["$C-risk", "cost (€)", "COST", "2025", "and", "年龄", "长" * 30]
    run_node(
        "export.spss",
        table_of(**{name: [1] for name in names}),
        path=str(path := bench.folder / "out.sav"),
    )
    assert source("spss", path).schema.names == [
        "C_risk",
        "cost",
        "COST_2",
        "v2025",
        "vand",
        "年龄",
        "长" * 21,
    ]
    assert source("spss", path, labels_as_names=True).schema.names == names


def test_more_missing_values_than_spss_can_declare_become_gaps(source, bench):
    table = run_node("fields.type", table_of(n=range(6)), fields={"n": {"missing": [0, 1, 2, 3]}})
    run_node("export.spss", table, path=str(path := bench.folder / "out.sav"))
    assert plain(source("spss", path)) == {"n": [None] * 4 + [4, 5]}


@pytest.mark.parametrize(
    ("write", "name"), [(pyreadstat.write_dta, "a.dta"), (pyreadstat.write_xport, "a.XPT")]
)
def test_stata_and_sas_files_are_read(source, bench, write, name):
    write(pd.DataFrame({"n": [1.5, None], "s": ["a", ""]}), bench.folder / name)
    assert plain(source("spss", bench.folder / name)) == {"n": [1.5, None], "s": ["a", None]}


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("sample.sav", "sample.csv"),
        ("sample.zsav", "sample.csv"),
        ("sample_missing.sav", "sample_missing_user.csv"),
    ],
)
def test_the_public_samples_have_their_values(source, reference, name, expected):
    folder = reference / "formats" / "sav"
    table, wanted = (
        source("spss", folder / name),
        plain(source("text", folder / expected, missing_values=["#NULL!"])),
    )
    wanted["mytime"] = [time and time.removesuffix(".000000").zfill(8) for time in wanted["mytime"]]
    assert plain(table) == wanted
    assert (table.schema["mylabl"].level, table.schema["myord"].level) == (
        Level.CONTINUOUS,
        Level.ORDINAL,
    )
    assert [dict(table.schema["myord"].labels)[v] for v in table.schema["myord"].values] == [
        "low",
        "medium",
        "high",
    ]


def test_the_public_missing_values_and_names_are_known(source, reference):
    folder = reference / "formats" / "sav"
    table, blanked = (
        source("spss", folder / "sample_missing.sav"),
        source("text", folder / "sample_missing.csv"),
    )
    for name in ("mynum", "mylabl", "myord"):
        assert table.gaps(name).tolist() == blanked.gaps(name).tolist()
    characters, hebrew = (
        source("spss", folder / "missing_char.sav"),
        source("spss", folder / "hebrews.sav"),
    )
    assert (plain(characters), characters.gaps("mychar").tolist()) == (
        {"mychar": ["Z", "a"]},
        [True, False],
    )
    assert (hebrew.schema.names, len(hebrew)) == (["ותק_ב"], 99)


def test_a_length_of_time_keeps_its_days_and_a_month_is_a_date(source, bench):
    seconds = {"took": [100_000.5, 60, -1], "month": [13_899_686_400.0, None, None]}
    pyreadstat.write_sav(
        pd.DataFrame(seconds),
        path := bench.folder / "times.sav",
        variable_format={"took": "TIME11.2", "month": "MOYR8"},
        missing_ranges={"took": [-1.0]},
    )
    table = source("spss", path)
    assert plain(table)["took"] == ["27:46:40.500000", "00:01:00", "-00:00:01"]
    assert table.schema["took"].missing == ("-00:00:01",)
    assert plain(table)["month"][0] == pd.Timestamp("2023-04-01")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf_8", "latin-1", "euc_kr"])
def test_an_encoding_goes_by_the_name_that_a_text_file_gives_it(source, bench, encoding):
    pyreadstat.write_sav(pd.DataFrame({"name": ["Li"]}), path := bench.folder / "a.sav")
    assert plain(source("spss", path, encoding=encoding)) == {"name": ["Li"]}
