import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

import pydantic

from flowstudio.authoring import (
    Context,
    Field,
    FieldList,
    Level,
    NotSetUpError,
    Pairs,
    Role,
    RowNode,
    Schema,
    Scope,
    Settings,
    Storage,
    Table,
    When,
    marked,
    tr,
)
from flowstudio.core.columns import Categories, categories_of, column_of, spelled_label
from flowstudio.core.lineage import made_of
from flowstudio.core.text import quoted

from .computed import with_values

_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,17}")


class ReclassifySettings(Settings):
    fields: Annotated[tuple[str, ...], FieldList()] = ()
    """The fields whose values to change."""
    mapping: Annotated[
        dict[str, str | None], Pairs(marked("Value"), marked("New value"), values_of="fields")
    ] = pydantic.Field(default_factory=dict)
    """New values, by the old ones. A new value of null, typed as $null$, makes a gap."""
    others: Annotated[
        Literal["keep", "missing", "default"], pydantic.Field(title="Other values")
    ] = "keep"
    """What becomes of the values that are not listed. A gap stays a gap."""
    default: Annotated[
        str, pydantic.Field(min_length=1), When(lambda values: values["others"] == "default")
    ] = "other"
    """The value that they all take."""
    suffix: str = ""
    """With a suffix, the result is a new field, which models use in the old one's place."""

    def new_value(self, label: str, mapping: dict[str, str | None]) -> str | None:
        if label in mapping:
            return mapping[label]
        return {"keep": label, "missing": None, "default": self.default}[self.others]

    def mapping_for(self, field: Field) -> dict[str, str | None]:
        return {
            spelled_label(old, field.storage): None if new in ("", "$null$") else new
            for old, new in self.mapping.items()
        }


class Reclassify(RowNode[ReclassifySettings]):
    """Gives categories new values, as to join several into one."""

    id = "fields.reclassify"
    title = "Reclassify"
    icon = "mdi6.swap-horizontal"
    keeps_rows = True

    def describe(
        self, settings: ReclassifySettings, inputs: Sequence[Schema], scope: Scope
    ) -> Schema:
        if not settings.fields:
            raise NotSetUpError(tr("No field is chosen."), tr("Choose those to reclassify."))
        if not scope.scoring:
            inputs[0].require(settings.fields)
        return self.output_schema(settings, inputs[0])

    def output_schema(self, settings: ReclassifySettings, schema: Schema) -> Schema:
        sources = [schema[name] for name in dict.fromkeys(settings.fields) if name in schema]
        results = [_result(settings, source) for source in sources]
        if not settings.suffix:
            return schema.replacing(*results)
        retired = (
            replace(own, role=Role.NONE) for own in sources if own.role in (Role.INPUT, Role.TARGET)
        )
        return schema.replacing(*retired).adding(*results)

    def transform(self, settings: ReclassifySettings, table: Table, context: Context) -> Table:
        schema, columns, used = self.output_schema(settings, table.schema), {}, set[str]()
        for source in (own for own in table.schema if own.name in settings.fields):
            mapping, result = settings.mapping_for(source), schema[source.name + settings.suffix]
            found = categories_of(Field(source.name, source.storage), table.frame[source.name])
            # A code that is declared missing can be given a value, and otherwise stays missing.
            known = {
                *mapping,
                *(table.categories(source.name) if source.declares_missing else found).labels,
            }
            new = [
                settings.new_value(old, mapping) if old in known else None for old in found.labels
            ]
            labels = tuple(sorted({label for label in new if label is not None}))
            codes = Categories(found.codes, tuple(label or "\0" for label in new)).recoded(labels)
            columns[result.name] = column_of(Categories(codes, labels), result.storage)
            schema = schema.replacing(with_values(result, columns[result.name], context))
            used |= {
                old
                for old in settings.mapping
                if spelled_label(old, source.storage) in found.labels
            }
        if (unused := [old for old in settings.mapping if old not in used]) and not context.scoring:
            context.note(tr("No record has {values}.", values=quoted(unused)))
        return table.with_columns(schema, columns)


def _result(settings: ReclassifySettings, source: Field) -> Field:
    mapping = settings.mapping_for(source)
    listed = [*mapping.values(), *[settings.default] * (settings.others == "default")]
    is_whole = all(_WHOLE.fullmatch(new) for new in listed if new is not None)
    stays_whole = settings.others != "keep" or source.storage is Storage.INTEGER
    news = [settings.new_value(old, mapping) for old in source.values]
    values = tuple(dict.fromkeys(new for new in (*news, *listed) if new is not None))
    is_complete = settings.others != "keep" or bool(source.values)
    level = Level.ORDINAL if source.level is Level.ORDINAL else Level.NOMINAL
    field = Field(
        source.name + settings.suffix,
        Storage.INTEGER if is_whole and stays_whole else Storage.STRING,
        Level.FLAG if is_complete and len(values) == 2 else level,
        source.role if not settings.suffix or source.role is Role.TARGET else Role.INPUT,
        values if is_complete else (),
        description=source.description,
        source=source.source or (source.name if settings.suffix else None),
    )
    is_unread = source.level is None and settings.others == "keep"
    return made_of(replace(field, level=None) if is_unread else field, [source])
