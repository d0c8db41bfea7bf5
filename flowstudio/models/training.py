"""From a table to the arrays that a learner takes."""

import itertools
from dataclasses import dataclass, replace

import numpy as np

from ..algorithms.dataset import MOST_CLASSES, MOST_ROWS, Dataset, Floats, Integers, Mask
from ..algorithms.threads import spread
from ..core.columns import MISSING, Categories
from ..core.context import Context
from ..core.errors import DataError, FlowError, NotSetUpError
from ..core.fields import Field, Level, Role, Storage
from ..core.lineage import giving_away
from ..core.measurement import true_value_of
from ..core.model import ModelField
from ..core.partitions import Partition, groups_of, key_field, rows_in
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import quoted, tr
from ..core.weights import weights_of
from .encoding import category_counts, columns_for, finite
from .settings import FieldSettings

Rows = slice | Integers

_LARGEST_TARGET = 1e70


@dataclass(frozen=True)
class TrainingSet:
    data: Dataset
    inputs: tuple[ModelField, ...]
    target: ModelField
    correction: Floats | None = None
    """If the classes are balanced, what turns each one's weights back into the true ones."""


def target_of(settings: FieldSettings, schema: Schema) -> Field:
    target = schema.only(Role.TARGET) if settings.target is None else schema[settings.target]
    if target is None:
        raise NotSetUpError(
            tr("There is no target field."),
            tr("In a Type node above it, give one field the role 'target'."),
        )
    return target


def inputs_of(settings: FieldSettings, schema: Schema) -> list[Field]:
    """In the table's order, which is what breaks a tie between fields."""
    target = target_of(settings, schema)
    schema.require(settings.inputs)
    chosen = set(settings.inputs) or {field.name for field in schema.with_role(Role.INPUT)}
    chosen -= (
        set() if settings.inputs else {*_made_from(target, schema), *giving_away(target, schema)}
    )
    inputs = [field for field in schema if field.name in chosen and not _restates(field, target)]
    if settings.inputs and (typeless := [f.name for f in inputs if f.level is Level.TYPELESS]):
        raise FlowError(
            tr("A typeless field cannot be an input: {names}.", names=quoted(typeless)),
            tr("Give it a measurement level in a Type node."),
        )
    return [field for field in inputs if field.level is not Level.TYPELESS]


def _made_from(target: Field, schema: Schema) -> list[str]:
    """The inputs that the target went into. They are used only if they are asked for by name."""
    origins = {target.name, target.source or target.name}
    return [field.name for field in schema.with_role(Role.INPUT) if origins & field.made_from]


def _restates(field: Field, target: Field) -> bool:
    """A binned target and its source would each give the other away."""
    return (field.source or field.name) == (target.source or target.name)


def is_amount(target: Field) -> bool:
    """Whether a learner that can do either predicts it as a number."""
    return target.storage.is_number and target.level in (Level.CONTINUOUS, None)


def promised_target(
    settings: FieldSettings, schema: Schema, *, as_number: bool = False
) -> ModelField:
    """As far as the schema tells."""
    target = target_of(settings, schema)
    inputs_of(settings, schema)
    for role in (Role.PARTITION, Role.WEIGHT):
        schema.only(role)
    key_field(schema)
    if target.level is Level.TYPELESS:
        raise FlowError(
            tr("The target '{name}' is typeless.", name=target.name),
            tr("Make it nominal in a Type node, or choose another target."),
        )
    if as_number and not target.storage.is_number:
        raise FlowError(
            tr("The target '{name}' does not hold numbers.", name=target.name),
            tr("Predict it as classes, or choose another target."),
        )
    if as_number:
        return ModelField(name=target.name, storage=Storage.REAL, level=Level.CONTINUOUS)
    known = known_as(target, tuple(v for v in target.values if v not in target.missing))
    return (
        known.model_copy(update={"level": Level.NOMINAL})
        if target.level is Level.CONTINUOUS
        else known
    )


def training_set(
    settings: FieldSettings, table: Table, context: Context, *, as_number: bool = False
) -> TrainingSet:
    """The training rows that have a target. Nothing in it depends on any other row."""
    target, weights = target_of(settings, table.schema), weights_of(table)
    known = promised_target(settings, table.schema, as_number=as_number)
    training = context.training_rows(table)
    if not settings.inputs and (leaks := _made_from(target, table.schema)):
        context.note(
            tr("Inputs left out, for being made from the target: {names}.", names=quoted(leaks))
        )
    if not settings.inputs and (leaks := giving_away(target, table.schema)):
        context.note(
            tr(
                "Inputs left out, because the target is made from them: {names}.",
                names=quoted(leaks),
            )
        )
    if as_number:
        numbers = table.numbers(target.name)
        rows = usable_rows(training, ~np.isnan(numbers) & (weights > 0), target, context)
        targets = _checked_numbers(target, np.array(numbers[rows]))
        labels = np.zeros(len(targets), np.int32)
    else:
        classes = classes_of(target, table)
        rows = usable_rows(training, (classes.codes != MISSING) & (weights > 0), target, context)
        targets, (labels, known) = None, known_classes(target, known, classes, rows, weights)
    values, inputs = _inputs(inputs_of(settings, table.schema), table, rows, len(labels), context)
    count = max(len(known.categories), 1)
    weights, repeats = learning_weights(weights[rows])
    correction = None
    if target.balance and not as_number:
        factors = np.array([dict(target.balance).get(label, 1.0) for label in known.categories])
        correction = np.average(factors[labels], weights=weights) / factors
        weights = weights / correction[labels]
    data = Dataset(values, category_counts(inputs), labels, count, weights, targets, repeats)
    if (groups := groups_of(table, key_field(table.schema))) is not None:
        data = replace(data, groups=groups[rows])
    return TrainingSet(data, inputs, known, correction)


