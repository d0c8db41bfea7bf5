from typing import Annotated

from pydantic import Field

from flowstudio.authoring import Context, Lines, NotSetUpError, Schema, Table, tr
from flowstudio.formats.delimited import read_typed
from flowstudio.formats.layout import TextOptions

from .base import Source
from .spelling import DelimitedSettings


class TypedSettings(DelimitedSettings):
    text: Annotated[str, Lines(), Field(title="Table")] = ""
    """A line of names, then a line for each record. Paste cells, or type commas between values."""


class TypedTable(Source[TypedSettings]):
    """Holds a small table in the stream itself, typed in or pasted from a spreadsheet."""

    id = "source.typed"
    title = "Typed Table"
    icon = "mdi6.table-edit"

    def peek(self, settings: TypedSettings) -> Schema:
        return self.read(settings, Context()).schema

    def read(self, settings: TypedSettings, context: Context) -> Table:
        if not settings.text.strip():
            raise NotSetUpError(tr("The table is empty."), tr("Type it in, or paste it."))
        first = settings.text.strip().partition("\n")[0]
        is_chinese = "，" in first and not {*first} & {*",;\t"}
        options = TextOptions(
            separator=settings.separator or ("，" if is_chinese else None), header=settings.header
        )
        return read_typed(settings.text, options, settings.spelling(), context)
