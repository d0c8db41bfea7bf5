"""A whole report. Each of its pages is made when it is first shown."""

import threading
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QHBoxLayout,
    QMenu,
    QStackedWidget,
    QTabBar,
    QVBoxLayout,
    QWidget,
)

from ...core.errors import FlowError
from ...core.report import Heading, Report, Section
from ...core.text import shortened, tr
from ...engine.storage import refuse_overwriting
from .. import theme
from ..tasks import Task
from ..widgets import ask_where_to_save, complain, flat_button
from .origin import Origin
from .page import ReportPage
from .paging import pages_of
from .tables import GridModel, TableView


class ReportView(QWidget):
    def __init__(self, title: str, report: Report, origin: Origin | None, parent: QWidget) -> None:
        """Without an `origin`, it can neither generate nodes nor explain records."""
        super().__init__(parent)
        self.title, self.report, self._origin = title, report, origin
        self._makers, self._pages = list(pages_of(report)), dict[int, ReportPage]()
        self._saving, self._explaining = Task(self), Task(self)
        for task in (self._saving, self._explaining):
            task.failed.connect(lambda error: complain(error, self))
        self.tabs, self._stack = (
            QTabBar(self, expanding=False, drawBase=False),
            QStackedWidget(self),
        )
        for name, _ in self._makers:
            self.tabs.addTab(theme.literal(shortened(name, 30)))
        self.tabs.currentChanged.connect(self._turn)
        self.generate_menu = QMenu(self)
        self.generate_menu.aboutToShow.connect(self._offer_generators)
        self.generate_button = flat_button(tr("Generate"), "mdi6.creation", self)
        self.generate_button.setMenu(self.generate_menu)
        self.explain_button = flat_button(
            tr("Explain"), "mdi6.help-rhombus-outline", self, self._explain
        )
        self.explain_button.setToolTip(tr("Show the working behind the selected record's score"))
        self.save_button = flat_button("", "mdi6.download-outline", self, self._save)
        self.save_button.setToolTip(tr("Save this page"))
        self.window_button = flat_button(
            "", "mdi6.open-in-new", self, lambda: open_report(title, report, origin, self.window())
        )
        self.window_button.setToolTip(tr("Open in a window"))
        tools = QHBoxLayout()
        tools.addWidget(self.tabs, 1)
        for button in (
            self.explain_button,
            self.generate_button,
            self.save_button,
            self.window_button,
        ):
            tools.addWidget(button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(tools)
        layout.addWidget(self._stack, 1)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._turn()

    @property
    def page(self) -> ReportPage:
        place = self.tabs.currentIndex()
        if place not in self._pages:
            self._pages[place] = self._makers[place][1](self._stack)
            self._stack.addWidget(self._pages[place].widget)
        return self._pages[place]

    @property
    def _live_origin(self) -> Origin | None:
        """None once its node has been deleted, or its stream closed."""
        return self._origin if self._origin and self._origin.exists else None

    def _turn(self) -> None:
        if not self._makers:
            return
        self._stack.setCurrentWidget(widget := self.page.widget)
        origin = self._live_origin
        self.generate_button.setVisible(
            bool(origin and (self.report.generators or self.page.generators()))
        )
        has_records = isinstance(widget, TableView) and not isinstance(widget.records, GridModel)
        self.explain_button.setVisible(bool(has_records and origin and origin.models()))

    def _offer_generators(self) -> None:
        self.generate_menu.clear()
        origin, selection = self._live_origin, self.page.selection()
        if origin is None:
            return
        for generator in (*self.page.generators(), *self.report.generators):
            action = self.generate_menu.addAction(theme.literal(generator.title))
            action.setEnabled(bool(selection) or not generator.needs_selection)
            action.triggered.connect(lambda _=False, own=generator: origin.generate(own, selection))

    def _explain(self) -> None:
        view, origin = self.page.widget, self._live_origin
        if not isinstance(view, TableView) or origin is None or not view.records.rowCount():
            return
        if not origin.document.finished(origin.node):
            complain(
                FlowError(tr("Out of date: the stream has changed since."), tr("Run it again.")),
                self,
            )
            return
        table, row = view.records.table, view.records.row_at(max(view.currentIndex().row(), 0))
        models = [
            (origin.document.title_of(node), model) for node, model in origin.models().items()
        ]

        def working(stop: threading.Event) -> Report:
            sections: list[Section] = []
            for title, model in models:
                sections += [Heading(title), *model.working(table, row).sections]
            return Report(tuple(sections))

        title = tr("Record {number:,}", number=row + 1)
        self._explaining.start(
            working, lambda report: open_report(title, report, None, self.window())
        )

    def _save(self) -> None:
        page, origin = self.page, self._live_origin
        folder = origin.document.stream.folder if origin else Path.cwd()
        start = folder / f"{origin.node if origin else 'result'}{next(iter(page.formats))}"
        if not (path := ask_where_to_save(tr("Save this page"), start, page.formats, self)):
            return
        try:
            if origin:
                refuse_overwriting(
                    origin.document.stream, path, origin.document.engine.registry, itself_too=True
                )
            if work := page.saver(path):
                self._saving.start(lambda stop: work(), lambda result: None)
        except FlowError as error:
            complain(error, self)


def open_report(title: str, report: Report, origin: Origin | None, parent: QWidget) -> None:
    window = QDialog(parent, Qt.WindowType.Window)
    window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    window.setWindowTitle(title)
    view = ReportView(title, report, origin, window)
    view.window_button.hide()
    layout = QVBoxLayout(window)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.addWidget(view)
    window.resize(window.screen().availableSize() * 0.72)
    window.show()
