"""Scoring a CSV file of 5 GB, beside pandas merely reading it in chunks.

The stream is the README's: Type, Partition, a C5.0 nugget and Analysis, with a Parquet export.
"""

import json
import sys
from functools import partial

from .processes import FLOWSTUDIO, cost_of
from .tables import SHAPES
from .timing import Timing

BYTES = 5e9
PANDAS = "import sys, pandas\nfor chunk in pandas.read_csv(sys.argv[1], chunksize=100_000): pass"
STREAM = {
    "format": 1,
    "parameters": {"data": "training.csv"},
    "nodes": [
        {"id": "data", "type": "source.text", "settings": {"path": "${data}"}},
        {"id": "types", "type": "fields.type", "settings": {"fields": {"y": {"role": "target"}}}},
        {"id": "split", "type": "fields.partition"},
        {"id": "tree", "type": "model.c50"},
        {"id": "scored", "type": "model.nugget", "builder": "tree"},
        {"id": "accuracy", "type": "output.analysis"},
        {"id": "out", "type": "export.parquet", "settings": {"path": "scored.parquet"}},
    ],
    "links": [
        *(["data", "types"], ["types", "split"], ["split", "tree"], ["split", "scored"]),
        *(["scored", "accuracy"], ["scored", "out"]),
    ],
}


def write_files(table, folder, size):
    """Returns the rows of the large one."""
    SHAPES[table](100_000).to_csv(folder / "training.csv", index=False)
    header, _, rows = (
        SHAPES[table](500_000, 1).drop(columns="y").to_csv(index=False).partition("\n")
    )
    repeats = int(size // len(rows)) + 1
    with (folder / "large.csv").open("w") as file:
        file.writelines([header + "\n", *[rows] * repeats])
    return 500_000 * repeats


def timings(options):
    (options.folder / "stream.json").write_text(json.dumps(STREAM))
    cost = partial(cost_of, cwd=options.folder)
    for table in (own for own in ("numeric", "mixed", "awkward") if own in options.tables):
        timing = partial(
            Timing, "5 GB to Parquet", table, write_files(table, options.folder, BYTES)
        )
        cost(*FLOWSTUDIO, "run", "stream.json", "--save", "trained.json")
        peer = cost(sys.executable, "-c", PANDAS, "large.csv")
        ours = cost(*FLOWSTUDIO, "run", "trained.json", "-P", "data=large.csv")
        yield timing(ours.seconds, "pandas", peer.seconds, 0.5)
        yield timing(ours.megabytes, "the limit", 1000, unit="MB")
