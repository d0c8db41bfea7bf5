"""A node's result under the settings that its dialog has now, without applying them."""

import threading
from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout, QWidget

from ...core.errors import FlowError, NodeError
from ...core.node import SourceNode
from ...core.report import Report
from ...core.text import shortened, tr
from ...engine import runner
from ...engine.binding import bind
from ...engine.engine import Engine
from ...engine.outcome import Outcome
from ...engine.planner import Request
from ...engine.previewing import first_records
from ...stream.document import Stream
from ..tasks import Task
from ..viewers.report import ReportView
from ..widgets import flat_button, plain_label

#: From the outcome of running a node and its inputs, and the node's id. It runs on a worker.
Presenter = Callable[[Outcome, str], Report]

_NOTES_SHOWN = 3


def own_report(outcome: Outcome, node: str) -> Report:
    return outcome.reports[node]


class Preview(QWidget):
    ended = Signal()

    def __init__(self, engine: Engine, parent: QWidget) -> None:
        super().__init__(parent)
        self._engine, self._task = engine, Task(self)
        self._task.failed.connect(self._fail)
        self.view: ReportView | None = None
        self.remarks = plain_label("", "help", self)
        self._busy = QWidget(self)
        row = QHBoxLayout(self._busy)
        row.addWidget(bar := QProgressBar(self._busy, maximum=0, textVisible=False), 1)
        bar.setFixedHeight(5)
        row.addWidget(flat_button(tr("Stop"), "mdi6.stop", self._busy, self._stop))
        self._busy.hide()
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(8, 0, 0, 0)
        self._layout.addWidget(self.remarks, 0, Qt.AlignmentFlag.AlignTop)
        self._layout.addWidget(self._busy, 0, Qt.AlignmentFlag.AlignTop)
        self._layout.addStretch()

    def start(self, stream: Stream, node: str, present: Presenter) -> None:
        engine = self._engine
        request = Request([node] if present is own_report else [node, *stream.inputs_of(node)])

        def work(stop: threading.Event) -> tuple[Report, list[str]]:
            first = first_records(stream, engine, node) if present is own_report else None
            outcome = first or runner.run(stream, engine, request, stop=stop)
            binding = bind(stream.nodes[node], stream, engine.registry)
            detected = (
                binding.node.detected(binding.settings)
                if isinstance(binding.node, SourceNode)
                else ""
            )
            return present(outcome, node), [detected, *outcome.notes.get(node, ())]

        self._busy.show()
        self._task.start(work, lambda result: self._show(*result))

    def clear(self) -> None:
        self._task.stop()
        self._show(None, [tr("The preview appears here when the settings are complete.")])

    def _stop(self) -> None:
        self._task.stop()
        self._show(None, [tr("Stopped.")])

    def _fail(self, error: FlowError) -> None:
        self._show(None, [str(error.error if isinstance(error, NodeError) else error)])

    def _show(self, report: Report | None, remarks: list[str]) -> None:
        self._busy.hide()
        self.remarks.setText(
            "\n".join([shortened(text, 240) for text in remarks if text][:_NOTES_SHOWN])
        )
        self.remarks.setVisible(bool(self.remarks.text()))
        if self.view:
            self.view.hide()
            self.view.deleteLater()
        self.view = ReportView(tr("Preview"), report, None, self) if report else None
        if self.view:
            self._layout.insertWidget(2, self.view, 1000)
            self.ended.emit()
