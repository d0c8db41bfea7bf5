"""The main window. It only puts the parts together."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QWidget

from ..core.text import tr
from ..engine.engine import Engine
from .actions import Actions
from .canvas.view import Canvas
from .document import Document
from .files import Files
from .forms.dialog import NodeDialog
from .log import Log
from .palette import NodePalette
from .results import Results
from .running import Running

_Area = Qt.DockWidgetArea
_FRAME = QSize(16, 40)


class MainWindow(QMainWindow):
    document: Document
    canvas: Canvas
    nodes: NodePalette
    running: Running
    files: Files

    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self.document = Document(engine, self)
        self.canvas = Canvas(self.document, self)
        self.nodes = NodePalette(engine.registry, self)
        self.results = Results(self)
        self.log = Log(self)
        self.running = Running(self.document, self.results, self.log, self)
        self.files = Files(self.document, self.running.bridge, self)
        self.commands = Actions(self)
        self._arrange()
        self._connect()
        self._update()
        self.canvas.setFocus()
        for problem in engine.registry.problems:
            self.log.error(problem)

    def open_node(self, node: str) -> None:
        if self.document.engine.registry.find(self.document.stream.nodes[node]) is None:
            self.log.error(str(self.document.survey.error_of(node)), node)
            return
        dialog = NodeDialog(self.document, node, self)
        dialog.run_asked.connect(lambda: self.running.run_nodes([node]))
        dialog.open()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.files.may_discard())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.document.refresh()  # A data file may have been edited meanwhile.

    def _arrange(self) -> None:
        self.setCentralWidget(self.canvas)
        self.setCorner(Qt.Corner.BottomLeftCorner, _Area.LeftDockWidgetArea)
        self.setCorner(Qt.Corner.BottomRightCorner, _Area.RightDockWidgetArea)
        nodes = self._dock(tr("Nodes"), self.nodes, _Area.LeftDockWidgetArea)
        self._results = self._dock(tr("Results"), self.results, _Area.RightDockWidgetArea)
        log = self._dock(tr("Messages"), self.log, _Area.BottomDockWidgetArea)
        self._results.hide()
        self.log.wants_attention.connect(log.show)
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1366, 768)))
        self.resizeDocks([nodes], [180], Qt.Orientation.Horizontal)
        self.resizeDocks([log], [130], Qt.Orientation.Vertical)

    def _dock(self, title: str, widget: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setWidget(widget)
        self.addDockWidget(area, dock)
        self.commands.last_menu.addAction(dock.toggleViewAction())
        return dock

    def _connect(self) -> None:
        bridge = self.running.bridge
        for signal in (self.document.changed, self.canvas.selection_changed, bridge.began):
            signal.connect(self._update)
        self.document.replaced.connect(self.results.close_all)
        self.document.replaced.connect(self.log.clear)
        self.nodes.chosen.connect(self.canvas.add_next)
        self.canvas.node_opened.connect(self.open_node)
        self.canvas.refused.connect(self.log.error)
        self.canvas.menu_asked.connect(self.commands.node_menu.popup)
        self.log.node_chosen.connect(self.canvas.lead_to)
        self.results.wants_attention.connect(self._show_results)

    def _show_results(self) -> None:
        if self._results.isHidden():
            self._results.show()
            self.resizeDocks([self._results], [self.width() * 2 // 5], Qt.Orientation.Horizontal)

    def _update(self) -> None:
        path = self.document.path
        self.setWindowTitle(f"{path.name if path else tr('Untitled')}[*] - FlowStudio")
        self.setWindowModified(self.document.is_modified)
        self.commands.update()
        self.results.mark_stale(self.document.finished)
