"""The latest report of each node, in tabs."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QTabBar, QTabWidget, QToolButton, QWidget

from ..core.report import Report
from ..core.text import tr
from . import theme
from .viewers.report import ReportView


class Results(QTabWidget):
    wants_attention = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.views: dict[str, ReportView] = {}

    def show_report(self, node: str, title: str, report: Report) -> None:
        place = self.indexOf(self.views[node]) if node in self.views else self.count()
        self._close_tab(place)
        view = self.views[node] = ReportView(report, self)
        self.setCurrentIndex(self.insertTab(place, view, theme.literal(title)))
        close = QToolButton(self)
        close.setObjectName("close")
        close.setIcon(theme.icon("mdi6.close", theme.LINK))
        close.setToolTip(tr("Close"))
        close.clicked.connect(lambda: self._close_tab(self.indexOf(view)))
        self.tabBar().setTabButton(place, QTabBar.ButtonPosition.RightSide, close)
        self.wants_attention.emit()

    def mark_stale(self, is_current: Callable[[str], object]) -> None:
        stale = theme.icon("mdi6.clock", theme.ATTENTION)
        for node, view in self.views.items():
            place, is_stale = self.indexOf(view), not is_current(node)
            self.setTabIcon(place, stale if is_stale else QIcon())
            self.setTabToolTip(place, tr("Out of date: the stream has changed since.") * is_stale)

    def close_all(self) -> None:
        while self.count():
            self._close_tab(0)

    def _close_tab(self, place: int) -> None:
        if view := self.widget(place):
            self.views = {node: other for node, other in self.views.items() if other is not view}
            self.removeTab(place)
            view.deleteLater()
