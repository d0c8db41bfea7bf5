"""The frame of every node's dialog."""

import importlib
import sys
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QScrollArea,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from ...core.errors import FlowError, SettingsError
from ...core.fields import Role
from ...core.model import Signature
from ...core.node import NUGGET, AnyNode
from ...core.schema import Schema
from ...core.text import tr, translate
from ...engine.binding import parsed
from ...engine.planner import Request, plan
from ...engine.storage import complete_settings
from ...stream import edits
from .. import editing
from ..canvas.shapes import badge_icon
from ..document import Document
from ..viewers.report import add_pages
from .generated import GeneratedPage
from .page import Page, Subject

_Button = QDialogButtonBox.StandardButton
_TYPING_PAUSE = 250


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
        self.problem = _plain_label("", "problem", self)
        self._holder = QScrollArea(self, widgetResizable=True)
        self._holder.setFrameShape(QFrame.Shape.NoFrame)
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE)
        self._pause.timeout.connect(self._show_problem)
        self._show_page(entry.settings)
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addLayout(self._heading())
        layout.addWidget(self._body(), 1)
        layout.addWidget(self.problem)
        layout.addWidget(self._buttons())
        self.page.setFocus()
        self._applied = self.page.values()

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
        editing.configure(
            self._document,
            self._node,
            written if is_untouched else values,
            self.label.text().strip(),
        )
        self._applied = values
        return True

    def accept(self) -> None:
        if self.apply():
            super().accept()

    def _heading(self) -> QHBoxLayout:
        badge = QLabel(self, pixmap=badge_icon(self._kind).pixmap(48, 48))
        texts = QVBoxLayout()
        name = QHBoxLayout()
        name.addWidget(QLabel(tr("Name"), self))
        name.addWidget(self.label)
        texts.addLayout(name)
        texts.addWidget(_plain_label(translate(self._kind.help).replace("\n\n", " "), "help", self))
        heading = QHBoxLayout()
        heading.setSpacing(12)
        heading.addWidget(badge, 0, Qt.AlignmentFlag.AlignTop)
        heading.addLayout(texts, 1)
        return heading

    def _body(self) -> QWidget:
        model = self._document.model_of(self._node)
        wanted = self.page.sizeHint()
        room = self.screen().availableSize() * 0.85
        if model is None:
            self.resize(
                min(max(wanted.width() + 40, 580), room.width()),
                min(wanted.height() + 230, room.height()),
            )
            return self._holder
        self.tabs = QTabWidget(self)
        add_pages(self.tabs, model.report())
        self.tabs.insertTab(
            self.tabs.count() * (self._kind.id == NUGGET), self._holder, tr("Settings")
        )
        self.tabs.setCurrentIndex(0)
        self.resize(min(860, room.width()), min(640, room.height()))
        return self.tabs

    def _buttons(self) -> QDialogButtonBox:
        self.buttons = QDialogButtonBox(
            _Button.Ok | _Button.Cancel | _Button.Apply | _Button.Reset, self
        )
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        self.buttons.button(_Button.Apply).clicked.connect(self.apply)
        self.buttons.button(_Button.Reset).clicked.connect(lambda: self._show_page({}))
        text = tr("Preview") if self._kind.has_output and not self._kind.model_types else tr("Run")
        self.run_button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        self.run_button.clicked.connect(self._run)
        self.buttons.button(_Button.Ok).setDefault(True)
        return self.buttons

    def _run(self) -> None:
        if self.apply():
            self.run_asked.emit()
            super().accept()

    def _show_page(self, settings: Mapping[str, Any]) -> None:
        stream = self._document.stream
        entry = replace(stream.nodes[self._node], settings=settings)
        subject = Subject(
            self._kind,
            complete_settings(self._kind, entry, stream),
            self._document.survey.input_schema(self._node),
            stream.folder,
            self._classes(),
        )
        self.page = page_type(self._kind)(subject, self._holder)
        self.page.changed.connect(self._pause.start)
        self._holder.setWidget(self.page)
        self._show_problem()

    def _classes(self) -> tuple[str, ...]:
        """Of a builder's target, or else of the first prediction or the target."""
        survey = self._document.survey
        promised = survey.states[self._node].description
        if isinstance(promised, Signature):
            return promised.target.categories
        schema = survey.input_schema(self._node) or Schema()
        fields = [field for field in schema if field.is_predicted] + schema.with_role(Role.TARGET)
        return next((field.values for field in fields if field.values), ())

    def _show_problem(self) -> None:
        stream = edits.change_node(self._document.stream, self._node, settings=self.page.values())
        self._say(plan(stream, self._document.engine, Request()).survey.states[self._node].fault)

    def _say(self, error: FlowError | None) -> None:
        self.problem.setText(str(error or ""))
        self.problem.setVisible(error is not None)


def _plain_label(text: str, style: str, parent: QWidget) -> QLabel:
    label = QLabel(text, parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setObjectName(style)
    return label
