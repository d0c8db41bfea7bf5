"""From the columns of a format that declares its types, to a table."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

import pandas as pd
import pyarrow as pa

from ..algorithms.threads import spread
from ..core.fields import Field, Storage
from ..core.table import Table
from .arrow import Column, column_from, matching, text_column, texts_of
from .dates import ISO, certain_dates
from .parts import Examined, Note, Part, Piece, Typed, whole_table
from .readings import Reading
from .spelling import Spelling
from .storages import examined, storage_of, unique_names

_UNSPOKEN = Spelling()


def declared_table(columns: Iterable[Column], spelling: Spelling, note: Note) -> Table:
    return whole_table([declared_part(columns, spelling)], note)


def declared_part(
    columns: Iterable[Column], spelling: Spelling, origin: str = "", *, finds_dates: bool = False
) -> Part:
    given = list(columns)
    names = unique_names([field.name for field, _ in given])

    def examine(place: int) -> Examined:
        field, values = replace(given[place][0], name=names[place]), given[place][1]

        def as_text() -> pd.Series:
            return text_column(texts_of(field.storage, values))

        if field.name in spelling.text_fields and not field.storage.is_text:
            text = replace(field, storage=Storage.STRING, level=None, missing_ranges=())
            return Typed((text, as_text()), as_text)
        if field.name in spelling.number_fields and field.storage.is_text:
            cells = pa.chunked_array([texts_of(field.storage, values).fill_null("")])
            return _Converted(field, examined(field.name, cells, spelling))
        return Typed(dated((field, values), spelling) if finds_dates else (field, values), as_text)

    rows = len(given[0][1]) if given else 0
    found = spread(examine, range(len(given)), rows * len(given))
    return Part(dict(zip(names, found, strict=True)), rows, spelling, origin)


class _Converted(Examined):
    """Text that is asked for as numbers. It keeps what else is declared of it."""

    def __init__(self, field: Field, cells: Examined) -> None:
        self._field, self._cells, self.clues = field, cells, cells.clues

    def read(self, reading: Reading, note: Note) -> Column:
        _, values = self._cells.read(reading, note)
        return replace(self._field, storage=reading.storage, level=None, values=()), values


@dataclass(frozen=True)
class ArrowPiece(Piece):
    """Rows that a source has read as a pyarrow table."""

    content: pa.Table
    spelling: Spelling = _UNSPOKEN
    origin: str = ""
    done: float = 0
    finds_dates: bool = False

    def part(self, note: Note) -> Part:
        content = self.content
        columns = spread(
            self.column, range(content.num_columns), content.num_rows * content.num_columns
        )
        return declared_part(columns, self.spelling, self.origin, finds_dates=self.finds_dates)

    def column(self, place: int) -> Column:
        return column_from(self.content.schema[place].name, self.content.column(place))


def dated(column: Column, spelling: Spelling) -> Column:
    """For a format in which dates are commonly kept as ISO text."""
    field, values = column
    if not field.storage.is_text or field.name in spelling.text_fields:
        return column
    if not re.fullmatch(ISO, next(iter(values.dropna()), "")):
        return column
    codes, distinct = pd.factorize(values)
    texts = pd.Series(distinct.astype("str"))
    if not matching(texts, ISO).all() or (dates := certain_dates(texts)).isna().any():
        return column
    return Field(field.name, storage_of(dates)), pd.Series(dates.array.take(codes, allow_fill=True))
