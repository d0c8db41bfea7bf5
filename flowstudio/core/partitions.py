"""Which rows train, which test and which validate."""

import re
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from ..algorithms.dataset import Integers
from ..algorithms.sampling import deciles
from .columns import MISSING, ranks_of
from .errors import DataError, FlowError
from .fields import Field, Level, Role
from .schema import Schema
from .table import Table
from .text import tr


class Partition(IntEnum):
    TRAINING = 0
    TESTING = 1
    VALIDATION = 2
    NEW = 3


PARTITION_LABELS = ("1_Training", "2_Testing", "3_Validation", "New")

_MOST_STRATA = 250
_SPELLINGS = {
    Partition.TRAINING: re.compile(r"train|learn|训练|訓練|^1$"),
    Partition.TESTING: re.compile(r"test|hold.?out|测试|測試|检验|^2$"),
    Partition.VALIDATION: re.compile(r"val|验证|驗證|^3$"),
    Partition.NEW: re.compile(r"^new$"),
}


def rows_in(table: Table, partition: Partition) -> NDArray[np.bool_]:
    """Without a partition field, every row is a training row."""
    field = table.schema.only(Role.PARTITION)
    if field is None:
        return np.full(len(table), partition is Partition.TRAINING)
    codes, labels = table.categories(field.name)
    wanted = [_meaning(label, field.name) is partition for label in labels]
    return np.array([*wanted, False], np.bool_).take(codes)


def partition_named(label: str) -> Partition | None:
    meanings = [part for part, spelling in _SPELLINGS.items() if spelling.search(label.casefold())]
    return meanings[0] if len(meanings) == 1 else None


def _meaning(label: str, field: str) -> Partition:
    if (partition := partition_named(label)) is None:
        raise DataError(
            tr("The partition field '{name}' has the value '{value}'.", name=field, value=label),
            tr("Its values must be training, testing and validation, or 1, 2 and 3."),
        )
    return partition


def strata_of(table: Table, target: Field | None) -> Integers:
    """The target's values, or its deciles if it has many. Records without one are a stratum."""
    if target is None:
        return np.zeros(len(table), np.int64)
    if target.level is Level.CONTINUOUS and table.column(target.name).nunique() > _MOST_STRATA:
        return deciles(table.numbers(target.name))
    return table.categories(target.name).codes.astype(np.int64) + 1


def key_field(schema: Schema) -> Field | None:
    """The field whose records the Partition above has kept together."""
    partition = schema.only(Role.PARTITION)
    if partition is None or not partition.by_key:
        return None
    if key := next((field for field in schema if field.is_key), None):
        return key
    raise FlowError(
        tr("The partition's key is gone, so folds could not keep its records together."),
        tr("Keep that field. It is not an input."),
    )


def groups_of(table: Table, key: Field | None) -> Integers | None:
    """A number for each value of `key`. A record that has none is a group by itself."""
    if key is None:
        return None
    codes = ranks_of(key, table.column(key.name))[0]
    return np.where(codes == MISSING, len(table) + np.arange(len(table)), codes)
