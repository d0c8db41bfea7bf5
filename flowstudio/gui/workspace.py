"""One open stream, with its canvas, its results and its messages."""

from PySide6.QtCore import QFileSystemWatcher
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from ..core.errors import FlowError
from ..core.text import tr
from ..engine.engine import Engine
from .canvas.view import Canvas
from .document import Document
from .forms.dialog import NodeDialog
from .log import Log
from .recovery import Autosave
from .results import Results
from .running import Running
from .welcome import Welcome
from .widgets import complain, plain_label


class Workspace(QWidget):
    """The window takes `results` and `log` into its panels."""

    def __init__(self, engine: Engine, parent: QWidget) -> None:
        super().__init__(parent)
        self.document = Document(engine, self)
        self.canvas = Canvas(self.document, self)
        self.results = Results(self.document, self)
        self.log = Log(self)
        self.running = Running(self.document, self.results, self.log, self)
        self.autosave = Autosave(self.document)
        self.welcome = Welcome(self.canvas)
        self.notice = self._notice()
        self._watcher = QFileSystemWatcher(self)
        over_canvas = QGridLayout(self.canvas)
        over_canvas.setContentsMargins(24, 16, 24, 16)
        over_canvas.addWidget(self.welcome)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.notice)
        layout.addWidget(self.canvas, 1)
        self.setFocusProxy(self.canvas)
        self._connect()
        self._update()

    @property
    def title(self) -> str:
        return self.document.path.name if self.document.path else tr("Untitled")

    @property
    def is_unused(self) -> bool:
        return not (self.document.path or self.document.is_modified or self.document.history.future)

    def open_node(self, node: str) -> None:
        if self.document.engine.registry.find(self.document.stream.nodes[node]) is None:
            self.log.error(str(self.document.survey.error_of(node)), node)
            return
        dialog = NodeDialog(self.document, node, self)
        dialog.run_asked.connect(lambda: self.running.run_nodes([node]))
        dialog.open()

    def finish(self) -> None:
        """Before it closes: end its run, and drop its copy for recovery."""
        self.running.bridge.finish()
        self.autosave.discard()

    def restyle(self) -> None:
        self.canvas.restyle()
        self.results.restyle()
        self.welcome.refill()

    def _connect(self) -> None:
        self.document.changed.connect(self._update)
        self.document.replaced.connect(self.results.close_all)
        self.document.replaced.connect(self.log.clear)
        self.document.generated.connect(self.canvas.lead_to)
        self.canvas.node_opened.connect(self.open_node)
        self.canvas.refused.connect(self.log.error)
        self.log.node_chosen.connect(self.canvas.lead_to)
        self.autosave.task.failed.connect(
            lambda error: self.log.error(
                tr("No copy is being kept for recovery. {reason}", reason=error)
            )
        )
        self._watcher.fileChanged.connect(self._update)

    def _notice(self) -> QFrame:
        notice = QFrame(self)
        notice.setObjectName("notice")
        self.reload_button, keep = (
            QPushButton(tr("Reload"), notice),
            QPushButton(tr("Keep mine"), notice),
        )
        self.reload_button.clicked.connect(self._reload)
        keep.clicked.connect(self.document.overrule_file)
        layout = QHBoxLayout(notice)
        layout.addWidget(plain_label(tr("The stream's file has changed on disk."), "", notice), 1)
        layout.addWidget(self.reload_button)
        layout.addWidget(keep)
        return notice

    def _reload(self) -> None:
        try:
            self.document.reload()
        except FlowError as error:
            complain(error, self)

    def _update(self) -> None:
        document = self.document
        self.welcome.setVisible(
            not (document.stream.nodes or document.stream.comments or document.path)
        )
        self.notice.setVisible(document.has_changed_on_disk)
        self.results.mark_stale()
        # Replacing a file ends the watch on it.
        if (
            document.path
            and str(document.path) not in self._watcher.files()
            and document.path.exists()
        ):
            self._watcher.addPath(str(document.path))
