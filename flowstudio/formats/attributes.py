"""Fields that a header declares, as ARFF's and C4.5's do, and the check of their cells."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ..core.errors import DataError
from ..core.fields import Field
from ..core.files import reading
from ..core.text import shortened, tr
from .arrow import STRINGS, Column, column_from, text_column, whole_if_possible
from .dates import certain_dates
from .layout import decoding, encoding_of
from .storages import storage_of

_NUMBER = r"^[-+]?((\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|(?i:inf|infinity))$"


def lines_of(path: Path, encoding: str | None) -> list[str]:
    with reading(path), decoding(path, encoding or encoding_of(path)) as file:
        return [line.rstrip("\r\n").removeprefix("\ufeff") for line in file]


def fault_at(path: Path, line: int, cause: str, remedy: str = "") -> DataError:
    where = tr("Line {line} of '{file}':", line=line, file=path.name)
    return DataError(f"{where} {cause}", remedy or tr("Correct that line."))


@dataclass(frozen=True)
class Attribute:
    field: Field
    """A text field with `values` may have no others."""
    date_format: str | None = None
    """For `strptime`. Without it, any spelling that has one reading will do."""


@dataclass(frozen=True)
class Cases:
    path: Path
    lines: Sequence[int]
    rows: Sequence[Sequence[str | None]]
    """None is a missing value."""

    def columns(self, attributes: Sequence[Attribute]) -> list[Column]:
        for line, row in zip(self.lines, self.rows, strict=True):
            if len(row) != len(attributes):
                cause = tr(
                    "it has {count} values, where {width} are expected.",
                    count=len(row),
                    width=len(attributes),
                )
                raise fault_at(self.path, line, cause)
        cells = pa.array(self.rows, pa.large_list(STRINGS)).flatten()
        return [
            self._column(own, cells.take(np.arange(place, len(cells), len(attributes))))
            for place, own in enumerate(attributes)
        ]

    def _column(self, attribute: Attribute, cells: Any) -> Column:
        field = attribute.field
        if field.storage.is_text:
            if field.values:
                self._check(field, cells, pc.is_in(cells, pa.array(field.values, STRINGS)))
            return field, text_column(cells)
        if field.storage.is_number:
            self._check(field, cells, pc.match_substring_regex(cells, _NUMBER))
            cells = pc.utf8_ltrim(cells, "+")
            if pc.all(pc.match_substring_regex(cells, r"^-?\d{1,18}$")).as_py():
                read, values = column_from(field.name, cells.cast(pa.int64()))
            else:
                numbers = cells.cast(pa.float64()).to_numpy(zero_copy_only=False)
                read, values = column_from(field.name, whole_if_possible(numbers))
            return replace(field, storage=read.storage), values
        texts = pd.Series(pd.array(cells, dtype="str"))
        if attribute.date_format:
            moments = pd.to_datetime(texts, format=attribute.date_format, errors="coerce", utc=True)
            values = moments.dt.tz_convert(None).astype("datetime64[us]")
        else:
            values = certain_dates(texts.fillna(""))
        self._check(field, cells, pa.array(values.notna()))
        return replace(field, storage=storage_of(values)), values

    def _check(self, field: Field, cells: Any, is_sound: Any) -> None:
        row = pc.index(pc.and_not_kleene(cells.is_valid(), is_sound), True).as_py()
        if row >= 0:
            value = shortened(cells[row].as_py())
            cause = tr("'{value}' is no value for '{name}'.", value=value, name=field.name)
            raise fault_at(
                self.path, self.lines[row], cause, tr("Correct it, or the field's declaration.")
            )
