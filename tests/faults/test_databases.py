"""A connection that drops, and an SQLite file whose writer was killed."""

import os
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing

import pytest

from flowstudio import FlowError
from flowstudio.core.errors import Cancelled
from flowstudio.formats.database import Database

from ..support import plain, run_node, table_of

HANG_UP = "pg_terminate_backend(pg_backend_pid())"
LOST = r"The connection was lost\. The database said: "

#: It has had to spill into the file when it dies.
DYING_WRITER = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.executescript("PRAGMA cache_size = 1; BEGIN; DELETE FROM t;")
connection.executemany("INSERT INTO t VALUES (?)", ((n,) for n in range(20_000)))
os._exit(9)
"""


def execute(postgresql, statements):
    with Database(**postgresql).transaction(writes=True) as connection:
        connection.exec_driver_sql(statements)


def rows_of(where, table):
    return plain(run_node("source.database", **where, table=table))


@pytest.mark.parametrize("end", ["table", "out"], ids=["whole", "in chunks"])
def test_a_connection_that_drops_while_reading_gives_no_part_of_the_rows(
    bench, postgresql, monkeypatch, end
):
    monkeypatch.setattr("flowstudio.engine.chunked_run.PIECE_BYTES", 100_000)
    query = f"select n, case when n = 9000 then {HANG_UP} end as x from generate_series(1, 20000) n"
    nodes = {
        "in": ("source.database", {**postgresql, "query": query}),
        "table": "output.table",
        "out": ("export.text", {"path": "out.csv"}),
    }
    earlier = bench.write("out.csv", "earlier")
    with pytest.raises(FlowError, match=f"Node 'in'.*{LOST}.*Nothing was changed"):
        bench.stream(nodes, "in > table, in > out").run(nodes=[end])
    assert earlier.read_bytes() == b"earlier"


@pytest.mark.parametrize(
    ("timing", "remedy"),
    [("", "Nothing was changed"), ("initially deferred", "all the records or none")],
    ids=["inserting", "committing"],
)
def test_a_connection_that_drops_while_exporting_keeps_the_table(postgresql, timing, remedy):
    execute(
        postgresql,
        f"""drop table if exists dropping; create table dropping (n bigint);
        insert into dropping values (-1);
        create or replace function hang_up() returns trigger language plpgsql
            as $$ begin perform {HANG_UP}; return new; end $$;
        create constraint trigger late after insert on dropping {timing}
            for each row when (new.n = 500) execute function hang_up()""",
    )
    with pytest.raises(FlowError, match=f"{LOST}.*{remedy}"):
        run_node(
            "export.database",
            table_of(n=range(1000)),
            **postgresql,
            table="dropping",
            mode="append",
        )
    assert rows_of(postgresql, "dropping") == {"n": [-1]}


def test_a_silent_server_is_probed_within_a_minute_unless_the_address_says_otherwise(postgresql):
    def probing(url):
        with Database(url, postgresql["password_variable"]).transaction(writes=False) as connection:
            return connection.connection.driver_connection.info.get_parameters()

    assert probing(postgresql["url"])["keepalives_idle"] == "30"
    assert probing(postgresql["url"] + "?keepalives_idle=99")["keepalives_idle"] == "99"


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_stopping_a_run_ends_a_query_that_gives_no_row(bench, request, kind):
    where = {"url": str(bench.write("a.db", ""))}
    where = where if kind == "sqlite" else request.getfixturevalue("postgresql")
    query = "with recursive t(n) as (select 1 union all select n from t) select count(*) from t"
    stream = bench.stream({"in": ("source.database", {**where, "query": query})}, "")
    threading.Timer(0.3, (stop := threading.Event()).set).start()
    with pytest.raises(Cancelled):
        stream.run(nodes=["in"], stop=stop)


def test_a_file_whose_writer_was_killed_is_read_as_it_was_before(bench):
    where = {"url": str(bench.folder / "a.db")}
    run_node("export.database", table_of(n=[1, 2, 3]), **where, table="t")
    subprocess.run([sys.executable, "-c", DYING_WRITER, where["url"]], check=False)
    assert (bench.folder / "a.db-journal").exists()
    with pytest.raises(FlowError, match="readonly"):
        run_node("source.database", **where, query="delete from t returning n")
    assert rows_of(where, "t") == {"n": [1, 2, 3]}


@pytest.mark.skipif(os.name != "posix", reason="only here does such a path name a local file")
def test_a_path_that_starts_as_a_share_does_is_no_host(bench):
    run_node("export.database", table_of(n=[1]), url=f"/{bench.folder}/数 据#1%.db", table="t")
    with closing(sqlite3.connect(bench.folder / "数 据#1%.db")) as connection:
        assert connection.execute("select n from t").fetchall() == [(1,)]
