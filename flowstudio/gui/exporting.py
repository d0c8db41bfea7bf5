"""Taking a nugget's model out of the studio."""

import threading
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLineEdit,
    QVBoxLayout,
)

from ..core.errors import FlowError
from ..core.files import writing
from ..core.text import tr
from ..engine.storage import refuse_overwriting
from ..stream.document import Stream
from .document import Document
from .tasks import Task
from .widgets import ask_where_to_save, plain_label
from .workspace import Workspace

_Button = QDialogButtonBox.StandardButton


def extracting(document: Document, nugget: str) -> Callable[[threading.Event], Stream]:
    """Work for a task: the nugget's scoring stream."""
    from ..exporting import scoring_stream

    stream, engine = document.stream, document.engine
    return lambda stop: scoring_stream(stream, engine, nugget)


class ExportDialog(QDialog):
    """It asks for a file only once the model has proved exportable."""

    def __init__(self, space: Workspace, nugget: str) -> None:
        from ..exporting import DEFAULT_TABLE

        super().__init__(space)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Export the model"))
        self._space, self._nugget, self._task = space, nugget, Task(self)
        self.format = QComboBox(self)
        for name, title in (("pmml", "PMML 4.4"), ("sql", "SQL"), ("rules", tr("Rules as text"))):
            self.format.addItem(title, name)
        self.table = QLineEdit(DEFAULT_TABLE, self)
        self.plain = QCheckBox(tr("Just the tree: no prediction where a value is missing"), self)
        self.prepared = QCheckBox(tr("Score prepared fields, as they reach the nugget"), self)
        self.about, self.problem = plain_label("", "help", self), plain_label("", "problem", self)
        self.buttons = QDialogButtonBox(_Button.Save | _Button.Cancel, self)
        self._arrange()
        self.buttons.accepted.connect(self._export)
        self.buttons.rejected.connect(self.reject)
        self.finished.connect(self._task.stop)
        self.format.currentIndexChanged.connect(self._update)
        self.prepared.toggled.connect(self._update)
        self._task.failed.connect(self._explain)
        self._update()

    def _arrange(self) -> None:
        self._form = form = QFormLayout()
        form.addRow(tr("Format"), self.format)
        form.addRow("", self.about)
        form.addRow(tr("Table"), self.table)
        form.addRow("", self.plain)
        form.addRow("", self.prepared)
        layout = QVBoxLayout(self)
        layout.addLayout(form)
        layout.addWidget(self.problem)
        layout.addStretch()
        layout.addWidget(self.buttons)
        self.resize(540, 260)

    def _update(self) -> None:
        form, model = self.format.currentData(), self._space.document.model_of(self._nugget)
        is_tree = model is not None and model.kind == "tree"
        self._form.setRowVisible(self.table, form == "sql")
        self._form.setRowVisible(self.plain, form != "rules" and is_tree)
        self._form.setRowVisible(self.prepared, form != "rules")
        if form == "rules":
            self.about.setText(tr("One line for each rule, for people to read."))
        elif self.prepared.isChecked():
            self.about.setText(tr("It holds the model alone, without the nodes above the nugget."))
        else:
            self.about.setText(tr("It scores the source's fields, with bins and fills built in."))
        self.problem.clear()

    def _set_busy(self, is_busy: bool) -> None:
        self.buttons.button(_Button.Save).setEnabled(not is_busy)
        self.format.setEnabled(not is_busy)

    def _explain(self, error: FlowError) -> None:
        self._set_busy(False)
        self.problem.setText(str(error))

    def _export(self) -> None:
        from ..exporting import export_model

        document, nugget, form = self._space.document, self._nugget, self.format.currentData()
        stream, engine, table = document.stream, document.engine, self.table.text().strip()
        plain, prepared = self.plain.isChecked(), self.prepared.isChecked()
        self.problem.clear()
        self._set_busy(True)
        self._task.start(
            lambda stop: export_model(
                stream, engine, nugget, form, table=table, plain=plain, prepared=prepared
            ),
            self._save,
        )

    def _save(self, text: str) -> None:
        from ..exporting import FORMATS

        document, suffix = self._space.document, FORMATS[self.format.currentData()]
        stream, registry = document.stream, document.engine.registry
        start = (document.path or stream.folder / "model").with_suffix(suffix)
        kinds = {suffix: self.format.currentText()}
        if (path := ask_where_to_save(self.windowTitle(), start, kinds, self)) is None:
            self._set_busy(False)
            return

        def write(stop: threading.Event) -> Path:
            refuse_overwriting(stream, path, registry, itself_too=True)
            with writing(path) as file:
                file.write(text.encode())
            return path

        self._task.start(write, self._finish)

    def _finish(self, path: Path) -> None:
        self._space.log.success(tr("Wrote the model to '{path}'.", path=path))
        self.accept()
