"""Starts runs, and sends what they report to the document, the results and the log."""

import time
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QObject, Qt, Slot

from ..core.context import Advice
from ..core.errors import NodeError
from ..core.text import tr
from ..engine.events import Event, Noted, Reported, Trained
from ..engine.planner import Request
from . import editing
from .bridge import Bridge, Ended
from .document import Document
from .log import Log
from .results import Results


class Running(QObject):
    def __init__(self, document: Document, results: Results, log: Log, parent: QObject) -> None:
        super().__init__(parent)
        self._document, self._results, self._log = document, results, log
        self._began = 0.0
        self.bridge = Bridge(document.engine, self)
        self.bridge.happened.connect(self._follow)
        self.bridge.ended.connect(self._conclude)
        log.advice_taken.connect(self._try_settings, Qt.ConnectionType.QueuedConnection)

    def run_all(self, ask_whether_to_retrain: Callable[[], bool | None]) -> None:
        """Builders whose settings have changed train again. For other data, the user decides."""
        survey, stream = self._document.survey, self._document.stream
        changed = {node for node in stream.models if survey.is_out_of_date(node, by_files=False)}
        retrain: bool | None = False
        if any(survey.is_out_of_date(node) for node in stream.models.keys() - changed):
            retrain = ask_whether_to_retrain()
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
            case Trained(node, _, stored):
                self._results.show_report(node, title, document.engine.model_of(stored).report())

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
