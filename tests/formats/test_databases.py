import os
import sqlite3
from contextlib import closing

import keyring
import numpy as np
import pandas as pd
import pytest
from click.testing import CliRunner

import flowstudio
from flowstudio import FlowError
from flowstudio.authoring import Context
from flowstudio.cli import commands
from flowstudio.core.errors import Cancelled
from flowstudio.engine.planner import Request, plan
from flowstudio.formats import sql

from ..support import plain, run_node, table_of

PEOPLE = table_of(
    name=["O'Neil", "=1+1", "李"],
    age=[30, None, 50],
    seen=np.array(["2025-01-01", "2025-06-01", "NaT"], "datetime64[us]"),
)


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request, bench):
    is_file = request.param == "sqlite"
    where = (
        {"url": f"sqlite:///{bench.folder}/a.db"}
        if is_file
        else request.getfixturevalue("postgresql")
    )
    write(where, PEOPLE, mode="replace")
    return where


def write(database, records, name="people", **settings):
    return run_node("export.database", records, **database, table=name, **settings)


def people(database):
    return plain(run_node("source.database", **database, table="people"))


def querying(bench, database, query, **parameters):
    nodes = {"data": ("source.database", {**database, "query": query}), "table": "output.table"}
    return bench.stream(nodes, "data > table", **parameters)


@pytest.mark.parametrize("spelling", ["${who}", "'${who}'", ":who", "'$P-who'"])
def test_a_parameter_is_a_value_and_never_sql(bench, database, spelling):
    stream = querying(
        bench,
        database,
        f"select age, 'a:b 5%' as t from people where name = {spelling} -- :x",
        who="",
    )
    assert plain(stream.run({"who": "O'Neil"})["table"].table) == {"age": [30], "t": ["a:b 5%"]}
    assert len(stream.run({"who": "x' or '1'='1"})["table"].frame) == 0


def test_parameters_compare_with_numbers_and_dates_and_stay_out_of_quoted_text(bench, database):
    stream = querying(
        bench,
        database,
        "select name from people where age > ${age} or seen > ${day}",
        age=0,
        day="",
    )
    assert plain(stream.run({"age": "40", "day": "2025-03-01"})["table"].table) == {
        "name": ["=1+1", "李"]
    }
    with pytest.raises(FlowError, match="part of the quoted text"):
        querying(bench, database, "select * from people where name like '%${who}%'", who="a").run()


def test_each_run_reads_afresh_and_a_source_changes_nothing(bench, database):
    stream = querying(bench, database, "select * from people")
    assert len(stream.run()["table"].frame) == 3
    write(database, PEOPLE, mode="append")
    assert len(stream.run()["table"].frame) == 6
    with pytest.raises(FlowError, match="The database said"):
        querying(bench, database, "delete from people returning name").run()
    assert len(people(database)["name"]) == 6


@pytest.mark.parametrize("mode", ["append", "replace"])
def test_a_write_that_stops_half_way_leaves_the_table_as_it_was(database, monkeypatch, mode):
    def progress(done):
        if done:
            raise Cancelled

    monkeypatch.setattr(sql, "_BATCH", 2)
    with pytest.raises(Cancelled):
        write(database, PEOPLE, mode=mode, context=Context(progress=progress))
    assert people(database) == plain(PEOPLE)


@pytest.mark.parametrize("in_chunks", [False, True])
@pytest.mark.parametrize("was_there", [False, True])
def test_a_first_write_that_stops_makes_no_sqlite_file_and_removes_none(
    bench, was_there, in_chunks
):
    def progress(done):
        raise Cancelled

    path = bench.write("new.db", "") if was_there else bench.folder / "new.db"
    with pytest.raises(Cancelled):
        write({"url": str(path)}, PEOPLE, context=Context(progress=progress, in_chunks=in_chunks))
    assert list(bench.folder.glob("new.db*")) == [path] * was_there


def test_mistakes_are_named(database):
    with pytest.raises(FlowError, match="exists already"):
        write(database, PEOPLE)
    with pytest.raises(FlowError, match=r"The database said.*other"):
        write(database, table_of(other=[1]), mode="append")
    with pytest.raises(FlowError, match="Did you mean 'people'"):
        run_node("source.database", **database, table="peple")


