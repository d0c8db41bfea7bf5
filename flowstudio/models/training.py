"""From a table to the arrays that a learner takes."""

from dataclasses import dataclass
from typing import Annotated

import numpy as np

from ..algorithms.dataset import MOST_CLASSES, MOST_ROWS, Dataset, Floats, Integers, Mask
from ..algorithms.threads import spread
from ..core.columns import MISSING, Categories
from ..core.context import Context
from ..core.errors import DataError, FlowError, NotSetUpError
from ..core.fields import Field, Level, Role, Storage
from ..core.measurement import true_value_of
from ..core.model import ModelField
from ..core.schema import Schema
from ..core.settings import Expert, FieldList, FieldName, Settings
from ..core.table import Table
from ..core.text import quoted, tr
from ..core.weights import weights_of
from .encoding import category_counts, finite


class LearnerSettings(Settings):
    target: Annotated[str | None, FieldName(), Expert()] = None
    """The field to predict. By default, the one whose role is Target."""
    inputs: Annotated[tuple[str, ...], FieldList(), Expert()] = ()
    """The fields to predict from. By default, all whose role is Input."""


@dataclass(frozen=True)
class TrainingSet:
    data: Dataset
    inputs: tuple[ModelField, ...]
    target: ModelField


def target_of(settings: LearnerSettings, schema: Schema) -> Field:
    target = schema.only(Role.TARGET) if settings.target is None else schema[settings.target]
    if target is None:
        raise NotSetUpError(
            tr("There is no target field."),
            tr("In a Type node above it, give one field the role 'target'."),
        )
    return target


def inputs_of(settings: LearnerSettings, schema: Schema) -> list[Field]:
    """In the table's order, which is what breaks a tie between fields."""
    target = target_of(settings, schema)
    schema.require(settings.inputs)
    chosen = set(settings.inputs) or {field.name for field in schema.with_role(Role.INPUT)}
    inputs = [field for field in schema if field.name in chosen and field is not target]
    if settings.inputs and (typeless := [f.name for f in inputs if f.level is Level.TYPELESS]):
        raise FlowError(
            tr("A typeless field cannot be an input: {names}.", names=quoted(typeless)),
            tr("Give it a measurement level in a Type node."),
        )
    return [field for field in inputs if field.level is not Level.TYPELESS]


def promised_classes(settings: LearnerSettings, schema: Schema) -> ModelField:
    """A classifier's target, as far as the schema tells."""
    target = target_of(settings, schema)
    inputs_of(settings, schema)
    for role in (Role.PARTITION, Role.WEIGHT):
        schema.only(role)
    if target.level is Level.TYPELESS:
        raise FlowError(
            tr("The target '{name}' is typeless.", name=target.name),
            tr("Make it nominal in a Type node, or choose another target."),
        )
    return _known_as(target, tuple(v for v in target.values if v not in target.missing))


def training_set(settings: LearnerSettings, table: Table, context: Context) -> TrainingSet:
    """The training rows that have a target. Nothing in it depends on any other row."""
    target = target_of(settings, table.schema)
    weights = weights_of(table)
    classes = _classes(target, table)
    training = context.training_rows(table)
    usable = training & (classes.codes != MISSING) & (weights > 0)
    _check_rows(usable, training, target, context)
    rows = slice(None) if usable.all() else np.flatnonzero(usable)
    weights = weights[rows]
    labels, names = _occurring(classes, rows)
    if len(names) > MOST_CLASSES:
        raise DataError(
            tr("The target '{name}' has {count:,} classes.", name=target.name, count=len(names)),
            tr("Group them into at most {most:,}, or choose another target.", most=MOST_CLASSES),
        )
    known = _known_as(target, names)
    if target.level is Level.FLAG:
        class_weights = np.bincount(labels, weights).tolist()
        known = known.model_copy(update={"true_value": true_value_of(target, names, class_weights)})
    values, inputs = _inputs(inputs_of(settings, table.schema), table, rows, len(labels), context)
    data = Dataset(values, category_counts(inputs), labels, len(names), np.array(weights))
    return TrainingSet(data, inputs, known)


def _classes(target: Field, table: Table) -> Categories:
    may_be_fractional = target.level is Level.CONTINUOUS and target.storage is not Storage.INTEGER
    if may_be_fractional and (target.storage.is_time or _has_fractions(table.numbers(target.name))):
        raise DataError(
            tr(
                "The target '{name}' is continuous, but this model predicts classes.",
                name=target.name,
            ),
            tr("Make it nominal in a Type node, or choose another target."),
        )
    return table.categories(target.name)


def _has_fractions(numbers: Floats) -> bool:
    return bool((np.floor(numbers) < numbers).any())


def _check_rows(usable: Mask, training: Mask, target: Field, context: Context) -> None:
    count = np.count_nonzero(usable)
    if count == 0:
        raise DataError(
            tr("No training row has a value of the target '{name}'.", name=target.name),
            tr("Check the data, the partition and the weights."),
        )
    if count > MOST_ROWS:
        cause = tr("There are more than {most:,} training rows.", most=MOST_ROWS)
        raise DataError(cause, tr("Train on a sample."))
    if left_out := np.count_nonzero(training) - count:
        context.note(
            tr(
                "Training rows left out for want of a target or a weight: {count:,}.",
                count=left_out,
            )
        )


def _occurring(categories: Categories, rows: slice | Integers) -> tuple[Integers, tuple[str, ...]]:
    """The codes of `rows`, among the labels that those rows have."""
    part = Categories(categories.codes[rows], categories.labels)
    labels = tuple(label for label, count in zip(part.labels, part.counts(), strict=True) if count)
    return part.recoded(labels), labels


def _inputs(
    fields: list[Field], table: Table, rows: slice | Integers, count: int, context: Context
) -> tuple[Floats, tuple[ModelField, ...]]:
    values = np.empty((len(fields), count))

    def encode(place: int) -> ModelField | None:
        field, labels = fields[place], tuple[str, ...]()
        if field.level and field.level.is_categorical:
            codes, labels = _occurring(table.categories(field.name), rows)
            values[place] = np.where(codes == MISSING, np.nan, codes)
        else:
            finite(table.numbers(field.name)[rows], values[place])
        is_empty = np.isnan(values[place, 0]) and np.isnan(values[place]).all()
        return None if is_empty else _known_as(field, labels)

    known = spread(encode, range(len(fields)), values.size)
    if empty := [field.name for field, kept in zip(fields, known, strict=True) if kept is None]:
        context.note(tr("Inputs ignored for having no value: {names}.", names=quoted(empty)))
        values = values[[kept is not None for kept in known]]
    return values, tuple(kept for kept in known if kept)


def _known_as(field: Field, categories: tuple[str, ...]) -> ModelField:
    return ModelField(
        name=field.name, storage=field.storage, level=field.level, categories=categories
    )
