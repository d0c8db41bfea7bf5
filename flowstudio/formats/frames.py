"""Reading a pandas DataFrame."""

from collections.abc import Callable

import pandas as pd
import pyarrow as pa

from ..core.errors import DataError
from ..core.fields import Field, Storage
from ..core.table import Table
from ..core.text import tr
from .arrow import STRINGS, Column, column_from, text_for
from .declared import dated, declared_table
from .storages import Spelling, storage_of


def read_frame(frame: pd.DataFrame, spelling: Spelling, note: Callable[[str], None]) -> Table:
    """ISO dates in text are dates, and truth values are spelled as in pandas' CSV files."""
    if frame.columns.empty:
        raise DataError(tr("The DataFrame has no columns."), tr("Give it the source's fields."))
    columns = [dated(_column(str(name), values), spelling) for name, values in frame.items()]
    return declared_table(columns, spelling, note)


def _column(name: str, values: pd.Series) -> Column:
    try:
        array = pa.array(values, from_pandas=True)
    except (pa.ArrowException, OverflowError):  # Objects of several types.
        objects = values.astype(object).where(values.notna(), None)
        array = pa.array(map(text_for, objects), STRINGS)
    field, column = column_from(name, array)
    if pa.types.is_boolean(array.type):
        return field, column.cat.rename_categories(str.title)
    if field.storage is Storage.TIMESTAMP:
        return Field(name, storage_of(column)), column
    return field, column
