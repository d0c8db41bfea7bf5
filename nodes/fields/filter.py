from collections.abc import Sequence
from typing import Annotated

import pydantic

from flowstudio.authoring import (
    Context,
    Expert,
    FieldList,
    FlowError,
    Pairs,
    RowNode,
    Schema,
    Scope,
    Settings,
    Table,
    marked,
    tr,
)
from flowstudio.core.lineage import renamed


class FilterSettings(Settings):
    drop: Annotated[tuple[str, ...], FieldList()] = ()
    """The fields to remove."""
    rename: Annotated[
        dict[str, Annotated[str, pydantic.Field(min_length=1)]],
        Pairs(marked("Field"), marked("New name")),
    ] = pydantic.Field(default_factory=dict)
    """New names, by the old ones."""
    keep: Annotated[tuple[str, ...], FieldList(), pydantic.Field(title="Keep only"), Expert()] = ()
    """If any are listed, remove every other field."""
    order: Annotated[tuple[str, ...], FieldList(), pydantic.Field(title="Put first"), Expert()] = ()
    """These come first, in the order in which they are chosen."""


class Filter(RowNode[FilterSettings]):
    """Removes, renames and reorders fields. Its settings use the names that come in."""

    id = "fields.filter"
    title = "Filter"
    icon = "mdi6.table-column-remove"
    keeps_rows = True

    def describe(self, settings: FilterSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        # A file to be scored may lack some. A model names any field that it needs.
        if not scope.scoring:
            inputs[0].require([*settings.drop, *settings.rename, *settings.keep, *settings.order])
        return self.output_schema(settings, inputs[0])

    def output_schema(self, settings: FilterSettings, schema: Schema) -> Schema:
        names = _kept(settings, schema)
        if not names:
            raise FlowError(tr("It would remove every field."), tr("Keep at least one."))
        return renamed(schema.keeping(names), settings.rename)

    def transform(self, settings: FilterSettings, table: Table, context: Context) -> Table:
        schema = self.output_schema(settings, table.schema)
        return Table(
            schema, table.frame[_kept(settings, table.schema)].set_axis(schema.names, axis=1)
        )


def _kept(settings: FilterSettings, schema: Schema) -> list[str]:
    wanted = set(settings.keep or schema.names).intersection(schema.names).difference(settings.drop)
    return [name for name in dict.fromkeys([*settings.order, *schema.names]) if name in wanted]
