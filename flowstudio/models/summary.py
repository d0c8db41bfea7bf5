"""The part of a model's report that every kind has."""

from collections.abc import Sequence
from typing import Any

from ..core.model import Model
from ..core.report import Cell, Grid
from ..core.text import tr


def summary_of(model: Model, figures: Sequence[tuple[str, Cell]]) -> tuple[Grid, dict[str, Any]]:
    """The summary for people, with the kind's own `figures`, and its start for programs."""
    target, provenance = model.signature.target, model.provenance
    inputs = [known.name for known in model.inputs]
    rows: list[tuple[str, Cell]] = [
        (tr("Target"), target.name),
        (tr("True value"), target.true_value),
        (tr("Inputs used"), ", ".join(inputs)),
        (tr("Training records"), model.records),
        *figures,
        (tr("Trained"), provenance.trained),
        (tr("Trained on"), ", ".join(provenance.sources)),
    ]
    data = {
        "kind": model.kind,
        "target": target.name,
        "inputs": inputs,
        "records": model.records,
        "trained": provenance.trained,
    }
    return Grid(tr("Summary"), (), tuple(row for row in rows if row[1] not in (None, ""))), data
