"""The start of each long section, for a page that cannot scroll through all of it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..core.browsing import Diagram
from ..core.report import Grid, Outline, Paragraph, Records, Section, value_text
from ..core.text import shortened, tr


def excerpt(sections: Iterable[Section], lines: int, records: int) -> Iterator[Section]:
    """Records become a grid. What is left out is counted."""
    for section in sections:
        match section:
            case Diagram() | Grid(is_printed=False):
                continue
            case Grid(rows=rows) if len(rows) > lines:
                yield from (replace(section, rows=rows[:lines]), _left_out(len(rows) - lines))
            case Outline(lines=own) if len(own) > lines:
                yield from (replace(section, lines=own[:lines]), _left_out(len(own) - lines))
            case Records(table):
                head = table.frame.head(records).astype(object).itertuples(index=False)
                labels = [dict(field.labels) for field in table.schema]
                cells = tuple(
                    tuple(shortened(text, 40) for text in map(value_text, row, labels))
                    for row in head
                )
                yield Grid("", tuple(table.schema.names), cells)
                yield Paragraph(
                    tr("{shown:,} of {count:,} records.", shown=len(cells), count=len(table))
                )
            case _:
                yield section


def _left_out(count: int) -> Paragraph:
    return Paragraph(tr("... and {count:,} more lines.", count=count))
