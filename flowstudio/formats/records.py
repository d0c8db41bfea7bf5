"""Splitting lines of delimited text into records."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ..core.errors import DataError
from ..core.text import tr

#: How many of a file's first records decide its layout.
RECORDS_TO_JUDGE = 200


class Record(NamedTuple):
    line: int
    """Where it starts, from 1."""
    cells: list[str]

    @property
    def filled(self) -> int:
        return sum(map(bool, map(str.strip, self.cells)))


def records(
    lines: Iterable[str], separator: str, lines_before: int = 0, *, strict: bool = False
) -> Iterator[Record]:
    """If `strict`, a quote that swallows later lines by mistake is an error."""
    held: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            line = line.removesuffix("\x1a")  # DOS ends a file with Ctrl-Z.
            held.append(line)
            yield (
                line.strip(" \r\n") + line[len(line.rstrip("\r\n")) :] if separator == " " else line
            )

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
            raise DataError(
                cause, tr('Close it, and write a quote within a value as "".')
            ) from error


def usual_width(found: list[Record]) -> int:
    widths = Counter(len(record.cells) for record in found if record.filled)
    return max(widths, key=lambda width: (widths[width], width), default=0)
