"""Reading a sheet of an Excel or OpenDocument workbook. Its cells go the way of a text file's."""

import datetime
import re
import zipfile
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import python_calamine as calamine

from ..core.columns import label_of
from ..core.context import Context
from ..core.errors import DataError
from ..core.files import reading
from ..core.limits import MOST_SHEET_CELLS, MOST_WORKBOOK_BYTES
from ..core.table import Table
from ..core.text import quoted, suggestion, tr
from .arrow import STRINGS, whole_if_possible
from .header import Top, is_header, is_numbering, locate_top
from .parts import whole_table
from .records import RECORDS_TO_JUDGE, Record
from .spelling import Spelling
from .storages import unique_names
from .tidying import note_titles, tidy_part

#: Ours name each text field in a property, because other programs write numbers as text.
TEXT_PROPERTY = "FlowStudio text field"

_CORNER = r"\$?([A-Z]{1,3})\$?([1-9]\d{0,6})?"
RANGE = re.compile(rf"{_CORNER}(?::{_CORNER})?")

#: A sheet of one column and at most so many lines is taken for a cover, if another has a table.
_COVER_LINES = 10

Rows = list[list[Any]]


@dataclass(frozen=True)
class SheetOptions:
    """None asks for detection."""

    sheet: str | None = None
    range: str | None = None
    header: bool | None = None


def read_workbook(path: Path, options: SheetOptions, spelling: Spelling, context: Context) -> Table:
    rows, text_fields = _sheet_rows(path, options, context.note)
    context.progress(0.5)
    found = [
        Record(n + 1, list(map(_text, row))) for n, row in enumerate(rows[: 2 * RECORDS_TO_JUDGE])
    ]
    top = locate_top(
        found,
        finds_titles=options.range is None and not text_fields,
        header=True if text_fields and options.header is None else options.header,
        decide=lambda records: _is_header(records, rows[records[0].line - 1 :]),
    )
    note_titles(top.titles, context.note)
    if not any(top.names):
        context.note(tr("The first row is read as data, not as names."))
    spelling = replace(
        spelling,
        text_fields=(
            *spelling.text_fields,
            *(n for n in text_fields if n not in spelling.number_fields),
        ),
    )
    return _table(top, rows[top.body :], spelling, context.note)


def _table(top: Top, rows: Rows, spelling: Spelling, note: Callable[[str], None]) -> Table:
    columns = list(zip(*rows, strict=True)) or [()] * len(top.names)
    cells = [pa.chunked_array([_texts(column)]) for column in columns]
    types = [set(map(type, column)) for column in columns]
    numeric = [
        name
        for name, column, kinds in zip(unique_names(top.names), columns, types, strict=True)
        if str not in kinds or any(type(cell) is float and not cell.is_integer() for cell in column)
    ]
    spelling = replace(spelling, point_fields=numeric, usual_decimal=None)
    table = whole_table([tidy_part(top.names, cells, spelling, note)], note)
    for field, column, kinds in zip(table.schema, columns, types, strict=False):
        if calamine.CellError in kinds:
            errors = Counter(cell.value for cell in column if isinstance(cell, calamine.CellError))
            note(
                tr(
                    "In '{name}', {texts} is read as missing ({count:,} cells).",
                    name=field.name,
                    texts=quoted(errors),
                    count=errors.total(),
                )
            )
        if kinds <= {str, type(None)} and field.storage.is_number and not field.is_blank:
            note(
                tr("'{name}' has numbers stored as text, and is read as numbers.", name=field.name)
            )
    return table


def _text(cell: object) -> str:
    if cell is None or isinstance(cell, calamine.CellError):
        return ""
    if isinstance(cell, datetime.timedelta):
        return label_of(cell.total_seconds())
    return str(cell).upper() if isinstance(cell, bool) else label_of(cell)


def _texts(column: Sequence[Any]) -> Any:
    if set(map(type, column)) <= {float, int, type(None)}:
        return whole_if_possible(np.array(column, float)).cast(STRINGS).fill_null("")
    return pa.array([cell if type(cell) is str else _text(cell) for cell in column], STRINGS)


def _is_header(records: list[Record], rows: Rows) -> bool:
    """Cells have types, which settle more than a text file's do."""
    first, second = rows[0], rows[1] if len(rows) > 1 else rows[0]
    pairs = [pair for pair in zip(first, second, strict=True) if None not in pair]
    if any(isinstance(a, datetime.date) and isinstance(b, int | float) for a, b in pairs):
        return True
    if not any(isinstance(cell, str) for cell in first):
        return is_numbering([cell for cell in records[0].cells if cell])
    return all(isinstance(cell, str | None) for cell in first) or is_header(records)


