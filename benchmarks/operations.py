"""Each node, beside the pandas that one would write by hand for it."""

from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pyreadstat
import sqlalchemy
from scipy import stats

from . import tables
from .timing import compared, run, table_of

NUMBERS = [f"x{n}" for n in range(10)]
#: Spreadsheets, SPSS and databases are timed on a part of the rows: both sides are slow.
SLOW_SHARE = {"Excel": 50, "SPSS": 10, "SQLite": 10}


def customers(rows):
    """The mixed table, with an id, a date and a text that differs in most rows."""
    generator = np.random.default_rng(1)
    ids = generator.integers(rows // 10, size=rows)
    return tables.mixed(rows).assign(
        customer=pd.array(ids, "Int64"),
        day=np.datetime64("2020-01-01", "us")
        + generator.integers(2000, size=rows) * np.timedelta64(1, "D"),
        mail=pd.Series(generator.integers(rows, size=rows)).astype("str") + "@example.org",
    )


def record_operations(frame, table):
    lookup = pd.DataFrame({"customer": frame["customer"].unique()}).sample(frac=0.9, random_state=0)
    lookup = lookup.assign(limit=np.arange(len(lookup)) / 2).reset_index(drop=True)
    right, on = table_of(lookup), partial(run, "records.merge", table)
    merges = {
        f"Merge, {how}": (
            partial(on, right, keys=["customer"], join=how),
            partial(frame.merge, lookup, how, "customer"),
        )
        for how in ("inner", "left", "outer")
    }
    return merges | {
        "Merge, anti": (
            lambda: on(right, keys=["customer"], join="anti"),
            lambda: frame[~frame.customer.isin(lookup.customer)],
        ),
        "Select": (
            lambda: run("records.select", table, condition='x1 > 1 and c2 /= "v01"'),
            lambda: frame[(frame.x1 > 1) & (frame.c2 != "v01")],
        ),
        "Sample": (
            lambda: run("records.sample", table, percent=30),
            lambda: frame.sample(frac=0.3),
        ),
        "Sample, 1%": (
            lambda: run("records.sample", table, percent=1),
            lambda: frame.sample(frac=0.01),
        ),
        "Balance": (
            lambda: run("records.balance", table),
            lambda: frame.assign(w=frame.y.map(len(frame) / frame.y.value_counts()).astype(float)),
        ),
        "Sort, a number": (
            lambda: run("records.sort", table, keys=["x0"]),
            lambda: frame.sort_values("x0", kind="stable"),
        ),
        "Sort, two keys": (
            lambda: run("records.sort", table, keys=["c7", "day"]),
            lambda: frame.sort_values(["c7", "day"]),
        ),
        "Distinct": (
            lambda: run("records.distinct", table, fields=["customer", "c1"]),
            lambda: frame.drop_duplicates(["customer", "c1"]),
        ),
        "Aggregate": (
            lambda: run("records.aggregate", table, keys=["customer"], fields=NUMBERS[:3]),
            lambda: frame.groupby("customer").agg(
                {**{n: ["sum", "mean"] for n in NUMBERS[:3]}, "y": "size"}
            ),
        ),
        "Append": (
            lambda: run("records.append", table, table),
            lambda: pd.concat([frame, frame], ignore_index=True),
        ),
    }


def field_operations(frame, table):
    def derived(formula, by_hand):
        return lambda: run(
            "fields.derive", table, name="new", formula=formula
        ), lambda: frame.assign(new=by_hand())

    mapping = {f"v{n:02}": f"g{n % 4}" for n in range(50)}
    return {
        "Filter": (
            lambda: run("fields.filter", table, drop=["x1"], rename={"x2": "z"}),
            lambda: frame.drop(columns="x1").rename(columns={"x2": "z"}),
        ),
        "Derive, arithmetic": derived(
            "log(x1) / x2 + x4 * 2", lambda: np.log(frame.x1) / frame.x2 + frame.x4 * 2
        ),
        "Derive, whole numbers": derived("customer * 2 + 1", lambda: frame.customer * 2 + 1),
        "Derive, if": derived(
            'if x1 > 1 then "high" else "low" endif', lambda: np.where(frame.x1 > 1, "high", "low")
        ),
        "Derive, text": derived(
            "lowertoupper(startstring(5, mail))", lambda: frame.mail.str[:5].str.upper()
        ),
        "Derive, dates": derived("datetime_month(day)", lambda: frame.day.dt.month),
        "Filler, expression": (
            lambda: run("fields.filler", table, fields=["x0", "x3"]),
            lambda: frame.fillna({"x0": 0, "x3": 0}),
        ),
        **{
            f"Filler, {how}": (
                partial(run, "fields.filler", table, fields=NUMBERS, method=how),
                lambda how=how: frame.fillna(frame[NUMBERS].agg(how)),
            )
            for how in ("mean", "median")
        },
        "Reclassify": (
            lambda: run("fields.reclassify", table, fields=["c9"], mapping=mapping),
            lambda: frame.assign(c9=frame.c9.map(mapping)),
        ),
        "Set to Flag": (
            lambda: run("fields.set_to_flag", table, fields=["c6"]),
            lambda: frame.join(pd.get_dummies(frame.c6)),
        ),
    }


def exploration(frame, table):
    def audit():
        numbers = frame[NUMBERS]
        scores = ((numbers - numbers.mean()) / numbers.std()).abs()
        counts = [
            frame.groupby([name, "y"]).size()
            for name in frame.select_dtypes("category")
            if name != "y"
        ]
        return frame.describe(include="all"), frame.isna().sum(), (scores > 3).sum(), counts

    def ranking():
        fields = [pd.qcut(frame[n], 10) for n in NUMBERS] + [frame[f"c{n}"] for n in range(10)]
        return [
            stats.chi2_contingency(frame.groupby([own, "y"]).size().unstack(fill_value=0))
            for own in fields
        ]

    inputs = NUMBERS + [f"c{n}" for n in range(10)]
    return {
        "Data Audit": (lambda: run("output.data_audit", table), audit),
        "Statistics": (
            lambda: run("output.statistics", table, fields=NUMBERS),
            lambda: (frame[NUMBERS].describe(), frame[NUMBERS].corr()),
        ),
        "Matrix": (
            lambda: run("output.matrix", table, rows="c7", columns="y"),
            lambda: stats.chi2_contingency(pd.crosstab(frame.c7, frame.y)),
        ),
        "Field Ranking": (lambda: run("output.field_ranking", table, inputs=inputs), ranking),
        "Distribution": (
            lambda: run("graph.distribution", table, field="c7", overlay="y"),
            lambda: frame.groupby(["c7", "y"]).size(),
        ),
        "Histogram": (
            lambda: run("graph.histogram", table, field="x1", overlay="y"),
            lambda: frame.groupby([pd.cut(frame.x1, 25), "y"]).size(),
        ),
    }


def files(frame, table, folder):
    def trip(name, kind, where, write, read):
        rows = len(frame) // SLOW_SHARE.get(name, 1)
        ours = table.take(slice(rows))
        export = partial(
            run,
            f"export.{kind}",
            ours,
            **where,
            **{"mode": "replace"} if kind == "database" else {},
        )

        def source():
            Path(where.get("path") or where["url"]).touch()  # So that no earlier reading serves.
            return run(f"source.{kind}", **where)

        return {
            f"{name}, write": (export, lambda: write(frame[:rows])),
            f"{name}, read": (source, read),
        }

    csv, parquet, xlsx, sav, db = (
        str(folder / f"a.{end}") for end in ("csv", "parquet", "xlsx", "sav", "db")
    )
    engine = sqlalchemy.create_engine(f"sqlite:///{db}")
    return (
        trip(
            "CSV",
            "text",
            {"path": csv},
            lambda f: f.to_csv(csv, index=False),
            lambda: pd.read_csv(csv),
        )
        | trip(
            "Parquet",
            "parquet",
            {"path": parquet},
            lambda f: f.to_parquet(parquet),
            lambda: pd.read_parquet(parquet),
        )
        | trip(
            "Excel",
            "excel",
            {"path": xlsx},
            lambda f: f.to_excel(xlsx, index=False, engine="xlsxwriter"),
            lambda: pd.read_excel(xlsx, engine="calamine"),
        )
        | trip(
            "SPSS",
            "spss",
            {"path": sav},
            lambda f: pyreadstat.write_sav(f, sav),
            lambda: pd.read_spss(sav),
        )
        | trip(
            "SQLite",
            "database",
            {"url": db, "table": "t"},
            lambda f: f.to_sql("t", engine, if_exists="replace", index=False),
            lambda: pd.read_sql("t", engine),
        )
    )


def timings(options):
    for rows in options.rows:
        frame = customers(rows)
        table = table_of(frame, y="target")
        pairs = record_operations(frame, table) | field_operations(frame, table)
        pairs |= exploration(frame, table) | files(frame, table, options.folder)
        yield from compared(pairs, "pandas", "mixed", rows, options, goal=0.5)
