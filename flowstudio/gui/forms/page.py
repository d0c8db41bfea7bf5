"""The part of a dialog that edits a node's settings. A custom page extends `Page`."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ...core.node import AnyNode
from ...core.schema import Schema


@dataclass(frozen=True)
class Subject:
    """What a page is about."""

    node: AnyNode
    settings: Mapping[str, Any]
    """As JSON, with defaults filled in. A value may be invalid, or hold a `${parameter}`."""
    schema: Schema | None
    """Of the node's input. None while that is unconnected or faulty."""
    folder: Path
    classes: tuple[str, ...] = ()
    """Of the target, where they are known."""


class Page(QWidget):
    changed = Signal()

    def __init__(self, subject: Subject, parent: QWidget) -> None:
        super().__init__(parent)
        self.subject = subject

    def values(self) -> dict[str, Any]:
        """The settings as JSON. Whatever the user has not touched must come back as it was."""
        raise NotImplementedError


class Editor(QWidget):
    edited = Signal(object)
    """The new value, as JSON."""

    def __init__(self, control: QWidget, parent: QWidget) -> None:
        super().__init__(parent)
        self.control = control
        self.row = QHBoxLayout(self)
        self.row.setContentsMargins(0, 0, 0, 0)
        self.row.addWidget(control, 1)
        self.setFocusProxy(control)
