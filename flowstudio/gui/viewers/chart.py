"""A chart that follows the size of its window. It is drawn off the GUI thread."""

import threading
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPixmap, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QScrollArea, QWidget

from ...core.charts import Chart
from ...core.text import tr
from .. import theme
from ..images import IMAGE_FORMATS
from ..tasks import Task
from .page import ReportPage

_PAUSE = 80


class ChartView(QScrollArea):
    def __init__(self, chart: Chart, parent: QWidget) -> None:
        super().__init__(parent, widgetResizable=True)
        self._chart = chart
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.picture = QLabel(
            tr("Drawing..."),
            self,
            alignment=Qt.AlignmentFlag.AlignCenter,
            textFormat=Qt.TextFormat.PlainText,
        )
        self.picture.setMinimumWidth(1)
        self.setWidget(self.picture)
        self._task = Task(self)
        self._task.failed.connect(lambda error: self.picture.setText(str(error)))
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._draw)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._pause.start(0 if self.picture.pixmap().isNull() else _PAUSE)

    def _draw(self) -> None:
        chart, size, ratio = self._chart, self.viewport().size(), self.devicePixelRatioF()
        colours = theme.PAPER, theme.INK, theme.MUTED, theme.LINE

        def draw(stop: threading.Event) -> QImage:
            from ...render.figure import Look, pixels_of

            pixels = pixels_of(chart, size.width(), size.height(), ratio, Look(*colours))
            height, width, _ = pixels.shape
            return QImage(pixels.data, width, height, QImage.Format.Format_RGBA8888).copy()

        def show(image: QImage) -> None:
            image.setDevicePixelRatio(ratio)
            self.picture.setPixmap(QPixmap.fromImage(image))

        self._task.start(draw, show)


def chart_page(chart: Chart, parent: QWidget) -> ReportPage:
    return ReportPage(
        ChartView(chart, parent), IMAGE_FORMATS, lambda path: partial(_save, chart, path)
    )


def _save(chart: Chart, path: Path) -> None:
    from ...render.figure import save_chart

    save_chart(chart, path)
