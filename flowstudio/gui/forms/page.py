"""The part of a dialog that edits a node's settings. A custom page extends `Page`."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ...core.errors import FlowError
from ...core.fields import Role
from ...core.model import Signature
from ...core.node import AnyNode
from ...core.schema import Schema
from ...engine.storage import complete_settings
from ...engine.survey import Survey
from ...stream.document import NodeEntry
from .preview import Presenter


@dataclass(frozen=True)
class Subject:
    """What a page is about."""

    node: AnyNode
    settings: Mapping[str, Any]
    """As JSON, with defaults filled in. A value may be invalid, or hold a `${parameter}`."""
    schemas: tuple[Schema | None, ...]
    """Of the node's inputs. One that is faulty, or still being read, is None."""
    folder: Path
    classes: tuple[str, ...] = ()
    """Of the target, where they are known."""
    parameters: tuple[str, ...] = ()

    @property
    def schema(self) -> Schema | None:
        return self.schemas[0] if self.schemas else None


def subject_of(entry: NodeEntry, survey: Survey, kind: AnyNode) -> Subject:
    stream, promised = survey.stream, survey.states[entry.id].description
    schema = survey.input_schema(entry.id) or Schema()
    fields = [field for field in schema if field.is_predicted] + schema.with_role(Role.TARGET)
    classes = next((field.values for field in fields if field.values), ())
    return Subject(
        kind,
        complete_settings(kind, entry, stream),
        survey.input_schemas(entry.id),
        stream.folder,
        promised.target.categories if isinstance(promised, Signature) else classes,
        tuple(stream.parameters),
    )


class Page(QWidget):
    changed = Signal()
    reading_asked = Signal()
    """Read the inputs in full. The page is made anew if their fields then differ."""
    presenter: Presenter | None = None
    """With one, the dialog previews each change at once, and shows what this makes of it."""

    def __init__(self, subject: Subject, parent: QWidget) -> None:
        super().__init__(parent)
        self.subject = subject

    def values(self) -> dict[str, Any]:
        """The settings as JSON. Whatever the user has not touched must come back as it was."""
        raise NotImplementedError

    def show_fault(self, error: FlowError | None) -> None:
        """Mark its place, beside the message that the dialog shows."""


class Editor(QWidget):
    edited = Signal(object)
    """The new value, as JSON."""
    faulted = Signal(object)
    """The node's fault, or None."""

    def __init__(self, control: QWidget, parent: QWidget) -> None:
        super().__init__(parent)
        self.control = control
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.addWidget(control, 1)
        self.setFocusProxy(control)
