from collections.abc import Generator
from itertools import accumulate
from typing import Annotated

from pydantic import Field

from flowstudio.authoring import Context, FilePath, Schema, Table
from flowstudio.formats.parts import Piece

from .base import LARGE, FileSource, SourceSettings


class ParquetSourceSettings(SourceSettings):
    path: Annotated[str, FilePath("*.parquet *.pq", may_be_several=True), Field(title="File")] = ""
    """The file to read; or a folder, or a pattern with *, for several."""


class ParquetSource(FileSource[ParquetSourceSettings]):
    """Reads a Parquet file."""

    id = "source.parquet"
    title = "Parquet"
    icon = "mdi6.file-table-outline"

    def peek(self, settings: ParquetSourceSettings) -> Schema:
        from flowstudio.formats.parquet import peek_parquet

        return peek_parquet(self.files(settings), settings.spelling())

    def read(self, settings: ParquetSourceSettings, context: Context) -> Table:
        from flowstudio.formats.parquet import read_parquet

        return read_parquet(self.files(settings), settings.spelling(), context)

    def takes_chunks(self, settings: ParquetSourceSettings) -> bool:
        return True

    def is_large(self, settings: ParquetSourceSettings) -> bool:
        from flowstudio.formats.parquet import bytes_in_memory

        return any(size > LARGE for size in accumulate(map(bytes_in_memory, self.files(settings))))

    def pieces(self, settings: ParquetSourceSettings, size: int) -> Generator[Piece, None, None]:
        from flowstudio.formats.parquet import parquet_pieces

        return parquet_pieces(self.files(settings), settings.spelling(), size)
