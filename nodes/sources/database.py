import re
from collections.abc import Collection
from typing import Annotated, Self

from pydantic import model_validator

from flowstudio.authoring import Context, Lines, NotSetUpError, Schema, Table, When, tr
from flowstudio.formats.database import Database

from ..database_settings import Address, PasswordVariable
from .base import Source, SourceSettings

_ROWS_PEEKED = 2000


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
        return _read(settings, Context(), _ROWS_PEEKED).schema

    def read(self, settings: DatabaseSourceSettings, context: Context) -> Table:
        return _read(settings, context, None)


def _read(settings: DatabaseSourceSettings, context: Context, most: int | None) -> Table:
    from flowstudio.formats.sql import read_sql

    if not settings.table and not settings.query.strip():
        raise NotSetUpError(tr("No table is chosen."), tr("Give a 'table' or a 'query'."))
    database, query = (
        Database(settings.url, settings.password_variable),
        "" if settings.table else settings.query,
    )
    return read_sql(database, settings.table, query, settings.spelling(), context, most)
