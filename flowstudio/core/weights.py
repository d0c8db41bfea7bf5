"""How much each row counts."""

import numpy as np
from numpy.typing import NDArray

from .errors import DataError
from .fields import Role
from .table import Table
from .text import tr


def weights_of(table: Table) -> NDArray[np.float64]:
    """The weight field's values, or else 1. A row whose weight is missing does not count."""
    field = table.schema.only(Role.WEIGHT)
    if field is None:
        return np.ones(len(table))
    if field.storage.is_number:
        weights = np.nan_to_num(table.numbers(field.name), nan=0.0, posinf=-1.0)
        if ((weights >= 0) & (weights <= 1e15)).all():
            return weights
    raise DataError(
        tr("The weights in '{name}' are not all numbers from 0 to 10^15.", name=field.name),
        tr("Correct them, or give the field another role."),
    )


def counts_of(table: Table) -> NDArray[np.float64] | None:
    """How many records each row stands for, or None if there is no weight field.

    Weights that are not all whole are relative, and are scaled to average 1.
    """
    if table.schema.only(Role.WEIGHT) is None:
        return None
    weights = weights_of(table)
    return (
        weights if (np.floor(weights) == weights).all() else weights / weights[weights > 0].mean()
    )
