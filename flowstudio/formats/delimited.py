"""Reading delimited text files."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import pyarrow as pa

from ..core.context import Context
from ..core.counting import Notes
from ..core.files import reading
from ..core.globbing import shares_of
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import tr
from .blocks import Block, blocks_of
from .cells import all_cells, block_cells, sample_cells
from .layout import Layout, TextOptions, detect_layout, layout_of
from .parts import Note, Part, Piece, whole_table
from .spelling import Spelling
from .tidying import note_titles, tidy_part


def read_delimited(
    paths: Sequence[Path], options: TextOptions, spelling: Spelling, context: Context
) -> Table:
    parts, notes = [], Notes()
    for path, start, end in shares_of(paths):
        step = context.within(start, end)
        with reading(path):
            layout = detect_layout(path, options)
            cells = all_cells(layout, step.progress)
        step.progress(0.5)
        _note_encoding(layout, options, notes.add)
        parts.append(_part(layout, cells, spelling, notes.add))
    for text in notes.texts():
        context.note(text)
    table = whole_table(parts, context.note)
    # The cells took more room than the table, and numpy cannot use what Arrow keeps.
    del parts, cells
    pa.default_memory_pool().release_unused()
    return table


def peek_delimited(paths: Sequence[Path], options: TextOptions, spelling: Spelling) -> Schema:
    """From the first rows. If they are not all, levels are left unread."""
    with reading(paths[0]):
        layout = detect_layout(paths[0], options)
    spelling = replace(spelling, is_sample=len(paths) > 1 or not layout.sample_is_all)
    return _sample(layout, spelling, lambda text: None).schema


def read_typed(text: str, options: TextOptions, spelling: Spelling, context: Context) -> Table:
    """Of text that stands in the stream itself."""
    layout = layout_of(text, Path(tr("the table")), "utf-8", options, is_all=True)
    return _sample(layout, spelling, context.note)


def delimited_pieces(
    paths: Sequence[Path], options: TextOptions, spelling: Spelling, size: int
) -> Generator[Piece, None, None]:
    for path, start, end in shares_of(paths):
        with reading(path):
            layout = replace(detect_layout(path, options), sample=[])
            for number, block in enumerate(blocks_of(layout, size)):
                done = start + (end - start) * block.done
                yield _TextPiece(block, layout, options, spelling, not number, done)


@dataclass(frozen=True)
class _TextPiece(Piece):
    block: Block
    layout: Layout
    options: TextOptions
    spelling: Spelling
    is_first: bool
    done: float

    def part(self, note: Note) -> Part:
        cells = block_cells(self.block.content, self.layout, self.block.lines_before)
        _note_encoding(self.layout, self.options, note)
        return _part(self.layout, cells, self.spelling, note, self.is_first, self.block.is_last)


def _note_encoding(layout: Layout, options: TextOptions, note: Note) -> None:
    if options.encoding is None and not layout.encoding.startswith("utf"):
        note(tr("The file was read as {encoding}.", encoding=layout.encoding))


def _sample(layout: Layout, spelling: Spelling, note: Note) -> Table:
    return whole_table([_part(layout, sample_cells(layout), spelling, note)], note)


def _part(
    layout: Layout,
    cells: list[pa.ChunkedArray],
    spelling: Spelling,
    note: Note,
    is_first: bool = True,
    is_last: bool = True,
) -> Part:
    note_titles(layout.titles * is_first, note)
    usual = None if layout.separator == ";" else spelling.usual_decimal
    spelling = replace(spelling, usual_decimal=usual, commas_group=layout.separator == ",")
    part = tidy_part(layout.names, cells, spelling, note, is_first=is_first, is_last=is_last)
    return replace(part, origin=layout.path.name)
