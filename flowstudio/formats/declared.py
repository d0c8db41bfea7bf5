"""From the columns of a format that declares its types, to a table."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

import pandas as pd
import pyarrow as pa

from ..algorithms.threads import spread
from ..core.columns import categories_of
from ..core.fields import Field, Level, Role, Storage
from ..core.measurement import has_too_many, measured
from ..core.table import Table
from .arrow import Column, text_column, texts_of
from .dates import ISO, certain_dates
from .storages import Spelling, storage_of, typed_columns, unique_names


def declared_table(
    columns: Iterable[Column], spelling: Spelling, note: Callable[[str], None]
) -> Table:
    """A field keeps any level and role that it comes with. A sample's levels are left unread."""
    given = list(columns)
    names = unique_names([field.name for field, _ in given])

    def finish(place: int) -> tuple[Column, list[str]]:
        field, values = given[place]
        notes: list[str] = []
        column = _as_asked((replace(field, name=names[place]), values), spelling, notes.append)
        if spelling.is_sample:
            return (replace(column[0], level=None), column[1]), notes
        return _measured(column, notes.append), notes

    finished = spread(finish, range(len(given)), sum(len(values) for _, values in given))
    for text in (text for _, notes in finished for text in notes):
        note(text)
    return Table.of(column for column, _ in finished)


def dated(column: Column, spelling: Spelling) -> Column:
    """For a format in which dates are commonly kept as ISO text."""
    field, values = column
    if not field.storage.is_text or field.name in spelling.text_fields:
        return column
    if not re.fullmatch(ISO, next(iter(values.dropna()), "")):
        return column
    codes, distinct = pd.factorize(values)
    texts = pd.Series(distinct.astype("str"))
    if not texts.str.fullmatch(ISO).all() or (dates := certain_dates(texts)).isna().any():
        return column
    return Field(field.name, storage_of(dates)), pd.Series(dates.array.take(codes, allow_fill=True))


def _as_asked(column: Column, spelling: Spelling, note: Callable[[str], None]) -> Column:
    field, values = column
    if field.name in spelling.text_fields and not field.storage.is_text:
        field = replace(field, storage=Storage.STRING, level=None, missing_ranges=())
        return field, text_column(texts_of(column[0].storage, values))
    if field.name in spelling.number_fields and field.storage.is_text:
        cells = pa.chunked_array([texts_of(field.storage, values).fill_null("")])
        ((read, values),) = typed_columns({field.name: cells}, spelling, note)
        return replace(field, storage=read.storage, level=None, values=()), values
    return column


def _measured(column: Column, note: Callable[[str], None]) -> Column:
    declared, values = column
    # Formats call any text nominal, ids too, and SPSS calls any number so until it is told.
    if declared.level is Level.NOMINAL and (declared.storage.is_text or has_too_many(values)):
        declared = replace(declared, level=None, values=())
    if declared.level is Level.TYPELESS:
        return declared, values
    field = measured(declared, values, note)
    if declared.level is Level.CONTINUOUS:
        field = replace(field, level=Level.CONTINUOUS, values=())
    elif declared.level and not has_too_many(values):
        labels = categories_of(declared, values).labels
        is_flag = declared.level is Level.NOMINAL and len(labels) == 2
        order = declared.values if declared.level is Level.ORDINAL else ()
        field = replace(
            field, level=Level.FLAG if is_flag else declared.level, values=order or labels
        )
    return field if declared.role is Role.INPUT else replace(field, role=declared.role), values
