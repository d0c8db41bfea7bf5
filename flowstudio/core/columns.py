"""Views of a column: as categories, as numbers and as text.

A column's dtype follows its storage: `category` or `str`, `Int64`, `float64`, `datetime64[us]`.
"""

import datetime
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, cast

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from .errors import FlowError
from .fields import Field, Level, Storage
from .text import tr

MISSING = -1
DTYPES: dict[Storage, Any] = {
    Storage.STRING: "category",
    Storage.INTEGER: "Int64",
    Storage.REAL: "float64",
    Storage.DATE: "datetime64[us]",
    Storage.TIMESTAMP: "datetime64[us]",
}
_EARLY_ROWS = 10_000
_LAST_SECOND = 2**63 // 10**6
_EPOCH = np.datetime64(0, "us")
_SECOND = np.timedelta64(1, "s")


class Categories(NamedTuple):
    codes: NDArray[Any]
    """For each row, its place in `labels`, or `MISSING`."""
    labels: tuple[str, ...]

    @classmethod
    def from_texts(cls, keys: NDArray[Any], texts: Mapping[int, str]) -> "Categories":
        """Each row has the text of its key. Several keys may have one text."""
        labels = tuple(sorted(set(texts.values())))
        known = np.array(sorted(texts), np.int64)
        by_key = Categories(
            np.searchsorted(known, keys), tuple(texts[key] for key in known.tolist())
        )
        return cls(by_key.recoded(labels), labels)

    def recoded(self, labels: Sequence[str]) -> NDArray[np.int32]:
        """The codes within other labels. A label that is not among them becomes `MISSING`."""
        return self._places(labels, MISSING).astype(np.int32).take(self.codes)

    def as_numbers(self, labels: Sequence[str]) -> NDArray[np.float64]:
        """As `recoded`, with NaN for `MISSING`."""
        numbers: NDArray[np.float64] = self._places(labels, np.nan)[self.codes]
        return numbers

    def _places(self, labels: Sequence[str], missing: float) -> NDArray[Any]:
        places = {label: place for place, label in enumerate(labels)}
        return np.array([*(places.get(label, missing) for label in self.labels), missing])

    def counts(self) -> NDArray[np.intp]:
        return np.bincount(np.add(self.codes, 1, dtype=np.intp), minlength=len(self.labels) + 1)[1:]

    def occurs(self) -> NDArray[np.bool_]:
        """For each label, whether a row has it. The first rows mostly tell."""
        early = self._replace(codes=self.codes[:_EARLY_ROWS]).counts() > 0
        return early if early.all() or len(self.codes) <= _EARLY_ROWS else self.counts() > 0


def label_of(value: object) -> str:
    """The text by which a value is matched and shown. 7 and 7.0 have the same label."""
    if isinstance(value, float | np.floating):
        return repr(float(value) + 0.0).removesuffix(".0")
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ").removesuffix(" 00:00:00")
    return str(value)


def categories_of(field: Field, column: pd.Series) -> Categories:
    """The values that occur, less those declared missing.

    They are in ascending order, except that the field's own `values` come first, in their order.
    """
    if isinstance(column.dtype, pd.CategoricalDtype):
        codes, distinct = cast(pd.Categorical, column.array).codes, column.dtype.categories
    else:
        codes, distinct = pd.factorize(column)
    values = distinct.tolist()
    found = Categories(codes, tuple(map(label_of, values)))
    occurring = np.flatnonzero(found.occurs()).tolist()
    ascending = [found.labels[code] for code in sorted(occurring, key=values.__getitem__)]
    kept = set(ascending).difference(field.missing)
    if field.missing_ranges:
        is_declared = _declared(field, _numbers(field, pd.Series(distinct)))
        kept -= {found.labels[code] for code in np.flatnonzero(is_declared)}
    labels = tuple(label for label in dict.fromkeys([*field.values, *ascending]) if label in kept)
    return found if labels == found.labels else Categories(found.recoded(labels), labels)


def numbers_of(field: Field, column: pd.Series) -> NDArray[np.float64]:
    """Missing and declared missing values are NaN. A date is in seconds from 1970. Read only."""
    numbers = _numbers(field, column)
    return (
        np.where(_declared(field, numbers), np.nan, numbers) if field.declares_missing else numbers
    )


