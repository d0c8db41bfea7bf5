from pathlib import Path
from typing import Annotated

from pydantic import Field

from flowstudio.authoring import Context, FilePath, Settings, Writer

from .base import FileExport


class ParquetExportSettings(Settings):
    path: Annotated[str, FilePath("*.parquet", writes=True), Field(title="File")] = ""
    """The file to write. An earlier one is replaced only when the new one is complete."""


class ParquetExport(FileExport[ParquetExportSettings]):
    """Writes the records to a Parquet file, with their levels, labels and missing values."""

    id = "export.parquet"
    title = "Parquet Export"
    icon = "mdi6.file-table-outline"

    def writer(self, settings: ParquetExportSettings, context: Context) -> Writer:
        from flowstudio.formats.parquet import parquet_writer

        return parquet_writer(Path(settings.path), context)
