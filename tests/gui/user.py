"""Works the window with real mouse and key events."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QFileDialog, QMessageBox

from flowstudio.gui.canvas.items import PORT
from flowstudio.gui.forms.dialog import NodeDialog

LEFT = Qt.MouseButton.LeftButton
CONTROL = Qt.KeyboardModifier.ControlModifier
Button = QDialogButtonBox.StandardButton


class User:
    def __init__(self, window, qtbot, monkeypatch):
        self.window, self.qtbot, self.monkeypatch = window, qtbot, monkeypatch
        self.canvas, self.document = window.canvas, window.document

    @property
    def stream(self):
        return self.document.stream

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
        return node

    def click(self, point):
        self.qtbot.mouseClick(self.canvas.viewport(), LEFT, pos=point)

    def select(self, node):
        self.canvas.lead_to(node)
        self.click(self.point(node))

    def deselect(self):
        self.click(self.canvas.viewport().rect().topLeft())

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

    def will_pick(self, path):
        for asking in ("getOpenFileName", "getSaveFileName"):
            self.monkeypatch.setattr(QFileDialog, asking, lambda *arguments: (str(path), ""))

    def will_answer(self, button):
        self.monkeypatch.setattr(QMessageBox, "exec", lambda box: button)

    def load(self, path):
        self.will_pick(path)
        self.tool("open")
