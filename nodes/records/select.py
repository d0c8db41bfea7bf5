from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field

from flowstudio.authoring import (
    Context,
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
from flowstudio.expressions.absence import assuming, named_in, refuse_lacking
from flowstudio.expressions.checking import checked, is_row_wise, varies_with
from flowstudio.expressions.terms import Term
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

    def takes_chunks(self, settings: SelectSettings) -> bool:
        return is_row_wise(settings.condition)

    def describe(self, settings: SelectSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        _condition(settings, inputs[0], scope)
        return inputs[0]

    def transform(self, settings: SelectSettings, table: Table, context: Context) -> Table:
        if names := _passed_over(settings, table.schema, context):
            context.note(
                tr(
                    "The data has no {names}, so no record is dropped for its value of that.",
                    names=quoted(names),
                )
            )
        holds = _condition(settings, table.schema, context).holds(table)
        kept = holds if settings.mode == "include" else ~holds
        if len(table) and not kept.any() and not context.in_chunks:
            context.note(
                tr("Its condition leaves none of the {count:,} records.", count=len(table))
            )
        return table.take(kept)


def _passed_over(settings: SelectSettings, schema: Schema, scope: Scope) -> list[str]:
    """A test of the target chooses what to learn from. It cannot be meant for records without."""
    blank = {field.name for field in schema if field.is_blank}
    return named_in(settings.condition, scope.excused & (scope.lacking | blank))


def _condition(settings: SelectSettings, schema: Schema, scope: Scope) -> Term:
    text, names = settings.condition, _passed_over(settings, schema, scope)
    refuse_lacking(text, scope.lacking.difference(names))
    tree = assuming(text, names, settings.mode == "include") if names else None
    return checked(text, schema, wanted=Kind.TRUTH, tree=tree)
