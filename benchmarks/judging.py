"""Judging three models, beside the matching calls of `sklearn.metrics`."""

import numpy as np
from sklearn import metrics

from . import tables
from .timing import compared, run, table_of

PREFIXES = ("C", "R", "NB")


def scored(rows, is_weighted):
    frame = tables.numeric(rows)
    if is_weighted:
        frame["w"] = np.random.default_rng(0).random(rows) + 0.5
    table = run("fields.partition", table_of(frame, y="target", w="weight"))
    for builder in ("c50", "cart", "naive_bayes"):
        table = run("model.nugget", table, model=run(f"model.{builder}", table))
    return table


def arrays(frame):
    """For each model and partition, as whole numbers: scikit-learn is quickest on those."""
    for _, part in frame.groupby("Partition"):
        for prefix in PREFIXES:
            actual, said = (part[name].cat.codes.to_numpy() for name in ("y", f"${prefix}-y"))
            weights = {"sample_weight": part["w"].to_numpy() if "w" in part else None}
            yield actual, said, part[f"${prefix}RP-y"].to_numpy(), weights


def analyse(parts):
    for actual, said, chance, weights in parts:
        metrics.confusion_matrix(actual, said, **weights)
        metrics.precision_recall_fscore_support(actual, said, **weights)
        metrics.cohen_kappa_score(actual, said, **weights)
        metrics.roc_auc_score(actual, chance, **weights)


def pairs(table):
    parts = list(arrays(table.frame))
    return {
        "Analysis": (lambda: run("output.analysis", table), lambda: analyse(parts)),
        "Evaluation": (
            lambda: run("graph.evaluation", table, chart="roc"),
            lambda: [metrics.roc_curve(actual, chance, **w) for actual, _, chance, w in parts],
        ),
    }


def timings(options):
    for rows in options.rows:
        for table, is_weighted in (("numeric", False), ("weighted", True)):
            yield from compared(pairs(scored(rows, is_weighted)), "sklearn", table, rows, options)
