"""A run's progress and notes on standard error: bars on a terminal, and plain lines in a log."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from ..core.text import shortened, tr
from ..engine.events import Event, Finished, Noted, Progressed, Started
from ..render.terminal import harmless
from . import interrupts
from .shared import say

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import TaskID

SECONDS_BETWEEN_LINES = 10.0


class Log:
    """Hears events from any thread. Several nodes may be running at once."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._started: dict[str, float] = {}
        self._done: dict[str, float] = {}

    def __call__(self, event: Event) -> None:
        with self._lock:
            match event:
                case Started(node):
                    self._started.setdefault(node, time.monotonic())
                case Progressed(node, done):
                    self._done[node] = done
                case Noted(node, text):
                    self._say(f"{node}: {text}")
                case Finished(node):
                    now = time.monotonic()
                    self._say(_finished(event, now - self._started.pop(node, now)), "dim")
            self._show(event)

    @contextmanager
    def shown(self) -> Iterator[None]:
        ended = threading.Event()
        clock = threading.Thread(target=self._keep_telling, args=(ended,), daemon=True)
        clock.start()
        try:
            yield
        finally:
            ended.set()
            clock.join()

    def _keep_telling(self, ended: threading.Event) -> None:
        """By the clock, because a node that waits for a database sends no event."""
        while not ended.wait(SECONDS_BETWEEN_LINES):
            with self._lock:
                for node, start in self._started.items():
                    if (seconds := time.monotonic() - start) > SECONDS_BETWEEN_LINES / 2:
                        self._say(_running(node, self._done.get(node), seconds))

    def _say(self, text: str, style: str = "") -> None:
        say(text)

    def _show(self, event: Event) -> None:
        pass


class Bars(Log):
    """One for each running node. Lines are printed above them, and only those remain."""

    def __init__(self, console: "Console") -> None:
        from rich import progress

        super().__init__()
        self._tasks: dict[str, TaskID] = {}
        self._bars = progress.Progress(
            progress.TextColumn("{task.description}", markup=False),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TimeElapsedColumn(),
            console=console,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        self._waiting: TaskID | None = self._bars.add_task(tr("Reading"), total=None)

    @contextmanager
    def shown(self) -> Iterator[None]:
        interrupts.tidiers.append(self._bars.stop)
        with self._bars:
            yield

    def _say(self, text: str, style: str = "") -> None:
        if not interrupts.stop.is_set():
            self._bars.console.out(harmless(text), style=style, highlight=False)

    def _show(self, event: Event) -> None:
        bars, tasks = self._bars, self._tasks
        if self._waiting is not None:
            bars.remove_task(self._waiting)
            self._waiting = None
        match event:
            case Started(node) if node not in tasks:
                tasks[node] = bars.add_task(harmless(shortened(node, 30)), total=None)
            case Progressed(node, done) if node in tasks:
                # A full bar would stop its clock, and the node may have more to do.
                bars.update(tasks[node], total=1, completed=min(done, 0.99))
            case Finished(node) if node in tasks:
                bars.remove_task(tasks.pop(node))


def display() -> Log:
    """The one that suits standard error."""
    if sys.stderr and sys.stderr.isatty():
        from rich.console import Console

        if (console := Console(file=sys.stderr)).is_interactive:
            return Bars(console)
    return Log()


def _finished(event: Finished, seconds: float) -> str:
    node, rows = event.node, event.rows
    if rows is None:
        return tr("{node}: done in {seconds:.1f} s", node=node, seconds=seconds)
    if rows == 1:
        return tr("{node}: 1 record in {seconds:.1f} s", node=node, seconds=seconds)
    return tr("{node}: {rows:,} records in {seconds:.1f} s", node=node, rows=rows, seconds=seconds)


def _running(node: str, done: float | None, seconds: float) -> str:
    if done is None:
        return tr("{node}: still running after {seconds:.0f} s", node=node, seconds=seconds)
    return tr("{node}: {done:.0%} after {seconds:.0f} s", node=node, done=done, seconds=seconds)
