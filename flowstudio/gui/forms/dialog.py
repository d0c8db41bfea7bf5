"""The frame of every node's dialog."""

import importlib
import sys
import threading
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSplitter,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from ...core.errors import FlowError, SettingsError
from ...core.node import NUGGET, AnyNode, SourceNode
from ...core.report import Report
from ...core.text import tr, translate
from ...engine.binding import parsed
from ...engine.planner import Request, plan
from ...render.catalogue import help_report
from ...stream import edits
from ...stream.document import Stream
from .. import editing
from ..canvas.shapes import badge_icon
from ..document import Document
from ..tasks import Task
from ..viewers.origin import Origin
from ..viewers.report import ReportView, open_report
from ..widgets import plain_label
from .generated import GeneratedPage
from .page import Page, subject_of
from .preview import Preview, own_report

_Button = QDialogButtonBox.StandardButton
_TYPING_PAUSE = 250
_LEAST_SIZE, _PREVIEW_WIDTH, _FRAME_HEIGHT = QSize(580, 290), 560, 190


def page_type(node: AnyNode) -> type[Page]:
    """The module is named by the installed node's class, never by a stream."""
    if node.page is None:
        return GeneratedPage
    module, _, name = node.page.partition(":")
    package = sys.modules[type(node).__module__].__package__
    page: type[Page] = getattr(importlib.import_module(module, package), name)
    return page


