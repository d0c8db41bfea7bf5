"""Works the window with real mouse and key events."""

from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QFileDialog, QMessageBox, QTextBrowser

from flowstudio.engine import runner
from flowstudio.engine.planner import Request
from flowstudio.gui import tasks
from flowstudio.gui.canvas.items import PORT
from flowstudio.gui.forms.dialog import NodeDialog
from flowstudio.gui.viewers.report import ReportView

LEFT = Qt.MouseButton.LeftButton
CONTROL = Qt.KeyboardModifier.ControlModifier
Button = QDialogButtonBox.StandardButton


def titles_of(view):
    return [view.tabs.tabText(place) for place in range(view.tabs.count())]


def pages_in(widget, kind):
    """Those of one kind, after turning through all the pages of its report."""
    view = widget if isinstance(widget, ReportView) else widget.model_view
    for place in range(view.tabs.count()):
        view.tabs.setCurrentIndex(place)
        if isinstance(view.page.widget, kind):
            yield view.page.widget


def text_in(widget):
    return "\n".join(page.toPlainText() for page in pages_in(widget, QTextBrowser))


class User:
    def __init__(self, window, qtbot, monkeypatch):
        self.window, self.qtbot, self.monkeypatch = window, qtbot, monkeypatch

    @property
    def canvas(self):
        return self.window.canvas

    @property
    def document(self):
        return self.window.document

    @property
    def stream(self):
        return self.document.stream

    def settle(self):
        """Wait for whatever is being done in the background."""
        QApplication.processEvents()
        self.qtbot.waitUntil(lambda: not tasks.any_running(), timeout=180_000)

    def turn_to(self, view, title):
        """Returns the page's widget."""
        view.tabs.setCurrentIndex(titles_of(view).index(title))
        self.settle()
        return view.page.widget

    def point(self, node, offset=None):
        return self.canvas.mapFromScene(
            self.canvas.drawing.nodes[node].pos() + (offset or QPointF())
        )

    def look(self, node):
        return self.canvas.drawing.nodes[node].appearance

    def add(self, type_id):
        """Double-click it in the palette. Returns the new node."""
        palette, before = self.window.nodes, set(self.stream.nodes)
        palette.tree.scrollToItem(palette.items[type_id])
        place = palette.tree.visualItemRect(palette.items[type_id]).center()
        self.qtbot.mouseClick(palette.tree.viewport(), LEFT, pos=place)
        self.qtbot.mouseDClick(palette.tree.viewport(), LEFT, pos=place)
        (node,) = set(self.stream.nodes) - before
        self.settle()
        return node

    def click(self, point):
        self.qtbot.mouseClick(self.canvas.viewport(), LEFT, pos=point)

    def select(self, node):
        self.canvas.lead_to(node)
        self.click(self.point(node))

    def deselect(self):
        self.click(QPoint(2, 2))

    def drag(self, start, end, button=LEFT):
        surface = self.canvas.viewport()
        self.qtbot.mousePress(surface, button, pos=start)
        for point in ((start + end) / 2, end):
            self.qtbot.mouseMove(surface, point)
        self.qtbot.mouseRelease(surface, button, pos=end)

    def link(self, source, target):
        self.canvas.fit()
        self.drag(self.point(source, PORT), self.point(target))

    def press(self, key, modifiers=Qt.KeyboardModifier.NoModifier):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)
        self.qtbot.keyClick(self.canvas, key, modifiers)

    def tool(self, name):
        commands = self.window.commands
        self.qtbot.mouseClick(commands.toolbar.widgetForAction(commands.named[name]), LEFT)

    def run(self, name="run"):
        with self.qtbot.waitSignal(self.window.running.bridge.ended, timeout=180_000) as signal:
            self.tool(name)
        return signal.args[0]

    def open(self, node):
        self.canvas.lead_to(node)
        self.qtbot.mouseDClick(self.canvas.viewport(), LEFT, pos=self.point(node))
        (dialog,) = [found for found in self.window.findChildren(NodeDialog) if found.isVisible()]
        self.settle()
        return dialog

    def type_in(self, dialog, setting, text):
        control = dialog.page.editors[setting].control
        self.qtbot.keyClick(control, Qt.Key.Key_A, CONTROL)
        self.qtbot.keyClicks(control, text)

    def choose_in_grid(self, dialog, row, column, text):
        grid = dialog.page.grid
        index = grid.model().index(row, column)
        self.qtbot.mouseClick(grid.viewport(), LEFT, pos=grid.visualRect(index).center())
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if action.text() == text)
        self.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())

    def confirm(self, dialog, button=Button.Ok):
        self.qtbot.mouseClick(dialog.buttons.button(button), LEFT)
        self.settle()

    def drop(self, path):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(path)])
        plain = Qt.KeyboardModifier.NoModifier
        self.canvas.dropEvent(
            QDropEvent(QPointF(120, 200), Qt.DropAction.CopyAction, data, LEFT, plain)
        )
        self.settle()

    def generate(self, view, title):
        """Returns the new node."""
        before, menu = set(self.stream.nodes), view.generate_menu
        menu.popup(QPoint())
        action = next(action for action in menu.actions() if action.text().startswith(title))
        self.qtbot.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        (node,) = set(self.stream.nodes) - before
        return node

    def records_of(self, node):
        return runner.run(self.stream, self.window.engine, Request([node])).reports[node].table

    def will_pick(self, path):
        for asking in ("getOpenFileName", "getSaveFileName"):
            self.monkeypatch.setattr(QFileDialog, asking, lambda *arguments: (str(path), ""))

    def will_answer(self, button):
        self.monkeypatch.setattr(QMessageBox, "exec", lambda box: button)

    def load(self, path):
        self.will_pick(path)
        self.tool("open")
        self.settle()