@pytest.mark.parametrize("reading", [{"table": "people"}, {"query": 'select * from "people" p'}])
def test_an_export_never_overwrites_a_table_that_its_stream_reads(bench, database, reading):
    nodes = {
        "data": ("source.database", database | reading),
        "out": ("export.database", database | {"table": "people", "mode": "replace"}),
    }
    with pytest.raises(FlowError, match="would overwrite 'people'"):
        bench.stream(nodes, "data > out").run()


def test_an_sqlite_file_moves_with_its_stream_and_no_file_export_replaces_it(bench):
    with closing(sqlite3.connect(bench.folder / "a.db")) as connection, connection:
        connection.execute(
            "create table t as select 1 as x, x'ff' as b union all select 'late', null"
        )
    nodes = {
        "data": ("source.database", {"url": "sqlite:///a.db", "table": "t"}),
        "out": ("export.database", {"url": "a.db", "table": "copy"}),
    }
    (bench.folder / "deeper").mkdir()
    bench.stream(nodes, "data > out").save(moved := bench.folder / "deeper" / "moved.json")
    assert '"sqlite:///../a.db"' in moved.read_text()
    flowstudio.load(moved).run()
    copy = run_node("source.database", url=str(bench.folder / "a.db"), table="copy")
    assert plain(copy) == {"x": ["1", "late"], "b": ["ff", None]}
    with pytest.raises(FlowError, match="would overwrite"):
        bench.stream(nodes | {"out": ("export.text", {"path": "a.db"})}, "data > out").run()


def test_opening_a_stream_sends_no_query_and_a_missing_file_is_not_made(bench):
    stream = querying(bench, {"url": "absent.db"}, "select 1")
    assert "not been read yet" in str(
        plan(stream.stream, stream.engine, Request()).survey.errors()[0]
    )
    assert "does not exist" in str(stream.check()[0])
    assert not (bench.folder / "absent.db").exists()


@pytest.mark.parametrize(
    "url", ["postgresql://me:s3cret@127.0.0.1/db", "postgresql://127.0.0.1/db?password=s3cret"]
)
def test_an_address_with_a_password_is_refused_without_repeating_it(bench, url):
    querying(bench, {"url": "${url}"}, "select 1", url="a.db")
    arguments = [
        "run",
        str(bench.folder / "built.json"),
        "-P",
        f"url={url}",
        "--save",
        str(bench.folder / "saved.json"),
    ]
    result = CliRunner().invoke(commands, [*arguments, "--debug"])
    assert (result.exit_code, "holds a password" in result.output, "s3cret" in result.output) == (
        2,
        True,
        False,
    )
    assert not (bench.folder / "saved.json").exists()


def test_the_password_comes_from_the_keyring_or_the_environment_and_is_never_shown(
    bench, postgresql, monkeypatch
):
    password = os.environ[postgresql["password_variable"]]
    monkeypatch.setattr(
        keyring, "get_password", lambda *key: {("flowstudio", postgresql["url"]): password}[key]
    )
    query = "select 1.50::numeric as n, '2025-01-01 08:00+08'::timestamptz as t,"
    query += " '{\"a\": 1}'::json as j, true as b"
    results = querying(bench, {"url": postgresql["url"]}, query).run()
    assert plain(results["table"].table) == {
        "n": [1.5],
        "t": [pd.Timestamp("2025-01-01")],
        "j": ['{"a": 1}'],
        "b": ["true"],
    }
    results.stream.save(bench.folder / "saved.json")
    assert password not in (bench.folder / "saved.json").read_text()
    monkeypatch.setenv(postgresql["password_variable"], "wrong-one")
    with pytest.raises(FlowError, match="authentication failed") as raised:
        querying(bench, postgresql, "select 1").run()
    assert "wrong-one" not in str(raised.value)


def test_a_name_that_postgresql_would_cut_short_is_refused(postgresql):
    with pytest.raises(FlowError, match="names of 63 bytes"):
        write(postgresql, table_of(**{"长" * 22: [1]}), "long")


def test_a_time_of_day_keeps_its_zone_and_a_query_needs_a_column(postgresql):
    zoned = run_node("source.database", **postgresql, query="select '10:00+02'::timetz as t")
    assert plain(zoned) == {"t": ["10:00:00+02:00"]}
    with pytest.raises(FlowError, match="no columns"):
        run_node("source.database", **postgresql, query="select")
