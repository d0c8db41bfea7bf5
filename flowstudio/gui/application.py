"""What the whole process needs before the first window."""

import gc
import sys
import threading

from PySide6.QtCore import QLibraryInfo, QTimer, QTranslator
from PySide6.QtWidgets import QApplication

from ..languages import speak
from . import theme
from .preferences import Preferences

_COLLECT_MILLISECONDS = 1000
#: The GUI thread takes Python's lock many times for one event, and waits this long each time.
_SECONDS_A_TURN = 0.0002


def prepare(application: QApplication) -> None:
    preferences = Preferences()
    application.setApplicationName("FlowStudio")
    speak(preferences.language)
    translator = QTranslator(application)
    if translator.load(
        f"qtbase_{preferences.language}",
        QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath),
    ):
        application.installTranslator(translator)
    theme.apply(application, preferences.get("theme", "system"))
    sys.setswitchinterval(_SECONDS_A_TURN)
    # Python's collector could otherwise run on a worker thread, and destroy Qt objects there.
    gc.disable()
    gc.freeze()
    timer = QTimer(application)
    timer.timeout.connect(_collect)
    timer.start(_COLLECT_MILLISECONDS)


def _collect() -> None:
    """The oldest generation that is due, as the automatic collector would.

    A full collection halts every thread for long, so it waits for a run to end.
    """
    counts = zip(gc.get_count(), gc.get_threshold(), strict=True)
    due = [generation for generation, (count, limit) in enumerate(counts) if count > limit > 0]
    is_busy = any(thread.name == "flowstudio-run" for thread in threading.enumerate())
    if due:
        gc.collect(0 if is_busy else due[-1])
