"""How a delimited text file is laid out: its encoding, separator and header."""

import io
import itertools
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ..core.errors import DataError
from ..core.files import stamp_of
from ..core.limits import check_field_count
from ..core.text import tr
from .header import NUMBER, locate_top
from .records import RECORDS_TO_JUDGE, Record, records, usual_width

_SEPARATORS = ",;\t|"
_SAMPLE_CHARACTERS = 200_000
_BLOCKS_OF_EVIDENCE = 4
#: Unicode, and what Windows saves as "ANSI". Among rarer ones, a few words are often misjudged.
_ENCODINGS = (
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32",
    "gb18030", "big5", "cp932", "cp949", "cp1251", "cp1252",
)  # fmt: skip
_WORD = re.compile(rb"[0-9@-\xff]+")
_DECIMAL_COMMA = re.compile(r"[-+]?\d+(,\d+)?")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class TextOptions:
    """None asks for detection."""

    encoding: str | None = None
    separator: str | None = None
    skip_lines: int | None = None
    header: bool | None = None


@dataclass(frozen=True)
class Layout:
    path: Path
    encoding: str
    separator: str
    names: list[str]
    """As typed, so perhaps empty or repeated."""
    titles: int
    """How many lines of titles or units were passed over."""
    lines_before_data: int
    sample: list[Record]
    """The first records of data."""
    sample_is_all: bool


def detect_layout(path: Path, options: TextOptions) -> Layout:
    encoding = options.encoding or encoding_of(path)
    with decoding(path, encoding) as file:
        text = file.read(_SAMPLE_CHARACTERS)
        text += file.readline()
        is_all = not file.read(1)
    return layout_of(text, path, encoding, options, is_all=is_all)


def layout_of(
    text: str, path: Path, encoding: str, options: TextOptions, *, is_all: bool
) -> Layout:
    lines = list(io.StringIO(text.removeprefix("\ufeff"), newline=""))
    skipped, separator = options.skip_lines or 0, options.separator
    if lines and (declared := re.fullmatch(r'"?sep=(.)"?[\r\n]*', lines[0])):
        skipped, separator = max(skipped, 1), separator or declared[1]
    separator = separator or _separator_of(lines[skipped:])
    found = list(records(lines[skipped:], separator, skipped, strict=is_all))
    if not any(record.filled for record in found):
        raise DataError(
            tr("The file '{path}' is empty.", path=path),
            tr("Choose one with data, and skip no more lines than it has."),
        )
    check_field_count(max(len(record.cells) for record in found))
    top = locate_top(found, finds_titles=options.skip_lines is None, header=options.header)
    body = found[top.body :]
    return Layout(
        path=path,
        encoding=encoding,
        separator=separator,
        names=top.names,
        titles=top.titles,
        lines_before_data=body[0].line - 1 if body else len(lines),
        sample=body if is_all else body[:-1],
        sample_is_all=is_all,
    )


def encoding_of(path: Path) -> str:
    """It is remembered, because a file that is all ASCII has to be read to its end."""
    return _encoding_of(path, stamp_of(path))


@lru_cache(1000)
def _encoding_of(path: Path, stamp: tuple[int, ...]) -> str:
    """From the distinct words that are not ASCII: repeats and plain text would outvote them."""
    words: dict[bytes, None] = {}
    with path.open("rb") as file:
        if file.peek(4).startswith(_WORKBOOKS):
            cause = tr("'{path}' is a workbook or an archive, not text.", path=path)
            raise DataError(cause, tr("Read it with the Excel node."))
        blocks = iter(lambda: file.read(1 << 16), b"")
        unusual = (own + file.readline() for own in blocks if not own.isascii() or b"\0" in own)
        for block in itertools.islice(unusual, _BLOCKS_OF_EVIDENCE):
            found = [block] if b"\0" in block else _WORD.findall(block)
            words |= dict.fromkeys(word for word in found if word is block or not word.isascii())
    if not words:
        return "utf-8"
    import chardet

    encoding = chardet.detect(b" ".join(words), include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        cause = tr("'{path}' does not look like text.", path=path)
        raise DataError(cause, tr("If it is, name its encoding in the setting 'encoding'."))
    return encoding.lower()


@contextmanager
def decoding(path: Path, encoding: str) -> Iterator[io.TextIOWrapper]:
    with in_encoding(path, encoding), path.open(encoding=encoding, newline="") as file:
        yield file


@contextmanager
def in_encoding(path: Path, encoding: str) -> Iterator[None]:
    """Explain a failure to decode `path` within the block."""
    try:
        yield
    except UnicodeError as error:
        raise DataError(
            tr("'{path}' is not all in the encoding {encoding}.", path=path, encoding=encoding),
            tr("Name its encoding in the setting 'encoding', or save it as UTF-8."),
        ) from error


def _filled_records(lines: list[str], separator: str) -> list[Record]:
    filled = (record for record in records(lines, separator) if record.filled)
    return list(itertools.islice(filled, RECORDS_TO_JUDGE))


def _separator_of(lines: list[str]) -> str:
    """The one that gives most lines the same number of values."""

    def merit(separator: str) -> tuple[float, int]:
        found = _filled_records(lines, separator)
        width = usual_width(found)
        share = sum(len(record.cells) == width for record in found) / max(len(found), 1)
        # A comma is also part of text and of numbers, so on a tie it is the less likely.
        return (share, separator != ",") if width > 1 else (0.0, separator == ",")

    whole_lines = [line.strip() for line in lines[1:RECORDS_TO_JUDGE] if line.strip()]
    if lines and "," not in lines[0] and all(map(_DECIMAL_COMMA.fullmatch, whole_lines)):
        return max(_SEPARATORS[1:], key=merit)
    best = max(_SEPARATORS, key=merit)
    if merit(best)[0] == 0 and merit(" ")[0] >= 0.75:
        last = _filled_records(lines, " ")[-1]
        return " " if any(map(NUMBER.fullmatch, last.cells)) else best
    return best
