"""What the whole process needs before the first window."""

import gc

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from . import theme

_COLLECT_MILLISECONDS = 1000


def prepare(application: QApplication) -> None:
    application.setApplicationName("FlowStudio")
    theme.apply(application)
    # Python's collector could otherwise run on the worker thread, and destroy Qt objects there.
    gc.disable()
    timer = QTimer(application)
    timer.timeout.connect(_collect)
    timer.start(_COLLECT_MILLISECONDS)


def _collect() -> None:
    """The oldest generation that is due, as the automatic collector would."""
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    due = [generation for generation, (count, limit) in enumerate(counts) if count > limit > 0]
    if due:
        gc.collect(due[-1])
