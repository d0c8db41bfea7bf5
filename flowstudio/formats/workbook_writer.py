"""Writing a table as an Excel workbook. Text is never taken for a formula, a link or a number."""

import io
import tempfile
import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow.compute as pc
import xlsxwriter

from ..core.context import Context
from ..core.errors import DataError
from ..core.fields import Field, Storage
from ..core.files import using_scratch, writing
from ..core.table import Table
from ..core.text import quoted, tr
from .arrow import texts_of
from .workbook import TEXT_PROPERTY

MOST_RECORDS, MOST_FIELDS = 1_048_575, 16_384
_LONGEST_TEXT, _LONGEST_PROPERTY = 32_767, 255
_BATCH = 10_000
#: Excel counts days from here, but is right only from March 1900.
_DAY_ZERO, _FIRST_TRUE_DAY = np.datetime64("1899-12-30", "us"), 61
_FORMATS = {
    Storage.DATE: "yyyy-mm-dd",
    Storage.TIMESTAMP: "yyyy-mm-dd hh:mm:ss",
    Storage.INTEGER: "0",
}


def write_workbook(table: Table, path: Path, sheet_name: str, context: Context) -> None:
    _check_size(table)
    as_text = [field.name for field in table.schema if _is_beyond_excel(field, table)]
    if as_text:
        context.note(
            tr(
                "Written as text, because Excel cannot hold their values: {names}.",
                names=quoted(as_text),
            )
        )
    with writing(path) as file:
        file.write(_packed(table, sheet_name, as_text, context).getbuffer())


def _packed(table: Table, sheet_name: str, as_text: list[str], context: Context) -> io.BytesIO:
    """In memory, because the library leaves its archive open when a write fails."""
    packed = io.BytesIO()
    with using_scratch(), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        options = {"constant_memory": True, "tmpdir": scratch, "use_zip64": table.frame.size > 3e7}
        book = xlsxwriter.Workbook(packed, options)
        sheet = book.add_worksheet(sheet_name)
        try:
            _write_header(book, sheet, table)
            _write_records(book, sheet, table, as_text, context.progress)
        finally:
            try:
                book.close()
            except xlsxwriter.exceptions.FileCreateError as error:
                traceback.clear_frames(error.args[0].__traceback__)  # They hold that archive.
                raise error.args[0] from None
            finally:
                with suppress(OSError):
                    sheet.row_data_fh.close()
    return packed


def _check_size(table: Table) -> None:
    if len(table) > MOST_RECORDS or len(table.schema.fields) > MOST_FIELDS:
        raise DataError(
            tr(
                "A sheet holds {rows:,} records of {columns:,} fields, "
                "and there are {count:,} of {fields:,}.",
                rows=MOST_RECORDS,
                columns=MOST_FIELDS,
                count=len(table),
                fields=len(table.schema.fields),
            ),
            tr("Export to a text or Parquet file instead."),
        )
    for field in (field for field in table.schema if field.storage.is_text):
        lengths = pc.utf8_length(texts_of(field.storage, table.column(field.name)))
        if (pc.max(lengths).as_py() or 0) > _LONGEST_TEXT:
            cause = tr("'{name}' has a text too long for a cell.", name=field.name)
            raise DataError(cause, tr("Export to a text or Parquet file instead."))


def _numbers(field: Field, table: Table) -> np.ndarray:
    column = table.column(field.name)
    if field.storage.is_time:
        days: np.ndarray = (column.to_numpy() - _DAY_ZERO) / np.timedelta64(1, "D")
        return days
    return column.to_numpy(np.float64, na_value=np.nan)


def _is_beyond_excel(field: Field, table: Table) -> bool:
    if field.storage.is_text:
        return False
    numbers = _numbers(field, table)
    if field.storage.is_time:
        return bool((numbers < _FIRST_TRUE_DAY).any())
    return bool((np.abs(numbers) >= (1e15 if field.storage is Storage.INTEGER else 1e308)).any())


def _write_header(book: Any, sheet: Any, table: Table) -> None:
    bold = book.add_format({"bold": True})
    sheet.freeze_panes(1, 0)
    for column, field in enumerate(table.schema):
        least = 19 if field.storage is Storage.TIMESTAMP else 11
        sheet.set_column(column, column, min(max(len(field.name.encode()) + 1, least), 40))
        _write_text(sheet, 0, column, field.name, bold)
        if (
            field.storage.is_text
            and len(field.name) <= _LONGEST_PROPERTY
            and field.name.replace("\n", "").isprintable()
        ):
            book.set_custom_property(f"{TEXT_PROPERTY} {column + 1}", field.name, "text")


def _write_text(sheet: Any, row: int, column: int, text: str, look: Any = None) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        sheet.write_rich_string(row, column, "<", "r", text[2:])  # Else it is taken for markup.
    else:
        sheet.write_string(row, column, text, look)


def _write_records(
    book: Any, sheet: Any, table: Table, as_text: list[str], progress: Callable[[float], None]
) -> None:
    formats = {storage: book.add_format({"num_format": text}) for storage, text in _FORMATS.items()}
    looks = [formats.get(field.storage) for field in table.schema]
    for start in range(0, len(table), _BATCH):
        progress(start / len(table))
        part = table.take(slice(start, start + _BATCH))
        columns = [
            texts_of(field.storage, part.column(field.name)).to_pylist()
            if field.storage.is_text or field.name in as_text
            else _numbers(field, part).tolist()
            for field in table.schema
        ]
        for row, cells in enumerate(zip(*columns, strict=True), start + 1):
            for column, cell in enumerate(cells):
                if type(cell) is str:
                    _write_text(sheet, row, column, cell)
                elif cell is not None and cell == cell:
                    sheet.write_number(row, column, cell, looks[column])
