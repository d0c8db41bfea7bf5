from collections.abc import Sequence
from typing import Annotated, Any

import numpy as np
from pydantic import model_validator

from flowstudio.authoring import (
    Context,
    FieldName,
    Schema,
    Scope,
    Settings,
    Table,
    TableNode,
)
from flowstudio.core.columns import sort_key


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

    def describe(self, settings: SortSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        inputs[0].require(key.field for key in settings.keys if key.field not in scope.excused)
        return inputs[0]

    def transform(self, settings: SortSettings, table: Table, context: Context) -> Table:
        keys = [
            sort_key(table.schema[key.field], table.column(key.field), key.descending)
            for key in settings.keys
            if key.field in table.schema
        ]
        if not keys:
            return table
        return table.take(np.lexsort(keys[::-1]))
