"""The figures of one model's predictions, for each partition."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from flowstudio.algorithms.dataset import Floats
from flowstudio.algorithms.metrics import confusion_matrices, numeric_errors
from flowstudio.authoring import Context, DataError, FlowError, Grid, Level, Percent, Table, tr
from flowstudio.core.columns import MISSING, Categories
from flowstudio.core.report import Section, confusion_grid
from flowstudio.core.text import quoted
from flowstudio.core.weights import weights_of

_MOST_CLASSES = 2500


@dataclass(frozen=True)
class JudgedClasses:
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
        matrices = (
            confusion_grid(name, self.classes, part["confusion"])
            for name, part in partitions.items()
        )
        return [accuracy, *matrices]


@dataclass(frozen=True)
class JudgedNumbers:
    prediction: str
    target: str
    errors: dict[str, dict[str, float | None]]
    """By partition."""

    def data(self) -> dict[str, Any]:
        return {"prediction": self.prediction, "target": self.target, "partitions": self.errors}

    def sections(self) -> list[Section]:
        headers = (
            tr("Partition"),
            tr("Total"),
            tr("Mean error"),
            tr("MAE"),
            tr("RMSE"),
            tr("Correlation"),
        )
        rows = tuple((name, *figures.values()) for name, figures in self.errors.items())
        return [Grid(tr("Errors of {prediction}", prediction=self.prediction), headers, rows)]


def judge(
    table: Table, prediction: str, target: str, partitions: Categories, context: Context
) -> JudgedClasses | JudgedNumbers:
    if table.schema[prediction].level is not Level.CONTINUOUS:
        return _judge_classes(table, prediction, target, partitions, context)
    if not table.schema[target].storage.is_number:
        cause = tr("The target '{name}' does not hold numbers.", name=target)
        raise DataError(cause, tr("Correct those values, or leave their cells empty."))
    actual, predicted, weights = table.numbers(target), table.numbers(prediction), weights_of(table)
    _note_uncounted((partitions.codes == MISSING) | ~np.isfinite(actual), context)
    counted = np.isfinite(actual) & (weights > 0)
    parts = {
        name: counted & (partitions.codes == code) for code, name in enumerate(partitions.labels)
    }
    errors = {
        name: numeric_errors(actual[rows], predicted[rows], weights[rows])
        for name, rows in parts.items()
        if rows.any()
    }
    return JudgedNumbers(prediction, target, errors)


def _note_uncounted(rows: np.ndarray, context: Context) -> None:
    if count := np.count_nonzero(rows):
        context.note(
            tr("Records not counted, for want of a target or a partition: {count:,}.", count=count)
        )


def _judge_classes(
    table: Table, prediction: str, target: str, partitions: Categories, context: Context
) -> JudgedClasses:
    actual, predicted = table.categories(target), table.categories(prediction)
    known = table.schema[prediction].values
    if known and not set(known).intersection(actual.labels):
        raise DataError(
            tr(
                "'{name}' has {values}, but the model knows only {classes}.",
                name=target,
                values=quoted(actual.labels, 3),
                classes=quoted(known, 3),
            ),
            tr("Spell them as in the training data."),
        )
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
    _note_uncounted((codes[0] == MISSING) | (codes[1] == MISSING), context)
    matrices = confusion_matrices(*codes, weights_of(table), len(partitions.labels), len(classes))
    by_name = dict(zip(partitions.labels, matrices, strict=True))
    return JudgedClasses(
        prediction, target, classes, {name: m for name, m in by_name.items() if m.any()}
    )


def _plain(amount: float) -> int | float:
    return int(amount) if amount == int(amount) else float(amount)
