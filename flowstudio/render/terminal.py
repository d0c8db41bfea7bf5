"""A report as text for a terminal or a log."""

import re
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from ..core.report import (
    Cell,
    Grid,
    Outline,
    Paragraph,
    Records,
    Report,
    Section,
    text_of,
    value_text,
)
from ..core.text import shortened, tr

_RECORDS_SHOWN = 20
_LINES_SHOWN = 200
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def harmless(text: str) -> str:
    """One line, without the control characters by which data could command a terminal."""
    return _CONTROL.sub(" ", text)


def report_text(heading: str, report: Report) -> str:
    lines = [heading, "=" * cell_len(heading)]
    for section in report.sections:
        lines += [*_lines(section), ""]
    return "\n".join(harmless(line).rstrip() for line in lines)


def _lines(section: Section) -> Iterator[str]:
    match section:
        case Paragraph(text):
            yield text
        case Grid(title, headers, rows):
            yield title
            yield from columns(headers, rows[:_LINES_SHOWN])
            yield from _left_out(len(rows))
        case Outline(title, lines):
            yield title
            for line in lines[:_LINES_SHOWN]:
                outcome = f" => {line.outcome}" if line.outcome else ""
                yield f"{'  ' * (line.depth + 1)}{line.text}{outcome}  {line.detail}"
            yield from _left_out(len(lines))
        case Records(table):
            head = table.frame.head(_RECORDS_SHOWN).astype(object).itertuples(index=False)
            cells = [[shortened(value_text(value), 40) for value in row] for row in head]
            yield from columns(table.schema.names, cells)
            yield tr("{shown:,} of {count:,} records.", shown=len(cells), count=len(table))


def _left_out(lines: int) -> Iterator[str]:
    if lines > _LINES_SHOWN:
        yield tr("... and {count:,} more lines.", count=lines - _LINES_SHOWN)


def columns(headers: Sequence[str], rows: Sequence[Sequence[Cell]]) -> Iterator[str]:
    """Aligned, never wrapped. Under headers, numbers stand to the right."""
    texts = [[text_of(cell) for cell in row] for row in ([headers] if headers else []) + [*rows]]
    widths = [max(map(cell_len, column)) for column in zip(*texts, strict=True)]
    is_right = [
        bool(headers) and not any(isinstance(row[place], str) for row in rows)
        for place in range(len(widths))
    ]
    if headers:
        texts.insert(1, ["-" * width for width in widths])
    for row in texts:
        gaps = (" " * (width - cell_len(text)) for text, width in zip(row, widths, strict=True))
        cells = zip(row, gaps, is_right, strict=True)
        yield "  " + "  ".join(gap + text if right else text + gap for text, gap, right in cells)
