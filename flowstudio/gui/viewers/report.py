"""A whole report. Short sections under one heading share a page; each long one has its own."""

from PySide6.QtWidgets import QFrame, QTabWidget, QTextBrowser, QWidget

from ...core.charts import Chart
from ...core.report import Grid, Heading, Outline, Records, Report, Section
from ...core.text import tr
from ...render.html import sections_html
from .. import theme
from .outline import OutlineView
from .tables import GridModel, RecordsModel, table_view

#: Qt lays out a text table all at once, which takes long past this many cells.
_MOST_CELLS_IN_TEXT = 1500


class ReportView(QTabWidget):
    def __init__(self, report: Report, parent: QWidget) -> None:
        super().__init__(parent)
        self.setTabBarAutoHide(True)
        self.setTabPosition(QTabWidget.TabPosition.South)
        add_pages(self, report)


def add_pages(tabs: QTabWidget, report: Report) -> None:
    title, part = tr("Summary"), list[Section]()
    for section in (*report.sections, Heading("")):
        if isinstance(section, Heading):
            _add_part(tabs, title, part)
            title, part = section.text, []
        else:
            part.append(section)
    tabs.setCurrentIndex(0)


def _add_part(tabs: QTabWidget, title: str, sections: list[Section]) -> None:
    short: list[Section] = []
    place = 0
    for section in sections:
        match section:
            case Outline():
                tabs.addTab(OutlineView(section, tabs), theme.literal(section.title))
            case Records(table):
                count = tr("{count:,} records", count=len(table))
                tabs.addTab(table_view(RecordsModel(table, tabs), tabs), count)
            case Chart():
                from .chart import ChartView

                tabs.addTab(ChartView(section, tabs), tr("Chart"))
            case Grid() if len(section.rows) * len(section.headers) > _MOST_CELLS_IN_TEXT:
                tabs.addTab(
                    table_view(GridModel(section, tabs), tabs), theme.literal(section.title)
                )
            case _:
                place = place if short else tabs.count()
                short.append(section)
    if short:
        tabs.insertTab(place, _TextPage(short, tabs), theme.literal(title))


class _TextPage(QTextBrowser):
    def __init__(self, sections: list[Section], parent: QWidget) -> None:
        super().__init__(parent)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.document().setDocumentMargin(12)
        self.document().setDefaultStyleSheet(theme.REPORT_STYLE)
        self.setHtml(sections_html(sections))
