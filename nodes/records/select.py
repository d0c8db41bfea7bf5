from typing import Annotated, Literal

from flowstudio.authoring import Context, Lines, Palette, RowNode, Schema, Settings, Table
from flowstudio.expressions.checking import checked, varies_with
from flowstudio.expressions.values import Kind


class SelectSettings(Settings):
    condition: Annotated[str, Lines("clem")] = ""
    """As in: Age > 30 and Region = "North"."""
    mode: Literal["include", "discard"] = "include"
    """What to do with the records where it is true. Where it is null, they count as false."""


class Select(RowNode[SelectSettings]):
    """Keeps, or discards, the records that meet a condition."""

    id = "records.select"
    title = "Select"
    palette = Palette.RECORD_OPS
    icon = "mdi6.filter-outline"

    def varies_with(self, settings: SelectSettings) -> str:
        return varies_with(settings.condition)

    def output_schema(self, settings: SelectSettings, schema: Schema) -> Schema:
        checked(settings.condition, schema, wanted=Kind.TRUTH)
        return schema

    def transform(self, settings: SelectSettings, table: Table, context: Context) -> Table:
        holds = checked(settings.condition, table.schema, wanted=Kind.TRUTH).holds(table)
        return table.take(holds if settings.mode == "include" else ~holds)
