"""From the cells of a text file or a sheet to a table, without the rows that are no records."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ..algorithms.threads import spread
from ..core.counting import counted
from ..core.text import marked, tr
from .parts import CannotBeCut, Note, Part, whole_table
from .spelling import Spelling
from .storages import examined, unique_names

_TOTAL = re.compile(r"(?i:(grand )?totals?|sum|合计|总计|合計|總計)[:：]?")


def note_titles(count: int, note: Callable[[str], None]) -> None:
    if count:
        note(
            counted(marked("Lines of titles or units that were passed over: {count}."), count=count)
        )


def tidy_part(
    names: Sequence[str],
    cells: list[pa.ChunkedArray],
    spelling: Spelling,
    note: Note,
    *,
    is_first: bool = True,
    is_last: bool = True,
) -> Part:
    """`is_first` and `is_last` tell whether the cells start and end their file."""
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
        note(counted(marked("Empty rows were passed over: {count:,}."), count=int(empty.sum())))
        cells = [column.filter(pa.array(~empty)) for column in cells]
    if len(typed) > 1 and (repeated := _rows_that(cells, typed, pc.equal)).any():
        source = marked("Repeats of the header were passed over: {count:,}.")
        note(counted(source, count=int(repeated.sum())))
        cells = [column.filter(pa.array(~repeated)) for column in cells]
    named = dict(zip(unique_names(typed), cells, strict=True))
    if is_last and len(cells[0]) and any(map(_ends_in_word_total, cells)):
        if not is_first:
            raise CannotBeCut
        if _ends_in_sum(_part(named, replace(spelling, is_sample=True))):
            note(tr("The last row holds totals, and was passed over."))
            named = {name: column[:-1] for name, column in named.items()}
    unnamed = (name for name, own in zip(named, typed, strict=True) if not own and any(typed))
    return replace(_part(named, spelling), unnamed=frozenset(unnamed))


def _part(cells: dict[str, pa.ChunkedArray], spelling: Spelling) -> Part:
    rows = len(next(iter(cells.values())))
    found = spread(lambda name: examined(name, cells[name], spelling), cells, rows * len(cells))
    return Part(dict(zip(cells, found, strict=True)), rows, spelling)


def _ends_in_word_total(column: pa.ChunkedArray) -> bool:
    cell = column[-1].as_py()
    return bool(_TOTAL.fullmatch(cell.strip())) and pc.sum(pc.equal(column, cell)).as_py() == 1


def _ends_in_sum(part: Part) -> bool:
    """Whether the last row has the sum of some field's other rows."""
    table = whole_table([part], lambda text: None)
    sums = (table.numbers(field.name) for field in table.schema if field.storage.is_number)
    return len(table) > 2 and any(
        own[-1] and np.isclose(np.nansum(own[:-1]), own[-1], rtol=1e-3) for own in sums
    )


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
