"""The value of an expression in every row. An array of length 1 stands for all rows."""

from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property, lru_cache
from typing import Any, Self

import numpy as np
import pandas as pd
import pyarrow as pa

from ..algorithms.dataset import Integers, Mask
from ..core.fields import Storage
from ..core.text import marked
from ..formats.arrow import STRINGS, categorical

MICROSECONDS_A_DAY = 86_400_000_000
#: With more distinct texts, a column holds each row's own instead of categories.
_MOST_CATEGORIES = 20_000
_NAT = np.iinfo(np.int64).min


class Kind(Enum):
    """Each value is what messages call it."""

    NULL = marked("undef")
    TRUTH = marked("a condition")
    INTEGER = marked("a whole number")
    REAL = marked("a number")
    TEXT = marked("text")
    DATE = marked("a date")
    TIMESTAMP = marked("a timestamp")

    @classmethod
    def of(cls, storage: Storage) -> "Kind":
        return cls.TEXT if storage.is_text else cls[storage.name]

    @property
    def storage(self) -> Storage:
        """A condition is stored as 1 or 0."""
        others = {Kind.NULL: Storage.REAL, Kind.TRUTH: Storage.INTEGER, Kind.TEXT: Storage.STRING}
        return others.get(self) or Storage[self.name]

    @property
    def is_number(self) -> bool:
        return self in (Kind.TRUTH, Kind.INTEGER, Kind.REAL)

    @property
    def is_time(self) -> bool:
        return self in (Kind.DATE, Kind.TIMESTAMP)


@lru_cache(4)
def _in_order(rows: int) -> Integers:
    """One shared array, so that texts which need no rearranging are known at a glance."""
    numbers = np.arange(rows)
    numbers.flags.writeable = False
    return numbers


