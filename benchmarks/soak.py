"""A careless user: random actions, runs and stops in the studio, with its memory along the way.

    python -m benchmarks.soak [--actions 10000] [--seed 0]

It needs no display, and writes only in a temporary folder. The seed fixes the choices, but not how
far a run has come at each. The status is 1 if anything raised, or failed without a reason.
"""

import argparse
import contextlib
import faulthandler
import gc
import os
import random
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

import psutil
from PySide6 import QtWidgets
from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QInputDialog, QMessageBox

from flowstudio.engine import faults
from flowstudio.engine.engine import Engine
from flowstudio.examples import copy_examples
from flowstudio.gui import tasks
from flowstudio.gui.application import prepare
from flowstudio.gui.canvas.items import PORT
from flowstudio.gui.window import MainWindow

#: Small, so that the cache of results is full early and its growth hides no leak.
CACHE_BYTES = 64 << 20
MOST_TABS, MOST_NODES, SECONDS_TO_HANG = 3, 30, 300
LEFT, PLAIN, Key = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, Qt.Key
KEYS = (Key.Key_Left, Key.Key_Right, Key.Key_Down, Key.Key_Return, Key.Key_Escape, Key.Key_Space)
TEXTS = ("", "0", "1", "3", "-1", "0.5", "age", "age > 30", "客户", "<b>&", "${data}", "out.csv")
#: The other commands weigh 1.
WEIGHTS = {"run": 20, "run_selected": 4, "retrain": 3, "undo": 8, "settings": 12}
GESTURES = {"select": 14, "add": 4, "link": 4, "drag": 4, "key": 4, "results": 12, "wait": 8}
GESTURES |= {"example": 2, "tab": 1, "lists": 2, "touch_data": 0.5, "theme": 0.2}


class Careless:
    def __init__(self, window, folder, seed):
        self.window, self.folder, self.random = window, folder, random.Random(seed)
        self.examples = copy_examples(folder)
        self.counts, self.endings = Counter(), Counter()
        commands = dict.fromkeys(window.commands.named.keys() - {"quit"}, 1)
        self.weights = dict(sorted((commands | WEIGHTS | GESTURES).items()))
        self.heard, self.is_stuck = [], False

    def act(self):
        """Returns the milliseconds until the next action."""
        window, name = self.window, None
        self.listen()
        while name is None:
            (name,) = self.random.choices([*self.weights], [*self.weights.values()])
            command = window.commands.named.get(name)
            name = name if command is None or command.isEnabled() else None
        if any(own.isVisible() for own in window.findChildren(QDialog)):
            name = "dialog"
        elif window.running.bridge.is_running and self.random.random() < 0.15:
            name = "stop"
        elif self.is_stuck and self.random.random() < 0.5:
            name = "example"  # Random edits seldom leave a stream that runs.
        elif len(window.spaces) > MOST_TABS or len(window.document.stream.nodes) > MOST_NODES:
            name = "close"
        self.counts[name] += 1
        if name in window.commands.named:
            window.commands.named[name].trigger()
        elif name != "wait":
            getattr(self, name)()
        return 250 if name == "wait" else self.random.choice([0, 0, 5, 20])

    def listen(self):
        for space in self.window.spaces:
            if space not in self.heard:
                space.running.bridge.ended.connect(self.note_ending)
        self.heard = self.window.spaces

    def note_ending(self, ended):
        self.endings["stopped" if ended.was_stopped else "refused" if ended.error else "done"] += 1
        self.is_stuck = ended.error is not None

    def answer(self):
        """Whatever question is in the way. The studio goes on working while it stands."""
        match box := QApplication.activeModalWidget():
            case QMessageBox():
                self.random.choice(box.buttons()).click()
            case QInputDialog():
                box.setTextValue(self.random.choice(TEXTS))
                box.done(self.random.randrange(2))
            case QFileDialog():
                if box.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
                    name = f"saved-{self.random.randrange(5)}"
                else:
                    name = self.random.choice(sorted(os.listdir(self.folder)))
                box.findChild(QtWidgets.QLineEdit).setText(str(self.folder / name))
                QDialog.done(box, self.random.randrange(4) > 0)

    def spot(self, widget):
        size = widget.size().expandedTo(QSize(1, 1))
        return QPoint(self.random.randrange(size.width()), self.random.randrange(size.height()))

    def node(self, offset=None):
        canvas = self.window.canvas
        if not canvas.drawing.nodes:
            return self.spot(canvas)
        place = canvas.drawing.nodes[self.random.choice(sorted(canvas.drawing.nodes))].pos()
        return canvas.mapFromScene(place + offset if offset else place)

    def pull(self, start, end):
        surface = self.window.canvas.viewport()
        QTest.mousePress(surface, LEFT, PLAIN, start)
        QTest.mouseMove(surface, end)
        if self.random.random() < 0.1:  # Keys work in the middle of a drag too.
            self.window.commands.named[self.random.choice(["undo", "delete", "redo"])].trigger()
        QTest.mouseMove(surface, end + QPoint(1, 1))
        QTest.mouseRelease(surface, LEFT, PLAIN, end)

    def select(self):
        QTest.mouseClick(self.window.canvas.viewport(), LEFT, PLAIN, self.node())

    def add(self):
        self.window.nodes.chosen.emit(self.random.choice(sorted(self.window.nodes.items)))

    def link(self):
        self.pull(self.node(PORT), self.node())

    def drag(self):
        anywhere = self.spot(self.window.canvas)
        self.pull(self.random.choice([self.node(), anywhere]), self.spot(self.window.canvas))

    def key(self):
        QTest.keyClick(self.window.canvas, self.random.choice(KEYS))

    def example(self):
        """As it was shipped, whatever has been saved over it."""
        path, self.is_stuck = self.random.choice(self.examples), False
        path.unlink()
        copy_examples(self.folder)
        self.window.files.open_path(path)
        self.window.space.reload_button.click()

    def tab(self):
        self.window.tabs.setCurrentIndex(self.random.randrange(self.window.tabs.count()))

    def theme(self):
        self.window.choose_theme(self.random.choice(["light", "dark"]))

    def touch_data(self):
        self.random.choice(sorted(self.folder.glob("*.csv"))).touch()
        self.window.document.look_again()

    def lists(self):
        manager = self.random.choice([self.window.outputs, self.window.models])
        manager.setCurrentRow(self.random.randrange(manager.count() + 1))
        self.random.choice(manager.actions()).trigger()

    def results(self):
        self.fiddle(self.window.results)

    def dialog(self):
        top = [own for own in self.window.findChildren(QDialog) if own.isVisible()][-1]
        if self.random.random() < 0.7:
            self.fiddle(top)
        else:
            self.random.choice([top.accept, top.reject])()

    def fiddle(self, within):
        """Works any control that is in view."""
        kinds = ("AbstractButton", "AbstractScrollArea", "ComboBox", "LineEdit", "TabBar")
        controls = [
            own
            for kind in kinds
            for own in within.findChildren(getattr(QtWidgets, f"Q{kind}"))
            if own.isVisible() and own.isEnabled()
        ]
        match control := self.random.choice(controls or [None]):
            case QtWidgets.QToolButton() if menu := control.menu():
                menu.popup(QPoint())
            case QtWidgets.QAbstractButton():
                control.click()
            case QtWidgets.QComboBox() | QtWidgets.QTabBar() if control.count():
                control.setCurrentIndex(self.random.randrange(control.count()))
            case QtWidgets.QLineEdit():
                control.setText(self.random.choice(TEXTS))
            case QtWidgets.QPlainTextEdit():
                control.setPlainText(self.random.choice(TEXTS))
            case QtWidgets.QAbstractScrollArea():
                surface = control.viewport()
                QTest.mouseClick(surface, LEFT, PLAIN, self.spot(surface))

    def choose_in_menu(self):
        if menu := QApplication.activePopupWidget():
            action = self.random.choice(menu.actions() or [None])
            if inner := action and action.menu():
                inner.popup(QPoint())
                return
            if action:
                action.trigger()
            menu.close()


