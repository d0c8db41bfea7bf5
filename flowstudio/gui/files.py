"""New, open and save, with the questions that keep work from being lost."""

import traceback
from pathlib import Path

from PySide6.QtCore import QObject, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from ..core.errors import FlowError
from ..core.text import tr
from ..engine.storage import open_stream
from ..examples import copy_examples
from ..stream.document import Stream
from .bridge import Bridge
from .document import Document

_Button = QMessageBox.StandardButton


class Files(QObject):
    def __init__(self, document: Document, bridge: Bridge, window: QWidget) -> None:
        super().__init__(window)
        self._document, self._bridge, self._window = document, bridge, window

    def new(self) -> None:
        if self.may_discard():
            self._document.replace(Stream(), None)

    def open(self) -> None:
        self._choose_and_open(self._document.stream.folder)

    def open_example(self) -> None:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        folder = Path(documents) / "FlowStudio examples"
        try:
            copy_examples(folder)
        except FlowError as error:
            self._complain(error)
        else:
            self._choose_and_open(folder)

    def open_path(self, path: Path) -> None:
        if not self.may_discard():
            return
        try:
            self._document.replace(open_stream(path, self._document.engine.registry), path)
        except FlowError as error:
            self._complain(error)

    def save(self) -> bool:
        path = self._document.path
        return self._save_to(path) if path else self.save_as()

    def save_as(self) -> bool:
        start = self._document.path or self._document.stream.folder / "stream.json"
        name, _ = QFileDialog.getSaveFileName(
            self._window, tr("Save stream"), str(start), _filter()
        )
        if not name:
            return False
        # The dialog asked about replacing the name as typed, and no other.
        suffixed = Path(name + ".json")
        return self._save_to(
            Path(name) if name.lower().endswith(".json") or suffixed.exists() else suffixed
        )

    def may_discard(self) -> bool:
        """Ends any run, unless the user cancels."""
        if self._document.is_modified:
            box = self._box(QMessageBox.Icon.Question, tr("Save the changes to this stream?"))
            box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
            answer = box.exec()
            if answer == _Button.Cancel or (answer == _Button.Save and not self.save()):
                return False
        self._bridge.finish()
        return True

    def ask_whether_to_retrain(self) -> bool | None:
        """None if the user cancels."""
        text = tr("The data has changed since the stream's models were trained.")
        box = self._box(QMessageBox.Icon.Question, text)
        box.setStandardButtons(_Button.Yes | _Button.No | _Button.Cancel)
        box.button(_Button.Yes).setText(tr("Train them again"))
        box.button(_Button.No).setText(tr("Score with them"))
        box.setDefaultButton(_Button.No)
        answer = box.exec()
        return None if answer == _Button.Cancel else answer == _Button.Yes

    def report_unexpected(self, error: BaseException) -> None:
        text = tr("Something went wrong. Your stream is as it was, and can be saved.")
        box = self._box(QMessageBox.Icon.Critical, text)
        box.setDetailedText("".join(traceback.format_exception(error)))
        box.open()

    def _choose_and_open(self, folder: Path) -> None:
        name, _ = QFileDialog.getOpenFileName(
            self._window, tr("Open stream"), str(folder), _filter()
        )
        if name:
            self.open_path(Path(name))

    def _save_to(self, path: Path) -> bool:
        try:
            self._document.save(path)
        except FlowError as error:
            self._complain(error)
            return False
        return True

    def _complain(self, error: FlowError) -> None:
        self._box(QMessageBox.Icon.Warning, f"{error.cause}\n\n{error.remedy}").open()

    def _box(self, icon: QMessageBox.Icon, text: str) -> QMessageBox:
        box = QMessageBox(icon, "FlowStudio", text, _Button.Ok, self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.finished.connect(box.deleteLater)
        return box


def _filter() -> str:
    return tr("Streams (*.json);;All files (*)")
