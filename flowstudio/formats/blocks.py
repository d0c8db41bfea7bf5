"""Cutting a delimited text file between its records."""

import codecs
import io
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from .layout import Layout, in_encoding

_ODD_RUN_OF_QUOTES = re.compile(rb'"(?<!"")(?:"")*+(?!")')
_LINE_END = re.compile(rb"[\r\n]")
_TAIL, _SLICE = 1 << 16, 1 << 18
#: Far more than a value may have, so a quote that is still open is refused where it is parsed.
_LONGEST_QUOTE = 1 << 20


class Block(NamedTuple):
    content: bytes
    """In UTF-8."""
    lines_before: int
    done: float
    is_last: bool


def blocks_of(layout: Layout, size: int) -> Iterator[Block]:
    """The file's data, in one block at least. Each has about `size` bytes."""
    lines, encoding = layout.lines_before_data, layout.encoding.removesuffix("-sig")
    with in_encoding(layout.path, layout.encoding), pa.OSFile(os.fsencode(layout.path)) as stored:
        length = stored.size()
        with io.BufferedReader(pa.transcoding_input_stream(stored, encoding, "utf-8")) as file:
            if file.peek().startswith(codecs.BOM_UTF8):
                file.read(len(codecs.BOM_UTF8))
            for _ in range(lines):
                _rest_of_line(file)
            while True:
                content = _records(file, size, layout.separator.encode())
                is_last = not file.peek()
                yield Block(content, lines, 1.0 if is_last else stored.tell() / length, is_last)
                if is_last:
                    return
                lines += _count_lines(content)


def _count_lines(content: bytes) -> int:
    """In slices that fit the processor's cache."""
    slices = np.array_split(np.frombuffer(content, np.uint8), len(content) // _SLICE + 1)
    return sum(int(np.count_nonzero(own == content[-1])) for own in slices)


def _rest_of_line(file: io.BufferedReader) -> bytes:
    """`readline` would not stop at a lone carriage return."""
    parts = []
    while (ahead := file.peek()) and not (end := _LINE_END.search(ahead)):
        parts.append(file.read(len(ahead)))
    parts.append(file.read(end.end()) if ahead and end else b"")
    if parts[-1].endswith(b"\r") and file.peek().startswith(b"\n"):
        parts.append(file.read(1))
    return b"".join(parts)


def _records(file: io.BufferedReader, size: int, separator: bytes) -> bytes:
    text = b"".join([file.read(size), _rest_of_line(file)])
    is_open, rest, added = _ends_in_quotes(text, separator), [], 0
    while is_open and added < _LONGEST_QUOTE and (line := _rest_of_line(file)):
        rest.append(line)
        is_open, added = _ends_in_quotes(b'"\n' + line, separator), added + len(line)
    return b"".join([text, *rest])


def _ends_in_quotes(text: bytes, separator: bytes) -> bool:
    """Of text that starts with a record. Its last few quotes nearly always tell.

    An odd run of quotes where a value could start opens one or closes one. After any other, no
    value is open: it has closed one, or is a stray mark such as that of inches.
    """
    is_open = False
    for start in (max(len(text) - _TAIL, 0), 0) if b'"' in text else ():
        is_open = False
        for run in reversed(list(_ODD_RUN_OF_QUOTES.finditer(text, start))):
            place = run.start()
            while separator != b" " and text.endswith(b" ", 0, place):
                place -= 1
            if place and not text.endswith((b"\n", b"\r", separator), 0, place):
                return is_open
            is_open = not is_open
    return is_open
