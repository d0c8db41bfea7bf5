"""A report as text for a terminal or a log."""

import re
from collections.abc import Iterator, Sequence

from rich.cells import cell_len

from ..core.report import Cell, Grid, Heading, Outline, Paragraph, Report, Section, text_of
from .excerpts import excerpt

_RECORDS_SHOWN = 20
_LINES_SHOWN = 200
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def harmless(text: str) -> str:
    """One line, without the control characters by which data could command a terminal."""
    return _CONTROL.sub(" ", text)


def report_text(heading: str, report: Report) -> str:
    lines = [heading, "=" * cell_len(heading)]
    for section in excerpt(report.sections, _LINES_SHOWN, _RECORDS_SHOWN):
        if own := list(_lines(section)):
            lines += [*own, ""]
    return "\n".join(harmless(line).rstrip() for line in lines)


def _lines(section: Section) -> Iterator[str]:
    """A chart has none."""
    match section:
        case Heading(text):
            yield from (text, "-" * cell_len(text))
        case Paragraph(text):
            yield text
        case Grid(title, headers, rows):
            yield from [title] if title else []
            yield from columns(headers, rows)
        case Outline(title, lines):
            yield title
            for line in lines:
                outcome = f" => {line.outcome}" if line.outcome else ""
                yield f"{'  ' * (line.depth + 1)}{line.text}{outcome}  {line.detail}"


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
