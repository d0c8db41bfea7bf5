"""Cutting a delimited text file between its records."""

import itertools
import os
import re
from collections.abc import Iterator
from typing import NamedTuple, TextIO

import numpy as np

from .layout import Layout, decoding

_ODD_RUN_OF_QUOTES = re.compile(r'"(?<!"")(?:"")*+(?!")')
_TAIL = 1 << 16
#: Far more than a value may have, so a quote that is still open is refused where it is parsed.
_LONGEST_QUOTE = 1 << 20


class Block(NamedTuple):
    content: bytes
    """In UTF-8."""
    lines_before: int
    done: float
    is_last: bool


def blocks_of(layout: Layout, size: int) -> Iterator[Block]:
    """The file's data, in one block at least. Each has about `size` characters."""
    length, lines = layout.path.stat().st_size, layout.lines_before_data
    with decoding(layout.path, layout.encoding) as file:
        for _ in itertools.islice(file, lines):
            pass
        start = file.read(1)
        start = start.removeprefix("\ufeff") if not lines else start
        while True:
            content = _records(file, start, size, layout.separator).encode()
            start, done = file.read(1), os.lseek(file.fileno(), 0, os.SEEK_CUR) / length
            yield Block(content, lines, done, not start)
            if not start:
                return
            line_end = content[-1]
            lines += int(np.count_nonzero(np.frombuffer(content, np.uint8) == line_end))


def _records(file: TextIO, start: str, size: int, separator: str) -> str:
    text = "".join([start, file.read(size), file.readline()])
    is_open, rest, added = _ends_in_quotes(text, separator), [], 0
    while is_open and added < _LONGEST_QUOTE and (line := file.readline()):
        rest.append(line)
        is_open, added = _ends_in_quotes('"\n' + line, separator), added + len(line)
    return "".join([text, *rest])


def _ends_in_quotes(text: str, separator: str) -> bool:
    """Of text that starts with a record. Its last few quotes nearly always tell.

    An odd run of quotes where a value could start opens one or closes one. After any other, no
    value is open: it has closed one, or is a stray mark such as that of inches.
    """
    is_open = False
    for start in (max(len(text) - _TAIL, 0), 0) if '"' in text else ():
        is_open = False
        for run in reversed(list(_ODD_RUN_OF_QUOTES.finditer(text, start))):
            place = run.start()
            while place and text[place - 1] == " " != separator:
                place -= 1
            if place and text[place - 1] not in ("\n", "\r", separator):
                return is_open
            is_open = not is_open
    return is_open
