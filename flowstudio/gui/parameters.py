"""The dialog of a stream's parameters."""

import json

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QVBoxLayout, QWidget

from ..core.text import tr
from ..engine.overrides import as_typed
from ..formats.database import holds_password
from ..stream.document import Parameter
from . import editing
from .document import Document
from .forms.rows import Column, RowsTable
from .widgets import plain_label


class ParametersDialog(QDialog):
    def __init__(self, document: Document, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Parameters"))
        self._document = document
        rows = [[name, _text(value)] for name, value in document.stream.parameters.items()]
        self.table = RowsTable([Column(tr("Name")), Column(tr("Value"))], rows, self)
        self.problem = plain_label("", "problem", self)
        about = tr(
            "Write ${{name}} in any setting to use one. "
            "A run from the command line can change it with -P."
        )
        button = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(button.Ok | button.Cancel, self)
        self.buttons.accepted.connect(self.accept)
        self.buttons.rejected.connect(self.reject)
        layout = QVBoxLayout(self)
        for widget in (plain_label(about, "help", self), self.table, self.problem, self.buttons):
            layout.addWidget(widget)
        self.resize(560, 320)

    def accept(self) -> None:
        self.setFocus()  # A cell that is being edited gives up its value with the focus.
        rows, old = self.table.rows(), self._document.stream.parameters
        names = [str(name).strip() for name, _ in rows]
        if not all(names) or len(set(names)) < len(names):
            self.problem.setText(tr("Give each parameter a name of its own."))
        elif any(holds_password(text) for _, text in rows):
            self.problem.setText(
                tr("A value holds a password, which would be saved with the stream.")
            )
        else:
            values = (
                _value(text, old.get(name)) for name, (_, text) in zip(names, rows, strict=True)
            )
            editing.set_parameters(self._document, dict(zip(names, values, strict=True)))
            super().accept()


def _text(value: Parameter) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _value(text: str, old: Parameter | None) -> Parameter:
    """An untouched value stays what it was."""
    return old if old is not None and _text(old) == text else as_typed(text)
