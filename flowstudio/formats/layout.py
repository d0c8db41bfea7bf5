"""How a delimited text file is laid out: its encoding, separator and header."""

import csv
import io
import itertools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import chardet

from ..core.errors import DataError
from ..core.text import quoted, tr

_SEPARATORS = ",;\t|"
_SAMPLE_CHARACTERS = 200_000
_RECORDS_TO_JUDGE = 200
_ENCODING_EVIDENCE = 50_000
_NUMBER = re.compile(r"[-+]?(\d[\d.,]*|\.\d+)([eE][-+]?\d+)?")
_DECIMAL_COMMA = re.compile(r"[-+]?\d+(,\d+)?")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@dataclass(frozen=True)
class TextOptions:
    """None asks for detection."""

    encoding: str | None = None
    separator: str | None = None
    skip_lines: int | None = None
    header: bool | None = None


class Record(NamedTuple):
    line: int
    """Where it starts, from 1."""
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(bool(cell.strip()) for cell in self.cells)


@dataclass(frozen=True)
class Layout:
    path: Path
    encoding: str
    separator: str
    names: list[str]
    """As typed, so perhaps empty or repeated."""
    titles: int
    """How many records with any text stand above the header."""
    lines_before_data: int
    sample: list[Record]
    """The first records of data."""
    sample_is_all: bool


def detect_layout(path: Path, options: TextOptions) -> Layout:
    encoding = options.encoding or _encoding_of(path)
    with decoding(path, encoding) as file:
        text = file.read(_SAMPLE_CHARACTERS)
        text += file.readline()
        is_all = not file.read(1)
    lines = list(io.StringIO(text.removeprefix("\ufeff"), newline=""))
    skipped, separator = options.skip_lines or 0, options.separator
    if lines and (declared := re.fullmatch(r'"?sep=(.)"?[\r\n]*', lines[0])):
        skipped, separator = max(skipped, 1), separator or declared[1]
    separator = separator or _separator_of(lines[skipped:])
    found = list(records(lines[skipped:], separator, skipped, strict=is_all))
    if not any(record.filled for record in found):
        raise DataError(tr("The file '{path}' is empty.", path=path), tr("Choose one with data."))
    top = next(place for place, record in enumerate(found) if record.filled)
    top = _top_of_table(found) if options.skip_lines is None else top
    has_header = _is_header(found[top:]) if options.header is None else options.header
    names = found[top].cells if has_header else [""] * len(found[top].cells)
    body = found[top + has_header :]
    return Layout(
        path=path,
        encoding=encoding,
        separator=separator,
        names=[name.strip() for name in names],
        titles=sum(record.filled > 0 for record in found[:top]),
        lines_before_data=body[0].line - 1 if body else len(lines),
        sample=body if is_all else body[:-1],
        sample_is_all=is_all,
    )


def _encoding_of(path: Path) -> str:
    """From the lines that are not plain ASCII: among many that are, a few would be outvoted."""
    evidence = b""
    with path.open("rb") as file:
        if file.peek(4).startswith(_WORKBOOKS):
            cause = tr("'{path}' is a workbook or an archive, not text.", path=path)
            raise DataError(cause, tr("Save it as CSV."))
        while len(evidence) < _ENCODING_EVIDENCE and (block := file.read(1 << 18)):
            block += file.readline()
            if not block.isascii() or b"\0" in block:
                lines = block.splitlines(keepends=True)
                evidence += b"".join(line for line in lines if not line.isascii() or b"\0" in line)
    encoding = chardet.detect(evidence)["encoding"] if evidence else "utf-8"
    if encoding is None:
        cause = tr("'{path}' does not look like text.", path=path)
        raise DataError(cause, tr("If it is, name its encoding in the setting 'encoding'."))
    return encoding.lower()


@contextmanager
def decoding(path: Path, encoding: str) -> Iterator[io.TextIOWrapper]:
    try:
        with path.open(encoding=encoding, newline="") as file:
            yield file
    except UnicodeError as error:
        raise DataError(
            tr("'{path}' is not all in the encoding {encoding}.", path=path, encoding=encoding),
            tr("Name its encoding in the setting 'encoding', or save it as UTF-8."),
        ) from error


