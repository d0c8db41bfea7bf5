from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from flowstudio.authoring import (
    Context,
    Expert,
    FilePath,
    ModelField,
    Schema,
    Settings,
    SourceNode,
    Table,
)
from flowstudio.formats.delimited import peek_delimited, read_delimited
from flowstudio.formats.layout import TextOptions
from flowstudio.formats.storages import Spelling

from ..text_settings import ENCODINGS, SEPARATORS, TEXT_FILES, Encoding, Separator


class TextSourceSettings(Settings):
    path: Annotated[str, FilePath(TEXT_FILES), Field(title="File")] = ""
    """The file to read."""
    separator: Annotated[Separator | None, SEPARATORS] = None
    """The character between values."""
    encoding: Annotated[Encoding | None, ENCODINGS] = None
    """How the file's text is encoded."""
    header: Annotated[bool | None, Field(title="First line has names")] = None
    """Whether the first line holds the fields' names."""
    decimal: Annotated[Literal["point", "comma"] | None, Field(title="Decimal mark")] = None
    """The mark before a number's decimals."""
    date_order: Literal["day_first", "month_first", "year_first"] | None = None
    """How to read a date such as 03/04/2025."""
    skip_lines: Annotated[int | None, Field(ge=0, title="Lines to skip"), Expert()] = None
    """How many lines stand above the table."""
    text_fields: Annotated[tuple[str, ...], Field(title="Keep as text"), Expert()] = ()
    """Fields to read as text, even if they look like numbers or dates."""
    number_fields: Annotated[tuple[str, ...], Field(title="Read as numbers"), Expert()] = ()
    """Fields to read as numbers, even if they have leading zeros or no value at all."""
    missing_values: Annotated[tuple[str, ...], Expert()] = ()
    """Texts that mean no value in any field, such as "unknown"."""

    def options(self) -> TextOptions:
        return TextOptions(self.encoding, self.separator, self.skip_lines, self.header)

    def spelling(self) -> Spelling:
        return Spelling(
            self.decimal, self.date_order, self.text_fields, self.number_fields, self.missing_values
        )


class TextSource(SourceNode[TextSourceSettings]):
    """Reads a delimited text file, such as CSV.

    The separator, the encoding, the header and each field's type are detected. Where a file could
    be read in two ways, the node says which setting decides it.
    """

    id = "source.text"
    title = "Text File"
    icon = "mdi6.file-delimited-outline"

    def peek(self, settings: TextSourceSettings) -> Schema:
        schema = peek_delimited(Path(settings.path), settings.options(), settings.spelling())
        schema.require(settings.text_fields + settings.number_fields)
        return schema

    def as_known(
        self, settings: TextSourceSettings, known: Sequence[ModelField]
    ) -> TextSourceSettings:
        text = (field.name for field in known if field.storage.is_text)
        others = (field.name for field in known if not field.storage.is_text)
        return settings.model_copy(
            update={
                "text_fields": (*settings.text_fields, *text),
                "number_fields": (*settings.number_fields, *others),
            }
        )

    def read(self, settings: TextSourceSettings, context: Context) -> Table:
        return read_delimited(Path(settings.path), settings.options(), settings.spelling(), context)
