from collections.abc import Sequence
from typing import Annotated, Literal

import numpy as np
import pandas as pd
import pydantic

from flowstudio.algorithms.threads import spread
from flowstudio.authoring import (
    Context,
    Field,
    Inputs,
    Level,
    Node,
    Palette,
    Role,
    Schema,
    Scope,
    Settings,
    Storage,
    Table,
    tr,
)
from flowstudio.core.text import quoted
from flowstudio.formats.stacking import stacked_column, stacked_field


class AppendSettings(Settings):
    fields: Literal["all", "first_input", "common"] = "all"
    """Keep the fields of any input, of the first, or only those that all have."""
    tag: Annotated[str, pydantic.Field(title="Input field")] = ""
    """The name of a new field, for the number of the input that each record came from."""


class Append(Node[AppendSettings]):
    """Puts the records of its inputs one after another, in the order of their links.

    Fields are matched by name. An input that lacks a field has gaps in it.
    """

    id = "records.append"
    title = "Append"
    palette = Palette.RECORD_OPS
    icon = "mdi6.table-row-plus-after"
    inputs = Inputs(2, None)

    def describe(self, settings: AppendSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        sources = inputs if settings.fields == "all" else inputs[:1]
        names = dict.fromkeys(name for schema in sources for name in schema.names)
        fields = [
            stacked_field([schema[name] for schema in inputs if name in schema])
            for name in names
            if settings.fields != "common" or all(name in schema for schema in inputs)
        ]
        numbers = tuple(str(number + 1) for number in range(len(inputs)))
        tag = (
            [Field(settings.tag, Storage.INTEGER, Level.NOMINAL, Role.NONE, numbers)]
            if settings.tag
            else []
        )
        return Schema((*fields, *tag))

    def run(self, settings: AppendSettings, inputs: Sequence[Table], context: Context) -> Table:
        schema = self.describe(settings, [table.schema for table in inputs], context)
        lengths = [len(table) for table in inputs]

        def column(field: Field) -> pd.Series:
            if field.name == settings.tag:
                return pd.Series(np.repeat(np.arange(len(inputs)) + 1, lengths), dtype="Int64")
            parts = [
                (own.schema[field.name], own.column(field.name))
                if field.name in own.schema
                else len(own)
                for own in inputs
            ]
            return stacked_column(field, parts)

        names = dict.fromkeys(name for table in inputs for name in table.schema.names)
        if partial := [name for name in names if not all(name in own.schema for own in inputs)]:
            context.note(tr("Not every input has {names}.", names=quoted(partial)))
        return Table.of(zip(schema, spread(column, schema, sum(lengths)), strict=True))
