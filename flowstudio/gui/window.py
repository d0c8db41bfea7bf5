"""The main window. It only puts the parts together."""

from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import (
    QApplication,
    QDockWidget,
    QMainWindow,
    QStackedWidget,
    QTabWidget,
    QWidget,
)

from ..core.node import NUGGET
from ..core.text import tr
from ..engine.engine import Engine
from . import tasks, theme
from .actions import Actions
from .canvas.view import Canvas
from .document import Document
from .files import Files
from .log import Log
from .managers import Made, Manager
from .palette import NodePalette
from .preferences import Preferences
from .results import Results
from .running import Running
from .widgets import add_close_button
from .workspace import Workspace

_Area = Qt.DockWidgetArea
_FRAME = QSize(16, 40)


class MainWindow(QMainWindow):
    """`document`, `canvas`, `running`, `results` and `log` are those of the stream in view."""

    def __init__(self, engine: Engine) -> None:
        super().__init__()
        self.engine, self.preferences = engine, Preferences()
        self.tabs = QTabWidget(self, movable=True, tabBarAutoHide=True)
        self.nodes: NodePalette = NodePalette(engine.registry, self)
        self.outputs, self.models = (
            Manager(self, holds_models=False),
            Manager(self, holds_models=True),
        )
        self._results, self._logs = QStackedWidget(self), QStackedWidget(self)
        self.files: Files = Files(self)
        self.commands = Actions(self)
        self._arrange()
        self.tabs.currentChanged.connect(self._switch)
        self.nodes.chosen.connect(lambda type_id: self.canvas.add_next(type_id))
        self.nodes.left.connect(lambda: self.canvas.setFocus())
        self.models.model_chosen.connect(lambda model: self.canvas.add_next(NUGGET, model))
        self.add_space()
        for problem in engine.registry.problems:
            self.log.error(problem)

    @property
    def spaces(self) -> list[Workspace]:
        return [
            own
            for place in range(self.tabs.count())
            if isinstance(own := self.tabs.widget(place), Workspace)
        ]

    @property
    def space(self) -> Workspace:
        return self.spaces[self.tabs.currentIndex()]

    @property
    def document(self) -> Document:
        return self.space.document

    @property
    def canvas(self) -> Canvas:
        return self.space.canvas

    @property
    def running(self) -> Running:
        return self.space.running

    @property
    def results(self) -> Results:
        return self.space.results

    @property
    def log(self) -> Log:
        return self.space.log

    def add_space(self) -> Workspace:
        space, later = Workspace(self.engine, self), Qt.ConnectionType.QueuedConnection
        self._results.addWidget(space.results)
        self._logs.addWidget(space.log)
        for signal in (
            space.document.changed,
            space.canvas.selection_changed,
            space.running.bridge.began,
        ):
            signal.connect(self._update)
        space.canvas.menu_asked.connect(self.commands.node_menu.popup)
        space.canvas.typed.connect(self.nodes.begin_search)
        space.canvas.stream_dropped.connect(self._open_named, later)
        space.welcome.recent_chosen.connect(self._open_named, later)
        space.welcome.example_chosen.connect(self.files.open_example, later)
        space.results.wants_attention.connect(self._show_results)
        space.log.wants_attention.connect(self._show_log)
        space.running.made.connect(self._keep)
        place = self.tabs.addTab(space, "")
        add_close_button(self.tabs, place, lambda: self.close_space(space))
        self.tabs.setCurrentIndex(place)
        return space

    def close_space(self, space: Workspace) -> None:
        if not self.files.may_discard(space):
            return
        space.finish()
        if len(self.spaces) == 1:
            self.add_space()
        self.tabs.removeTab(self.tabs.indexOf(space))
        for widget in (space.results, space.log, space):
            widget.deleteLater()

    def choose_theme(self, name: str) -> None:
        self.preferences.set("theme", name)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        theme.apply(application, name)
        self.commands.restyle()
        self.nodes.restyle()
        for space in self.spaces:
            space.restyle()

    def choose_language(self, language: str) -> None:
        self.preferences.set("language", language)
        self.log.note(tr("The language will change when FlowStudio next starts."))
        self._show_log()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(all(map(self.files.may_discard, self.spaces)))
        if event.isAccepted():
            for space in self.spaces:
                space.finish()
            tasks.finish_all()
            self.preferences.set("geometry", self.saveGeometry())
            self.preferences.set("panels", self.saveState())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow() and self.spaces:
            self.document.look_again()  # A data file may have been edited meanwhile.

    def _arrange(self) -> None:
        self.setCentralWidget(self.tabs)
        self.setCorner(Qt.Corner.BottomLeftCorner, _Area.LeftDockWidgetArea)
        self.setCorner(Qt.Corner.BottomRightCorner, _Area.RightDockWidgetArea)
        self._lists = QTabWidget(self)
        for title, widget in (
            (tr("Messages"), self._logs),
            (tr("Outputs"), self.outputs),
            (tr("Models"), self.models),
        ):
            self._lists.addTab(widget, title)
        nodes = self._dock("nodes", tr("Nodes"), self.nodes, _Area.LeftDockWidgetArea)
        self._results_dock = self._dock(
            "results", tr("Results"), self._results, _Area.RightDockWidgetArea
        )
        self._lists_dock = self._dock(
            "lists", tr("Messages"), self._lists, _Area.BottomDockWidgetArea
        )
        self._lists_dock.setTitleBarWidget(QWidget(self._lists_dock))
        self.resize((self.screen().availableSize() - _FRAME).boundedTo(QSize(1366, 768)))
        self.resizeDocks([nodes], [190], Qt.Orientation.Horizontal)
        self.resizeDocks([self._lists_dock], [130], Qt.Orientation.Vertical)
        self._has_layout = bool(panels := self.preferences.get("panels")) and self.restoreState(
            panels
        )
        if geometry := self.preferences.get("geometry"):
            self.restoreGeometry(geometry)
        self._results_dock.hide()

    def _dock(self, name: str, title: str, widget: QWidget, area: Qt.DockWidgetArea) -> QDockWidget:
        dock = QDockWidget(title, self)
        dock.setObjectName(name)
        dock.setWidget(widget)
        self.addDockWidget(area, dock)
        self.commands.view_menu.addAction(dock.toggleViewAction())
        return dock

    def _open_named(self, name: str) -> None:
        self.files.open_path(Path(name))

    def _keep(self, made: Made) -> None:
        (self.models if made.model else self.outputs).keep(made)

    def _show_log(self) -> None:
        self._lists_dock.show()
        self._lists.setCurrentIndex(0)

    def _show_results(self) -> None:
        if self._results_dock.isHidden():
            self._results_dock.show()
            if not self._has_layout or self._results_dock.width() < self.width() // 5:
                self.resizeDocks(
                    [self._results_dock], [self.width() * 2 // 5], Qt.Orientation.Horizontal
                )
            self._has_layout = True

    def _switch(self) -> None:
        self._results.setCurrentWidget(self.results)
        self._logs.setCurrentWidget(self.log)
        self._results_dock.setVisible(bool(self.results.views))
        self.canvas.setFocus()
        self._update()

    def _update(self) -> None:
        for place, space in enumerate(self.spaces):
            self.tabs.setTabText(
                place, theme.literal(space.title) + " *" * space.document.is_modified
            )
        self.setWindowTitle(f"{self.space.title}[*] - FlowStudio")
        self.setWindowModified(self.document.is_modified)
        self.commands.update()
