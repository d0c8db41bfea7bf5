from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from flowstudio.authoring import (
    Context,
    DataError,
    Lines,
    Palette,
    RowNode,
    Schema,
    Scope,
    Settings,
    Table,
    tr,
)
from flowstudio.core.text import quoted
from flowstudio.expressions.absence import absent_in_scoring
from flowstudio.expressions.checking import checked, varies_with
from flowstudio.expressions.syntax import ExpressionError
from flowstudio.expressions.values import Kind


class SelectSettings(Settings):
    condition: Annotated[str, Lines("clem")] = ""
    """As in: Age > 30 and Region = "North"."""
    mode: Annotated[Literal["include", "discard"], Field(title="Action")] = "include"
    """What to do with the records where it is true. Where it is null, they count as false."""


class Select(RowNode[SelectSettings]):
    """Keeps, or discards, the records that meet a condition."""

    id = "records.select"
    title = "Select"
    palette = Palette.RECORD_OPS
    icon = "mdi6.filter-outline"

    def varies_with(self, settings: SelectSettings) -> str:
        return varies_with(settings.condition)

    def describe(self, settings: SelectSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        try:
            return self.output_schema(settings, inputs[0])
        except ExpressionError as error:
            if (name := absent_in_scoring(error, inputs[0], scope)) is None:
                raise
            # Only the user knows whether the condition was meant for training alone.
            raise DataError(
                tr("The data has no {names}.", names=quoted([name])),
                tr("Add it, or to score without it, link the nugget past this node."),
            ) from error

    def output_schema(self, settings: SelectSettings, schema: Schema) -> Schema:
        checked(settings.condition, schema, wanted=Kind.TRUTH)
        return schema

    def transform(self, settings: SelectSettings, table: Table, context: Context) -> Table:
        holds = checked(settings.condition, table.schema, wanted=Kind.TRUTH).holds(table)
        kept = holds if settings.mode == "include" else ~holds
        if len(table) and not kept.any():
            context.note(
                tr("Its condition leaves none of the {count:,} records.", count=len(table))
            )
        return table.take(kept)
