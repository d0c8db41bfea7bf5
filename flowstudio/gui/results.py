"""The latest report of each node, in tabs."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTabWidget, QWidget

from ..core.report import Report
from ..core.text import tr
from . import theme
from .document import Document
from .viewers.origin import Origin
from .viewers.report import ReportView
from .widgets import add_close_button


class Results(QTabWidget):
    wants_attention = Signal()

    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self._document = document
        self.views: dict[str, ReportView] = {}

    def show_report(self, node: str, title: str, report: Report) -> None:
        place = self.indexOf(self.views[node]) if node in self.views else self.count()
        self._close_tab(place)
        view = self.views[node] = ReportView(title, report, Origin(self._document, node), self)
        self.setCurrentIndex(self.insertTab(place, view, theme.literal(title)))
        add_close_button(self, place, lambda: self._close_tab(self.indexOf(view)))
        self.wants_attention.emit()

    def mark_stale(self) -> None:
        stale = theme.icon("mdi6.clock", theme.ATTENTION)
        for node, view in self.views.items():
            place, is_stale = self.indexOf(view), not self._document.finished(node)
            self.setTabIcon(place, stale if is_stale else QIcon())
            self.setTabToolTip(place, tr("Out of date: the stream has changed since.") * is_stale)

    def restyle(self) -> None:
        current = self.currentIndex()
        for node, view in list(self.views.items()):
            self.show_report(node, view.title, view.report)
        self.setCurrentIndex(current)
        self.mark_stale()

    def close_all(self) -> None:
        while self.count():
            self._close_tab(0)

    def _close_tab(self, place: int) -> None:
        if view := self.widget(place):
            self.views = {node: other for node, other in self.views.items() if other is not view}
            self.removeTab(place)
            view.deleteLater()
