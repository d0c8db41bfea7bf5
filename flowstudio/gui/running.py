"""Starts runs, and sends what they report to the document, the results and the log."""

import time
from collections.abc import Mapping, Sequence
from typing import Any

from PySide6.QtCore import QObject, Qt, Signal, Slot
from PySide6.QtWidgets import QWidget

from ..core.context import Advice
from ..core.errors import NodeError
from ..core.node import NUGGET, BuilderNode
from ..core.report import Report
from ..core.text import tr
from ..engine.events import Event, Noted, Reported, Trained
from ..engine.planner import Request
from . import editing
from .bridge import Bridge, Ended
from .document import Document
from .log import Log
from .managers import Made
from .results import Results
from .widgets import choose


class Running(QObject):
    made = Signal(object)

    def __init__(self, document: Document, results: Results, log: Log, parent: QWidget) -> None:
        super().__init__(parent)
        self._document, self._results, self._log = document, results, log
        self._began, self._window = 0.0, parent
        self._trained: Trained | None = None
        self.bridge = Bridge(document.engine, self)
        self.bridge.happened.connect(self._follow)
        self.bridge.ended.connect(self._conclude)
        log.advice_taken.connect(self._try_settings, Qt.ConnectionType.QueuedConnection)

    def run_all(self) -> None:
        """Builders whose settings have changed train again. For other data, the user decides."""
        survey, stream = self._document.survey, self._document.stream
        if survey.is_waiting:
            self._document.changed.connect(self.run_all, Qt.ConnectionType.SingleShotConnection)
            return
        changed = {node for node in stream.models if survey.is_out_of_date(node, by_files=False)}
        retrain: bool | None = False
        if any(survey.is_out_of_date(node) for node in stream.models.keys() - changed):
            text = tr("The data has changed since the stream's models were trained.")
            retrain = choose(text, tr("Train them again"), tr("Score with them"), self._window)
        if retrain is not None:
            learners = {stream.nodes[node].builder or node for node in changed}
            self._start(Request(retrain=retrain, also=sorted(learners)))

    def retrain_all(self) -> None:
        self._start(Request(retrain=True))

    def run_nodes(self, nodes: Sequence[str]) -> None:
        self._start(Request(nodes))

    @Slot(str, object)
    def _try_settings(self, node: str, settings: Mapping[str, Any]) -> None:
        if entry := self._document.stream.nodes.get(node):
            editing.configure(
                self._document, node, {**entry.settings, **settings}, entry.label or ""
            )
            self.run_nodes([node])

    def _start(self, request: Request) -> None:
        if not self.bridge.is_running:
            self._log.clear()
            self._began = time.monotonic()
            self.bridge.start(self._document.stream, request)

    @Slot(object)
    def _follow(self, event: Event) -> None:
        document = self._document
        document.follow(event)
        title = document.title_of(event.node) if event.node in document.stream.nodes else event.node
        match event:
            case Noted(node, text):
                self._log.note(f"{title}: {text}", node)
                if isinstance(text, Advice):
                    self._log.offer(text, node)
            case Reported(node, report):
                self._results.show_report(node, title, report)
                self._hand_on(node, title, report)
            case Trained():
                self._trained = event

    def _hand_on(self, node: str, title: str, report: Report) -> None:
        """A builder's report follows its model."""
        document, registry = self._document, self._document.engine.registry
        kind = registry.find(document.stream.nodes[node]) if node in document.stream.nodes else None
        title += f" ({document.path.stem})" if document.path else ""
        if isinstance(kind, BuilderNode) and self._trained:
            title = f"{report.data.get('target', '')}: {title}"
            self.made.emit(Made(title, registry.nodes[NUGGET], report, self._trained.model))
        elif kind and not kind.model_types:
            self.made.emit(Made(title, kind, report))

    @Slot(object)
    def _conclude(self, ended: Ended) -> None:
        error = ended.error
        if isinstance(error, NodeError):
            self._document.run_ended(error.node, error.error)
        else:
            self._document.run_ended()
        if error:
            self._log.error(str(error), error.node if isinstance(error, NodeError) else None)
        elif ended.was_stopped:
            self._log.note(tr("Stopped."))
        else:
            self._log.success(tr("Done in {time:.2f} s.", time=time.monotonic() - self._began))
