from typing import Annotated, Any

import numpy as np
from pydantic import model_validator

from flowstudio.authoring import (
    Context,
    Field,
    FieldName,
    Level,
    Schema,
    Settings,
    Storage,
    Table,
    TableNode,
)
from flowstudio.core.columns import MISSING, ranks_of


class SortKey(Settings):
    field: Annotated[str, FieldName()] = ""
    """The field to sort by."""
    descending: bool = False
    """Put the greatest first."""

    @model_validator(mode="before")
    @classmethod
    def _from_name(cls, given: Any) -> Any:
        return {"field": given} if isinstance(given, str) else given


class SortSettings(Settings):
    keys: tuple[SortKey, ...] = ()
    """Fields to sort by, most significant first."""


class Sort(TableNode[SortSettings]):
    """Orders the records. Ties keep their order, and missing values go last."""

    id = "records.sort"
    title = "Sort"
    icon = "mdi6.sort"

    def output_schema(self, settings: SortSettings, schema: Schema) -> Schema:
        schema.require(key.field for key in settings.keys)
        return schema

    def transform(self, settings: SortSettings, table: Table, context: Context) -> Table:
        if not settings.keys:
            return table
        keys = [_key(table, table.schema[key.field], key.descending) for key in settings.keys]
        return table.take(np.lexsort(keys[::-1]))


def _key(table: Table, field: Field, descending: bool) -> np.ndarray:
    if field.storage is Storage.REAL and field.level is not Level.ORDINAL:
        return table.numbers(field.name) * (-1 if descending else 1)
    ranks, count = ranks_of(field, table.frame[field.name])
    ranks = np.where(ranks == MISSING, count, count - 1 - ranks if descending else ranks)
    return ranks.astype(np.min_scalar_type(count))
