"""Scoring exports with programs that share no code with ours."""

import json
import os
import sqlite3
from contextlib import closing

import numpy as np
import pandas as pd
import sqlalchemy

from flowstudio.exporting import export_model


def exported(results, form, node="scored", **options):
    return export_model(results.stream.stream, results.stream.engine, node, form, **options)


def raw_frame(path, text=()):
    """As another program would read the file."""
    return pd.read_csv(
        path,
        keep_default_na=False,
        na_values=[""],
        dtype=dict.fromkeys(text, "str"),
    )


def by_sqlite(query, frame, table="data"):
    with closing(sqlite3.connect(":memory:")) as connection:
        frame.to_sql(table, connection, index=False)
        return pd.read_sql_query(query, connection)


def by_postgresql(postgresql, query, frame):
    """The table is `To score`."""
    password = {"password": os.environ[postgresql["password_variable"]]}
    address = postgresql["url"].replace("postgresql:", "postgresql+psycopg:")
    database = sqlalchemy.create_engine(
        address, connect_args=password, poolclass=sqlalchemy.NullPool
    )
    with database.connect() as connection:
        frame.to_sql("To score", connection, index=False, if_exists="replace")
        cursor = connection.connection.cursor()
        cursor.execute(query)
        return pd.DataFrame(cursor.fetchall(), columns=[own.name for own in cursor.description])


def by_pmml(engine, document, frame):
    """pypmml's own way with a DataFrame rounds every number to ten decimals."""
    rows = frame.astype(object).where(frame.notna(), None).to_numpy().tolist()
    given = json.dumps({"columns": list(frame.columns), "data": rows})
    scored = json.loads(engine.fromString(document).predict(given))
    return pd.DataFrame(scored["data"], columns=scored["columns"])


def results_in(frame):
    """The prediction, then the confidence and the propensity if there are any."""
    added = frame.filter(regex=r"^\$(C|R|I|PR|NB|XF|XS)(C|RP)?-")
    return [column for _, column in added.items()]


def differences(expected, found):
    """How many predictions differ, and the greatest difference in any other result."""
    pairs = list(zip(expected, found, strict=True))
    is_number = len(pairs) == 1
    wrong = 0 if is_number else sum(a != b for a, b in zip(*pairs.pop(0), strict=True))
    gaps = [
        np.abs(a.to_numpy(float) - b.to_numpy(float)) / np.maximum(a.abs(), 1) for a, b in pairs
    ]
    return wrong, float(np.max(np.array(gaps)))


def sql_differences(scored, query, frame):
    found = by_sqlite(query, frame)
    expected = results_in(scored)
    assert list(found.columns) == [*frame.columns, *(column.name for column in expected)]
    return differences(expected, results_in(found))


def pmml_differences(scored, engine, document, frame):
    """Each class's probability is compared too, where the nugget gives it."""
    found, chances = by_pmml(engine, document, frame), scored.filter(regex=r"^\$[A-Z]+(?<!R)P-")
    own = [found.iloc[:, place] for place in range(min(found.shape[1], 2))]
    own += [found["probability_" + name.partition("-")[2]] for name in chances]
    return differences([*results_in(scored)[:2], *(chances[name] for name in chances)], own)
