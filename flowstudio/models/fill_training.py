"""Learning what to put in the gaps of some fields, from the training rows alone."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from ..algorithms.dataset import Floats, Mask
from ..algorithms.describing import quantiles
from ..algorithms.threads import spread
from ..core.columns import MISSING, label_of, label_of_number, ranks_of
from ..core.context import Context
from ..core.fields import Field, Level, Storage
from ..core.table import Table
from ..core.text import quoted, tr
from ..core.weights import counts_of
from .fill_model import FillModel, filled_with
from .training import known_as


def _takes_mode(field: Field, method: str) -> bool:
    return method == "mode" or field.storage.is_text or field.level not in (Level.CONTINUOUS, None)


def filled_field(field: Field, method: str, fill: str) -> Field:
    """Whole numbers become reals, since their mean or median need not be whole."""
    is_widened = field.storage is Storage.INTEGER and not _takes_mode(field, method)
    return filled_with(replace(field, storage=Storage.REAL if is_widened else field.storage), fill)


def learn_fills(method: str, fields: Sequence[Field], table: Table, context: Context) -> FillModel:
    weights, training = counts_of(table), context.training_rows(table)
    training = training if weights is None else training & (weights > 0)

    def learn(field: Field) -> str | None:
        context.progress(0)
        if _takes_mode(field, method):
            return _mode(field, table.column(field.name), training, weights)
        numbers = table.numbers(field.name)
        rows = training & np.isfinite(numbers)
        if not rows.any():
            return None
        values, own = numbers[rows], None if weights is None else weights[rows]
        middle = float(
            np.average(values, weights=own)
            if method == "mean"
            else quantiles(values, own, [0.5])[0]
        )
        return label_of_number(
            middle - middle % 86_400 if field.storage is Storage.DATE else middle, field.storage
        )

    fills = spread(learn, fields, len(fields) * len(table))
    if empty := [field.name for field, fill in zip(fields, fills, strict=True) if fill is None]:
        context.note(
            tr("No training record has a value to fill {names} with.", names=quoted(empty))
        )
    inputs = (replace(own, storage=filled_field(own, method, "").storage) for own in fields)
    return FillModel(
        inputs=tuple(known_as(field, ()) for field in inputs),
        records=int(np.count_nonzero(training)),
        fills=tuple(fills),
    )


def _mode(field: Field, column: pd.Series, training: Mask, weights: Floats | None) -> str | None:
    """Of equally common values, the least."""
    ranks, _ = ranks_of(field, column)
    rows = training & (ranks != MISSING)
    if not rows.any():
        return None
    commonest = np.bincount(ranks[rows], None if weights is None else weights[rows]).argmax()
    return label_of(column.iloc[int((ranks == commonest).argmax())])
