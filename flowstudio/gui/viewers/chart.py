"""A chart that follows the size of its window, and can be saved as an image."""

from pathlib import Path

from matplotlib.backends.backend_qtagg import FigureCanvasQTAgg
from matplotlib.figure import Figure
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QFileDialog,
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ...core.charts import Chart
from ...core.errors import FlowError
from ...core.text import tr
from ...render.figure import columns_for, draw, save_chart, size_of, without_font_warnings
from .. import theme

_DOTS_AN_INCH = 96
#: The chart may be squeezed to this share of its height before it scrolls.
_SQUEEZE = 0.62


class _Canvas(FigureCanvasQTAgg):
    def __init__(self, chart: Chart) -> None:
        super().__init__(Figure(dpi=_DOTS_AN_INCH))
        self._chart, self._drawn_for = chart, 0

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        columns = columns_for(self._chart, self.width() / _DOTS_AN_INCH)
        self.setMinimumHeight(round(size_of(self._chart, columns)[1] * _DOTS_AN_INCH * _SQUEEZE))

    def draw(self) -> None:
        if self._drawn_for != self.width():
            self._drawn_for = self.width()
            draw(self._chart, self.figure, columns_for(self._chart, self.width() / _DOTS_AN_INCH))
        with without_font_warnings():
            super().draw()


class ChartView(QWidget):
    def __init__(self, chart: Chart, parent: QWidget) -> None:
        super().__init__(parent)
        self._chart = chart
        area = QScrollArea(self, widgetResizable=True)
        area.setFrameShape(QFrame.Shape.NoFrame)
        self.canvas = _Canvas(chart)
        area.setWidget(self.canvas)
        self.save_button = QToolButton(self)
        self.save_button.setText(tr("Save image"))
        self.save_button.setIcon(theme.icon("mdi6.image-outline"))
        self.save_button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.save_button.setAutoRaise(True)
        self.save_button.clicked.connect(self._save)
        self.problem = QLabel(self, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self.problem.setObjectName("problem")
        tools = QHBoxLayout()
        tools.addWidget(self.problem, 1)
        tools.addWidget(self.save_button)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(tools)
        layout.addWidget(area, 1)

    def _save(self) -> None:
        name, kind = QFileDialog.getSaveFileName(
            self, tr("Save image"), "chart.png", "PNG (*.png);;SVG (*.svg)"
        )
        if not name:
            return
        # The dialog asked about replacing the name as typed, and no other.
        suffixed = Path(name + (".svg" if "svg" in kind else ".png"))
        try:
            save_chart(
                self._chart, Path(name) if Path(name).suffix or suffixed.exists() else suffixed
            )
            self.problem.clear()
        except FlowError as error:
            self.problem.setText(str(error))
