from typing import Annotated, Literal

import numpy as np

from flowstudio.authoring import Context, FieldList, Schema, Settings, Table, TableNode, tr


class DistinctSettings(Settings):
    fields: Annotated[tuple[str, ...], FieldList()] = ()
    """The fields in which records must agree to be duplicates. By default, all."""
    keep: Literal["first", "last"] = "first"
    """Which of them stands for the rest."""
    mode: Literal["include", "discard"] = "include"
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
        return table.take(~repeats if settings.mode == "include" else repeats)
