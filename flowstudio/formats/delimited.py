"""Reading a delimited text file."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import pyarrow as pa

from ..core.context import Context
from ..core.files import reading
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import tr
from .cells import all_cells, sample_cells
from .layout import Layout, TextOptions, detect_layout, layout_of
from .storages import Spelling
from .tidying import note_titles, tidy_table


def read_delimited(path: Path, options: TextOptions, spelling: Spelling, context: Context) -> Table:
    with reading(path):
        layout = detect_layout(path, options)
        cells = all_cells(layout, context.progress)
    context.progress(0.5)
    if options.encoding is None and not layout.encoding.startswith("utf"):
        context.note(tr("The file was read as {encoding}.", encoding=layout.encoding))
    return _table(layout, cells, spelling, context.note)


def peek_delimited(path: Path, options: TextOptions, spelling: Spelling) -> Schema:
    """From the first rows. If they are not the whole file, levels are left unread."""
    with reading(path):
        layout = detect_layout(path, options)
    spelling = replace(spelling, is_sample=not layout.sample_is_all)
    return _table(layout, sample_cells(layout), spelling, lambda text: None).schema


def read_typed(text: str, options: TextOptions, spelling: Spelling, context: Context) -> Table:
    """Of text that stands in the stream itself."""
    layout = layout_of(text, Path(tr("the table")), "utf-8", options, is_all=True)
    return _table(layout, sample_cells(layout), spelling, context.note)


def _table(
    layout: Layout, cells: list[pa.ChunkedArray], spelling: Spelling, note: Callable[[str], None]
) -> Table:
    note_titles(layout.titles, note)
    usual = None if layout.separator == ";" else spelling.usual_decimal
    spelling = replace(spelling, usual_decimal=usual, commas_group=layout.separator == ",")
    return tidy_table(layout.names, cells, spelling, note)
