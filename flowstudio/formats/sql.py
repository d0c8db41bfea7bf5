"""Reading a database's table or query, and writing a table."""

import itertools
import re
import tempfile
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, Literal

import pyarrow as pa
import sqlalchemy as sa

from ..core.context import Context
from ..core.errors import DataError, FlowError
from ..core.fields import Storage
from ..core.files import using_scratch
from ..core.hints import parameters_of
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import quoted, suggestion, tr
from .arrow import STRINGS, array_of, text_for
from .database import Database
from .declared import ArrowPiece
from .spelling import Spelling

_BATCH = 20_000
_SPOOL_BYTES = 64 << 20
#: Quoted text and comments, in which nothing is a parameter; then the ways to write one.
_PIECE = re.compile(
    r"""'\$\{(?P<quoted>[^{}']+)\}'|'\$P-(?P<modeler>[^']+)'|(?P<other>'[^']*'|"[^"]*"|--[^\n]*|/\*.*?\*/|::+)"""
    r"|\$\{(?P<plain>[^{}]+)\}|(?<!\w):(?P<colon>[^\W\d]\w*)|:",
    re.DOTALL,
)
_TYPES = {
    Storage.STRING: sa.UnicodeText,
    Storage.INTEGER: sa.BigInteger,
    Storage.REAL: sa.Double,
    Storage.DATE: sa.Date,
    Storage.TIMESTAMP: sa.DateTime,
}


def bound_query(query: str) -> sa.TextClause:
    """Each parameter goes to the database as a value, apart from the query."""
    parameters, values = parameters_of(query), dict[str, Any]()

    def piece(match: re.Match[str]) -> str:
        if match.lastgroup in ("other", None):
            if match[0][0] in "'\"" and "${" in match[0]:
                cause = tr("A parameter cannot be part of the quoted text {text}.", text=match[0])
                raise FlowError(cause, tr("Join it to the text, as in '%' || ${{name}}."))
            return match[0].replace(":", "\\:")
        name = match[match.lastgroup or 0]
        if name not in parameters:
            cause = tr("The stream has no parameter '{name}'.", name=name)
            raise FlowError(
                cause, suggestion(name, parameters) if parameters else tr("Add it to 'parameters'.")
            )
        values[key := f"p{len(values)}"] = parameters[name]
        return f":{key} "

    text = sa.text(_PIECE.sub(piece, query))
    # With no type of its own, a text is read as whatever it is compared with, such as a date.
    return text.bindparams(
        *(sa.bindparam(key, value, sa.types.NullType()) for key, value in values.items())
    )


