"""CART beside scikit-learn and oneDAL's exact mode, and MDLP beside Orange, in one run.

    python -m benchmarks.cart_speed [--rows N] [--orange PYTHON]

It needs scikit-learn-intelex. Orange wants an environment of its own: name its interpreter.
Each clock covers `fit` from data in memory, and is the median of three (scikit-learn: one run).
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from flowstudio.estimators import CARTClassifier, ChiMergeDiscretizer, MDLPDiscretizer

from . import tables

LIMITS = {"max_depth": 12, "min_samples_leaf": 20}


def timed(estimator, x, y, times=3):
    estimator.fit(x[:100_000], y[:100_000])  # Compiles, and loads libraries.
    seconds = []
    for _ in range(times):
        start = time.perf_counter()
        estimator.fit(x, y)
        seconds.append(time.perf_counter() - start)
    return statistics.median(seconds)


def exact_onedal_tree():
    """A forest of one tree on all rows and fields, which splits on sorted values, not bins."""
    import daal4py

    class Tree:
        def fit(self, x, y):
            daal4py.decision_forest_classification_training(
                nClasses=2,
                nTrees=1,
                method="defaultDense",
                bootstrap=False,
                featuresPerNode=x.shape[1],
                maxTreeDepth=LIMITS["max_depth"],
                minObservationsInLeafNode=LIMITS["min_samples_leaf"],
            ).compute(x, y.reshape(-1, 1).astype(float))

    return Tree()


def orange_mdlp(python, x, y):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "table.npz")
        np.savez(path, x=x, y=y)
        command = [python, Path(__file__).with_name("orange_mdlp.py"), path]
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)


def show(name, seconds, ours, detail=""):
    print(f"  {name:32} {seconds:6.2f} s {seconds / ours:6.1f} x  {detail}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--orange", default=sys.executable)
    options = parser.parse_args()
    frame = tables.numeric(options.rows)
    y = frame.pop("y").cat.codes.to_numpy().astype(np.int64)
    x = np.ascontiguousarray(frame.to_numpy())

    print(f"CART, {options.rows:,} x 20, depth 12, 20 rows a leaf, no pruning")
    cart, peer = (
        CARTClassifier(pruning="none", max_surrogates=0, **LIMITS),
        DecisionTreeClassifier(**LIMITS),
    )
    ours = timed(cart, frame, y)
    show("FlowStudio", ours, ours, f"{cart.n_leaves_} leaves")
    show("FlowStudio, from an array", timed(CARTClassifier(**cart.get_params()), x, y), ours)
    show(
        "FlowStudio, with 5 surrogates",
        timed(CARTClassifier(pruning="none", **LIMITS), frame, y),
        ours,
    )
    show("oneDAL, exact", timed(exact_onedal_tree(), x, y), ours)
    seconds = timed(peer, frame, y, times=1)
    agreement = (peer.predict(frame) == cart.predict(frame)).mean()
    show(
        "scikit-learn",
        seconds,
        ours,
        f"{peer.get_n_leaves()} leaves, {agreement:.4%} of predictions alike",
    )

    print("MDLP, the same table")
    mdlp = MDLPDiscretizer()
    ours = timed(mdlp, frame, y)
    show("FlowStudio", ours, ours, f"{sum(map(len, mdlp.cut_points_.values()))} cuts")
    show("FlowStudio, ChiMerge", timed(ChiMergeDiscretizer(), frame, y), ours)
    seconds, cuts = orange_mdlp(options.orange, x, y)
    show("Orange", statistics.median(seconds), ours, f"{cuts} cuts")


if __name__ == "__main__":
    main()