def _sheet_rows(
    path: Path, options: SheetOptions, note: Callable[[str], None]
) -> tuple[Rows, list[str]]:
    """The cells of the range, or else of all that is filled; and the fields known to be text."""
    _check_unpacked_size(path)
    try:
        with (
            reading(path),
            path.open("rb") as file,
            calamine.CalamineWorkbook.from_filelike(file) as book,
        ):
            sheet = _chosen_sheet(book, options.sheet, note)
            if sheet.end and (sheet.end[0] + 1) * (sheet.end[1] + 1) > MOST_SHEET_CELLS:
                raise _too_many_cells(path)
            rows = sheet.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
            merged, properties = _merged(sheet), book.workbook_properties.custom_properties
    except calamine.PasswordError as error:
        cause = tr("'{path}' is protected by a password.", path=path)
        raise DataError(cause, tr("Save a copy without one.")) from error
    except calamine.CalamineError as error:
        if "cell limit" in str(error).lower():
            raise _too_many_cells(path) from error
        cause = tr("'{path}' cannot be read as a workbook: {reason}.", path=path, reason=error)
        raise DataError(cause, tr("If it is a text file, use the Text File node.")) from error
    for (first, column), (last, _) in merged:
        for row in rows[first + 1 : last + 1] if column < len(rows[0]) else ():
            row[column] = rows[first][column]
    rows = _within(rows, options.range)
    if not rows:
        cause = tr("The sheet '{sheet}' has nothing to read.", sheet=sheet.name)
        raise DataError(cause, tr("Choose another sheet or range."))
    return rows, [name for key, name in properties.items() if key.startswith(TEXT_PROPERTY)]


def _check_unpacked_size(path: Path) -> None:
    """An .xls file is no archive, and calamine says what is wrong with a broken one."""
    with (
        reading(path),
        suppress(zipfile.BadZipFile, NotImplementedError, ValueError),
        zipfile.ZipFile(path) as archive,
    ):
        if (size := sum(part.file_size for part in archive.infolist())) > MOST_WORKBOOK_BYTES:
            cause = tr(
                "'{path}' unpacks to {count:,} bytes, and a workbook may have {most:,}.",
                path=path,
                count=size,
                most=MOST_WORKBOOK_BYTES,
            )
            raise DataError(cause, tr("Save the sheet by itself, or as a text file."))


def _too_many_cells(path: Path) -> DataError:
    return DataError(
        tr("A sheet of '{path}' spans more than {most:,} cells.", path=path, most=MOST_SHEET_CELLS),
        tr("Delete any stray cell far from the table, or save the sheet as a text file."),
    )


def _merged(sheet: calamine.CalamineSheet) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    try:
        return sheet.merged_cell_ranges or []
    except calamine.CalamineError:
        return []  # The library does not read them from OpenDocument.


def _sheet(book: calamine.CalamineWorkbook, name: str) -> calamine.CalamineSheet:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except calamine.MergedCellsNotSupported:
        return book.get_sheet_by_name(name, load_merged_cells=False)


def _chosen_sheet(
    book: calamine.CalamineWorkbook, wanted: str | None, note: Callable[[str], None]
) -> calamine.CalamineSheet:
    sheets = [own for own in book.sheets_metadata if own.typ == calamine.SheetTypeEnum.WorkSheet]
    names = [own.name for own in sheets]
    if wanted is not None:
        numbered = {str(number): name for number, name in enumerate(names, 1)}
        name = wanted if wanted in names else numbered.get(wanted)
        if name is None:
            raise DataError(
                tr("There is no sheet '{sheet}'.", sheet=wanted), suggestion(wanted, names)
            )
        return _sheet(book, name)
    visible = [own.name for own in sheets if own.visible == calamine.SheetVisibleEnum.Visible]
    filled = (sheet for name in visible if (sheet := _sheet(book, name)).height)
    tables = (
        sheet
        for name in visible
        if (sheet := _sheet(book, name)).width > 1 or sheet.height > _COVER_LINES
    )
    sheet = next(tables, None) or next(filled, None) or _sheet(book, book.sheet_names[0])
    if len(visible) > 1:
        note(
            tr(
                "Of the sheets {names}, '{sheet}' was read.",
                names=quoted(visible, 8),
                sheet=sheet.name,
            )
        )
    return sheet


def _within(rows: Rows, cells: str | None) -> Rows:
    """From the first filled row and column."""
    if cells and (match := RANGE.fullmatch(cells)):
        left, top, right, bottom = match.groups()
        columns = slice(_column_number(left) - 1, _column_number(right) if right else None)
        rows = [row[columns] for row in rows[int(top or 1) - 1 : int(bottom) if bottom else None]]

    def is_filled(cell: object) -> bool:
        return bool(_text(cell).strip())

    first = next((n for n, row in enumerate(rows) if any(map(is_filled, row))), len(rows))
    rows = rows[first:]
    margin = (
        next((n for n in range(len(rows[0])) if any(is_filled(row[n]) for row in rows)), 0)
        if rows
        else 0
    )
    return [row[margin:] for row in rows] if margin else rows


def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(letters)))
