"""What the benchmarks share."""

import time

import pandas as pd

from flowstudio.authoring import Context, Field, LearnerNode, Role, Storage, Table
from flowstudio.core.measurement import measured
from flowstudio.engine.registry import installed

_STORAGES = {"f": Storage.REAL, "i": Storage.INTEGER, "M": Storage.DATE}


def best_seconds(work):
    """Of three runs, or of as many as fit in half a second."""
    times = []
    while len(times) < 3 or sum(times) < 0.5:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def table_of(frame, **roles):
    """Measured as a source would."""
    columns = []
    for name, column in frame.items():
        storage = _STORAGES.get(column.dtype.kind, Storage.STRING)
        field = Field(name, storage, role=Role(roles.get(name, "input")))
        columns.append((measured(field, column, lambda text: None), column))
    return Table.of(columns)


def run(kind, /, *tables, model=None, **settings):
    node, context = installed().nodes[kind], Context(model=model)
    parsed = node.settings_type.parse(settings)
    if isinstance(node, LearnerNode) and node.has_model(parsed):
        context = Context(model=node.learn(parsed, tables[0], context))
    return node.run(parsed, tables, context)


def compare(pairs, peer):
    """`pairs` are (ours, the peer's), by the name of their work."""
    rows = {name: [best_seconds(work) for work in pair] for name, pair in pairs.items()}
    times = pd.DataFrame.from_dict(rows, orient="index", columns=["ours", peer])
    print(times.assign(ratio=times["ours"] / times[peer]).round(4).to_string(), flush=True)
