"""A whole report. Its short sections share one page, and each long one has its own."""

from PySide6.QtWidgets import QFrame, QTabWidget, QTextBrowser, QWidget

from ...core.report import Grid, Outline, Paragraph, Records, Report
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
    short: list[Paragraph | Grid] = []
    place = 0
    for section in report.sections:
        match section:
            case Outline():
                tabs.addTab(OutlineView(section, tabs), theme.literal(section.title))
            case Records(table):
                title = tr("{count:,} records", count=len(table))
                tabs.addTab(table_view(RecordsModel(table, tabs), tabs), title)
            case Grid() if len(section.rows) * len(section.headers) > _MOST_CELLS_IN_TEXT:
                tabs.addTab(
                    table_view(GridModel(section, tabs), tabs), theme.literal(section.title)
                )
            case _:
                place = place if short else tabs.count()
                short.append(section)
    if short:
        page = QTextBrowser(tabs)
        page.setFrameShape(QFrame.Shape.NoFrame)
        page.document().setDocumentMargin(12)
        page.document().setDefaultStyleSheet(theme.REPORT_STYLE)
        page.setHtml(sections_html(short))
        tabs.insertTab(place, page, tr("Summary"))
    tabs.setCurrentIndex(0)
