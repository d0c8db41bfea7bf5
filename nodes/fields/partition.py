from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Self

import numpy as np
import pydantic

from flowstudio.algorithms.dataset import Integers
from flowstudio.algorithms.sampling import divide_groups, divide_in_order
from flowstudio.authoring import (
    Context,
    DataError,
    Expert,
    Field,
    FieldName,
    FlowError,
    Level,
    Palette,
    Role,
    Schema,
    Scope,
    Settings,
    Storage,
    Table,
    TableNode,
    When,
    marked,
    tr,
)
from flowstudio.core.columns import MISSING, Categories, column_of, label_of_number, number_of_label
from flowstudio.core.partitions import PARTITION_LABELS, Partition, groups_of, strata_of

from ..new_records import ONLY_NEW, marked_new

_AT_RANDOM = When(lambda values: not values["date"])
_BY_TIME = (Partition.TRAINING, Partition.VALIDATION, Partition.TESTING)


class PartitionSettings(Settings):
    training: Annotated[float, pydantic.Field(gt=0, le=100, title="Training (%)")] = 70
    """The share of records that models learn from."""
    testing: Annotated[float, pydantic.Field(ge=0, le=100, title="Testing (%)")] = 30
    """The share that no model sees, kept to judge them."""
    validation: Annotated[float, pydantic.Field(ge=0, le=100, title="Validation (%)")] = 0
    """An optional third share, for choosing between models."""
    key: Annotated[str | None, FieldName(marked("None")), pydantic.Field(title="By key")] = None
    """Keep the records with one value of this field, such as a customer's, on one side, in folds
    too. The shares are then of its values."""
    date: Annotated[str | None, FieldName(marked("None")), pydantic.Field(title="By date")] = None
    """Train on the earliest records by this field, and test on the latest."""
    testing_from: Annotated[str | None, When(lambda values: values["date"])] = None
    """The first date of testing, such as 2025-07-01. By default the shares decide it."""
    stratified: Annotated[bool, _AT_RANDOM] = True
    """Give each partition the same mix of the target's values."""
    seed: Annotated[int, pydantic.Field(ge=0), _AT_RANDOM] = 1234567
    """The same seed and the same records give the same partitions."""
    name: Annotated[str, pydantic.Field(min_length=1, title="Field name"), Expert()] = "Partition"
    """The name of the new field."""

    @property
    def shares(self) -> tuple[float, float, float]:
        return self.training, self.testing, self.validation

    @pydantic.model_validator(mode="after")
    def _agree(self) -> Self:
        if abs(sum(self.shares) - 100) > 1e-6:
            raise ValueError(
                tr(
                    "Training, testing and validation add up to {total:g}. Make that 100.",
                    total=sum(self.shares),
                )
            )
        if self.key and self.date:
            raise ValueError(tr("Records are divided by key or by date, not both."))
        if self.testing_from and not (self.date and self.testing):
            raise ValueError(
                tr("A first date of testing needs a 'date' field and a testing share.")
            )
        return self


