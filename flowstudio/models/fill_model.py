"""The values that a Filler has learned to put in each field's gaps."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

import numpy as np
import pandas as pd
import pydantic

from ..algorithms.dataset import Floats, Mask
from ..algorithms.describing import quantiles
from ..algorithms.threads import spread
from ..core.columns import (
    MISSING,
    Categories,
    column_of,
    known_values,
    label_of,
    label_of_number,
    ranks_of,
)
from ..core.context import Context
from ..core.counting import counted
from ..core.errors import DataError
from ..core.fields import Field, Level, Storage
from ..core.lineage import digest_of_learned
from ..core.model import Model, ModelField
from ..core.report import Grid, Report
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import marked, quoted, tr
from ..core.weights import counts_of
from .soundness import check_labels
from .training import known_as


def _takes_mode(field: Field, method: str) -> bool:
    return method == "mode" or field.storage.is_text or field.level not in (Level.CONTINUOUS, None)


def filled_field(field: Field, method: str, fill: str) -> Field:
    """Whole numbers become reals, since their mean or median need not be whole."""
    is_widened = field.storage is Storage.INTEGER and not _takes_mode(field, method)
    return _through(replace(field, storage=Storage.REAL if is_widened else field.storage), fill)


def _through(field: Field, fill: str) -> Field:
    earlier = [] if field.learned_through is None else [field.learned_through]
    return replace(field, learned_through=digest_of_learned([*earlier, fill]))


class FillModel(Model):
    kind = "fills"

    fills: tuple[str | None, ...]
    """For each input, whose storage is that after filling: a label, or None if it had no value."""

    @pydantic.model_validator(mode="after")
    def _is_sound(self) -> Self:
        for known, fill in zip(self.inputs, self.fills, strict=True):
            if fill is not None:
                check_labels((fill,), known.storage)
        return self

    def _present(self, schema: Schema) -> list[tuple[ModelField, str | None]]:
        """A file to be scored may lack some. A model below names any field that it needs."""
        return [
            pair for pair in zip(self.inputs, self.fills, strict=True) if pair[0].name in schema
        ]

    def fields_for(self, schema: Schema) -> list[Field]:
        return [_after(schema[known.name], known, fill) for known, fill in self._present(schema)]

    def fill(self, table: Table, context: Context) -> Table:
        schema = table.schema.replacing(*self.fields_for(table.schema))
        pairs = [
            (known.name, fill) for known, fill in self._present(table.schema) if fill is not None
        ]

        def filled(pair: tuple[str, str]) -> tuple[pd.Series, int]:
            return _filled(
                table.schema[pair[0]], table.column(pair[0]), pair[1], schema[pair[0]].storage
            )

        results = dict(
            zip(
                (name for name, _ in pairs),
                spread(filled, pairs, len(pairs) * len(table)),
                strict=True,
            )
        )
        if counts := {name: count for name, (_, count) in results.items() if count}:
            context.note(
                counted(
                    marked("Gaps filled in {names}: {count:,}."),
                    names=tuple(counts),
                    count=sum(counts.values()),
                )
            )
        return table.with_columns(schema, {name: column for name, (column, _) in results.items()})

    def report(self) -> Report:
        fills = dict(zip((known.name for known in self.inputs), self.fills, strict=True))
        grid = Grid(tr("Fills"), (tr("Field"), tr("Value")), tuple(fills.items()))
        return Report((grid,), {"kind": self.kind, "fills": fills})


def _value(label: str, storage: Storage) -> Any:
    return column_of(Categories(np.zeros(1, np.int8), (label,)), storage).iloc[0]


def _after(field: Field, known: ModelField, fill: str | None) -> Field:
    if fill is None:
        return _through(field, repr(fill))
    is_alike = (field.storage.is_text, field.storage.is_time) == (
        known.storage.is_text,
        known.storage.is_time,
    )
    if not is_alike and not field.is_blank:
        raise DataError(
            tr(
                "'{name}' was stored as {first} in training, and now as {second}.",
                name=field.name,
                first=known.storage,
                second=field.storage,
            ),
            tr("Correct those values, or leave their cells empty."),
        )
    is_wider = not field.is_blank and field.storage in (Storage.REAL, Storage.TIMESTAMP)
    storage, level = (
        field.storage if is_wider else known.storage,
        known.level if field.is_blank else field.level,
    )
    # No code is left, and the fill is a value even if it equals one.
    field = replace(field, missing=(), missing_ranges=(), is_blank=False)
    return _through(replace(field, storage=storage, level=level), repr(fill))


def _filled(field: Field, column: pd.Series, fill: str, storage: Storage) -> tuple[pd.Series, int]:
    if field.is_blank:
        return column_of(Categories(np.zeros(len(column), np.int8), (fill,)), storage), len(column)
    column = known_values(field, column)
    column = column.astype(float) if storage is Storage.REAL else column
    if not (count := int(column.isna().sum())):
        return column, 0
    if isinstance(column.dtype, pd.CategoricalDtype) and fill not in column.cat.categories:
        column = column.cat.add_categories([fill])
    return column.fillna(_value(fill, storage)), count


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
