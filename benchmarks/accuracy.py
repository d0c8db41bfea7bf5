"""Ten-fold error and size on the public data sets, beside the reference programs' results.

python -m benchmarks.accuracy [METHOD ...]
"""

import json
import os
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd

from flowstudio.authoring import Context, Level, Role, Table
from flowstudio.engine.registry import installed

#: By the peer's name for each: our builder and its settings.
METHODS = {
    "c50_tree": ("model.c50", {}),
    "c50_grouped": ("model.c50", {"group_categories": True}),
    "c50_rules": ("model.c50", {"rules": True}),
    "c50_boost10": ("model.c50", {"trials": 10}),
    "cart": ("model.cart", {}),
    "naive_bayes": ("model.naive_bayes", {}),
    "auto_classifier": ("model.auto_classifier", {}),
}
#: For a method that no reference program has.
PEERS = {"auto_classifier": "c50_boost10"}


def reference_folder():
    default = Path(__file__).parent.parent.parent / "shared" / "reference"
    return Path(os.environ.get("FLOWSTUDIO_REFERENCE", default))


def read(path, facts):
    """Through the text source, with the levels that the peers were given."""
    source = installed().nodes["source.text"]
    table = source.run(source.settings_type(path=str(path)), [], Context())
    roles = {facts["target"]: Role.TARGET, "fold": Role.NONE}
    fields = (
        replace(
            field,
            level=Level.NOMINAL if field.name in facts["nominal"] else Level.CONTINUOUS,
            role=roles.get(field.name, Role.INPUT),
        )
        for field in table.schema
    )
    return Table(table.schema.replacing(*fields), table.frame)


def cross_validate(table, target, method):
    builder, nugget = (installed().nodes[kind] for kind in (METHODS[method][0], "model.nugget"))
    settings = builder.settings_type.parse(METHODS[method][1])
    wrong, sizes = 0, []
    for fold in range(10):
        is_test = table.numbers("fold") == fold
        model = builder.run(settings, [table.take(~is_test)], Context())
        scored = nugget.run(nugget.settings_type(), [table.take(is_test)], Context(model=model))
        predicted = scored.frame.iloc[:, len(table.schema.fields)]
        if model.signature.predicts_numbers:
            wrong += ((predicted - scored.numbers(target)) ** 2).sum()
        else:
            wrong += (predicted.astype(str) != scored.frame[target].astype(str)).sum()
        data = model.report().data
        sizes.append(data.get("leaves", data.get("rules", np.nan)))
    mean = wrong / len(table)
    return {
        "error": mean**0.5 if model.signature.predicts_numbers else 100 * mean,
        "size": np.mean(sizes),
    }


def measure(reference, method, task="classification"):
    """The error is in percent, or for regression the RMSE."""
    datasets = json.loads((reference / "uci" / "datasets.json").read_bytes())
    peers = pd.read_csv(reference / "peer-errors.csv")
    peers = peers[(peers["method"] == PEERS.get(method, method)) & (peers["task"] == task)]
    results = {
        name: cross_validate(
            read(reference / "uci" / f"{name}.csv", datasets[name]),
            datasets[name]["target"],
            method,
        )
        for name in peers["dataset"]
    }
    ours = pd.DataFrame.from_dict(results, orient="index")
    table = ours.join(peers.set_index("dataset")[["error", "size"]].add_prefix("peer "))
    # Sizes are compared on the sets for which the peer's is known.
    table["size"] = table["size"].where(table["peer size"].notna())
    return table[["error", "peer error", "size", "peer size"]]


def main():
    for method in sys.argv[1:] or METHODS:
        table = measure(reference_folder(), method)
        table.loc["mean"] = table.mean()
        print(f"\n{method}\n{table.round(2).to_string()}")
        if method == "cart":
            print(measure(reference_folder(), method, "regression").round(2).to_string())


if __name__ == "__main__":
    main()