def note_if_one_class(training: TrainingSet, context: Context) -> None:
    if training.data.classes == 1:
        context.note(tr("The training records are all of one class."))


def learning_weights(given: Floats) -> tuple[Floats, Integers | None]:
    """Whole weights are counts of records. Others are relative, and are scaled to average 1."""
    if _has_fractions(given):
        return given / given.mean(), None
    return np.array(given), given.astype(np.int64) if given.max() > 1 else None


def held_out_set(training: TrainingSet, table: Table, partition: Partition) -> Dataset | None:
    """The partition's rows whose target is like those in training, if there are any."""
    known, weights, targets = training.target, weights_of(table), None
    if training.data.targets is None:
        labels = table.categories(known.name).recoded(known.categories)
    else:
        targets = table.numbers(known.name)
        labels = np.where(np.isfinite(targets), 0, MISSING).astype(np.int32)
    rows = np.flatnonzero(rows_in(table, partition) & (labels != MISSING) & (weights > 0))
    if not len(rows):
        return None
    values = np.array(columns_for(training.inputs, table.take(rows))).reshape(-1, len(rows))
    targets, weights = None if targets is None else targets[rows], weights[rows]
    return replace(
        training.data,
        values=values,
        labels=labels[rows],
        weights=weights
        if training.correction is None
        else weights / training.correction[labels[rows]],
        targets=targets,
        repeats=None,
        groups=None,
    )


def known_classes(
    target: Field, promised: ModelField, classes: Categories, rows: Rows, weights: Floats
) -> tuple[Integers, ModelField]:
    """The classes of `rows`, and the target as they show it."""
    labels, names = occurring(classes, rows)
    if len(names) > MOST_CLASSES:
        raise DataError(
            tr("The target '{name}' has {count:,} classes.", name=target.name, count=len(names)),
            tr("Group them into at most {most:,}, or choose another target.", most=MOST_CLASSES),
        )
    true_value = None
    if target.level is not Level.FLAG:
        # Its other values have no record here. The level stays, since promised names go by it.
        chosen = target.true_value if target.true_value in names else None
        target = replace(target, values=names, true_value=chosen)
    if target.level is Level.FLAG or len(names) == 2:
        true_value = true_value_of(target, names, np.bincount(labels, weights[rows]).tolist())
    return labels, promised.model_copy(update={"categories": names, "true_value": true_value})


def _checked_numbers(target: Field, numbers: Floats) -> Floats:
    if np.abs(numbers).max() > _LARGEST_TARGET:
        raise DataError(
            tr("The target '{name}' has infinite or enormous values.", name=target.name),
            tr("Correct them, or declare them missing."),
        )
    return numbers


def classes_of(target: Field, table: Table) -> Categories:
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


def usable_rows(training: Mask, is_complete: Mask, target: Field, context: Context) -> Rows:
    usable = training & is_complete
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
    return slice(None) if count == len(usable) else np.flatnonzero(usable)


def occurring(categories: Categories, rows: Rows) -> tuple[Integers, tuple[str, ...]]:
    """The codes of `rows`, among the labels that those rows have."""
    part, labels = _among(categories, rows)
    return part.recoded(labels), labels


def _among(categories: Categories, rows: Rows) -> tuple[Categories, tuple[str, ...]]:
    part = Categories(categories.codes[rows], categories.labels)
    return part, tuple(itertools.compress(part.labels, part.occurs()))


def _inputs(
    fields: list[Field], table: Table, rows: Rows, count: int, context: Context
) -> tuple[Floats, tuple[ModelField, ...]]:
    values = np.empty((len(fields), count))

    def encode(place: int) -> ModelField | None:
        field, labels = fields[place], tuple[str, ...]()
        if field.level and field.level.is_categorical:
            part, labels = _among(table.categories(field.name), rows)
            values[place] = part.as_numbers(labels)
        else:
            finite(table.numbers(field.name)[rows], values[place])
        is_empty = np.isnan(values[place, 0]) and np.isnan(values[place]).all()
        return None if is_empty else known_as(field, labels)

    known = spread(encode, range(len(fields)), values.size)
    if empty := [field.name for field, kept in zip(fields, known, strict=True) if kept is None]:
        context.note(tr("Inputs ignored for having no value: {names}.", names=quoted(empty)))
        values = values[[kept is not None for kept in known]]
    return values, tuple(kept for kept in known if kept)


def known_as(field: Field, categories: tuple[str, ...]) -> ModelField:
    return ModelField(
        name=field.name,
        storage=field.storage,
        level=field.level,
        categories=categories,
        labels={value: label for value, label in field.labels if value in categories},
        learned_through=field.learned_through,
    )
