"""Opening, saving and closing streams, with the questions that keep work from being lost."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QStandardPaths
from PySide6.QtWidgets import QFileDialog, QMessageBox

from ..core.errors import FlowError
from ..core.files import identity_of
from ..core.text import quoted, tr
from ..engine.storage import open_stream, refuse_overwriting
from ..examples import copy_examples
from ..stream.document import Stream
from .exporting import extracting
from .images import IMAGE_FORMATS, save_scene
from .recovery import abandoned
from .tasks import Task
from .widgets import ask_where_to_save, choose, complain, message_box
from .workspace import Workspace

if TYPE_CHECKING:
    from .window import MainWindow

_Button = QMessageBox.StandardButton


class Files(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._extracting = Task(self)
        self._extracting.failed.connect(lambda error: complain(error, window))

    def open(self) -> None:
        kinds = tr("Streams (*.json);;All files (*)")
        folder = self._window.document.stream.folder
        name, _ = QFileDialog.getOpenFileName(self._window, tr("Open stream"), str(folder), kinds)
        if name:
            self.open_path(Path(name))

    def open_example(self, name: str) -> None:
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        try:
            copy_examples(folder := Path(documents) / "FlowStudio examples")
        except FlowError as error:
            complain(error, self._window)
        else:
            self.open_path(folder / name)

    def open_path(self, path: Path) -> None:
        for space in self._window.spaces:
            if space.document.path and identity_of(space.document.path) == identity_of(path):
                self._window.tabs.setCurrentWidget(space)
                return
        try:
            self.show(open_stream(path, self._window.engine.registry))
        except FlowError as error:
            complain(error, self._window)

    def open_scoring_stream(self, nugget: str) -> None:
        work = extracting(self._window.document, nugget)
        self._extracting.start(work, lambda stream: self.show(stream, is_saved=False))

    def show(self, stream: Stream, *, is_saved: bool = True) -> Workspace:
        """In a tab of its own, or in the present one if that is unused."""
        window = self._window
        space = window.space if window.space.is_unused else window.add_space()
        space.document.replace(stream, is_saved=is_saved)
        if stream.file:
            window.preferences.remember(stream.file)
        return space

    def save(self) -> bool:
        document = self._window.document
        if document.path is None:
            return self.save_as()
        if document.has_changed_on_disk:
            text = tr("The stream's file has changed on disk.")
            replaces = choose(text, tr("Replace it"), tr("Save as"), self._window)
            if not replaces:
                return replaces is not None and self.save_as()
        return self._save_to(document.path)

    def save_as(self) -> bool:
        document = self._window.document
        start = document.path or document.stream.folder / "stream.json"
        path = ask_where_to_save(tr("Save stream"), start, {".json": tr("Streams")}, self._window)
        return path is not None and self._save_to(path)

    def export_image(self) -> None:
        document = self._window.document
        start = (document.path or document.stream.folder / "stream").with_suffix(".png")
        if path := ask_where_to_save(tr("Export as image"), start, IMAGE_FORMATS, self._window):
            try:
                refuse_overwriting(document.stream, path, document.engine.registry, itself_too=True)
                save_scene(self._window.canvas.drawing, path)
            except FlowError as error:
                complain(error, self._window)

    def may_discard(self, space: Workspace) -> bool:
        if not space.document.is_modified:
            return True
        self._window.tabs.setCurrentWidget(space)
        box = message_box(
            QMessageBox.Icon.Question,
            tr("Save the changes to '{name}'?", name=space.title),
            self._window,
        )
        box.setStandardButtons(_Button.Save | _Button.Discard | _Button.Cancel)
        answer = box.exec()
        return answer == _Button.Discard or (answer == _Button.Save and self.save())

    def offer_recovery(self) -> None:
        """Of what was unsaved when the studio last ended without asking."""
        found = list(abandoned(self._window.engine.registry))
        names = quoted(stream.file.name if stream.file else tr("Untitled") for _, stream in found)
        text = tr("FlowStudio ended while these had unsaved changes: {names}.", names=names)
        discards = (
            choose(text, tr("Discard the changes"), tr("Recover them"), self._window)
            if found
            else None
        )
        for copy, stream in found if discards is not None else ():
            if not discards:
                self.show(stream, is_saved=False).autosave.take_over(copy)
            else:
                with suppress(OSError):
                    copy.unlink()

    def _save_to(self, path: Path) -> bool:
        try:
            self._window.document.save(path)
        except FlowError as error:
            complain(error, self._window)
            return False
        self._window.preferences.remember(path)
        return True
