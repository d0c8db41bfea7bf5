"""Which pages a report has. Short sections under a heading share one; a long one has its own."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from ...core.browsing import Diagram
from ...core.charts import Chart
from ...core.report import Grid, Heading, Outline, Records, Report, Section
from ...core.text import tr
from .chart import chart_page
from .diagram import diagram_page
from .outline import OutlineView
from .page import ReportPage
from .tables import RecordsModel, grid_page, table_page
from .text import saved_as_html, text_page

Maker = Callable[[QWidget], ReportPage]

#: Qt lays out a text table all at once, which takes long past this many cells.
_MOST_CELLS_IN_TEXT = 600
_MOST_SECTIONS_ON_A_PAGE = 24


def pages_of(report: Report) -> Iterator[tuple[str, Maker]]:
    """Each with its title."""
    title, part = tr("Summary"), list[Section]()
    for section in (*report.sections, Heading("")):
        if isinstance(section, Heading):
            yield from _pages(title, part)
            title, part = section.text, []
        else:
            part.append(section)


def _pages(title: str, sections: list[Section]) -> list[tuple[str, Maker]]:
    own = [_own_page(section) for section in sections]
    short = [section for section, page in zip(sections, own, strict=True) if page is None]
    texts: list[tuple[str, Maker]] = []
    for start in range(0, len(short), _MOST_SECTIONS_ON_A_PAGE):
        name = f"{title} {len(texts) + 1}" if texts else title
        texts.append(
            (name, partial(text_page, name, short[start : start + _MOST_SECTIONS_ON_A_PAGE]))
        )
    pages, first = [page for page in own if page], own.index(None) if short else 0
    return [*pages[:first], *texts, *pages[first:]]


def _own_page(section: Section) -> tuple[str, Maker] | None:
    match section:
        case Outline(title):
            return title, lambda parent: saved_as_html(
                OutlineView(section, parent), title, [section]
            )
        case Records(table):
            return tr("{count:,} records", count=len(table)), lambda parent: table_page(
                RecordsModel(table, parent), parent
            )
        case Chart():
            return section.page or tr("Chart"), partial(chart_page, section)
        case Diagram():
            return tr("Diagram"), partial(diagram_page, section)
        case Grid(title, headers, rows) if (
            section.generators or len(rows) * len(headers) > _MOST_CELLS_IN_TEXT
        ):
            return title, partial(grid_page, section)
    return None