@dataclass(frozen=True, eq=False)
class Values:
    kind: Kind
    data: np.ndarray
    """A time is in microseconds from 1970, and a text is its place in `texts`."""
    mask: Mask = field(default_factory=lambda: np.zeros(1, np.bool_))
    """The nulls, except that a real's are NaN and a text's are null among `texts`."""
    texts: Any = None
    bound: int = 0
    """As `largest`, where it is known without a look at them."""
    is_scratch: bool = False
    """Nothing else holds `data`, so the next operator may write over it."""

    @classmethod
    def null(cls, kind: Kind) -> Self:
        if kind is Kind.TEXT:
            return cls.of_texts(pa.nulls(1, STRINGS))
        if kind is Kind.REAL:
            return cls(kind, np.full(1, np.nan))
        return cls(
            kind, np.zeros(1, np.bool_ if kind is Kind.TRUTH else np.int64), np.ones(1, np.bool_)
        )

    @classmethod
    def of_texts(cls, texts: Any) -> Self:
        texts = texts.combine_chunks() if isinstance(texts, pa.ChunkedArray) else texts
        return cls(Kind.TEXT, _in_order(len(texts)), texts=texts.cast(STRINGS))

    @classmethod
    def of_arrow(cls, array: Any) -> Self:
        """Of texts, truths or numbers."""
        if pa.types.is_string(array.type) or pa.types.is_large_string(array.type):
            return cls.of_texts(array)
        if pa.types.is_floating(array.type):
            return cls(Kind.REAL, array.to_numpy(zero_copy_only=False))
        gaps = array.is_null().to_numpy(zero_copy_only=False)
        if pa.types.is_boolean(array.type):
            return cls(Kind.TRUTH, array.fill_null(False).to_numpy(zero_copy_only=False), gaps)
        return cls(Kind.INTEGER, array.fill_null(0).cast(pa.int64()).to_numpy(), gaps)

    @classmethod
    def of_column(cls, kind: Kind, column: pd.Series) -> Self:
        if isinstance(column.dtype, pd.CategoricalDtype):
            distinct = cls.of_texts(
                pa.array(column.cat.categories.astype("str").array, STRINGS)
            ).texts
            texts = pa.concat_arrays([pa.nulls(1, STRINGS), distinct])
            return cls(kind, column.cat.codes.to_numpy().astype(np.intp) + 1, texts=texts)
        if kind is Kind.TEXT:
            return cls.of_texts(pa.array(column.array, STRINGS))
        if kind is Kind.REAL:
            return cls(kind, column.to_numpy())
        gaps = np.asarray(column.array.isna())
        data = (
            column.to_numpy().view(np.int64)
            if kind.is_time
            else column.array.to_numpy(np.int64, na_value=0)
        )
        return cls(kind, data, gaps) if gaps.any() else cls(kind, data)

    @cached_property
    def largest(self) -> int:
        """Of whole numbers: a bound on their size."""
        return self.bound or max(int(self.data.max(initial=0)), -int(self.data.min(initial=0)))

    def __len__(self) -> int:
        return len(self.data) if len(self.mask) == 1 else len(self.mask)

    @cached_property
    def gaps(self) -> Mask:
        if self.kind is Kind.REAL:
            return np.asarray(np.isnan(self.data))
        if self.kind is Kind.TEXT:
            return np.asarray(self.texts.is_null()).take(self.data)
        return self.mask

    def holds(self) -> Mask:
        """Of a condition: where it is true, and not false or null."""
        holds: Mask = self.data & ~self.mask if self.mask.any() else self.data
        return holds

    def item(self, row: int = 0) -> Any:
        """None for a null."""
        if self.gaps[row % len(self.gaps)]:
            return None
        value = self.data.item(row % len(self.data))
        return self.texts[value].as_py() if self.kind is Kind.TEXT else value

    def each_text(self) -> Any:
        return (
            self.texts
            if len(self.data) == len(self.texts) and self.data is _in_order(len(self.data))
            else self.texts.take(self.data)
        )

    def take(self, rows: Integers) -> Self:
        if len(rows) == len(self) and rows is _in_order(len(rows)):
            return self
        data, mask = (
            part.take(rows) if len(part) != 1 else part for part in (self.data, self.mask)
        )
        return replace(self, data=np.broadcast_to(data, len(rows)), mask=mask)

    def as_kind(self, kind: Kind) -> "Values":
        """Between kinds of number, or of time. A real loses its fraction, and a date its time."""
        if self.kind in (kind, Kind.NULL):
            return self if self.kind is kind else Values.null(kind)
        if kind is Kind.REAL:
            numbers = self.data.astype(np.float64)
            return Values(
                kind, np.where(self.mask, np.nan, numbers) if self.mask.any() else numbers
            )
        if kind is Kind.TRUTH:
            return Values(kind, self.data != 0, self.gaps)
        if self.kind is Kind.REAL:
            fits = np.abs(self.data) < 2.0**63
            return Values(kind, np.where(fits, self.data, 0).astype(np.int64), ~fits)
        if kind is Kind.DATE:
            return Values(kind, self.data - self.data % MICROSECONDS_A_DAY, self.mask)
        return Values(kind, self.data.astype(np.int64, copy=False), self.mask)

    def column(self, rows: int) -> pd.Series:
        """With the dtype of its kind's storage."""
        values = self.as_kind(Kind.of(self.kind.storage))
        data, mask = (
            part if len(part) == rows else part.repeat(rows) for part in (values.data, values.mask)
        )
        if values.kind is Kind.TEXT:
            return _text_column(replace(values, data=data))
        if values.kind.is_time:
            return pd.Series(np.where(mask, _NAT, data).view("datetime64[us]"), copy=False)
        is_whole = values.kind is Kind.INTEGER
        return pd.Series(
            pd.arrays.IntegerArray(np.asarray(data, np.int64), mask) if is_whole else data,
            copy=False,
        )


def _text_column(values: Values) -> pd.Series:
    if len(values.texts) > _MOST_CATEGORIES:
        return pd.Series(pd.array(values.each_text(), dtype="str"), copy=False)
    return categorical(values.data, values.texts)


def _chosen(holds: Mask, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    if len(first) != 1 or len(holds) != len(second):
        return np.where(holds, first, second)
    chosen = second.copy()  # Twice as quick, where it fills some gaps.
    chosen[np.flatnonzero(holds)] = first
    return chosen


def where(holds: Mask, first: Values, second: Values) -> Values:
    """Both are of one kind."""
    if first.kind is Kind.TEXT:
        codes = np.where(holds, first.data, second.data + len(first.texts))
        return Values(Kind.TEXT, codes, texts=pa.concat_arrays([first.texts, second.texts]))
    data = _chosen(holds, first.data, second.data)
    if not (first.mask.any() or second.mask.any()):
        return Values(first.kind, data)
    return Values(first.kind, data, np.where(holds, first.mask, second.mask))