class NodeDialog(QDialog):
    run_asked = Signal()

    def __init__(self, document: Document, node: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._document, self._node = document, node
        entry = document.stream.nodes[node]
        self._kind = document.engine.registry.node_for(entry)
        self.setWindowTitle(f"{document.title_of(node)} ({node})")
        self.label = QLineEdit(entry.label or "", self, placeholderText=translate(self._kind.title))
        self.problem = plain_label("", "problem", self)
        self.problem.hide()
        self._holder = QScrollArea(self, widgetResizable=True)
        self._holder.setFrameShape(QFrame.Shape.NoFrame)
        self.preview = Preview(document.engine, self)
        self.preview.ended.connect(document.refresh)
        self._checking, self._reporting = Task(self), Task(self)
        self._checking.failed.connect(self._say)
        self._reporting.failed.connect(self._say)
        self._size, self.tabs = QSize(), QTabWidget(self, tabBarAutoHide=True)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._look_again)
        self._show_page(entry.settings)
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addLayout(self._heading())
        layout.addWidget(self._body(), 1)
        layout.addWidget(self.problem)
        layout.addWidget(self._buttons())
        self.page.setFocus()
        self._applied = self.page.values()
        document.changed.connect(self._follow_fields)

    def apply(self) -> bool:
        """Settings that are invalid in themselves are refused. Other faults can wait."""
        self.setFocus()  # A cell that is being edited gives up its value with the focus.
        values, stream = self.page.values(), self._document.stream
        try:
            parsed(self._kind, values, stream.parameters)
        except SettingsError as error:
            self._say(error)
            return False
        written = stream.nodes[self._node].settings
        is_untouched = values == self._applied and written.keys() <= values.keys()
        label = self.label.text().strip()
        editing.configure(self._document, self._node, written if is_untouched else values, label)
        self._applied = values
        return True

    def accept(self) -> None:
        if self.apply():
            super().accept()

    @property
    def _is_live(self) -> bool:
        """Whether it previews by itself. A database source waits for a click."""
        is_file = isinstance(self._kind, SourceNode) and not self._kind.is_remote
        return is_file or self.page.presenter is not None

    def _heading(self) -> QHBoxLayout:
        badge = QLabel(self, pixmap=badge_icon(self._kind).pixmap(48, 48))
        texts = QVBoxLayout()
        name = QHBoxLayout()
        name.addWidget(QLabel(tr("Name"), self))
        name.addWidget(self.label)
        texts.addLayout(name)
        texts.addWidget(plain_label(translate(self._kind.help).replace("\n\n", " "), "help", self))
        heading = QHBoxLayout()
        heading.setSpacing(12)
        heading.addWidget(badge, 0, Qt.AlignmentFlag.AlignTop)
        heading.addLayout(texts, 1)
        return heading

    def _body(self) -> QWidget:
        self._sides = QSplitter(self, childrenCollapsible=False, handleWidth=1)
        self._sides.addWidget(self._holder)
        self._sides.addWidget(self.preview)
        self.preview.hide()
        wanted = self.page.sizeHint()
        self._grow((wanted + QSize(44, _FRAME_HEIGHT)).expandedTo(_LEAST_SIZE))
        if self._is_live:
            self._open_preview()
        self.tabs.addTab(self._sides, tr("Settings"))
        self.tabs.setDocumentMode(True)
        model = self._document.model_of(self._node)
        if model and not self._document.survey.states[self._node].needs_no_model:
            self._reporting.start(lambda stop: model.report(), self._show_model)
            self._grow(QSize(940, 680))
        return self.tabs

    def _show_model(self, report: Report) -> None:
        origin, is_first = Origin(self._document, self._node), self._kind.id == NUGGET
        self.model_view = ReportView(self._document.title_of(self._node), report, origin, self)
        self.tabs.insertTab(0 if is_first else 1, self.model_view, tr("Model"))
        self.tabs.setCurrentIndex(0)

    def _grow(self, size: QSize) -> None:
        self._size = size.expandedTo(self._size).boundedTo(self.screen().availableSize() * 0.9)
        self.resize(self._size)

    def _buttons(self) -> QDialogButtonBox:
        shown = _Button.Ok | _Button.Cancel | _Button.Apply | _Button.Reset | _Button.Help
        self.buttons = box = QDialogButtonBox(shown, self)
        box.accepted.connect(self.accept)
        box.rejected.connect(self.reject)
        title = translate(self._kind.title)
        box.helpRequested.connect(lambda: open_report(title, help_report(self._kind), None, self))
        box.button(_Button.Apply).clicked.connect(self.apply)
        box.button(_Button.Reset).clicked.connect(lambda: self._show_page({}))
        self.preview_button = box.addButton(tr("Preview"), QDialogButtonBox.ButtonRole.ActionRole)
        self.preview_button.clicked.connect(self._preview)
        self.preview_button.setVisible(self._kind.has_output and not self._is_live)
        self.run_button = box.addButton(tr("Run"), QDialogButtonBox.ButtonRole.ActionRole)
        self.run_button.clicked.connect(self._run)
        self.run_button.setVisible(not self._kind.has_output or bool(self._kind.model_types))
        box.button(_Button.Ok).setDefault(True)
        return box

    def _run(self) -> None:
        if self.apply():
            self.run_asked.emit()
            super().accept()

    def _trial(self) -> Stream:
        return edits.change_node(self._document.stream, self._node, settings=self.page.values())

    def _open_preview(self) -> None:
        if self.preview.isHidden():
            self.preview.show()
            width = self._size.width()
            self._grow(QSize(width + _PREVIEW_WIDTH, 520))
            self._sides.setSizes([min(width, self._size.width() * 3 // 5) - 40, _PREVIEW_WIDTH])

    def _preview(self) -> None:
        self._open_preview()
        self.tabs.setCurrentWidget(self._sides)
        self.preview.start(self._trial(), self._node, self.page.presenter or own_report)

    def _show_page(self, settings: Mapping[str, Any]) -> None:
        entry = replace(self._document.stream.nodes[self._node], settings=settings)
        self.page = page_type(self._kind)(
            subject_of(entry, self._document.survey, self._kind), self._holder
        )
        self.page.changed.connect(self._pause.start)
        self.page.reading_asked.connect(self._read_input)
        self._holder.setWidget(self.page)
        self._look_again()

    def _read_input(self) -> None:
        self._reporting.start(
            self._document.reading_inputs(self._node), lambda outcome: self._document.refresh()
        )

    def _follow_fields(self) -> None:
        """They become known as a source is read."""
        survey = self._document.survey
        if (
            self._node in survey.states
            and survey.input_schemas(self._node) != self.page.subject.schemas
        ):
            self._show_page(self.page.values())

    def _look_again(self) -> None:
        stream, engine, node = self._trial(), self._document.engine, self._node

        def check(stop: threading.Event) -> None:
            if fault := plan(stream, engine, Request()).survey.states[node].fault:
                raise fault

        self._checking.start(check, lambda result: self._accept_settings())

    def _accept_settings(self) -> None:
        self._say(None)
        if self._is_live:
            self.preview.start(self._trial(), self._node, self.page.presenter or own_report)

    def _say(self, error: FlowError | None) -> None:
        self.problem.setText(str(error or ""))
        self.problem.setVisible(error is not None)
        self.page.show_fault(error)
        if error and self._is_live:
            self.preview.clear()
