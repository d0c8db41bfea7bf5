"""Checks of a stored model's fields. Each raises `ValueError`, as a validator must."""

import itertools
from collections.abc import Iterable

import numpy as np

from ..core.columns import Categories, column_of
from ..core.fields import Storage
from ..core.limits import MOST_CLASSES
from ..core.model import ModelField


def check_fields(fields: Iterable[ModelField]) -> None:
    for known in fields:
        if known.cuts is not None and known.categories:
            raise ValueError("a field is both binned and categorical")
        if any(low > high for low, high in itertools.pairwise(known.cuts or ())):
            raise ValueError("the cuts are out of order")
        if known.missing_category and not known.codes:
            raise ValueError("a number has a category for missing values")
        if len(set(known.categories)) < len(known.categories):
            raise ValueError("a category stands twice")
        if known.storage is Storage.INTEGER and not all(map(_is_whole, known.categories)):
            raise ValueError("a category is no whole number")


def check_target(target: ModelField) -> None:
    check_fields([target])
    if len(target.categories) > MOST_CLASSES:
        raise ValueError("there are too many classes")
    if target.categories and not target.storage.is_text:
        check_labels(target.categories, target.storage)


def check_labels(labels: tuple[str, ...], storage: Storage) -> None:
    """That a column of this storage can hold them."""
    try:
        column_of(Categories(np.zeros(0, np.int8), labels), storage)
    except (TypeError, OverflowError) as error:
        raise ValueError("a label is not of its storage") from error


def _is_whole(label: str) -> bool:
    return label.removeprefix("-").isdecimal() and len(label) <= 20
