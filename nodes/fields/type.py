import math
from collections.abc import Sequence
from dataclasses import replace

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
from flowstudio.core.columns import number_of_label, spelled_label
from flowstudio.core.errors import unknown_value
from flowstudio.core.text import quoted


class FieldType(Settings):
    level: Level | None = pydantic.Field(None, title="Measurement")
    """Continuous for amounts, flag for two values, nominal or ordinal for categories."""
    role: Role | None = None
    """What models do with the field."""
    values: tuple[str, ...] = ()
    """The categories in order, for an ordinal field."""
    missing: tuple[str, ...] = ()
    """Values that stand for no value, such as 99; or ranges, as 900..999 or ..-1."""
    true_value: str | None = None
    """The value of a flag that propensities are of."""

    labels: dict[str, str] = pydantic.Field(default_factory=dict)
    """What values stand for, by value."""
    description: str | None = None
    """What the field is."""

    def spelled_for(self, field: Field) -> "FieldType":
        """With values as the field's labels."""

        def label(text: str) -> str:
            return spelled_label(text, field.storage)

        labels: dict[str, object] = {
            "values": tuple(map(label, self.values)),
            "missing": tuple(map(label, self.missing)),
            "true_value": self.true_value and label(self.true_value),
            "labels": {label(value): text for value, text in self.labels.items()},
        }
        return self.model_copy(update=labels)


class TypeSettings(Settings):
    fields: dict[str, FieldType] = pydantic.Field(default_factory=dict)
    """What to change, by field name: level, role, values, missing, true_value, labels."""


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
        result = Table(self.output_schema(settings, table.schema), table.content)
        if not context.scoring:
            result = Table(_without_absent_values(result, settings), table.content)
            for name, wanted in settings.fields.items():
                _check_values(result, name, wanted, context)
        elif absent := [name for name in settings.fields if name not in table.schema]:
            context.note(tr("The data has no {names}.", names=quoted(absent)))
        return result


def _without_absent_values(table: Table, settings: TypeSettings) -> Schema:
    """A Select above may have left only two of a flag's values."""
    flags = (table.schema[name] for name, own in settings.fields.items() if own.level is Level.FLAG)
    return table.schema.replacing(
        *(
            replace(own, values=table.categories(own.name).labels)
            for own in flags
            if len(own.values) > 2
        )
    )


def typed(field: Field, wanted: FieldType) -> Field:
    wanted = wanted.spelled_for(field)
    ranges = [text for text in wanted.missing if ".." in text and not field.storage.is_text]
    missing = tuple(v for v in dict.fromkeys([*field.missing, *wanted.missing]) if v not in ranges)
    field = replace(
        field,
        missing_ranges=(*field.missing_ranges, *(_range(text, field) for text in ranges)),
        labels=tuple((dict(field.labels) | wanted.labels).items()),
        description=wanted.description or field.description,
    )
    listed = dict.fromkeys([*wanted.values, *field.values])
    values = tuple(v for v in listed if v not in missing and not _is_in_range(v, field))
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


def _range(text: str, field: Field) -> tuple[float, float]:
    first, _, last = (part.strip() for part in text.partition(".."))
    low = number_of_label(first, field) if first else -math.inf
    high = number_of_label(last, field) if last else math.inf
    return min(low, high), max(low, high)


def _is_in_range(label: str, field: Field) -> bool:
    return any(low <= number_of_label(label, field) <= high for low, high in field.missing_ranges)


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
    has_all = len(labels) > 1 and not context.in_chunks
    if wanted.true_value is not None and has_all and wanted.true_value not in labels:
        raise unknown_value(name, wanted.true_value, labels)
    if wanted.level is Level.ORDINAL and field.storage is Storage.STRING:
        unplaced = [label for label in labels if label not in wanted.values]
        if wanted.values and unplaced:
            raise DataError(
                tr(
                    "The order of '{name}' leaves out {values}.", name=name, values=quoted(unplaced)
                ),
                tr("Add them to its values, or declare them missing."),
            )
        if unplaced and not context.in_chunks:
            context.note(
                tr("The order of '{name}' is {values}.", name=name, values=quoted(labels, 9))
            )
