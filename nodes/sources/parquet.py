from pathlib import Path
from typing import Annotated

from pydantic import Field

from flowstudio.authoring import Context, FilePath, Schema, Table

from .base import Source, SourceSettings


class ParquetSourceSettings(SourceSettings):
    path: Annotated[str, FilePath("*.parquet *.pq"), Field(title="File")] = ""
    """The file to read."""


class ParquetSource(Source[ParquetSourceSettings]):
    """Reads a Parquet file."""

    id = "source.parquet"
    title = "Parquet"
    icon = "mdi6.file-table-outline"

    def peek(self, settings: ParquetSourceSettings) -> Schema:
        from flowstudio.formats.parquet import peek_parquet

        return peek_parquet(Path(settings.path), settings.spelling())

    def read(self, settings: ParquetSourceSettings, context: Context) -> Table:
        from flowstudio.formats.parquet import read_parquet

        return read_parquet(Path(settings.path), settings.spelling(), context)
