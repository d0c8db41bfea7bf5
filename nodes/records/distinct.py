from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
import pydantic

from flowstudio.authoring import (
    Context,
    Field,
    FieldList,
    Role,
    Schema,
    Settings,
    Table,
    TableNode,
    tr,
)
from flowstudio.core.measurement import measured

_EARLY_ROWS = 1000


class DistinctSettings(Settings):
    fields: Annotated[tuple[str, ...], FieldList()] = ()
    """The fields in which records must agree to be duplicates. By default, all."""
    keep: Literal["first", "last"] = "first"
    """Which of them stands for the rest."""
    mode: Annotated[Literal["include", "discard"], pydantic.Field(title="Action")] = "include"
    """Pass that one on, or only the others, so as to see the duplicates."""


class Distinct(TableNode[DistinctSettings]):
    """Removes duplicate records. Two missing values count as the same."""

    id = "records.distinct"
    title = "Distinct"
    icon = "mdi6.content-duplicate"

    def output_schema(self, settings: DistinctSettings, schema: Schema) -> Schema:
        schema.require(settings.fields)
        return schema

    def transform(self, settings: DistinctSettings, table: Table, context: Context) -> Table:
        repeats = table.frame.duplicated(
            list(settings.fields) or None, keep=settings.keep
        ).to_numpy(np.bool_)
        context.note(tr("Duplicates found: {count:,}.", count=np.count_nonzero(repeats)))
        if settings.mode == "discard":
            return table.take(repeats)
        left = table.take(~repeats)
        inputs = table.schema.with_role(Role.INPUT) if repeats.any() else []
        ids = (_as_id(field, table, left, context) for field in inputs)
        return Table(left.schema.replacing(*ids), left.content)


def _as_id(field: Field, whole: Table, left: Table, context: Context) -> Field:
    """As a record id, if only the duplicates kept its source from seeing that it is one."""
    column, notes = left.column(field.name), list[str]()
    if not column.iloc[:_EARLY_ROWS].is_unique:
        return field
    afresh = measured(field, column, notes.append)
    if afresh.role is not Role.RECORD_ID or whole.column(field.name).is_unique:
        return field
    context.note(notes[-1])
    return replace(field, level=afresh.level, role=afresh.role)
