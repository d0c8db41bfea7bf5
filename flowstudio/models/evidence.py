"""The records by which predictions are judged: for each partition, those that have a target."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..algorithms.dataset import Integers, Mask
from ..core.columns import MISSING, Categories
from ..core.context import Context
from ..core.errors import DataError
from ..core.fields import Role
from ..core.partitions import Partition, rows_in
from ..core.report import Paragraph
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import quoted, tr
from ..core.weights import weights_of
from .predictions import Predicted

#: The key of the one partition of a table that has none.
NO_PARTITION = "All"


def has_target(table: Table, target: str) -> bool:
    return target in table.schema and not table.column(target).isna().all()


def not_judged(name: str, target: str, context: Context) -> Paragraph:
    context.note(tr("Skipped: the data has no {names}.", names=quoted([target])))
    return Paragraph(
        tr("'{name}' is not judged: the data has no '{target}'.", name=name, target=target)
    )


def fields_judged(schema: Schema) -> list[str]:
    """All that judging reads. None at all, if no prediction has its target."""
    results = [field for field in schema if field.prediction]
    targets = {field.prediction.target for field in results if field.prediction}
    present = [field for field in schema if field.name in targets and not field.is_blank]
    roles = (*schema.with_role(Role.PARTITION), *schema.with_role(Role.WEIGHT))
    return [field.name for field in (*present, *results, *roles) if present]


def caveats(table: Table) -> list[Paragraph]:
    """Raises if a model has seen records that the partition holds back."""
    if table.schema.only(Role.PARTITION) is None:
        warning = tr(
            "There is no partition. If the model learned from these records, these are "
            "training figures, and better than it will do on new ones."
        )
        return [Paragraph(warning)]
    # The partition may have been made, or given its role, below the nugget or after training.
    now = table.fingerprint(rows_in(table, Partition.TRAINING))
    for field in table.schema:
        for seen in field.rests_on if field.prediction else ():
            seen.refuse_leak(now)
    return []


def counted_rows(
    table: Table, models: Sequence[Predicted], context: Context
) -> dict[str, Integers]:
    """By partition. Models of one target are all judged on the same rows."""
    field = table.schema.only(Role.PARTITION)
    whole = Categories(np.zeros(len(table), np.int8), (NO_PARTITION,))
    partitions = table.categories(field.name) if field else whole
    is_counted = _has_truth(table, models) & (partitions.codes != MISSING)
    for own in models:
        is_counted &= table.column(own.name).notna().to_numpy()
    if count := len(table) - np.count_nonzero(is_counted):
        context.note(
            tr(
                "Records not counted, for want of a target, prediction or partition: {count:,}.",
                count=count,
            )
        )
    return dict(rows_by(partitions, np.flatnonzero(is_counted & (weights_of(table) > 0))))


def rows_by(categories: Categories, rows: Integers) -> Iterator[tuple[str, Integers]]:
    """Each category that `rows` have, with its share of them."""
    codes = categories.codes[rows].astype(np.min_scalar_type(-len(categories.labels) - 1))
    counts = np.bincount(codes.astype(np.intp) + 1, minlength=len(categories.labels) + 1)
    parts = np.split(rows[np.argsort(codes, kind="stable")], counts.cumsum()[:-1])
    return (
        (label, own) for label, own in zip(categories.labels, parts[1:], strict=True) if len(own)
    )


def _has_truth(table: Table, models: Sequence[Predicted]) -> Mask:
    target = models[0].target
    if models[0].is_number:
        if not table.schema[target].storage.is_number:
            cause = tr("The target '{name}' does not hold numbers.", name=target)
            raise DataError(cause, tr("Correct those values, or leave their cells empty."))
        return np.isfinite(table.numbers(target))
    actual = table.categories(target)
    for known in (own.value.values for own in models):
        if known and actual.labels and not set(known).intersection(actual.labels):
            raise DataError(
                tr(
                    "'{name}' has {values}, but the model knows only {classes}.",
                    name=target,
                    values=quoted(actual.labels, 3),
                    classes=quoted(known, 3),
                ),
                tr("Spell them as in the training data."),
            )
    is_known: Mask = actual.codes != MISSING
    return is_known
