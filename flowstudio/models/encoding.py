"""A table's fields as a model knew them: by name, and categories by label."""

from collections.abc import Callable, Sequence

import numpy as np

from ..algorithms.dataset import Floats, Integers
from ..algorithms.threads import spread
from ..core.counting import counted
from ..core.errors import DataError, FlowError
from ..core.fields import UNLEARNED, Level
from ..core.model import ModelField
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import marked, quoted, tr

_LARGEST = np.finfo(np.float64).max


def category_counts(inputs: Sequence[ModelField]) -> Integers:
    """As in `Dataset.categories`. The codes of an ordinal field are ordered values."""
    counts = [0 if known.level is Level.ORDINAL else known.codes for known in inputs]
    return np.array(counts, np.int64)


def finite(numbers: Floats, into: Floats) -> None:
    """Infinities become the largest numbers, so that every cut can be written as JSON."""
    np.clip(numbers, -_LARGEST, _LARGEST, out=into)


def columns_for(
    inputs: Sequence[ModelField], table: Table, note: Callable[[str], None] = lambda text: None
) -> list[Floats]:
    def column(known: ModelField) -> tuple[Floats, list[str]]:
        notes: list[str] = []
        values = _codes(known, table, notes.append) if known.categories else _numbers(known, table)
        return binned(known, values), notes

    found = spread(column, inputs, len(table) if any(known.codes for known in inputs) else 0)
    for text in (text for _, notes in found for text in notes):
        note(text)
    return [values for values, _ in found]


def binned(known: ModelField, values: Floats) -> Floats:
    """With the model's own cuts, and its category for missing values, if it has those."""
    if known.cuts is not None:
        values = np.where(np.isnan(values), np.nan, np.searchsorted(known.cuts, values))
    return np.where(np.isnan(values), known.codes - 1, values) if known.missing_category else values


def check_inputs(inputs: Sequence[ModelField], schema: Schema) -> None:
    if absent := [known.name for known in inputs if known.name not in schema]:
        raise DataError(
            tr("The data lacks fields that the model needs: {names}.", names=quoted(absent)),
            tr("Add them or what they are derived from, or train the model again without them."),
        )
    check_learned(inputs, schema)


def check_learned(inputs: Sequence[ModelField], schema: Schema) -> None:
    for known in inputs:
        if known.name in schema and schema[known.name].learned_through not in (
            None,
            UNLEARNED,
            known.learned_through,
        ):
            raise FlowError(
                tr(
                    "The bins or fills of '{name}' are not those that the model learned from.",
                    name=known.name,
                ),
                tr("Run its builder again, or use --retrain."),
            )


def _codes(known: ModelField, table: Table, note: Callable[[str], None]) -> Floats:
    """A category that was never seen in training is missing."""
    found = table.categories(known.name)
    seen = set(known.categories)
    if unseen := [place for place, label in enumerate(found.labels) if label not in seen]:
        note(
            counted(
                marked(
                    "'{name}' has values that the model never saw ({values}). "
                    "Rows where it is taken as missing for that: {count:,}."
                ),
                name=known.name,
                values=tuple(found.labels[place] for place in unseen),
                count=int(found.counts()[unseen].sum()),
            )
        )
    return found.as_numbers(known.categories)


def _numbers(known: ModelField, table: Table) -> Floats:
    storage = table.schema[known.name].storage
    if storage.is_time if known.storage.is_time else storage.is_number:
        return table.numbers(known.name)
    labels = table.categories(known.name).labels
    if not labels:
        return np.full(len(table), np.nan)
    examples = quoted(reversed(labels), 2)
    cause = (
        tr(
            "The model needs dates in '{name}', which has {values}.",
            name=known.name,
            values=examples,
        )
        if known.storage.is_time
        else tr(
            "The model needs numbers in '{name}', which has {values}.",
            name=known.name,
            values=examples,
        )
    )
    raise DataError(cause, tr("Correct those values, or leave their cells empty."))
