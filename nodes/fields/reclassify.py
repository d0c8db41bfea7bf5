import datetime
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

import pandas as pd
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
from flowstudio.core.columns import (
    DTYPES,
    Categories,
    categories_of,
    column_of,
    gaps_of,
    known_values,
    spelled_label,
)
from flowstudio.core.lineage import made_of
from flowstudio.core.text import quoted
from flowstudio.models.wording import NULL

from .computed import with_values

_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,17}")
_REAL = re.compile(r"-?(0|[1-9][0-9]{0,14})?(\.[0-9]+)?(?<=[0-9])([eE][-+]?[0-9]{1,2})?")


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
        storage = self.storage_for(field)
        return {
            spelled_label(old, field.storage): _spelled(new, storage)
            for old, new in self.mapping.items()
        }

    def storage_for(self, field: Field) -> Storage:
        """Numbers and dates that are kept stay so, unless text is to join them."""
        listed = [new for new in self.mapping.values() if new and new != NULL]
        listed += [self.default] * (self.others == "default")
        is_kept = self.others == "keep"
        if all(map(_WHOLE.fullmatch, listed)) and (not is_kept or field.storage is Storage.INTEGER):
            return Storage.INTEGER
        if is_kept and field.storage.is_number and all(map(_REAL.fullmatch, listed)):
            return Storage.REAL
        if is_kept and field.storage.is_time and all(map(_is_date, listed)):
            return field.storage
        return Storage.STRING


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
            result = schema[source.name + settings.suffix]
            change = _amounts if result.level is Level.CONTINUOUS else _mapped
            columns[result.name], found = change(settings, source, table.column(source.name))
            schema = schema.replacing(with_values(result, columns[result.name], context))
            used |= {old for old in settings.mapping if spelled_label(old, source.storage) in found}
        unused = [old for old in settings.mapping if old not in used]
        if unused and not (context.scoring or context.in_chunks):
            context.note(tr("No record has {values}.", values=quoted(unused)))
        return table.with_columns(schema, columns)


def _mapped(
    settings: ReclassifySettings, source: Field, column: pd.Series
) -> tuple[pd.Series, tuple[str, ...]]:
    """The new column, and the old values that occur."""
    mapping = settings.mapping_for(source)
    found = categories_of(Field(source.name, source.storage), column)
    # A code that is declared missing can be given a value, and otherwise stays missing.
    valid = categories_of(source, column) if source.declares_missing else found
    known = {*mapping, *valid.labels}
    new = [settings.new_value(old, mapping) if old in known else None for old in found.labels]
    labels = tuple(sorted({label for label in new if label is not None}))
    codes = Categories(found.codes, tuple(label or "\0" for label in new)).recoded(labels)
    return column_of(Categories(codes, labels), settings.storage_for(source)), found.labels


def _amounts(
    settings: ReclassifySettings, source: Field, column: pd.Series
) -> tuple[pd.Series, tuple[str, ...]]:
    """As `_mapped`, but only the listed values go by their labels: the rest may all differ."""
    listed = Field(source.name, source.storage, missing=tuple(settings.mapping_for(source)))
    rows = gaps_of(listed, column)
    new, found = _mapped(settings, source, column[rows])
    result = known_values(source, column).astype(DTYPES[settings.storage_for(source)])
    result[rows] = new.array
    return result, found


def _spelled(new: str | None, storage: Storage) -> str | None:
    return spelled_label(new, storage) if new and new != NULL else None


def _is_date(text: str) -> bool:
    try:
        return datetime.date.fromisoformat(text).isoformat() == text
    except ValueError:
        return False


def _result(settings: ReclassifySettings, source: Field) -> Field:
    mapping = settings.mapping_for(source)
    listed = [*mapping.values(), *[settings.default] * (settings.others == "default")]
    storage = settings.storage_for(source)
    news = [settings.new_value(old, mapping) for old in source.values]
    values = tuple(dict.fromkeys(new for new in (*news, *listed) if new is not None))
    is_complete = settings.others != "keep" or bool(source.values)
    level = Level.ORDINAL if source.level is Level.ORDINAL else Level.NOMINAL
    field = Field(
        source.name + settings.suffix,
        storage,
        Level.FLAG if is_complete and len(values) == 2 else level,
        source.role if not settings.suffix or source.role is Role.TARGET else Role.INPUT,
        values if is_complete else (),
        description=source.description,
        by_key=source.by_key and not settings.suffix,
        is_key=source.is_key and not settings.suffix,
        source=source.source or (source.name if settings.suffix else None),
    )
    is_amount = source.level is Level.CONTINUOUS and not storage.is_text
    if settings.others == "keep" and (is_amount or source.level is None):
        field = replace(field, level=source.level, values=())
    return made_of(field, [source])
