from dataclasses import replace
from typing import Annotated, Self

import numpy as np
import pydantic

from flowstudio.algorithms.dataset import Integers
from flowstudio.algorithms.sampling import deciles, divide
from flowstudio.authoring import (
    Context,
    Expert,
    Field,
    Level,
    Palette,
    Role,
    Schema,
    Settings,
    Storage,
    Table,
    TableNode,
    tr,
)
from flowstudio.core.columns import Categories, column_of
from flowstudio.core.measurement import MOST_CATEGORIES
from flowstudio.core.partitions import PARTITION_LABELS, Partition


class PartitionSettings(Settings):
    training: Annotated[float, pydantic.Field(gt=0, le=100, title="Training (%)")] = 70
    """The share of records that models learn from."""
    testing: Annotated[float, pydantic.Field(ge=0, le=100, title="Testing (%)")] = 30
    """The share that no model sees, kept to judge them."""
    validation: Annotated[float, pydantic.Field(ge=0, le=100, title="Validation (%)")] = 0
    """An optional third share, for choosing between models."""
    stratified: bool = True
    """Give each partition the same mix of the target's values."""
    seed: Annotated[int, pydantic.Field(ge=0)] = 1234567
    """The same seed and the same records give the same partitions."""
    name: Annotated[str, pydantic.Field(min_length=1, title="Field name"), Expert()] = "Partition"
    """The name of the new field."""

    @property
    def shares(self) -> tuple[float, float, float]:
        return self.training, self.testing, self.validation

    @pydantic.model_validator(mode="after")
    def _add_up(self) -> Self:
        if abs(sum(self.shares) - 100) > 1e-6:
            raise ValueError(
                tr(
                    "Training, testing and validation add up to {total:g}. Make that 100.",
                    total=sum(self.shares),
                )
            )
        return self


class PartitionNode(TableNode[PartitionSettings]):
    """Marks each record at random for training, testing or validation.

    The counts are exact. Models below it learn from the training records only.
    """

    id = "fields.partition"
    title = "Partition"
    palette = Palette.FIELD_OPS
    icon = "mdi6.chart-pie"
    keeps_rows = True
    divides_rows = True

    def output_schema(self, settings: PartitionSettings, schema: Schema) -> Schema:
        if settings.stratified:
            schema.only(Role.TARGET)
        labels = tuple(
            PARTITION_LABELS[part] for part, share in enumerate(settings.shares) if share
        )
        earlier = (replace(field, role=Role.NONE) for field in schema.with_role(Role.PARTITION))
        added = Field(settings.name, Storage.STRING, Level.NOMINAL, Role.PARTITION, labels)
        # A file that a stream has exported comes with the field that this one makes anew.
        if added.name in schema and schema[added.name].role is Role.PARTITION:
            return schema.replacing(*earlier).replacing(added)
        return schema.replacing(*earlier).adding(added)

    def transform(self, settings: PartitionSettings, table: Table, context: Context) -> Table:
        target = table.schema.only(Role.TARGET) if settings.stratified else None
        parts = divide(_strata(table, target), settings.shares, context.generator(settings.seed))
        schema = self.output_schema(settings, table.schema)
        added = replace(
            schema[settings.name], partitioned=table.fingerprint(parts == Partition.TRAINING)
        )
        column = column_of(Categories(parts, PARTITION_LABELS), Storage.STRING)
        return table.with_columns(schema.replacing(added), {added.name: column})


def _strata(table: Table, target: Field | None) -> Integers:
    """The target's values, or its deciles if it has many. Records without one are a stratum."""
    if target is None:
        return np.zeros(len(table), np.int64)
    if target.level is Level.CONTINUOUS and table.frame[target.name].nunique() > MOST_CATEGORIES:
        return deciles(table.numbers(target.name))
    return table.categories(target.name).codes.astype(np.int64) + 1
