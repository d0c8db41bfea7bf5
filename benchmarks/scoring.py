"""Scoring a tree and naive Bayes beside scikit-learn, and binning beside Orange."""

import json
import subprocess
from functools import partial
from pathlib import Path

import numpy as np
from sklearn.naive_bayes import GaussianNB
from sklearn.tree import DecisionTreeClassifier

from flowstudio import estimators as e

from . import tables
from .timing import Timing, compared
from .trees import LIMITS, fitted

#: The trees learn from so many rows: the time to score depends on their depth.
_LEARNED_FROM = 50_000


def pairs(x, y):
    # scikit-learn takes only numbers, and its naive Bayes no gaps. That work is not timed.
    numbers, codes, some = tables.coded(x), y.cat.codes, slice(_LEARNED_FROM)
    filled, bayes, gaussian = numbers.fillna(0), e.NaiveBayesClassifier(), GaussianNB()
    tree = e.CARTClassifier(pruning="none", **LIMITS).fit(x[some], y[some])
    peer = DecisionTreeClassifier(**LIMITS).fit(numbers[some], codes[some])
    bayes.fit(x[some], y[some]).predict(x[:10])
    gaussian.fit(filled[some], codes[some])
    return {
        "Tree, predict": (lambda: tree.predict(x), lambda: peer.predict(numbers)),
        "Tree, probabilities": (lambda: tree.predict_proba(x), lambda: peer.predict_proba(numbers)),
        "Naive Bayes, fit": (lambda: bayes.fit(x, y), lambda: gaussian.fit(filled, codes)),
        "Naive Bayes, predict": (lambda: bayes.predict(x), lambda: gaussian.predict(filled)),
    }


def orange_mdlp(options, x, y):
    np.savez(path := options.folder / "table.npz", x=x, y=y.cat.codes)
    command = [options.orange, Path(__file__).with_name("orange_mdlp.py"), path]
    return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def binning(options, name, x, y):
    timing = partial(Timing, table=name, rows=len(x))
    ours = fitted(mdlp := e.MDLPDiscretizer(), x, y)
    if options.orange:
        theirs, cuts = orange_mdlp(options, x, y)
        goal = 10 if len(x) >= 1_000_000 and name == "numeric" else 1
        remark = f"{sum(map(len, mdlp.cut_points_.values()))} / {cuts} cuts"
        yield timing("MDLP", ours=ours, peer="Orange", theirs=theirs, goal=goal, remark=remark)
    merging = fitted(e.ChiMergeDiscretizer(), x, y)
    yield timing("ChiMerge", ours=merging, peer="our MDLP", theirs=ours, goal=0.5)


def timings(options):
    for name, frame in options.frames():
        x, y = frame.drop(columns="y"), frame["y"]
        if options.wants("Tree, predict, probabilities") or options.wants("Naive Bayes, fit"):
            goal = 2 if len(x) >= 1_000_000 else 1
            yield from compared(pairs(x, y), "scikit-learn", name, len(x), options, goal)
        if options.wants("MDLP, ChiMerge"):
            yield from binning(options, name, x.select_dtypes("number"), y)
