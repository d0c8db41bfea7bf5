"""The cells of a delimited text file, as one text column for each field."""

import io
import itertools
import os
from collections.abc import Callable, Iterable

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from ..algorithms.threads import can_spread
from ..core.errors import DataError
from ..core.text import tr
from .layout import Layout, decoding, in_encoding
from .records import Record, records

_BATCH = 20_000
_BLOCK_BYTES = 4 << 20
#: Each block of each field costs some calls, so a wide file gets larger blocks.
_BYTES_A_FIELD = 16 << 10


def all_cells(layout: Layout, progress: Callable[[float], None]) -> list[pa.ChunkedArray]:
    """Lines with nothing but separators are among them, as empty text."""
    if layout.sample_is_all:
        return sample_cells(layout)
    with pa.OSFile(os.fsencode(layout.path)) as stored:
        if regular := _regular_cells(stored, layout, layout.encoding, layout.lines_before_data):
            return regular
    size = layout.path.stat().st_size
    with decoding(layout.path, layout.encoding) as file:
        lines = itertools.islice(file, layout.lines_before_data, None)
        found = records(lines, layout.separator, layout.lines_before_data, strict=True)
        return _columns(
            found, layout, lambda: progress(os.lseek(file.fileno(), 0, os.SEEK_CUR) / size)
        )


def block_cells(block: bytes, layout: Layout, lines_before: int) -> list[pa.ChunkedArray]:
    """Of some whole records of the file, in UTF-8."""
    if regular := _regular_cells(pa.BufferReader(block), layout, "utf-8", 0):
        return regular
    with in_encoding(layout.path, layout.encoding):
        lines = io.StringIO(block.decode(), newline="")
    found = records(lines, layout.separator, lines_before, strict=True)
    return _columns(found, layout, lambda: None)


def sample_cells(layout: Layout) -> list[pa.ChunkedArray]:
    return _columns(layout.sample, layout, lambda: None)


def _columns(
    found: Iterable[Record], layout: Layout, on_batch: Callable[[], None]
) -> list[pa.ChunkedArray]:
    width = len(layout.names)
    named = max((place + 1 for place, name in enumerate(layout.names) if name), default=width)

    def fitted(record: Record) -> list[str]:
        """Separators left at the end of a line, or of the header, do no harm."""
        cells = record.cells
        if record.filled and (len(cells) < named or any(cell.strip() for cell in cells[width:])):
            raise DataError(
                tr(
                    "Line {line} of '{file}' has {count} values, where {width} are expected.",
                    line=record.line,
                    file=layout.path.name,
                    count=len(cells),
                    width=width,
                ),
                tr("Correct that line, and quote any value that holds the separator."),
            )
        return (cells + [""] * width)[:width]

    rows = (
        record.cells if len(record.cells) == width else fitted(record)
        for record in found
        if record.cells
    )
    chunks: list[list[pa.Array]] = [[] for _ in range(width)]
    while batch := list(itertools.islice(rows, _BATCH)):
        on_batch()
        for column, cells in zip(chunks, zip(*batch, strict=True), strict=True):
            column.append(pa.array(cells, pa.string()))
    return [pa.chunked_array(column, pa.string()) for column in chunks]


def _regular_cells(
    file: pa.NativeFile, layout: Layout, encoding: str, skipped: int
) -> list[pa.ChunkedArray] | None:
    """The quick way, for a file with one full record on each line. None for any other."""
    if layout.separator == " " or not layout.separator.isascii():
        return None
    names = [str(place) for place in range(len(layout.names))]
    try:
        table = pyarrow.csv.read_csv(
            file,
            pyarrow.csv.ReadOptions(
                column_names=names,
                skip_rows=skipped,
                encoding=encoding.removesuffix("-sig"),
                block_size=min(max(_BLOCK_BYTES, len(names) * _BYTES_A_FIELD), 1 << 28),
                use_threads=can_spread(),
            ),
            pyarrow.csv.ParseOptions(delimiter=layout.separator),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        )
    except (pa.ArrowInvalid, UnicodeError):
        return None
    columns: list[pa.ChunkedArray] = table.columns
    suspect = (column for column in columns if holds_any(column, b'"\n\r'))
    misquoted = any(pc.any(pc.match_substring_regex(c, r'[\r\n]|^ +"')).as_py() for c in suspect)
    return None if misquoted else columns


def holds_any(column: pa.ChunkedArray, characters: bytes) -> bool:
    """False only if no cell has one of `characters`. It is far quicker than a search by cell."""
    texts = (chunk.buffers()[2].to_pybytes() for chunk in column.chunks if len(chunk))
    return any(character in text for text in texts for character in characters)