def gaps_of(field: Field, column: pd.Series) -> NDArray[np.bool_]:
    """Where the value is missing, or is declared so."""
    gaps = column.isna().to_numpy()
    if not field.declares_missing:
        return gaps
    if field.storage.is_text:
        return gaps | column.isin(field.missing).to_numpy()
    return gaps | _declared(field, _numbers(field, column))


def has_values(column: pd.Series) -> bool:
    """The first row mostly tells."""
    return bool(len(column) and (pd.notna(column.array[0]) or column.notna().any()))


def known_values(field: Field, column: pd.Series) -> pd.Series:
    """With a gap for each value that is declared missing."""
    return column.mask(gaps_of(field, column)) if field.declares_missing else column


def _numbers(field: Field, column: pd.Series) -> NDArray[np.float64]:
    if field.storage.is_time:
        seconds: NDArray[np.float64] = (column.to_numpy() - _EPOCH) / _SECOND
        return seconds
    if column.dtype == np.float64:
        return column.to_numpy()
    return column.to_numpy(np.float64, na_value=np.nan)


def _declared(field: Field, numbers: NDArray[np.float64]) -> NDArray[np.bool_]:
    declared = np.zeros(len(numbers), np.bool_)
    for label in field.missing:
        with suppress(FlowError):
            declared |= numbers == number_of_label(label, field)
    for low, high in field.missing_ranges:
        declared |= (numbers >= low) & (numbers <= high)
    return declared


def label_of_number(number: float, storage: Storage) -> str:
    """The label of a value of `numbers_of`."""
    if storage.is_time and abs(number) < _LAST_SECOND:
        return label_of(pd.Timestamp(round(number * 1e6), unit="us"))
    return label_of(number)


def spelled_label(text: str, storage: Storage) -> str:
    """The label of a value as a user typed it: -999.0 is the number whose label is -999."""
    with suppress(ValueError):
        if storage.is_number and not text.lstrip("-").isdecimal():
            return label_of(float(text))
        if storage.is_time:
            return label_of(datetime.datetime.fromisoformat(text))
    return text


def number_of_label(label: str, field: Field) -> float:
    """What a user typed for a value of the field, as in `numbers_of`."""
    with suppress(ValueError):
        if field.storage.is_time:
            moment = datetime.datetime.fromisoformat(label.strip())
            return (moment if moment.tzinfo else moment.replace(tzinfo=datetime.UTC)).timestamp()
        if not math.isnan(number := float(label)):
            return number
    raise FlowError(
        tr("'{value}' is no value for '{name}'.", value=label, name=field.name),
        tr("Write a date as 2025-07-01.") if field.storage.is_time else tr("Write a number."),
    )


def column_of(categories: Categories, storage: Storage) -> pd.Series:
    """The column that has these categories."""
    if storage is Storage.STRING:
        labels = pd.Index(categories.labels, dtype="str")
        return pd.Series(
            pd.Categorical.from_codes(categories.codes, labels, validate=False), copy=False
        )
    parse = {Storage.INTEGER: int, Storage.REAL: float}.get(storage, pd.Timestamp)
    distinct = pd.array([parse(label) for label in categories.labels], dtype=DTYPES[storage])
    return pd.Series(distinct.take(categories.codes, allow_fill=True))


def ranks_of(field: Field, column: pd.Series) -> tuple[NDArray[Any], int]:
    """Each row's place among the values in ascending order, or `MISSING`; and how many there are.

    Unlike `categories_of`, it is quick for any number of values.
    """
    if field.level is Level.ORDINAL and field.values:
        codes, labels = categories_of(field, column)
        return codes, len(labels)
    column = known_values(field, column)
    if isinstance(column.dtype, pd.CategoricalDtype):
        distinct = column.cat.categories
        places = np.append(np.argsort(distinct.argsort()), MISSING)
        return places.take(column.cat.codes.to_numpy()), len(distinct)
    codes, distinct = pd.factorize(column, sort=True)
    return codes, len(distinct)


def sort_key(field: Field, column: pd.Series, descending: bool) -> NDArray[Any]:
    """Its ascending order is the one asked for, with missing values last."""
    if field.storage is Storage.REAL and field.level is not Level.ORDINAL:
        return numbers_of(field, column) * (-1 if descending else 1)
    ranks, count = ranks_of(field, column)
    ranks = np.where(ranks == MISSING, count, count - 1 - ranks if descending else ranks)
    return ranks.astype(np.min_scalar_type(count))
