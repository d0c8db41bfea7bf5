"""C5.0 beside R's C50, and CART beside scikit-learn, oneDAL's exact mode and rpart.

Our clock covers an estimator's `fit` from a DataFrame. C50's leaves out R's handing over of data.
"""

import importlib.util
import subprocess
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from flowstudio.estimators import C50Classifier, CARTClassifier, CARTRegressor

from . import tables
from .timing import STOPPED, Timing, best_seconds

C50 = {
    "C5.0, tree": ({}, "control = C5.0Control(subset = FALSE)"),
    "C5.0, rules": ({"rules": True}, "rules = TRUE, control = C5.0Control(subset = FALSE)"),
    "C5.0, 10 trials": ({"trials": 10}, "trials = 10, control = C5.0Control(subset = FALSE)"),
    "C5.0, grouped": ({"group_categories": True}, "control = C5.0Control(subset = TRUE)"),
}
LIMITS = {"max_depth": 12, "min_samples_leaf": 20}
RPART_LIMITED = (
    "cp = 0, maxdepth = 12, minbucket = 20, minsplit = 40, "
    "xval = 0, maxsurrogate = 0, maxcompete = 0"
)
RPART_AS_OURS = "cp = 0, minbucket = 2, minsplit = 4, xval = 10, maxsurrogate = 5"
LARGE = 100_000


def fitted(estimator, x, y):
    """The seconds, once the learner is compiled."""
    estimator.fit(x[:3000], y[:3000])
    return best_seconds(lambda: estimator.fit(x, y))


def in_r(options, file, learner, arguments):
    """The seconds, and a remark."""
    command = [options.rscript, Path(__file__).with_suffix(".R"), file, learner, arguments]
    try:
        done = subprocess.run(command, check=True, capture_output=True, timeout=options.patience)
    except subprocess.TimeoutExpired:
        return options.patience, STOPPED
    took, size = map(float, done.stdout.split())
    return took, f"{size:.0f}"


def onedal(x, y):
    """A forest of one tree on all rows and fields, which splits on sorted values, not bins."""
    import daal4py

    train = daal4py.decision_forest_regression_training
    if y.dtype == "category":
        train = partial(daal4py.decision_forest_classification_training, len(y.cat.categories))
        y = y.cat.codes
    x, y = np.ascontiguousarray(x, float), y.to_numpy(float).reshape(-1, 1)
    return lambda: train(
        nTrees=1,
        method="defaultDense",
        bootstrap=False,
        featuresPerNode=x.shape[1],
        maxTreeDepth=LIMITS["max_depth"],
        minObservationsInLeafNode=LIMITS["min_samples_leaf"],
    ).compute(x, y)


def c50(options, name, x, y, file):
    goal = {"numeric": 8, "mixed": 5}.get(name, 1) if len(x) >= LARGE else 1
    for work, (settings, arguments) in C50.items():
        is_grouped = "group_categories" in settings
        if not options.wants(work) or (is_grouped and x.select_dtypes("category").empty):
            continue
        timing = partial(Timing, work, name, len(x), fitted(own := C50Classifier(**settings), x, y))
        if not options.rscript:
            yield timing(remark=f"size {own.n_leaves_}")
            continue
        theirs, size = in_r(options, file, "c50", arguments)
        yield timing("C50", theirs, goal ** (not is_grouped), remark=f"{own.n_leaves_} / {size}")


def cart(options, name, x, y, file):
    is_amount = y.dtype != "category"
    ours, peer, task = (
        (CARTRegressor, DecisionTreeRegressor, "regression")
        if is_amount
        else (CARTClassifier, DecisionTreeClassifier, "classes")
    )
    is_headline = len(x) >= LARGE and name == "numeric"
    if options.wants(work := f"CART, {task}, limited"):
        limits, numbers = {} if name == "deep" else LIMITS, tables.coded(x)
        own, other = ours(pruning="none", max_surrogates=0, **limits), peer(**limits)
        timing = partial(Timing, work, name, len(x), fitted(own, x, y))
        theirs = best_seconds(lambda: other.fit(numbers, y if is_amount else y.cat.codes))
        sizes = f"{own.n_leaves_} / {other.get_n_leaves()}"
        yield timing("scikit-learn", theirs, 15 if is_headline else 1, remark=sizes)
        if is_headline and importlib.util.find_spec("daal4py"):
            yield timing("oneDAL", best_seconds(onedal(x, y)), 3)
        if limits and options.rscript:
            theirs, size = in_r(options, file, "rpart", RPART_LIMITED)
            yield timing("rpart", theirs, remark=f"{own.n_leaves_} / {size}")
    # rpart stops at 30 levels.
    if options.wants(work := f"CART, {task}, defaults") and options.rscript:
        took = fitted(own := ours(max_depth=30 if name == "deep" else None), x, y)
        theirs, size = in_r(options, file, "rpart", RPART_AS_OURS)
        goal, sizes = 5 if len(x) >= 10_000 else 1, f"{own.n_leaves_} / {size}"
        yield Timing(work, name, len(x), took, "rpart", theirs, goal, remark=sizes)


def timings(options):
    file = options.folder / "table.csv"
    for name, frame in options.frames():
        x = frame.drop(columns="y")
        for y, learners in ((frame["y"], (c50, cart)), (tables.amounts(frame), (cart,))):
            if options.rscript:
                tables.write_csv(x.assign(y=y), file)
            for learner in learners:
                yield from learner(options, name, x, y, file)