def memory(done, start):
    gc.collect()
    print(
        f"{done:>7,} {time.monotonic() - start:>7.0f} "
        f"{psutil.Process().memory_info().rss / 2**20:>7.0f} "
        f"{len(gc.get_objects()):>9,} {len(QApplication.allWidgets()):>7,}",
        flush=True,
    )


def watch_for(failures):
    """Exceptions in the studio's slots, and those that a worker could not explain."""

    def record(error):
        text = "".join(traceback.format_exception(error))
        place = "".join(traceback.format_tb(error.__traceback__)[-2:])
        if place not in failures:
            print(text, file=sys.stderr, flush=True)
        failures[place] += 1

    def explained(error, usual=faults.explained):
        if usual(error) is not error:
            record(error)
        return usual(error)

    sys.excepthook = lambda kind, error, trace: record(error)
    usual = faults.explained
    for module in [*sys.modules.values()]:
        if vars(module).get("explained") is usual:
            module.explained = explained


def soak(folder, actions, seed):
    application = QApplication([])
    prepare(application)
    window = MainWindow(Engine(cache_bytes=CACHE_BYTES))
    window.show()
    user, failures, start = Careless(window, folder, seed), Counter(), time.monotonic()
    watch_for(failures)

    def step():
        faulthandler.dump_traceback_later(SECONDS_TO_HANG, exit=True)
        if (done := user.counts.total()) % max(actions // 20, 1) == 0:
            memory(done, start)
        if done == actions:
            application.exit()
            return
        pause = 0
        try:
            pause = user.act()
        finally:
            QTimer.singleShot(pause, step)

    # A timer does not fire again while its slot is waiting in a question of its own.
    clock = QTimer(application, interval=15)
    clock.timeout.connect(lambda: QTimer.singleShot(0, user.answer))
    clock.timeout.connect(lambda: QTimer.singleShot(0, user.choose_in_menu))
    clock.start()
    print("actions seconds      MB   objects widgets")
    QTimer.singleShot(0, step)
    application.exec()
    for space in window.spaces:
        space.running.bridge.finish()
    tasks.finish_all()
    QApplication.clipboard().clear()
    for title, counts in (("Actions", user.counts), ("Runs", user.endings)):
        print(f"{title}:", ", ".join(f"{name} {count:,}" for name, count in counts.most_common()))
    print(f"Failures: {failures.total()}")
    return bool(failures)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    faulthandler.enable()
    with tempfile.TemporaryDirectory() as home, contextlib.chdir(home):
        os.environ.update(QT_QPA_PLATFORM="offscreen", FLOWSTUDIO_HOME=home, XDG_CONFIG_HOME=home)
        sys.exit(soak(Path(home) / "work", options.actions, options.seed))


if __name__ == "__main__":
    main()
