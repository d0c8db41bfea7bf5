from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

import pydantic

from flowstudio.authoring import (
    Context,
    DataError,
    Field,
    FlowError,
    Level,
    Role,
    RowNode,
    Schema,
    Scope,
    Settings,
    Storage,
    Table,
    tr,
)
from flowstudio.core.columns import label_of
from flowstudio.core.text import quoted, suggestion


class FieldType(Settings):
    level: Level | None = pydantic.Field(None, title="Measurement")
    """Continuous for amounts, flag for two values, nominal or ordinal for categories."""
    role: Role | None = None
    """What models do with the field."""
    values: tuple[str, ...] = ()
    """The categories in order, for an ordinal field."""
    missing: tuple[str, ...] = ()
    """Values that stand for no value, such as 99."""
    true_value: str | None = None
    """The value of a flag that propensities are of."""

    def spelled_for(self, field: Field) -> "FieldType":
        """With values as the field's labels: -999.0 is the number whose label is -999."""

        def label(text: str) -> str:
            with suppress(ValueError):
                if field.storage.is_number and not text.lstrip("-").isdecimal():
                    return label_of(float(text))
                if field.storage.is_time:
                    return label_of(datetime.fromisoformat(text))
            return text

        labels: dict[str, object] = {
            "values": tuple(map(label, self.values)),
            "missing": tuple(map(label, self.missing)),
            "true_value": self.true_value and label(self.true_value),
        }
        return self.model_copy(update=labels)


class TypeSettings(Settings):
    fields: dict[str, FieldType] = pydantic.Field(default_factory=dict)
    """What to change, by field name: level, role, values, missing, true_value."""


class Type(RowNode[TypeSettings]):
    """Sets each field's measurement level and role, and which values count as missing.

    Give one field the role Target, for models to predict. Fields that you leave alone keep what
    their values suggest.
    """

    id = "fields.type"
    title = "Type"
    icon = "mdi6.tag-multiple-outline"
    keeps_rows = True
    page = ".type_dialog:TypePage"

    def describe(self, settings: TypeSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        # A file to be scored may well lack the target. A model names any field that it needs.
        if not scope.scoring:
            inputs[0].require(settings.fields)
        return self.output_schema(settings, inputs[0])

    def output_schema(self, settings: TypeSettings, schema: Schema) -> Schema:
        present = (field for field in schema if field.name in settings.fields)
        return schema.replacing(*(typed(field, settings.fields[field.name]) for field in present))

    def transform(self, settings: TypeSettings, table: Table, context: Context) -> Table:
        result = Table(self.output_schema(settings, table.schema), table.frame)
        if not context.scoring:
            for name, wanted in settings.fields.items():
                _check_values(result, name, wanted, context)
        elif absent := [name for name in settings.fields if name not in table.schema]:
            context.note(tr("The data has no {names}.", names=quoted(absent)))
        return result


def typed(field: Field, wanted: FieldType) -> Field:
    wanted = wanted.spelled_for(field)
    missing = tuple(dict.fromkeys([*field.missing, *wanted.missing]))
    values = tuple(v for v in dict.fromkeys([*wanted.values, *field.values]) if v not in missing)
    level, role = wanted.level or field.level, wanted.role or field.role
    if wanted.level is None and level is Level.NOMINAL and len(values) == 2:
        level = Level.FLAG
    # Asking to use a field overrules both halves of "typeless, with no role".
    if field.level is Level.TYPELESS:
        if wanted.level is None and wanted.role in (Role.INPUT, Role.TARGET):
            level = Level.NOMINAL
        if wanted.role is None and level is not Level.TYPELESS:
            role = Role.INPUT
    if wanted.role is None and wanted.level is Level.TYPELESS:
        role = Role.NONE
    if level is Level.CONTINUOUS and field.storage is Storage.STRING:
        level = _text_as_continuous(field)
    true_value = field.true_value if wanted.true_value is None else wanted.true_value
    return replace(
        field, level=level, role=role, values=values, missing=missing, true_value=true_value
    )


def _text_as_continuous(field: Field) -> Level:
    """Only a field without any value can be, as it may be in a small file to be scored."""
    if field.values or field.level is Level.TYPELESS:
        raise FlowError(
            tr("'{name}' holds text, so it cannot be continuous.", name=field.name),
            tr("Make it nominal, or list its stray texts in the source's 'missing_values'."),
        )
    return Level.NOMINAL


def _check_values(table: Table, name: str, wanted: FieldType, context: Context) -> None:
    """Refuse settings that the data contradicts, before a model learns by them."""
    field = table.schema[name]
    wanted = wanted.spelled_for(field)
    if wanted.level not in (Level.FLAG, Level.ORDINAL) and wanted.true_value is None:
        return
    labels = tuple(dict.fromkeys([*field.values, *table.categories(name).labels]))
    if wanted.level is Level.FLAG and len(labels) > 2:
        raise DataError(
            tr("'{name}' cannot be a flag: it has {values}.", name=name, values=quoted(labels, 3)),
            tr("Make it nominal, or declare the other values missing."),
        )
    if wanted.true_value is not None and len(labels) > 1 and wanted.true_value not in labels:
        raise DataError(
            tr("'{name}' has no value '{value}'.", name=name, value=wanted.true_value),
            suggestion(wanted.true_value, labels),
        )
    if wanted.level is Level.ORDINAL and field.storage is Storage.STRING:
        unplaced = [label for label in labels if label not in wanted.values]
        if wanted.values and unplaced:
            raise DataError(
                tr(
                    "The order of '{name}' leaves out {values}.", name=name, values=quoted(unplaced)
                ),
                tr("Add them to its values, or declare them missing."),
            )
        if unplaced:
            context.note(
                tr("The order of '{name}' is {values}.", name=name, values=quoted(labels, 9))
            )
