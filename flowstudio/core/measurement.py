"""The level and role that a field gets from its values, before anybody sets them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import pandas as pd

from .columns import categories_of, has_values, known_values
from .fields import Field, Level, Role, Storage
from .partitions import PARTITION_LABELS
from .text import tr

MOST_CATEGORIES = 250

_AFFIRMATIVE = frozenset({"yes", "y", "true", "t", "1", "是", "有", "对", "真"})
_LEAST_ROWS_OF_AN_ID = 20
_ID_NAME = re.compile(
    r"(^|[\W_]|[^\x00-\x7f])(?i:id)$|[a-z]I[dD]$|(编号|序号|学号|工号)$"
    r"|^(field1|Unnamed: 0|__index_level_0__|(?i:index|row|row.?names|no\.))$"
)
_GENERATED_NAME = re.compile(r"\$([A-Z]+\d*)-.")


def measured(field: Field, column: pd.Series, note: Callable[[str], None]) -> Field:
    """The field with its level, its categories and a safe role."""
    if _is_generated(field):
        note(tr("'{name}' looks like a model's result, so it is not an input.", name=field.name))
        field = replace(field, role=Role.NONE)
    if not has_values(column):
        field = replace(field, is_blank=True)
    if field.storage is Storage.STRING:
        return _measured_text(field, column, note)
    if field.storage.is_number and _may_be_flag(field, column):
        values = categories_of(field, column).labels
        if len(values) == 2:
            return replace(field, level=Level.FLAG, values=values)
    if field.storage is Storage.INTEGER and _ID_NAME.search(field.name) and _identifies(column):
        note(_identifier_note(field))
        field = replace(field, role=Role.RECORD_ID)
    return replace(field, level=Level.CONTINUOUS)


def _may_be_flag(field: Field, column: pd.Series) -> bool:
    if not field.declares_missing and len(pd.unique(column.array[:20])) > 3:
        return False
    return known_values(field, column.iloc[:1000]).nunique() <= 2


def _is_generated(field: Field) -> bool:
    """An SPSS file cannot have the name `$R-y`, so it has `R_y` with that as its label."""
    label = _GENERATED_NAME.match(field.description)
    return bool(
        _GENERATED_NAME.match(field.name) or (label and field.name.startswith(f"{label[1]}_"))
    )


def _measured_text(field: Field, column: pd.Series, note: Callable[[str], None]) -> Field:
    if has_too_many(column):
        note(
            tr(
                "'{name}' has over {most} different values, so it is typeless and not an input. "
                "A Type node can make it nominal.",
                name=field.name,
                most=MOST_CATEGORIES,
            )
        )
        return replace(field, level=Level.TYPELESS, role=Role.NONE)
    if _identifies(column):
        note(_identifier_note(field))
        return replace(field, level=Level.TYPELESS, role=Role.RECORD_ID)
    values = categories_of(field, column).labels
    if values and set(values) <= set(PARTITION_LABELS):
        note(tr("'{name}' holds partitions, so it has that role.", name=field.name))
        return replace(field, level=Level.NOMINAL, values=values, role=Role.PARTITION)
    return replace(field, level=Level.FLAG if len(values) == 2 else Level.NOMINAL, values=values)


def has_too_many(column: pd.Series) -> bool:
    """Whether it has more values than a nominal field is given. The first rows mostly tell."""
    if (
        isinstance(column.dtype, pd.CategoricalDtype)
        and len(column.cat.categories) <= MOST_CATEGORIES
    ):
        return False
    return any(part.nunique() > MOST_CATEGORIES for part in (column.iloc[:5000], column))


def _identifies(column: pd.Series) -> bool:
    return len(column) >= _LEAST_ROWS_OF_AN_ID and column.iloc[:1000].is_unique and column.is_unique


def _identifier_note(field: Field) -> str:
    return tr(
        "'{name}' differs in every row, so it is a record id and not an input. "
        "A Type node can change that.",
        name=field.name,
    )


def true_value_of(field: Field, labels: Sequence[str], weights: Sequence[float]) -> str:
    """A flag's true value: the one set, else the affirmative one, else the rarer or later one."""
    if field.true_value is not None:
        return field.true_value
    weight = dict.fromkeys(field.values, 0.0) | dict(zip(labels, weights, strict=True))
    affirmative = [label for label in weight if label.casefold() in _AFFIRMATIVE]
    return min(reversed(affirmative or list(weight)), key=weight.__getitem__)
