from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any, Literal

import numpy as np
import pandas as pd
import pydantic

from flowstudio.authoring import (
    Context,
    DataError,
    Expert,
    Field,
    FieldList,
    FieldName,
    FlowError,
    Level,
    NotSetUpError,
    Schema,
    Scope,
    Settings,
    Storage,
    Table,
    TableNode,
    tr,
)
from flowstudio.core.columns import DTYPES, known_values
from flowstudio.core.lineage import made_of

Statistic = Literal[
    "sum", "mean", "min", "max", "sdev", "median", "count", "distinct", "first", "last"
]

_SUFFIXES = {"sdev": "SDev"}
_IN_PANDAS = {"sdev": "std", "distinct": "nunique"}


class Aggregation(Settings):
    field: Annotated[str, FieldName()] = ""
    """The field to summarise."""
    statistic: Statistic = "mean"
    """What to work out."""
    name: str | None = None
    """Of the result. By default, as in Age_Mean."""


class AggregateSettings(Settings):
    keys: Annotated[tuple[str, ...], FieldList()] = ()
    """One record is made for each combination of these. With none, one for all."""
    fields: Annotated[tuple[str, ...], FieldList()] = ()
    """The fields to summarise."""
    statistics: tuple[Statistic, ...] = ("sum", "mean")
    """What to work out for each of them. Missing values are skipped; count is of the others."""
    count_field: Annotated[str, pydantic.Field(title="Record count")] = "Record_Count"
    """The name of a field with the number of records. Leave it empty for none."""
    aggregates: Annotated[tuple[Aggregation, ...], pydantic.Field(title="More"), Expert()] = ()
    """Further results, each of one field."""

    @property
    def wanted(self) -> list[Aggregation]:
        crossed = (Aggregation(field=f, statistic=s) for f in self.fields for s in self.statistics)
        return [*crossed, *self.aggregates]


class Aggregate(TableNode[AggregateSettings]):
    """Makes one record for each group, with sums, means and the like.

    The groups come in the order of their keys. Records that lack a key are a group too.
    """

    id = "records.aggregate"
    title = "Aggregate"
    icon = "mdi6.sigma"

    def describe(
        self, settings: AggregateSettings, inputs: Sequence[Schema], scope: Scope
    ) -> Schema:
        schema = inputs[0]
        results = [_result(own, schema) for own in _possible(settings, scope)]
        if settings.count_field:
            results.append(Field(settings.count_field, Storage.INTEGER, Level.CONTINUOUS))
        if not results and not settings.keys:
            raise NotSetUpError(tr("There is nothing to work out."), tr("Choose keys or fields."))
        return schema.keeping(dict.fromkeys(settings.keys)).adding(*results)

    def transform(self, settings: AggregateSettings, table: Table, context: Context) -> Table:
        schema = self.describe(settings, [table.schema], context)
        keys, wanted = list(dict.fromkeys(settings.keys)), _possible(settings, context)
        used = dict.fromkeys(own.field for own in wanted)
        frame = pd.DataFrame(
            {name: _summable(table, name) for name in used}, table.frame.index, copy=False
        )
        by = [known_values(table.schema[name], table.frame[name]) for name in keys]
        groups = frame.groupby(by or np.zeros(len(table), np.int8), dropna=False)
        sizes = groups.size()
        columns = [pd.Series(sizes.index.get_level_values(n)) for n in range(len(keys))]
        columns += [_worked_out(groups[own.field], own) for own in wanted]
        columns += [sizes] * bool(settings.count_field)
        return Table.of(
            (field, column.reset_index(drop=True).astype(DTYPES[field.storage]))
            for field, column in zip(schema, columns, strict=True)
        )


def _possible(settings: AggregateSettings, scope: Scope) -> list[Aggregation]:
    """Above a model, what a file to be scored lacks is left out. The model names what it needs."""
    return [own for own in settings.wanted if not (scope.excused and own.field in scope.lacking)]


def _summable(table: Table, name: str) -> pd.Series:
    field = table.schema[name]
    column = known_values(field, table.frame[name])
    return column.astype(float) if field.is_blank and field.storage.is_text else column


def _result(wanted: Aggregation, schema: Schema) -> Field:
    source, statistic = schema[wanted.field], wanted.statistic
    name = wanted.name or f"{source.name}_{_SUFFIXES.get(statistic, statistic.title())}"
    field = made_of(Field(name, Storage.REAL, Level.CONTINUOUS), [source])
    if statistic in ("count", "distinct"):
        return replace(field, storage=Storage.INTEGER)
    if source.is_blank:
        return replace(field, is_blank=True)
    if statistic in ("first", "last"):
        return replace(
            field,
            storage=source.storage,
            level=source.level,
            values=source.values,
            labels=source.labels,
        )
    if source.storage.is_text or (source.storage.is_time and statistic in ("sum", "sdev")):
        raise FlowError(
            tr(
                "'{name}' does not hold numbers, so it has no {statistic}.",
                name=source.name,
                statistic=statistic,
            ),
            tr("Leave it out, or use count, distinct, first or last."),
        )
    if statistic in ("sum", "min", "max"):
        return replace(field, storage=source.storage)
    return replace(field, storage=Storage.TIMESTAMP) if source.storage.is_time else field


def _worked_out(groups: Any, wanted: Aggregation) -> pd.Series:
    if wanted.statistic != "sum":
        result: pd.Series = groups.agg(_IN_PANDAS.get(wanted.statistic, wanted.statistic))
        return result
    total: pd.Series = groups.sum(min_count=1)
    if total.dtype.kind == "i" and ((groups.mean() * groups.count()).abs() >= 2.0**63).any():
        raise DataError(
            tr("The sum of '{name}' grows past 19 digits.", name=wanted.field),
            tr("Work with reals instead, as in to_real(x)."),
        )
    return total