def records(
    lines: Iterable[str], separator: str, lines_before: int = 0, *, strict: bool = False
) -> Iterator[Record]:
    """If `strict`, a quote that swallows later lines by mistake is an error."""
    held: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            held.append(line)
            yield line.strip(" \r\n") + line[len(line.rstrip("\r\n")) :] if separator == " " else line

    line = lines_before + 1
    try:
        for cells in csv.reader(remembered(), delimiter=separator, skipinitialspace=True):
            if strict and len(held) > 1:
                list(csv.reader(held, delimiter=separator, skipinitialspace=True, strict=True))
            yield Record(line, cells)
            line += len(held)
            held.clear()
    except csv.Error as error:
        if strict:
            cause = tr("A quote on line {line} is not closed where its value ends.", line=line)
            raise DataError(cause, tr('Close it, and write a quote within a value as "".')) from error


def _filled_records(lines: list[str], separator: str) -> list[Record]:
    filled = (record for record in records(lines, separator) if record.filled)
    return list(itertools.islice(filled, _RECORDS_TO_JUDGE))


def _usual_width(found: list[Record]) -> int:
    widths = Counter(len(record.cells) for record in found if record.filled)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _separator_of(lines: list[str]) -> str:
    """The one that gives most lines the same number of values."""

    def merit(separator: str) -> tuple[float, int]:
        found = _filled_records(lines, separator)
        width = _usual_width(found)
        share = sum(len(record.cells) == width for record in found) / max(len(found), 1)
        # A comma is also part of text and of numbers, so on a tie it is the less likely.
        return (share, separator != ",") if width > 1 else (0.0, separator == ",")

    whole_lines = [line.strip() for line in lines[1:_RECORDS_TO_JUDGE] if line.strip()]
    if lines and "," not in lines[0] and all(map(_DECIMAL_COMMA.fullmatch, whole_lines)):
        return max(_SEPARATORS[1:], key=merit)
    best = max(_SEPARATORS, key=merit)
    if merit(best)[0] == 0 and merit(" ")[0] == 1:
        last = _filled_records(lines, " ")[-1]
        return " " if any(map(_NUMBER.fullmatch, last.cells)) else best
    return best


def _top_of_table(found: list[Record]) -> int:
    """Past titles: lone cells, short lines, and narrower lines that an empty one follows."""
    width = _usual_width(found[:_RECORDS_TO_JUDGE])
    filled = [place for place, record in enumerate(found) if record.filled]
    for place, below in itertools.pairwise(filled):
        record = found[place]
        is_lone = record.filled == 1 and bool(record.cells[0].strip())
        is_set_apart = below > place + 1 and record.filled < found[below].filled
        if len(record.cells) == width:
            # A spreadsheet pads a title to the table's width. A header of numbers is no header.
            is_title = width > 1 and (is_lone or (is_set_apart and 2 * record.filled <= width))
            is_title = is_title and not any(map(_NUMBER.fullmatch, found[below].cells[:1]))
        else:
            is_title = is_lone or is_set_apart or 2 * len(record.cells) <= width
            is_title = is_title or record.cells[0].startswith("#")
        if not is_title:
            return place
    return filled[0]


def _is_header(found: list[Record]) -> bool:
    """A first line with numbers wherever the lines below have them could be either."""
    top, *body = (record.cells for record in found[:_RECORDS_TO_JUDGE] if record.filled)
    names = [
        name.strip()
        for place, name in enumerate(top)
        if any(place < len(cells) and _NUMBER.fullmatch(cells[place].strip()) for cells in body)
    ]
    names = [name for name in names if name]
    if not names or not all(map(_NUMBER.fullmatch, names)):
        return True
    # Years, or the column numbers that pandas writes.
    if len(names) > 1 and names[0].isdecimal() and (names[0] == "0" or len(names[0]) == 4):
        if names == [str(int(names[0]) + step) for step in range(len(names))]:
            return True
    raise DataError(
        tr("Line {line} could be names or data: {cells}.", line=found[0].line, cells=quoted(top)),
        tr("Say which with the setting 'header'."),
    )
