"""Parquet files. What else is known of a field goes in the column's metadata."""

import os
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, BinaryIO

import pyarrow as pa
import pyarrow.parquet as pq
import pydantic

from ..core.context import Context
from ..core.errors import DataError
from ..core.fields import Field, Level
from ..core.files import reading, send_to_disk, writing
from ..core.globbing import shares_of
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import tr
from ..core.value import Value
from .arrow import STRINGS, Column, array_of
from .declared import ArrowPiece
from .parts import Piece, whole_table
from .spelling import Spelling

_KEY = b"flowstudio"
_ROWS_PEEKED = 10_000
_ROWS_IN_A_GROUP = 500_000
_CATEGORIES = pa.dictionary(pa.int32(), STRINGS)


class _Facts(Value):
    model_config = pydantic.ConfigDict(allow_inf_nan=True, ser_json_inf_nan="strings")

    level: Level | None = None
    values: tuple[str, ...] = ()
    missing: tuple[str, ...] = ()
    missing_ranges: tuple[tuple[float, float], ...] = ()
    labels: tuple[tuple[str, str], ...] = ()
    description: str = ""
    true_value: str | None = None


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        with reading(path), path.open("rb"), pa.OSFile(os.fsencode(path)) as file:
            about = pq.read_metadata(file)
            yield pq.ParquetFile(
                file,
                metadata=about,
                read_dictionary=_repeating(about),
                buffer_size=1 << 16,
                pre_buffer=False,
            )
    except pa.ArrowException as error:
        cause = tr("'{path}' cannot be read as Parquet: {reason}", path=path, reason=error)
        raise DataError(cause, tr("Check that it is whole, and of that format.")) from error


def _repeating(about: Any) -> list[str]:
    """The text columns that take so little room that they must be of few values."""
    group = about.row_group(0) if about.num_row_groups else None
    columns = (group.column(place) for place in range(group.num_columns)) if group else ()
    return [
        own.path_in_schema
        for own in columns
        if own.physical_type == "BYTE_ARRAY" and own.total_uncompressed_size < 3 * own.num_values
    ]


def read_parquet(paths: Sequence[Path], spelling: Spelling, context: Context) -> Table:
    parts = []
    for path, start, end in shares_of(paths):
        with _opened(path) as file:
            content = file.read()
        context.progress((start + end) / 2)
        parts.append(_ParquetPiece(content, spelling, path.name).part(context.note))
    return whole_table(parts, context.note)


def peek_parquet(paths: Sequence[Path], spelling: Spelling) -> Schema:
    with _opened(paths[0]) as file:
        is_sample = len(paths) > 1 or file.metadata.num_rows > _ROWS_PEEKED
        content = next(_batches(file, _ROWS_PEEKED))
    piece, context = _ParquetPiece(content, replace(spelling, is_sample=is_sample)), Context()
    return whole_table([piece.part(context.note)], context.note).schema


def bytes_in_memory(path: Path) -> int:
    """Roughly."""
    with _opened(path) as file:
        about = file.metadata
    stored = sum(about.row_group(place).total_byte_size for place in range(about.num_row_groups))
    return int(max(stored, 8 * about.num_rows * about.num_columns))


def parquet_pieces(
    paths: Sequence[Path], spelling: Spelling, size: int
) -> Generator[Piece, None, None]:
    for path, start, end in shares_of(paths):
        with _opened(path) as file:
            rows, done = file.metadata.num_rows, 0
            for content in _batches(file, rows * size // (bytes_in_memory(path) + 1) + 1):
                done += content.num_rows
                share = start + (end - start) * done / max(rows, 1)
                yield _ParquetPiece(content, spelling, path.name, share)


def _batches(file: Any, rows: int) -> Iterator[Any]:
    """One at least."""
    if not file.metadata.num_rows:
        yield file.read()
    # One reader of all row groups would hold on to what it has read.
    for group in range(file.metadata.num_row_groups):
        yield from (pa.table(batch) for batch in file.iter_batches(rows, [group]))


class _ParquetPiece(ArrowPiece):
    def column(self, place: int) -> Column:
        (field, values), about = super().column(place), self.content.schema[place]
        with suppress(KeyError, pydantic.ValidationError):
            field = replace(field, **dict(_Facts.model_validate_json((about.metadata or {})[_KEY])))
        return field, values


@contextmanager
def parquet_writer(path: Path, context: Context) -> Iterator[Callable[[Table], None]]:
    with writing(path) as file, ExitStack() as stack:
        writer: Any = None

        def write(table: Table) -> None:
            nonlocal writer
            arrays = [array_of(field.storage, table.column(field.name)) for field in table.schema]
            writer = writer or stack.enter_context(_writer(file, table.schema, arrays))
            arrays = [
                _cast(array, own.type) for array, own in zip(arrays, writer.schema, strict=True)
            ]
            content = pa.table(arrays, schema=writer.schema)
            for start in range(0, len(table), _ROWS_IN_A_GROUP):
                context.progress(start / len(table))
                writer.write_table(content.slice(start, _ROWS_IN_A_GROUP))
            if context.in_chunks:
                send_to_disk(file)

        yield write


def _writer(file: BinaryIO, fields: Schema, arrays: list[Any]) -> Any:
    """Later chunks may have more categories than the first."""
    schema = pa.schema(
        pa.field(
            field.name,
            _CATEGORIES if pa.types.is_dictionary(array.type) else array.type,
            metadata={_KEY: _facts(field)},
        )
        for field, array in zip(fields, arrays, strict=True)
    )
    repeating = {
        own.name
        for own, array in zip(schema, arrays, strict=True)
        if own.type not in (pa.float64(), STRINGS) or len(array[:5000].unique()) < 1000
    }
    return pq.ParquetWriter(
        file,
        schema,
        use_dictionary=sorted(repeating),
        # Compressing varied reals would save a third of their room, and take thrice the time.
        compression={
            own.name: "none" if own.type == pa.float64() and own.name not in repeating else "snappy"
            for own in schema
        },
        write_statistics=[own.name for own in schema if own.type != _CATEGORIES],
        write_batch_size=1 << 16,
    )


def _cast(array: Any, kind: Any) -> Any:
    return (array.dictionary_encode() if kind == _CATEGORIES else array).cast(kind)


def _facts(field: Field) -> str:
    facts = {name: getattr(field, name) for name in _Facts.model_fields}
    facts["values"] = field.values if field.level is Level.ORDINAL else ()
    facts["level"] = {Level.FLAG: Level.NOMINAL, Level.TYPELESS: None}.get(
        facts["level"], field.level
    )
    return _Facts(**facts).model_dump_json(exclude_defaults=True)
