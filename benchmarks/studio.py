"""How soon the window is up beside Orange's, how long it stalls in a run, and how fast it drags.

    python -m benchmarks.studio [--rows N] [--orange ORANGE_CANVAS]

It needs an X display, and xdotool. Turn off Orange's checks for updates and news first.
"""

import argparse
import itertools
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from flowstudio.engine.engine import Engine
from flowstudio.gui import tasks
from flowstudio.gui.application import prepare
from flowstudio.gui.window import MainWindow

from .tables import mixed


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


def time_runs(folder, rows):
    frame = mixed(rows)
    frame.to_csv(folder / "data.csv", index=False)
    for builder in ("model.c50", "model.cart", "model.naive_bayes"):
        window, is_idle, opening = modelling(folder, builder, frame.columns[-1])
        start = time.perf_counter()
        running = longest_stall(window.running.run_all, is_idle)
        seconds = time.perf_counter() - start
        assert set(window.results.views) == {"model", "analysis", "table"}, window.log.texts()
        window.hide()
        stops = [
            seconds_to_stop(*modelling(folder, builder, frame.columns[-1])[:2], seconds * share)
            for share in (0.1, 0.3, 0.5, 0.7, 0.9)
        ]
        print(
            f"{builder}: run {seconds:.1f} s; longest stall {opening:.0f} ms in opening, "
            f"{running:.0f} ms in the run; slowest Stop {max(stops):.2f} s",
            flush=True,
        )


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
        scale = canvas.transform().m11()
        print(f"Dragging {len(dragged)} of 500 at {scale:.0%}: {rate:.0f} frames a second")
    window.hide()


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--orange")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FLOWSTUDIO_HOME"] = folder
        if options.orange:
            ours = seconds_to_window([Path(sys.executable).with_name("flowstudio")])
            peer = seconds_to_window([options.orange, "--no-splash", "--no-welcome"])
            print(f"Window up: {ours:.2f} s; Orange {peer:.2f} s; ratio {ours / peer:.2f}")
        prepare(QApplication([]))
        time_dragging(Path(folder))
        time_runs(Path(folder), options.rows)
        tasks.finish_all()


if __name__ == "__main__":
    main()
