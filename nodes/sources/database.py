import re
from collections.abc import Collection, Generator
from contextlib import closing
from dataclasses import replace
from typing import Annotated, Self

from pydantic import model_validator

from flowstudio.authoring import Context, Lines, NotSetUpError, Schema, Table, When, tr
from flowstudio.formats.database import Database
from flowstudio.formats.declared import ArrowPiece
from flowstudio.formats.parts import Piece, whole_table

from ..database_settings import Address, PasswordVariable
from .base import Source, SourceSettings

_ROWS_PEEKED = 2000
_CELLS_AT_ONCE = 500_000
#: A driver makes an object of each.
_BYTES_OF_A_CELL = 32


class DatabaseSourceSettings(SourceSettings):
    url: Address = ""
    """As postgresql://user@host/name, without the password; or an SQLite file."""
    table: Annotated[str, When(lambda values: not values["query"])] = ""
    """The table or view to read, perhaps as schema.table."""
    query: Annotated[str, Lines("sql"), When(lambda values: not values["table"])] = ""
    """SQL to run instead. A parameter, written as ${name}, is sent as a value."""
    password_variable: PasswordVariable = None
    """The environment variable that holds the password. By default the keyring is asked."""

    @model_validator(mode="after")
    def _one_of_them(self) -> Self:
        if self.table and self.query.strip():
            raise ValueError(tr("Give a table or a query, not both."))
        return self


class DatabaseSource(Source[DatabaseSourceSettings]):
    """Reads a table or a query from a database, afresh on every run. It never changes anything."""

    id = "source.database"
    title = "Database"
    icon = "mdi6.database-outline"
    is_remote = True

    def tables_used(self, settings: DatabaseSourceSettings) -> Collection[str]:
        """Any word of a query may be one."""
        words = re.findall(r'"([^"]+)"|`([^`]+)`|\[([^]]+)\]|(\w+)', settings.query)
        names = [settings.table.rpartition(".")[2], *map("".join, words)]
        return {Database(settings.url).key_of(name) for name in names}

    def peek(self, settings: DatabaseSourceSettings) -> Schema:
        with closing(_pieces(settings, 0, _ROWS_PEEKED + 1)) as pieces:
            first, context = next(pieces), Context()
        spelling = replace(first.spelling, is_sample=len(first.content) > _ROWS_PEEKED)
        part = replace(first, spelling=spelling).part(context.note)
        return whole_table([part], context.note).schema

    def read(self, settings: DatabaseSourceSettings, context: Context) -> Table:
        parts = []
        with closing(_pieces(settings, _CELLS_AT_ONCE)) as pieces:
            for piece in pieces:
                context.progress(0)
                parts.append(piece.part(context.note))
        return whole_table(parts, context.note)

    def takes_chunks(self, settings: DatabaseSourceSettings) -> bool:
        return True

    def is_large(self, settings: DatabaseSourceSettings) -> bool:
        """For all that is known, since counting might cost as much as reading."""
        return True

    def pieces(self, settings: DatabaseSourceSettings, size: int) -> Generator[Piece, None, None]:
        return _pieces(settings, size // _BYTES_OF_A_CELL)


def _pieces(
    settings: DatabaseSourceSettings, cells: int, least_rows: int = 1
) -> Generator[ArrowPiece, None, None]:
    from flowstudio.formats.sql import sql_pieces

    if not settings.table and not settings.query.strip():
        raise NotSetUpError(tr("No table is chosen."), tr("Give a 'table' or a 'query'."))
    database = Database(settings.url, settings.password_variable)
    query = "" if settings.table else settings.query
    return sql_pieces(database, settings.table, query, settings.spelling(), cells, least_rows)
