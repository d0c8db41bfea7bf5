"""Reading a delimited text file."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..core.context import Context
from ..core.files import reading
from ..core.measurement import measured
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import tr
from .cells import all_cells, sample_cells
from .layout import Layout, TextOptions, detect_layout
from .storages import Spelling, typed_columns, unique_names

_TOTAL = re.compile(r"(?i:(grand )?totals?|sum|合计|总计|合計|總計)[:：]?")


def read_delimited(path: Path, options: TextOptions, spelling: Spelling, context: Context) -> Table:
    with reading(path):
        layout = detect_layout(path, options)
        cells = all_cells(layout, context.progress)
    context.progress(0.5)
    if layout.titles:
        context.note(
            tr("Lines of titles or units that were passed over: {count}.", count=layout.titles)
        )
    if options.encoding is None and not layout.encoding.startswith("utf"):
        context.note(tr("The file was read as {encoding}.", encoding=layout.encoding))
    return _table(layout, cells, spelling, context.note)


def peek_delimited(path: Path, options: TextOptions, spelling: Spelling) -> Schema:
    """From the first rows. If they are not the whole file, levels are left unread."""
    with reading(path):
        layout = detect_layout(path, options)
    spelling = replace(spelling, is_sample=not layout.sample_is_all)
    return _table(layout, sample_cells(layout), spelling, lambda text: None).schema


def _table(
    layout: Layout, cells: list[pa.ChunkedArray], spelling: Spelling, note: Callable[[str], None]
) -> Table:
    typed = list(layout.names)
    # Spreadsheets leave separators after the last column.
    while any(typed) and not typed[-1] and _is_blank(cells[len(typed) - 1]).all():
        typed.pop()
    cells = cells[: len(typed)]
    if (empty := _empty_rows(cells)).any():
        note(tr("Empty rows were passed over: {count:,}.", count=empty.sum()))
        cells = [column.filter(pa.array(~empty)) for column in cells]
    if layout.separator == ";":
        spelling = replace(spelling, usual_decimal=None)
    named = dict(zip(unique_names(typed), cells, strict=True))
    if _ends_in_total(named, spelling):
        note(tr("The last row holds totals, and was passed over."))
        named = {name: column[:-1] for name, column in named.items()}
    columns = typed_columns(named, spelling, note)
    if not spelling.is_sample:
        columns = [(measured(field, values, note), values) for field, values in columns]
    return Table.of(columns)


def _ends_in_total(columns: dict[str, pa.ChunkedArray], spelling: Spelling) -> bool:
    """Whether the last row is called a total, and has the sum of some field's other rows."""
    last = {name: column[-1].as_py() for name, column in columns.items() if len(column) > 2}
    if not any(_TOTAL.fullmatch(cell.strip()) for cell in last.values()):
        return False
    typed = typed_columns(columns, replace(spelling, is_sample=True), lambda text: None)
    sums = (values.astype(float).to_numpy() for field, values in typed if field.storage.is_number)
    return any(np.isclose(np.nansum(values[:-1]), values[-1], rtol=1e-3) for values in sums)


def _is_blank(column: pa.ChunkedArray) -> np.ndarray:
    blank: np.ndarray = pc.or_(pc.equal(column, ""), pc.utf8_is_space(column)).to_numpy()
    return blank


def _empty_rows(cells: list[pa.ChunkedArray]) -> np.ndarray:
    empty = _is_blank(cells[0]).copy()
    for column in cells[1:]:
        if not empty.any():
            break
        empty &= _is_blank(column)
    return empty
