"""Conditions and bins as text. Operators are the expression language's, and so not translated."""

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from ..algorithms.rules.ruleset import Condition
from ..core.columns import label_of_number
from ..core.fields import Storage
from ..core.model import ModelField

NULL = "$null$"
_INTERVAL = re.compile(r"(<=|>) -?\d.*|\(-?\d.*, .*\]")


def interval(low: float, high: float, storage: Storage) -> str:
    """The bounds are exact, so they reproduce which values fall inside."""
    if low == -np.inf:
        return "any" if high == np.inf else f"<= {label_of_number(high, storage)}"
    if high == np.inf:
        return f"> {label_of_number(low, storage)}"
    return f"({label_of_number(low, storage)}, {label_of_number(high, storage)}]"


def intervals(cuts: Sequence[float], storage: Storage) -> list[str]:
    return list(_intervals(tuple(cuts), storage))


@lru_cache(4096)
def _intervals(cuts: tuple[float, ...], storage: Storage) -> list[str]:
    """A large tree's report asks for a field's bins at each of its branches."""
    return [
        interval(low, high, storage)
        for low, high in zip([-np.inf, *cuts], [*cuts, np.inf], strict=True)
    ]


def code_labels(known: ModelField) -> list[str]:
    """What each of the field's codes stands for."""
    if known.cuts is not None:
        labels = intervals(known.cuts, known.storage)
    else:
        labels = [known.labels.get(label, label) for label in known.categories]
    return [*labels, NULL] if known.missing_category else labels


def listed(labels: Sequence[str]) -> str:
    return "[" + ", ".join(f'"{label}"' if "," in label else label for label in labels) + "]"


def value_text(known: ModelField, value: float) -> str:
    """Of a value as `columns_for` gives it."""
    if np.isnan(value):
        return NULL
    return code_labels(known)[int(value)] if known.codes else label_of_number(value, known.storage)


def condition_text(condition: Condition, inputs: Sequence[ModelField]) -> str:
    known = inputs[condition.field]
    if not known.codes:
        return f"{known.name} {interval(condition.low, condition.high, known.storage)}"
    every = code_labels(known)
    labels = [every[code] for code in condition.codes_among(known.codes)]
    if len(labels) != 1:
        return f"{known.name} in {listed(labels)}"
    may_be_binned = known.cuts is not None or known.learned_through
    is_bin = may_be_binned and _INTERVAL.fullmatch(labels[0])
    operator = "= " if not is_bin else "in " if labels[0][0] == "(" else ""
    return f"{known.name} {operator}{labels[0]}"


def conditions_text(conditions: Sequence[Condition], inputs: Sequence[ModelField]) -> str:
    return " and ".join(condition_text(condition, inputs) for condition in conditions)
