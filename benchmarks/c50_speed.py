"""C5.0's default tree beside R's C50, on the same files in one run.

    python -m benchmarks.c50_speed [--rows N] [--rscript PATH]

Our clock covers the whole builder node: encoding, sorting, growing, pruning and storing.
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import pandas as pd

from flowstudio.authoring import Context
from flowstudio.engine.registry import installed

from . import tables
from .accuracy import read

TEST_ROWS = 200_000


def ours(training, testing, nominal):
    facts = {"target": "y", "nominal": nominal}
    table, test = read(training, facts), read(testing, facts)
    builder = installed().nodes["model.c50"]
    builder.run(builder.settings_type(), [table.take(slice(100_000))], Context())  # Compiles.
    seconds = []
    for _ in range(3):
        start = time.perf_counter()
        model = builder.run(builder.settings_type(), [table], Context())
        seconds.append(time.perf_counter() - start)
    outcomes = model.score(test, Context())
    wrong = outcomes.predicted[outcomes.index] != test.categories("y").codes
    return statistics.median(seconds), model.report().data["leaves"], 100 * wrong.mean()


def peer(training, testing, rscript):
    command = [rscript, Path(__file__).with_name("c50.R"), training, testing]
    printed = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    own_clock, _, leaves, error = map(float, printed.split())
    return own_clock, leaves, error


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--rscript", default="Rscript")
    options = parser.parse_args()
    for make in (tables.numeric, tables.mixed):
        with tempfile.TemporaryDirectory() as folder:
            files = Path(folder, "training.csv"), Path(folder, "testing.csv")
            make(options.rows).to_csv(files[0], index=False)
            test = make(TEST_ROWS, seed=1)
            test.to_csv(files[1], index=False)
            nominal = list(test.select_dtypes("category"))
            rows = {"FlowStudio": ours(*files, nominal), "C5.0": peer(*files, options.rscript)}
        table = pd.DataFrame(rows, ["seconds", "leaves", "test error %"]).T
        ratio = rows["C5.0"][0] / rows["FlowStudio"][0]
        print(
            f"\n{make.__name__}, {options.rows:,} rows: {ratio:.1f} times as fast\n{table.round(2)}"
        )


if __name__ == "__main__":
    main()
