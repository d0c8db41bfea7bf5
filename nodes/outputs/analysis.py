from dataclasses import dataclass
from typing import Any

import numpy as np

from flowstudio.algorithms.dataset import Floats
from flowstudio.algorithms.metrics import confusion_matrices
from flowstudio.authoring import (
    Context,
    FlowError,
    Grid,
    NotSetUpError,
    OutputNode,
    Paragraph,
    Part,
    Percent,
    Report,
    Role,
    Schema,
    Scope,
    Settings,
    Table,
    tr,
)
from flowstudio.core.columns import MISSING, Categories
from flowstudio.core.report import Section
from flowstudio.core.text import quoted
from flowstudio.core.weights import weights_of

_NO_PARTITION = "All"
_MOST_CLASSES = 2500


class Analysis(OutputNode[Settings]):
    """Compares each model's predictions with the target: accuracy and confusion matrix.

    Each partition is judged by itself. Trust the testing figures: a model has seen its training
    records. Records with no target are not counted.
    """

    id = "output.analysis"
    title = "Analysis"
    icon = "mdi6.bullseye-arrow"

    def check(self, settings: Settings, schema: Schema, scope: Scope) -> None:
        targets = _targets(schema)
        if not targets:
            raise NotSetUpError(
                tr("There is no prediction to judge."), tr("Connect it to a model's nugget.")
            )
        if not scope.scoring:
            schema.require(targets.values())

    def report(self, settings: Settings, table: Table, context: Context) -> Report:
        field = table.schema.only(Role.PARTITION)
        whole = Categories(np.zeros(len(table), np.int8), (_NO_PARTITION,))
        partitions = table.categories(field.name) if field else whole
        sections: list[Section] = []
        models = []
        for prediction, target in _targets(table.schema).items():
            if target not in table.schema or not table.categories(target).labels:
                skipped = tr(
                    "'{name}' is not judged: the data has no '{target}'.",
                    name=prediction,
                    target=target,
                )
                sections.append(Paragraph(skipped))
                continue
            judged = _judge(table, prediction, target, partitions, context)
            sections += judged.sections()
            models.append(judged.data())
        if field is None and models:
            warning = tr(
                "There is no partition. If the model learned from these records, these are "
                "training figures, and better than it will do on new ones."
            )
            sections.insert(0, Paragraph(warning))
        return Report(tuple(sections), {"models": models})


def _targets(schema: Schema) -> dict[str, str]:
    """For each field that holds a predicted value, its target."""
    return {
        field.name: field.prediction.target
        for field in schema
        if field.prediction and field.prediction.part is Part.VALUE
    }


@dataclass(frozen=True)
class _Judged:
    prediction: str
    target: str
    classes: tuple[str, ...]
    matrices: dict[str, Floats]
    """By partition. Rows are the true classes, and columns the predicted."""

    def data(self) -> dict[str, Any]:
        partitions = {
            name: {
                "total": _plain(matrix.sum()),
                "correct": _plain(matrix.trace()),
                "wrong": _plain(matrix.sum() - matrix.trace()),
                "accuracy": float(matrix.trace() / matrix.sum()),
                "confusion": [[_plain(cell) for cell in row] for row in matrix],
            }
            for name, matrix in self.matrices.items()
        }
        return {
            "prediction": self.prediction,
            "target": self.target,
            "classes": list(self.classes),
            "partitions": partitions,
        }

    def sections(self) -> list[Section]:
        partitions = self.data()["partitions"]
        accuracy = Grid(
            tr("Accuracy of {prediction}", prediction=self.prediction),
            (tr("Partition"), tr("Accuracy"), tr("Correct"), tr("Wrong"), tr("Total")),
            tuple(
                (name, Percent(part["accuracy"]), part["correct"], part["wrong"], part["total"])
                for name, part in partitions.items()
            ),
        )
        matrices = [
            Grid(
                tr("Confusion matrix: {partition}", partition=name),
                (tr("Actual \\ predicted"), *self.classes),
                tuple(
                    (label, *row)
                    for label, row in zip(self.classes, part["confusion"], strict=True)
                ),
                diagonal=True,
            )
            for name, part in partitions.items()
        ]
        return [accuracy, *matrices]


def _judge(
    table: Table, prediction: str, target: str, partitions: Categories, context: Context
) -> _Judged:
    actual, predicted = table.categories(target), table.categories(prediction)
    classes = tuple(dict.fromkeys([*actual.labels, *predicted.labels]))
    if len(classes) > _MOST_CLASSES:
        raise FlowError(
            tr(
                "'{name}' has {count:,} classes: {values}.",
                name=target,
                count=len(classes),
                values=quoted(classes, 3),
            ),
            tr("Check that it is the field that the model learned."),
        )
    codes = partitions.codes, actual.recoded(classes), predicted.recoded(classes)
    if left_out := np.count_nonzero((codes[0] == MISSING) | (codes[1] == MISSING)):
        context.note(
            tr(
                "Records not counted, for want of a target or a partition: {count:,}.",
                count=left_out,
            )
        )
    matrices = confusion_matrices(*codes, weights_of(table), len(partitions.labels), len(classes))
    by_name = dict(zip(partitions.labels, matrices, strict=True))
    return _Judged(prediction, target, classes, {name: m for name, m in by_name.items() if m.any()})


def _plain(amount: float) -> int | float:
    return int(amount) if amount == int(amount) else float(amount)
