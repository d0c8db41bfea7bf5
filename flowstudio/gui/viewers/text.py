"""Paragraphs and small grids, on one page."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QTextOption
from PySide6.QtWidgets import QFrame, QTextBrowser, QWidget

from ...core.report import Report, Section
from ...render.html import save_page, sections_html
from .. import theme
from .page import ReportPage


def text_page(title: str, sections: Sequence[Section], parent: QWidget) -> ReportPage:
    view = QTextBrowser(parent)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setMinimumSize(240, 120)  # First shown any smaller, it would scroll past its heading.
    view.setWordWrapMode(QTextOption.WrapMode.WordWrap)
    view.document().setDocumentMargin(12)
    view.document().setDefaultStyleSheet(theme.report_style())
    view.setHtml(sections_html(sections))
    return saved_as_html(view, title, sections)


def saved_as_html(view: QWidget, title: str, sections: Sequence[Section]) -> ReportPage:
    reports = {title: Report(tuple(sections))}
    return ReportPage(
        view,
        {".html": "HTML"},
        lambda path: partial(save_page, title, reports, path, is_whole=True),
    )
