"""Parquet files. What else is known of a field goes in the column's metadata."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
import pydantic

from ..algorithms.threads import spread
from ..core.context import Context
from ..core.errors import DataError
from ..core.fields import Field, Level
from ..core.files import reading, writing
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import tr
from ..core.value import Value
from .arrow import STRINGS, Column, array_of, column_from
from .declared import declared_table
from .storages import Spelling

_KEY = b"flowstudio"
_ROWS_PEEKED = 10_000
_ROWS_IN_A_GROUP = 500_000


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
        with reading(path), path.open("rb"), pa.OSFile(str(path)) as file:
            about = pq.read_metadata(file)
            yield pq.ParquetFile(file, metadata=about, read_dictionary=_repeating(about))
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


def read_parquet(path: Path, spelling: Spelling, context: Context) -> Table:
    with _opened(path) as file:
        content = file.read()
    context.progress(0.5)
    return declared_table(_columns(content), spelling, context.note)


def peek_parquet(path: Path, spelling: Spelling) -> Schema:
    with _opened(path) as file:
        is_sample = file.metadata.num_rows > _ROWS_PEEKED
        content = pa.table(next(file.iter_batches(_ROWS_PEEKED))) if is_sample else file.read()
    spelling = replace(spelling, is_sample=is_sample)
    return declared_table(_columns(content), spelling, lambda text: None).schema


def _columns(content: Any) -> list[Column]:
    def column(place: int) -> Column:
        about = content.schema[place]
        field, values = column_from(about.name, content.column(place))
        with suppress(KeyError, pydantic.ValidationError):
            field = replace(field, **dict(_Facts.model_validate_json((about.metadata or {})[_KEY])))
        return field, values

    return spread(column, range(content.num_columns), content.num_rows * content.num_columns)


def write_parquet(table: Table, path: Path, context: Context) -> None:
    arrays = [array_of(field.storage, table.frame[field.name]) for field in table.schema]
    schema = pa.schema(
        pa.field(field.name, array.type, metadata={_KEY: _facts(field)})
        for field, array in zip(table.schema, arrays, strict=True)
    )
    content = pa.table(arrays, schema=schema)
    repeating = [
        own.name
        for own in schema
        if pa.types.is_dictionary(own.type)
        or (not pa.types.is_floating(own.type) and own.type != STRINGS)
    ]
    with writing(path) as file, pq.ParquetWriter(file, schema, use_dictionary=repeating) as writer:
        for start in range(0, max(len(table), 1), _ROWS_IN_A_GROUP):
            context.progress(start / max(len(table), 1))
            writer.write_table(content.slice(start, _ROWS_IN_A_GROUP))


def _facts(field: Field) -> str:
    facts = {name: getattr(field, name) for name in _Facts.model_fields}
    facts["values"] = field.values if field.level is Level.ORDINAL else ()
    facts["level"] = {Level.FLAG: Level.NOMINAL, Level.TYPELESS: None}.get(
        facts["level"], field.level
    )
    return _Facts(**facts).model_dump_json(exclude_defaults=True)
