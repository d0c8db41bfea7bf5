"""Seconds to fit and to score with each learner, through the estimators.

python -m benchmarks.learners [ROWS ...]
"""

import sys
import time

import pandas as pd

from flowstudio import estimators as e

from . import tables

LEARNERS = {
    "C5.0": e.C50Classifier(),
    "C5.0, rules": e.C50Classifier(rules=True),
    "C5.0, grouped": e.C50Classifier(group_categories=True),
    "C5.0, 10 trials": e.C50Classifier(trials=10),
    "CART": e.CARTClassifier(),
    "CART, regression": e.CARTRegressor(),
    "CART, forest of 10": e.CARTClassifier(bags=10, fields_per_split=4),
    "ID3": e.ID3Classifier(),
    "PRISM": e.PrismClassifier(),
    "Naive Bayes": e.NaiveBayesClassifier(),
    "MDLP": e.MDLPDiscretizer(),
    "ChiMerge": e.ChiMergeDiscretizer(),
}


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def fit_and_score(estimator, frame):
    x, y = frame.drop(columns="y"), frame["y"]
    y = y.cat.codes + x["x2"] if isinstance(estimator, e.CARTRegressor) else y
    score = getattr(estimator, "predict", None) or estimator.transform
    return f"{seconds(estimator.fit, x, y):.3f} / {seconds(score, x):.3f}"


def main():
    for rows in map(int, sys.argv[1:] or [1000, 100_000]):
        columns = {}
        for make in (tables.numeric, tables.mixed, tables.awkward):
            frame, small = make(rows), make(2000, seed=1)
            for estimator in LEARNERS.values():
                fit_and_score(estimator, small)  # Compiles.
            columns[make.__name__] = {
                name: fit_and_score(own, frame) for name, own in LEARNERS.items()
            }
        print(f"\n{rows:,} rows: fit / score\n{pd.DataFrame(columns).to_string()}", flush=True)


if __name__ == "__main__":
    main()
