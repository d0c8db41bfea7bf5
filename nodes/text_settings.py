"""Separators and encodings, which the sources and the text export share."""

import io
from typing import Annotated

from pydantic import AfterValidator

from flowstudio.authoring import Suggested, marked, tr

TEXT_FILES = "*.csv *.tsv *.txt *.tab *.dat"
SEPARATORS = Suggested(
    (
        (",", marked("Comma")),
        (";", marked("Semicolon")),
        ("\t", marked("Tab")),
        ("|", marked("Vertical bar")),
        (" ", marked("Space")),
    )
)
ENCODINGS = Suggested(
    (
        ("utf-8-sig", marked("UTF-8, marked for Excel")),
        ("utf-8", marked("UTF-8")),
        ("gb18030", marked("Simplified Chinese (GB18030)")),
        ("big5", marked("Traditional Chinese (Big5)")),
        ("cp1252", marked("Western (Windows-1252)")),
        ("utf-16", marked("UTF-16")),
    )
)


def _separator(text: str) -> str:
    text = "\t" if text.lower() in ("\\t", "tab") else text
    if len(text) != 1 or text in '"\r\n\0':
        raise ValueError(tr("The separator must be one character, and not a quote."))
    return text


def _encoding(name: str) -> str:
    try:
        io.TextIOWrapper(io.BytesIO(), name)
    except LookupError:
        message = tr("There is no encoding '{name}'. Try utf-8 or gb18030.", name=name)
        raise ValueError(message) from None
    return name


Separator = Annotated[str, AfterValidator(_separator)]
Encoding = Annotated[str, AfterValidator(_encoding)]
ReadEncoding = Annotated[Encoding | None, ENCODINGS]
