"""How long work reports on itself, and is cancelled."""

from collections.abc import Callable

#: Told the share of the work that is done, from any thread. It may raise, to cancel.
Progress = Callable[[float], None]


def unwatched(done: float) -> None:
    """The progress of work that nobody follows."""


def portion(progress: Progress, start: float, end: float) -> Progress:
    """The progress of a step that takes the whole from `start` to `end`."""
    return lambda done: progress(start + (end - start) * done)
