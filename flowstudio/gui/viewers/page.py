"""What each page of a report can do."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtWidgets import QWidget

from ...core.browsing import Generator


@dataclass(frozen=True)
class ReportPage:
    widget: QWidget
    formats: Mapping[str, str]
    """Their names, by their endings."""
    saver: Callable[[Path], Callable[[], None] | None]
    """It saves the page; or, if that may take long, returns the work, which touches no widget."""
    generators: Callable[[], Sequence[Generator]] = tuple
    selection: Callable[[], Sequence[int]] = tuple
