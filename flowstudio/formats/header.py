"""Finding the header among titles, group names and units."""

import itertools
import re

from ..core.errors import DataError
from ..core.text import quoted, tr
from .numbers import GAPS
from .records import RECORDS_TO_JUDGE, Record, usual_width

NUMBER = re.compile(r"[-+]?(\d[\d.,]*|\.\d+)([eE][-+]?\d+)?")


def top_of_table(found: list[Record]) -> int:
    """Past titles: lone cells, short lines, and narrower lines that an empty one follows."""
    width = usual_width(found[:RECORDS_TO_JUDGE])
    filled = [place for place, record in enumerate(found) if record.filled]
    for place, below in itertools.pairwise(filled):
        record = found[place]
        is_lone = record.filled == 1 and bool(record.cells[0].strip())
        is_set_apart = below > place + 1 and record.filled < found[below].filled
        if len(record.cells) == width:
            # A spreadsheet pads a title to the table's width. A header of numbers is no header.
            is_title = width > 1 and (is_lone or (is_set_apart and 2 * record.filled <= width))
            is_title = is_title and not any(map(NUMBER.fullmatch, found[below].cells[:1]))
            names_groups = record.filled < found[below].filled == width
            is_title = is_title or (names_groups and describes_fields(found[below:]))
        else:
            is_title = is_lone or is_set_apart or 2 * len(record.cells) <= width
            is_title = is_title or record.cells[0].startswith("#")
        if not is_title:
            return place
    return filled[0]


def is_header(found: list[Record]) -> bool:
    """A first line with numbers wherever the lines below have them could be either."""
    top, *body = (record.cells for record in found[:RECORDS_TO_JUDGE] if record.filled)
    names = [
        name.strip()
        for place, name in enumerate(top)
        if any(place < len(cells) and NUMBER.fullmatch(cells[place].strip()) for cells in body)
    ]
    names = [name for name in names if name]
    if not names or not all(map(NUMBER.fullmatch, names)):
        return True
    # Years, or the column numbers that pandas writes.
    first = int(names[0]) if re.fullmatch(r"0|[12]\d{3}", names[0]) else None
    if first is not None and names[1:] and names == [str(first + n) for n in range(len(names))]:
        return True
    raise DataError(
        tr("Line {line} could be names or data: {cells}.", line=found[0].line, cells=quoted(top)),
        tr("Say which with the setting 'header'."),
    )


def describes_fields(found: list[Record]) -> bool:
    """Whether the first record has words, such as units, wherever those below have numbers."""
    if len(found) < 3:
        return False
    top = [cell.strip() for cell in found[0].cells]
    below = [r.cells for r in found[1:RECORDS_TO_JUDGE] if len(r.cells) == len(top)]
    numeric = [
        place
        for place, column in enumerate(zip(*below, strict=True))
        if (cells := [cell.strip() for cell in column if cell.strip().lower() not in ("", *GAPS)])
        and all(map(NUMBER.fullmatch, cells))
    ]
    if any(re.search(r"^\W*\d", top[place]) for place in numeric):
        return False
    words = sum(top[place].lower() not in ("", *GAPS) for place in numeric)
    others = [cell for place, cell in enumerate(top) if place not in numeric]
    return words >= (1 if others and not any(others) else 2)
