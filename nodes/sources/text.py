from collections.abc import Generator
from typing import Annotated

from pydantic import Field

from flowstudio.authoring import Context, Expert, FilePath, Schema, Table, tr
from flowstudio.core.files import reading, stamp_of
from flowstudio.core.text import translate
from flowstudio.formats.delimited import delimited_pieces, peek_delimited, read_delimited
from flowstudio.formats.layout import TextOptions, detect_layout
from flowstudio.formats.parts import Piece

from ..text_settings import SEPARATORS, TEXT_FILES, ReadEncoding
from .base import LARGE, FileSource
from .spelling import DelimitedSettings


class TextSourceSettings(DelimitedSettings):
    path: Annotated[str, FilePath(TEXT_FILES, may_be_several=True), Field(title="File")] = ""
    """The file to read; or a folder, or a pattern with *, for several."""
    encoding: ReadEncoding = None
    """How the file's text is encoded."""
    skip_lines: Annotated[int | None, Field(ge=0, title="Lines to skip"), Expert()] = None
    """How many lines stand above the table."""

    def options(self) -> TextOptions:
        return TextOptions(self.encoding, self.separator, self.skip_lines, self.header)


class TextSource(FileSource[TextSourceSettings]):
    """Reads a delimited text file, such as CSV.

    The separator, the encoding, the header and each field's type are detected. Where a file could
    be read in two ways, the node says which setting decides it.
    """

    id = "source.text"
    title = "Text File"
    icon = "mdi6.file-delimited-outline"

    def peek(self, settings: TextSourceSettings) -> Schema:
        return peek_delimited(self.files(settings), settings.options(), settings.spelling())

    def read(self, settings: TextSourceSettings, context: Context) -> Table:
        return read_delimited(
            self.files(settings), settings.options(), settings.spelling(), context
        )

    def takes_chunks(self, settings: TextSourceSettings) -> bool:
        return True

    def is_large(self, settings: TextSourceSettings) -> bool:
        return sum(size for path in self.files(settings) for size in stamp_of(path)[:1]) > LARGE

    def pieces(self, settings: TextSourceSettings, size: int) -> Generator[Piece, None, None]:
        return delimited_pieces(self.files(settings), settings.options(), settings.spelling(), size)

    def detected(self, settings: TextSourceSettings) -> str:
        with reading(first := self.files(settings)[0]):
            layout = detect_layout(first, settings.options())
        return tr(
            "Encoding: {encoding}. Separator: {separator}. The data starts on line {line}.",
            encoding=layout.encoding.replace("ascii", "utf-8"),
            separator=translate(dict(SEPARATORS.options).get(layout.separator, layout.separator)),
            line=layout.lines_before_data + 1,
        )
