"""Scoring a CSV file that is larger than memory, beside pandas merely reading it in chunks.

    python -m benchmarks.large_file [--gigabytes 5] [--folder DIR]

The stream is the README's: Type, Partition, a C5.0 nugget and Analysis, with a Parquet export.
"""

import argparse
import json
import multiprocessing
import sys
import tempfile
from pathlib import Path

from .processes import FLOWSTUDIO, cost_of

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
    from . import tables

    make = getattr(tables, table)
    make(100_000).to_csv(folder / "training.csv", index=False)
    header, _, rows = make(500_000, 1).drop(columns="y").to_csv(index=False).partition("\n")
    with (folder / "large.csv").open("w") as file:
        file.write(header + "\n")
        while file.tell() < size:
            file.write(rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gigabytes", type=float, default=5)
    parser.add_argument("--folder")
    parser.add_argument("--tables", nargs="+", default=["numeric", "mixed", "awkward"])
    options = parser.parse_args()
    for table in options.tables:
        with tempfile.TemporaryDirectory(dir=options.folder) as name:
            folder = Path(name)
            # Apart, because a child's peak memory starts from its parent's.
            given = table, folder, options.gigabytes * 1e9
            (writer := multiprocessing.Process(target=write_files, args=given)).start()
            writer.join()
            (folder / "stream.json").write_text(json.dumps(STREAM))
            cost_of(*FLOWSTUDIO, "run", "stream.json", "--save", "stream.json", cwd=folder)
            peer = cost_of(sys.executable, "-c", PANDAS, "large.csv", cwd=folder)
            ours = cost_of(*FLOWSTUDIO, "run", "stream.json", "-P", "data=large.csv", cwd=folder)
        print(
            f"{table}: {ours.seconds:.1f} s and {ours.megabytes:.0f} MB; "
            f"pandas {peer.seconds:.1f} s and {peer.megabytes:.0f} MB; "
            f"{ours.seconds / peer.seconds:.2f} times its time",
            flush=True,
        )


if __name__ == "__main__":
    main()
