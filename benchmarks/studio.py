"""How soon the window is up beside Orange's, how long it stalls in a run, and how fast it drags.

It needs an X display, and xdotool. Turn off Orange's checks for updates and news first.
"""

import itertools
import json
import os
import statistics
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from flowstudio.engine.engine import Engine
from flowstudio.engine.events import Started
from flowstudio.gui import editing, tasks
from flowstudio.gui.application import prepare
from flowstudio.gui.window import MainWindow

from .tables import write_csv
from .timing import Timing


def seconds_to_window(command):
    """The median of five starts, after one that fills the caches."""
    search, times = ["xdotool", "search", "--onlyvisible", "--name", "^Untitled"], []
    # qtpy's choice would stop Orange, and an installed program has its bytecode.
    unset = ("QT_API", "PYTHONDONTWRITEBYTECODE")
    own = {name: value for name, value in os.environ.items() if name not in unset}
    for _ in range(6):
        start = time.perf_counter()
        with subprocess.Popen(command, env=own, stderr=subprocess.DEVNULL) as program:
            while subprocess.run(search, capture_output=True, check=False).returncode:
                if program.poll() is not None or time.perf_counter() - start > 30:
                    program.kill()
                    sys.exit(f"No window came from {command[0]}.")
                time.sleep(0.01)
            times.append(time.perf_counter() - start)
            program.kill()
    return statistics.median(times[1:])


def longest_stall(begin, is_done):
    """In milliseconds, between the ticks of a timer that is due every 5."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=5), [time.perf_counter()]

    def tick():
        ticks.append(time.perf_counter())
        if is_done():
            loop.quit()

    timer.timeout.connect(tick)
    timer.start()
    begin()
    loop.exec()
    timer.stop()
    return 1000 * max(later - earlier for earlier, later in itertools.pairwise(ticks))


def window_of(path, nodes, links):
    os.environ["FLOWSTUDIO_HOME"] = str(path.parent)
    if not QApplication.instance():
        prepare(QApplication([]))
    path.write_text(json.dumps({"format": 1, "nodes": nodes, "links": links}))
    window = MainWindow(Engine())
    window.show()
    QTest.qWaitForWindowExposed(window)

    def is_idle():
        return not (window.running.bridge.is_running or tasks.any_running())

    return window, is_idle, longest_stall(lambda: window.files.open_path(path), is_idle)


def modelling(folder, builder, target):
    nodes = [
        {"id": "data", "type": "source.text", "settings": {"path": "data.csv"}},
        {"id": "type", "type": "fields.type", "settings": {"fields": {target: {"role": "target"}}}},
        {"id": "split", "type": "fields.partition"},
        {"id": "model", "type": builder},
        {"id": "scored", "type": "model.nugget", "builder": "model"},
        {"id": "analysis", "type": "output.analysis"},
        {"id": "table", "type": "output.table"},
    ]
    links = [*itertools.pairwise(["data", "type", "split", "model"]), ("split", "scored")]
    links += [("scored", "analysis"), ("scored", "table")]
    return window_of(folder / "stream.json", nodes, links)


def seconds_to_stop(window, is_idle, after):
    asked = []

    def stop():
        asked.append(time.perf_counter())
        window.running.bridge.stop()

    QTimer.singleShot(round(1000 * after), stop)
    longest_stall(window.running.run_all, lambda: asked and is_idle())
    window.hide()
    return time.perf_counter() - asked[0]


def timed_run(window, is_idle, work, timing):
    start = time.perf_counter()
    stall = longest_stall(window.running.run_all, is_idle)
    yield timing(work, ours=time.perf_counter() - start, remark=f"longest stall {stall:.0f} ms")


def time_runs(folder, timing):
    for builder in ("model.c50", "model.cart", "model.naive_bayes"):
        window, is_idle, _ = modelling(folder, builder, "y")
        yield (whole := next(timed_run(window, is_idle, f"Studio, {builder}", timing)))
        assert set(window.results.views) == {"model", "analysis", "table"}, window.log.texts()
        events = []
        window.running.bridge.happened.connect(events.append)
        editing.configure(window.document, "model", {"priors": "equal"}, "")
        yield from timed_run(window, is_idle, f"Studio, {builder}, changed", timing)
        computed = {event.node for event in events if isinstance(event, Started)}
        assert computed == {"model", "scored", "analysis", "table"}, computed
        window.hide()
        stops = [
            seconds_to_stop(*modelling(folder, builder, "y")[:2], whole.ours * share)
            for share in (0.1, 0.3, 0.5, 0.7, 0.9)
        ]
        yield timing(f"Studio, {builder}, slowest Stop", ours=max(stops))


class Frames(QObject):
    """Counts the times that a widget is painted."""

    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def time_dragging(folder):
    nodes = [
        {"id": f"n{n}", "type": "records.sample", "position": [n % 25 * 150, n // 25 * 130]}
        for n in range(500)
    ]
    links = [(f"n{n - 1}", f"n{n}") for n in range(500) if n % 25]
    canvas = (window := window_of(folder / "large.json", nodes, links)[0]).canvas
    for zoom, dragged in itertools.product((0, 8), (["n262"], list(canvas.drawing.nodes))):
        canvas.fit()
        canvas.zoom(zoom)
        canvas.centerOn(item := canvas.drawing.nodes["n262"])
        canvas.selection.choose(dragged)
        surface, point, before = canvas.viewport(), canvas.mapFromScene(item.pos()), item.pos()
        QTest.mousePress(surface, Qt.MouseButton.LeftButton, pos=point)
        surface.installEventFilter(frames := Frames())
        start = time.perf_counter()
        for step in range(60):
            QTest.mouseMove(surface, point + QPoint(step, step // 2))
            for _ in range(2):  # One turn notes what has changed, and the next paints it.
                QApplication.processEvents()
        rate = min(frames.count, 60) / (time.perf_counter() - start)
        assert item.pos() != before
        QTest.mouseRelease(surface, Qt.MouseButton.LeftButton, pos=point)
        work = f"A frame, dragging {len(dragged)} at {canvas.transform().m11():.0%}"
        yield Timing(work, "nodes", len(nodes), 1 / rate)
    window.hide()


def timings(options):
    if options.wants("Window up"):
        os.environ["FLOWSTUDIO_HOME"] = str(options.folder)
        ours = seconds_to_window([Path(sys.executable).with_name("flowstudio")])
        yield Timing("Window up", "", 0, ours)
        if options.orange:
            orange = [options.orange.with_name("orange-canvas"), "--no-splash", "--no-welcome"]
            yield Timing("Window up", "", 0, ours, "Orange", seconds_to_window(orange))
    if options.wants("A frame, dragging"):
        yield from time_dragging(options.folder)
    for name, frame in options.frames("mixed") if options.wants("Studio") else ():
        write_csv(frame, options.folder / "data.csv")
        yield from time_runs(options.folder, partial(Timing, table=name, rows=len(frame)))
    tasks.finish_all()
