from pathlib import Path
from typing import Annotated

from pydantic import Field

from flowstudio.authoring import Context, FilePath, Settings, Table

from .base import FileExport


class ParquetExportSettings(Settings):
    path: Annotated[str, FilePath("*.parquet", writes=True), Field(title="File")] = ""
    """The file to write. An earlier one is replaced only when the new one is complete."""


class ParquetExport(FileExport[ParquetExportSettings]):
    """Writes the records to a Parquet file, with their levels, labels and missing values."""

    id = "export.parquet"
    title = "Parquet Export"
    icon = "mdi6.file-table-outline"

    def write(
        self, settings: ParquetExportSettings, table: Table, path: Path, context: Context
    ) -> None:
        from flowstudio.formats.parquet import write_parquet

        write_parquet(table, path, context)
