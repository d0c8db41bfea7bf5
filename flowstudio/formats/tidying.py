"""From the cells of a text file or a sheet to a table, without the rows that are no records."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..core.measurement import measured
from ..core.table import Table
from ..core.text import tr
from .storages import Spelling, typed_columns, unique_names

_TOTAL = re.compile(r"(?i:(grand )?totals?|sum|合计|总计|合計|總計)[:：]?")


def note_titles(count: int, note: Callable[[str], None]) -> None:
    if count:
        note(tr("Lines of titles or units that were passed over: {count}.", count=count))


def tidy_table(
    names: Sequence[str],
    cells: list[pa.ChunkedArray],
    spelling: Spelling,
    note: Callable[[str], None],
) -> Table:
    typed = list(names)
    # Spreadsheets leave separators after the last column.
    while (
        any(typed)
        and not typed[-1]
        and pc.all(_is_blank(cells[len(typed) - 1]), min_count=0).as_py()
    ):
        typed.pop()
    cells = cells[: len(typed)]
    if (empty := _rows_that(cells, typed, lambda column, name: _is_blank(column))).any():
        note(tr("Empty rows were passed over: {count:,}.", count=empty.sum()))
        cells = [column.filter(pa.array(~empty)) for column in cells]
    if len(typed) > 1 and (repeated := _rows_that(cells, typed, pc.equal)).any():
        note(tr("Repeats of the header were passed over: {count:,}.", count=repeated.sum()))
        cells = [column.filter(pa.array(~repeated)) for column in cells]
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
    last = [(column, column[-1].as_py()) for column in columns.values() if len(column) > 2]
    if not any(
        _TOTAL.fullmatch(cell.strip()) and pc.sum(pc.equal(column, cell)).as_py() == 1
        for column, cell in last
    ):
        return False
    typed = typed_columns(columns, replace(spelling, is_sample=True), lambda text: None)
    sums = (values.astype(float).to_numpy() for field, values in typed if field.storage.is_number)
    return any(v[-1] and np.isclose(np.nansum(v[:-1]), v[-1], rtol=1e-3) for v in sums)


def _is_blank(column: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.or_(pc.equal(column, ""), pc.utf8_is_space(column))


def _rows_that(
    cells: list[pa.ChunkedArray],
    names: list[str],
    holds: Callable[[pa.ChunkedArray, str], pa.ChunkedArray],
) -> np.ndarray:
    """The rows of which `holds` is true in every column."""
    rows = np.ones(len(cells[0]), np.bool_)
    for column, name in zip(cells, names, strict=True):
        if not rows.any():
            break
        rows &= holds(column, name).to_numpy()
    return rows
