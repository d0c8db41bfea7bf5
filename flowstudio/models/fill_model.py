"""The values that a Filler has learned to put in each field's gaps."""

from dataclasses import replace
from typing import Any, Self

import numpy as np
import pandas as pd
import pydantic

from ..algorithms.threads import spread
from ..core.columns import Categories, column_of, known_values
from ..core.context import Context
from ..core.counting import counted
from ..core.errors import DataError
from ..core.fields import Field, Storage
from ..core.lineage import digest_of_learned
from ..core.model import Model, ModelField
from ..core.report import Grid, Report
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import marked, tr
from .soundness import check_labels


def filled_with(field: Field, fill: str) -> Field:
    """The field, marked so that a model can tell which fills it learned through."""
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
        return filled_with(field, repr(fill))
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
    return filled_with(replace(field, storage=storage, level=level), repr(fill))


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
