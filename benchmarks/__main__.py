"""Times every feature through every interface, each beside its peer, and lists the worst first.

    python -m benchmarks [SECTION ...] [--rows N ...] [--tables NAME ...] [--only PATTERN]

All of it takes hours. A peer that is not named or not installed is left out.
"""

import argparse
import importlib
import re
import shutil
import tempfile
from pathlib import Path

import pandas as pd

from .tables import SHAPES
from .timing import Options

SECTIONS = (
    *("trees", "scoring", "learners", "operations", "judging"),
    *("commands", "scaling", "large_file", "studio", "viewers"),
)


def parsed():
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--rows", nargs="+", type=int, default=[1000, 100_000, 1_000_000])
    parser.add_argument("--tables", nargs="+", choices=SHAPES, default=list(SHAPES))
    parser.add_argument("--only", type=re.compile, default="", help="of the names of the work")
    parser.add_argument("--patience", type=float, default=900, help="seconds to wait for R")
    parser.add_argument("--rscript", default=shutil.which("Rscript"), help="with C50 and rpart")
    parser.add_argument("--orange", type=Path, help="the Python of an environment with Orange")
    parser.add_argument("--csv", type=Path, help="add the figures to this file")
    given = parser.parse_args()
    if unknown := set(given.sections) - set(SECTIONS):
        parser.error(f"there is no section {unknown.pop()}")
    return given


def main():
    given, timings = parsed(), []
    for section in given.sections or SECTIONS:
        with tempfile.TemporaryDirectory() as folder:
            options = Options(
                *(given.rows, given.tables, given.only, given.patience),
                *(given.rscript, given.orange, Path(folder)),
            )
            for timing in importlib.import_module(f".{section}", __package__).timings(options):
                print(timing, flush=True)
                timings.append(timing)
                if given.csv:
                    row = pd.DataFrame([{"section": section, **vars(timing)}])
                    row.to_csv(given.csv, mode="a", header=not given.csv.exists(), index=False)
    compared = sorted((own for own in timings if own.peer), key=lambda own: own.ratio / own.goal)
    print("\nFurthest from its goal first:", *compared[:20], sep="\n")


if __name__ == "__main__":
    main()
