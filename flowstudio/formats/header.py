"""Finding the header among titles, group names and units."""

import itertools
import re
from collections.abc import Callable
from typing import NamedTuple

from ..core.errors import DataError
from ..core.text import quoted, tr
from .numbers import GAPS
from .records import RECORDS_TO_JUDGE, Record, usual_width

NUMBER = re.compile(r"[-+]?(\d[\d.,]*|\.\d+)([eE][-+]?\d+)?")
_VALUE = re.compile(rf"{NUMBER.pattern}|\d{{1,4}}[-/]\d\d?[-/]\d{{1,4}}")
_BRACKETED = re.compile(r"[(\[（].*[)\]）]")


class Top(NamedTuple):
    names: list[str]
    """As typed, so perhaps empty or repeated."""
    body: int
    """The place of the first record of data."""
    titles: int
    """How many lines of titles or units were passed over."""


def locate_top(
    found: list[Record],
    *,
    finds_titles: bool,
    header: bool | None,
    decide: Callable[[list[Record]], bool] | None = None,
) -> Top:
    """Some record must be filled. Unless `header` is given, `decide` tells whether there is one."""
    first = next(place for place, record in enumerate(found) if record.filled)
    first = _past_titles(found) if finds_titles else first
    has_header = (decide or is_header)(found[first:]) if header is None else header
    cells = found[first].cells
    names = [name.replace("\xa0", " ").strip() if has_header else "" for name in cells]
    has_units = has_header and finds_titles and _gives_units(found[first + 1 :])
    titles = sum(record.filled > 0 for record in found[:first])
    return Top(names, first + has_header + has_units, titles + has_units)


def _past_titles(found: list[Record]) -> int:
    """Past titles: lone cells, short lines, and narrower lines that an empty one follows."""
    width = usual_width(found[:RECORDS_TO_JUDGE])
    filled = [place for place, record in enumerate(found) if record.filled]
    for place, below in itertools.pairwise(filled):
        record = found[place]
        is_lone = record.filled == 1 and bool(record.cells[0].strip())
        is_set_apart = below > place + 1 and record.filled < found[below].filled
        if len(record.cells) == width:
            # A spreadsheet pads a title, or the names of groups of fields, to the table's width.
            is_narrow = (is_lone and width > 2) or (is_set_apart and 2 * record.filled <= width)
            is_title = is_narrow and not any(map(NUMBER.fullmatch, found[below].cells[:1]))
            is_full_below = record.filled < found[below].filled == width
            is_title = is_title or (is_full_below and bool(_words_over_numbers(found[below:])))
        else:
            is_title = is_lone or is_set_apart or 2 * len(record.cells) <= width
            is_title = is_title or record.cells[0].startswith("#")
        if not is_title:
            return place
    return filled[0]


def is_header(found: list[Record]) -> bool:
    """A first line with numbers or dates wherever the lines below have them could be either."""
    top, *body = (record.cells for record in found[:RECORDS_TO_JUDGE] if record.filled)
    names = [
        name.strip()
        for place, name in enumerate(top)
        if any(place < len(cells) and _VALUE.fullmatch(cells[place].strip()) for cells in body)
    ]
    names = [name for name in names if name.lower() not in ("", *GAPS)]
    if not names or not all(map(_VALUE.fullmatch, names)) or is_numbering(names):
        return True
    raise DataError(
        tr("Line {line} could be names or data: {cells}.", line=found[0].line, cells=quoted(top)),
        tr("Say which with the setting 'header'."),
    )


def is_numbering(names: list[str]) -> bool:
    """Years, or the column numbers that pandas writes."""
    if len(names) < 2 or not re.fullmatch(r"0|[12]\d{3}", names[0]):
        return False
    return names == [str(int(names[0]) + n) for n in range(len(names))]


def _gives_units(found: list[Record]) -> bool:
    """Whether the first record has nothing but units over numbers: in brackets, or else alone."""
    words = _words_over_numbers(found)
    cells = (
        [cell.strip() for cell in found[0].cells if cell.strip().lower() not in GAPS]
        if words
        else []
    )
    filled = [cell for cell in cells if cell]
    is_bracketed = all(_BRACKETED.fullmatch(cell) for cell in filled)
    return bool(words) and (
        is_bracketed or (filled == words and len(filled) < len(cells) and not cells[0])
    )


def _words_over_numbers(found: list[Record]) -> list[str]:
    """The first record's words where those below have numbers, unless it has a number there."""
    if len(found) < 2:
        return []
    below = [r.cells for r in found[1:RECORDS_TO_JUDGE] if len(r.cells) == len(found[0].cells)]
    tops = [
        top.strip()
        for top, *column in zip(found[0].cells, *below, strict=True)
        if (cells := [cell.strip() for cell in column if cell.strip().lower() not in ("", *GAPS)])
        and all(map(NUMBER.fullmatch, cells))
    ]
    has_number = any(re.match(r"\W*\d", top) for top in tops)
    return [] if has_number else [top for top in tops if top.lower() not in ("", *GAPS)]