def sql_pieces(
    database: Database, table: str, query: str, spelling: Spelling, cells: int, least_rows: int = 1
) -> Generator[ArrowPiece, None, None]:
    """One at least. Each has about so many `cells`."""
    statement: Any = bound_query(query) if query else _all_of(table)
    with database.transaction(writes=False) as connection:
        if not query:
            _require_table(connection, table)
        has_no_dates = connection.dialect.name == "sqlite"
        with connection.execution_options(stream_results=True).execute(statement) as result:
            if not (names := list(result.keys())):
                raise DataError(tr("The query gives no columns."), tr("Select one at least."))
            batches = result.partitions(max(cells // len(names), least_rows))
            for rows in itertools.chain([next(batches, [])], batches):
                columns = list(zip(*rows, strict=True)) or [()] * len(names)
                content = pa.table([_array(values) for values in columns], names)
                yield ArrowPiece(content, spelling, finds_dates=has_no_dates)


def _named(table: str) -> tuple[str | None, str]:
    schema, _, name = table.rpartition(".")
    return schema or None, name


def _all_of(table: str) -> Any:
    schema, name = _named(table)
    return sa.select(sa.text("*")).select_from(sa.table(name, schema=schema))


def _require_table(connection: sa.Connection, table: str) -> None:
    (schema, name), inspector = _named(table), sa.inspect(connection)
    if not inspector.has_table(name, schema):
        names = inspector.get_table_names(schema) + inspector.get_view_names(schema)
        cause = tr("The database has no table '{name}'.", name=table)
        raise DataError(cause, suggestion(name, names) if names else tr("It has none at all."))


def _array(values: Sequence[Any]) -> Any:
    """Values of several types, as SQLite allows, or of one that has no storage, become text."""
    first = next((value for value in values if value is not None), None)
    if type(first).__module__ in ("builtins", "datetime", "decimal") and not isinstance(
        first, list | dict | bytes
    ):
        try:
            array = pa.array(values)
            drops_zone = pa.types.is_time(array.type) and getattr(first, "tzinfo", None)
            if not (pa.types.is_binary(array.type) or drops_zone):
                return array
        except (pa.ArrowException, OverflowError, TypeError):
            pass
    return pa.array([text_for(value) for value in values], STRINGS)


@contextmanager
def sql_writer(
    database: Database, name: str, mode: Literal["create", "append", "replace"], context: Context
) -> Iterator[Callable[[Table], None]]:
    """The rows wait in a temporary file, so that the one transaction locks nothing meanwhile."""
    fields, ends = Schema(), [0]

    def write(table: Table) -> None:
        nonlocal fields
        if context.in_chunks and not fields.fields and not database.absent_file():
            with database.transaction(writes=True) as connection:
                _check_target(connection, name, table.schema, mode)
        fields = table.schema
        arrays = [array_of(field.storage, table.column(field.name)) for field in fields]
        content = pa.table(arrays, [f"c{place}" for place in range(len(arrays))])
        if len(table):
            with pa.ipc.new_stream(spool, content.schema) as stream:
                stream.write_table(content, _BATCH)
            ends.append(ends[-1] + len(table))

    with using_scratch(), tempfile.SpooledTemporaryFile(_SPOOL_BYTES) as spool:
        yield write
        spool.seek(0)
        with database.transaction(writes=True) as connection:
            insert, done = _prepared(connection, name, fields, mode).insert(), 0
            for batch in (batch for _ in ends[1:] for batch in pa.ipc.open_stream(spool)):
                context.progress(done / ends[-1])
                connection.execute(insert, _records(batch))
                done += len(batch)


def _check_target(connection: sa.Connection, name: str, fields: Schema, mode: str) -> bool:
    """Returns whether the table exists."""
    schema, own = _named(name)
    _check_names([own, *fields.names], connection.dialect.max_identifier_length)
    exists = sa.inspect(connection).has_table(own, schema)
    if exists and mode == "create":
        cause = tr("The table '{name}' exists already.", name=name)
        raise DataError(cause, tr("Set 'mode' to append or replace, or choose another name."))
    return exists


def _prepared(connection: sa.Connection, name: str, fields: Schema, mode: str) -> sa.Table:
    (schema, own), exists = _named(name), _check_target(connection, name, fields, mode)
    columns: list[sa.Column[Any]] = [
        sa.Column(field.name, _TYPES[field.storage], key=f"c{n}") for n, field in enumerate(fields)
    ]
    target = sa.Table(own, sa.MetaData(), *columns, schema=schema)
    if exists and mode == "replace":
        target.drop(connection)
    if not exists or mode == "replace":
        target.create(connection)
    return target


def _check_names(names: list[str], most: int) -> None:
    """Some databases would cut them short without a word."""
    if long := [name for name in names if len(name.encode()) > most]:
        cause = tr(
            "The database takes names of {most} bytes, and not {names}.",
            most=most,
            names=quoted(long),
        )
        raise DataError(cause, tr("Shorten them, as with a Filter node."))


def _records(batch: Any) -> list[Mapping[str, Any]]:
    plain = [
        (own.dictionary_decode() if pa.types.is_dictionary(own.type) else own).to_pylist()
        for own in batch.columns
    ]
    keys = batch.schema.names
    return [dict(zip(keys, row, strict=True)) for row in zip(*plain, strict=True)]
