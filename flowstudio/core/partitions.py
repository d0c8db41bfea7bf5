"""Which rows train, which test and which validate."""

import re
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from .errors import DataError
from .fields import Role
from .table import Table
from .text import tr


class Partition(IntEnum):
    TRAINING = 0
    TESTING = 1
    VALIDATION = 2
    NEW = 3


PARTITION_LABELS = ("1_Training", "2_Testing", "3_Validation", "New")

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
    wanted = [_partition_named(label, field.name) is partition for label in labels]
    return np.array([*wanted, False], np.bool_).take(codes)


def _partition_named(label: str, field: str) -> Partition:
    meanings = [part for part, spelling in _SPELLINGS.items() if spelling.search(label.casefold())]
    if len(meanings) != 1:
        raise DataError(
            tr("The partition field '{name}' has the value '{value}'.", name=field, value=label),
            tr("Its values must be training, testing and validation, or 1, 2 and 3."),
        )
    return meanings[0]
