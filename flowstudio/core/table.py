"""Rows with a schema. A table is a value: nothing changes it in place."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..algorithms.threads import spread
from .columns import Categories, categories_of, gaps_of, numbers_of
from .errors import FlowError
from .fields import Field, Storage
from .fingerprint import Fingerprint
from .schema import Schema
from .text import tr

_FINGERPRINT_ROWS = 2048
#: So few are quicker to put into a copy of a frame, than it is to make one anew.
_FEW_COLUMNS = 4
#: pandas warns of putting one into a wider frame.
_NARROW = 90


@dataclass(frozen=True, eq=False)
class Table:
    schema: Schema
    frame: pd.DataFrame
    """One column for each field, in the same order, with rows numbered from 0."""

    @classmethod
    def of(cls, columns: Iterable[tuple[Field, pd.Series]]) -> "Table":
        pairs = list(columns)
        frame = pd.DataFrame({field.name: column for field, column in pairs}, copy=False)
        return cls(Schema(tuple(field for field, _ in pairs)), frame)

    def __len__(self) -> int:
        return len(self.frame)

    def categories(self, name: str) -> Categories:
        return categories_of(self.schema[name], self.frame[name])

    def numbers(self, name: str) -> NDArray[np.float64]:
        return numbers_of(self.schema[name], self.frame[name])

    def gaps(self, name: str) -> NDArray[np.bool_]:
        return gaps_of(self.schema[name], self.frame[name])

    def with_columns(self, schema: Schema, columns: Mapping[str, pd.Series]) -> "Table":
        """The same rows under `schema`. Fields that are not in `columns` keep their values."""
        kept = self.schema.names
        if (
            len(columns) <= _FEW_COLUMNS
            and len(kept) <= _NARROW
            and schema.names
            == [
                *kept,
                *(n for n in columns if n not in self.schema),
            ]
        ):
            frame = self.frame.copy(deep=False)
            for name, column in columns.items():
                frame[name] = column
            return Table(schema, frame)
        return Table.of(
            (field, columns[field.name] if field.name in columns else self.frame[field.name])
            for field in schema
        )

    def take(self, rows: NDArray[Any] | slice) -> "Table":
        """The rows of a mask, a list of row numbers or a slice. Row -1 is all gaps."""
        if isinstance(rows, slice) or not self.schema.fields:
            return Table(self.schema, self.frame.iloc[rows].reset_index(drop=True))
        numbers = np.flatnonzero(rows) if rows.dtype == np.bool_ else rows
        fills = bool(len(numbers) and numbers.min() < 0)

        def taken(column: pd.Series) -> pd.Series:
            return pd.Series(column.array.take(numbers, allow_fill=fills), copy=False)

        columns = [column for _, column in self.frame.items()]
        size = len(numbers) * len(columns)
        return Table.of(zip(self.schema, spread(taken, columns, size), strict=True))

    def record(self, row: int) -> "Table":
        if not -len(self) <= row < len(self):
            cause = tr("There is no row {row}.", row=row)
            raise FlowError(
                cause, tr("Rows are counted from 0, and there are {count:,}.", count=len(self))
            )
        return self.take(np.array([row % len(self)]))

    def bytes_held(self) -> int:
        return int(self.frame.memory_usage(index=False).sum())

    def fingerprint(self, training: NDArray[np.bool_]) -> Fingerprint:
        """From the number of rows and an even sample of them, so it is quick at any size.

        What a model or a Partition node has added is no part of the data.
        """
        own = (field for field in self.schema if not field.is_learned and not field.partitioned)
        sample = self.frame.iloc[:: len(self) // _FINGERPRINT_ROWS + 1]
        size = str(len(self)).encode()

        def digest(field: Field) -> str:
            plain, column = Field(field.name, field.storage), sample[field.name]
            if field.storage is Storage.STRING:
                codes, labels = categories_of(plain, column)
                return _digest(size + "\0".join(labels).encode() + codes.astype("<i4").tobytes())
            numbers = np.nan_to_num(numbers_of(plain, column), nan=-0.123456789)
            return _digest(size + numbers.astype("<f8").tobytes())

        return Fingerprint(
            columns={field.name: digest(field) for field in own},
            marks=_digest(np.packbits(training).tobytes()),
            rows=len(self),
        )


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
