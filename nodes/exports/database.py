from collections.abc import Collection
from typing import Annotated, Literal

from pydantic import Field

from flowstudio.authoring import (
    Context,
    ExportNode,
    NotSetUpError,
    Report,
    Schema,
    Scope,
    Settings,
    Writer,
    tr,
)
from flowstudio.formats.database import Database

from ..database_settings import Address, PasswordVariable
from .base import report_of


class DatabaseExportSettings(Settings):
    url: Address = ""
    """As postgresql://user@host/name, without the password; or an SQLite file."""
    table: str = ""
    """The table to write, perhaps as schema.table."""
    mode: Annotated[Literal["create", "append", "replace"], Field(title="Action")] = "create"
    """If the table exists: stop, add to it, or drop it and make it anew."""
    password_variable: PasswordVariable = None
    """The environment variable that holds the password. By default the keyring is asked."""


class DatabaseExport(ExportNode[DatabaseExportSettings]):
    """Writes the records to a database's table, all of them or none."""

    id = "export.database"
    title = "Database Export"
    icon = "mdi6.database-export-outline"

    def tables_used(self, settings: DatabaseExportSettings) -> Collection[str]:
        return (
            [Database(settings.url).key_of(settings.table.rpartition(".")[2])]
            if settings.table
            else []
        )

    def check(self, settings: DatabaseExportSettings, schema: Schema, scope: Scope) -> None:
        if not settings.table:
            raise NotSetUpError(tr("No table is chosen."), tr("Name the 'table' to write."))

    def writer(self, settings: DatabaseExportSettings, context: Context) -> Writer:
        from flowstudio.formats.sql import sql_writer

        database = Database(settings.url, settings.password_variable)
        return sql_writer(database, settings.table, settings.mode, context)

    def written(self, settings: DatabaseExportSettings, rows: int) -> Report:
        return report_of("table", settings.table, rows)