class PartitionNode(TableNode[PartitionSettings]):
    """Marks each record for training, testing or validation: at random, by key or by date.

    At random, the counts are exact. Models below it learn from the training records only.
    """

    id = "fields.partition"
    title = "Partition"
    palette = Palette.FIELD_OPS
    icon = "mdi6.chart-pie"
    keeps_rows = True
    divides_rows = True

    def describe(
        self, settings: PartitionSettings, inputs: Sequence[Schema], scope: Scope
    ) -> Schema:
        # A file to be scored need not have the key or the date.
        if not scope.scoring:
            inputs[0].require(filter(None, (settings.key, settings.date)))
            if settings.date:
                _check_date(settings, inputs[0][settings.date])
        return self.output_schema(settings, inputs[0])

    def output_schema(self, settings: PartitionSettings, schema: Schema) -> Schema:
        if settings.stratified:
            schema.only(Role.TARGET)
        labels = tuple(
            PARTITION_LABELS[part] for part, share in enumerate(settings.shares) if share
        )
        added = Field(settings.name, Storage.STRING, Level.NOMINAL, Role.PARTITION, labels)
        added = replace(added, by_key=settings.key in schema)
        # A file that a stream has exported comes with the field that this one makes anew.
        is_remade = added.name in schema and schema[added.name].role is Role.PARTITION
        schema = Schema(tuple(_superseded(field, settings.key) for field in schema))
        return schema.replacing(added) if is_remade else schema.adding(added)

    def transform(self, settings: PartitionSettings, table: Table, context: Context) -> Table:
        fields = table.schema
        if context.in_chunks:
            return _all_new(self.output_schema(settings, fields), settings.name, table, context)
        if settings.date and settings.date in fields and not fields[settings.date].storage.is_text:
            parts = _by_date(settings, table, fields[settings.date], context)
        else:
            parts = divide_groups(
                strata_of(table, fields.only(Role.TARGET) if settings.stratified else None),
                groups_of(table, next((f for f in fields if f.name == settings.key), None)),
                settings.shares,
                context.generator(settings.seed),
            )
        if (settings.key or settings.date) and not context.scoring:
            _refuse_empty(settings, parts)
        schema = self.output_schema(settings, table.schema)
        added = replace(
            schema[settings.name], partitioned=table.fingerprint(parts == Partition.TRAINING)
        )
        column = column_of(Categories(parts, PARTITION_LABELS), Storage.STRING)
        return table.with_columns(schema.replacing(added), {added.name: column})


def _all_new(schema: Schema, name: str, table: Table, context: Context) -> Table:
    """It is given chunks only where the nuggets below it would mark every record so."""
    schema = schema.replacing(replace(schema[name], values=ONLY_NEW, by_key=False))
    return table.with_columns(schema, {name: marked_new(table, context)})


def _superseded(field: Field, key: str | None) -> Field:
    """An earlier partition loses its role. So does the key: testing never has its values."""
    if field.role is Role.PARTITION:
        return replace(field, role=Role.NONE)
    is_idle = field.role is Role.INPUT and key in (field.name, field.source or field.name)
    return replace(field, is_key=field.name == key, role=Role.NONE if is_idle else field.role)


def _check_date(settings: PartitionSettings, field: Field) -> None:
    if field.storage.is_text:
        raise FlowError(
            tr("'{name}' holds text, not dates or numbers.", name=field.name),
            tr("Choose another field, or correct its values."),
        )
    if settings.testing_from:
        number_of_label(settings.testing_from, field)


def _by_date(settings: PartitionSettings, table: Table, field: Field, context: Context) -> Integers:
    """Training comes first and testing last. A record without a date is in no partition."""
    moments, parts = table.numbers(field.name), np.full(len(table), MISSING)
    wanted = [part for part in _BY_TIME if settings.shares[part]]
    undecided = ~np.isnan(moments)
    if settings.testing_from:
        is_late = moments >= number_of_label(settings.testing_from, field)
        parts[is_late], undecided = wanted.pop(), undecided & ~is_late
    places = divide_in_order(moments[undecided], [settings.shares[part] for part in wanted])
    parts[undecided] = np.array(wanted)[places]
    if context.scoring:
        return parts
    if (testing := moments[parts == Partition.TESTING]).size:
        first = label_of_number(testing.min(), field.storage)
        context.note(tr("Testing starts at {date}.", date=first))
    if undated := np.count_nonzero(parts == MISSING):
        context.note(tr("Records in no partition, for want of a date: {count:,}.", count=undated))
    return parts


def _refuse_empty(settings: PartitionSettings, parts: Integers) -> None:
    for part, share in enumerate(settings.shares):
        if share and not (parts == part).any():
            raise DataError(
                tr(
                    "Dividing by '{name}' leaves no record for {partition}.",
                    name=settings.key or settings.date,
                    partition=PARTITION_LABELS[part],
                ),
                tr("Change the shares or the date, or divide by a field with more values."),
            )
