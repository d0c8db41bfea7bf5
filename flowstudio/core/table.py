"""Rows with a schema. A table is a value: nothing changes it in place."""

import hashlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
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


@dataclass(frozen=True, eq=False)
class Table:
    schema: Schema
    content: pd.DataFrame | Mapping[str, pd.Series]
    """One column for each field, in the same order, with rows numbered from 0."""

    @classmethod
    def of(cls, columns: Iterable[tuple[Field, pd.Series]]) -> "Table":
        pairs = list(columns)
        schema, content = Schema(tuple(own for own, _ in pairs)), {f.name: c for f, c in pairs}
        if len(spans := set(map(_span, content.values()))) > 1 or None in spans:
            return cls(schema, pd.DataFrame(content, copy=False))  # It aligns them.
        return cls(schema, content)

    @cached_property
    def frame(self) -> pd.DataFrame:
        """Made when it is first asked for: with many fields, that takes longer than most nodes."""
        content = self.content
        return content if isinstance(content, pd.DataFrame) else pd.DataFrame(content, copy=False)

    def __len__(self) -> int:
        if isinstance(self.content, pd.DataFrame):
            return len(self.content)
        return len(next(iter(self.content.values()), ()))

    def column(self, name: str) -> pd.Series:
        """Read only. Unlike one of `frame`, it need not bear the field's name."""
        return self.content[name]

    def categories(self, name: str) -> Categories:
        return categories_of(self.schema[name], self.column(name))

    def numbers(self, name: str) -> NDArray[np.float64]:
        return numbers_of(self.schema[name], self.column(name))

    def gaps(self, name: str) -> NDArray[np.bool_]:
        return gaps_of(self.schema[name], self.column(name))

    def with_columns(self, schema: Schema, columns: Mapping[str, pd.Series]) -> "Table":
        """The same rows under `schema`. Fields that are not in `columns` keep their values."""
        return Table.of(
            (field, columns[field.name] if field.name in columns else self.column(field.name))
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

        columns = [self.column(name) for name in self.schema.names]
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
        return sum(self.column(name).nbytes for name in self.schema.names)

    def fingerprint(self, training: NDArray[np.bool_]) -> Fingerprint:
        """From the number of rows and an even sample of them, so it is quick at any size.

        What a model or a Partition node has added is no part of the data.
        """
        own = (field for field in self.schema if not field.is_learned and not field.partitioned)
        step, size = len(self) // _FINGERPRINT_ROWS + 1, str(len(self)).encode()

        def digest(field: Field) -> str:
            plain, column = Field(field.name, field.storage), self.column(field.name).iloc[::step]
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


def _span(column: object) -> range | None:
    """Its row numbers, if they are plain."""
    index = getattr(column, "index", None)
    return range(index.start, index.stop, index.step) if isinstance(index, pd.RangeIndex) else None


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]
