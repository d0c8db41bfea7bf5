from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from pydantic import Field

from flowstudio.authoring import (
    Context,
    Expert,
    FilePath,
    Settings,
    Table,
    tr,
)
from flowstudio.core.files import writing
from flowstudio.formats.delimited_writer import write_delimited

from ..text_settings import ENCODINGS, SEPARATORS, TEXT_FILES, Encoding, Separator
from .base import FileExport


class TextExportSettings(Settings):
    path: Annotated[str, FilePath(TEXT_FILES, writes=True), Field(title="File")] = ""
    """The file to write. An earlier one is replaced only when the new one is complete."""
    separator: Annotated[Separator, SEPARATORS] = ","
    """The character between values."""
    encoding: Annotated[Encoding, ENCODINGS] = "utf-8-sig"
    """The default has the byte-order mark that Excel needs in order to read Chinese."""
    header: Annotated[bool, Field(title="First line has names")] = True
    """Whether to write the fields' names."""
    guard_formulas: Annotated[bool, Expert()] = True
    """Put an apostrophe before text that a spreadsheet would run as a formula."""


class TextExport(FileExport[TextExportSettings]):
    """Writes the records to a delimited text file, such as CSV."""

    id = "export.text"
    title = "Text Export"
    icon = "mdi6.file-export-outline"

    @contextmanager
    def writer(
        self, settings: TextExportSettings, context: Context
    ) -> Iterator[Callable[[Table], None]]:
        options, counts = settings.model_dump(exclude={"path"}), list[int]()
        with writing(Path(settings.path)) as file:
            yield lambda table: counts.append(
                write_delimited(
                    table, file, **options, goes_on=bool(counts), progress=context.progress
                )
            )
        if guarded := sum(counts):
            context.note(
                tr("Cells given an apostrophe, so as not to be formulas: {count:,}.", count=guarded)
            )
