"""The Help menu."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMessageBox

from .. import __version__
from ..core.report import Grid, Report
from ..core.text import tr
from ..render.catalogue import help_report
from .viewers.report import open_report
from .widgets import message_box

if TYPE_CHECKING:
    from .window import MainWindow


def on_node(window: "MainWindow", node: str) -> None:
    if kind := window.engine.registry.find(window.document.stream.nodes[node]):
        open_report(window.document.title_of(node), help_report(kind), None, window)


def on_keys(window: "MainWindow") -> None:
    canvas = (
        (tr("Add a node"), tr("Type its name and press Enter; or drag or double-click it")),
        (tr("Link"), tr("Drag from the small circle; or F2, the arrow keys and Enter")),
        (tr("Put a node into a link"), tr("Drag it there; or select both ends and add it")),
        (tr("Go to another node"), tr("The arrow keys; with Shift to select several")),
        (tr("Move"), tr("Drag, or Ctrl and the arrow keys")),
        (tr("Settings"), tr("Double-click, or Enter")),
        (tr("Pan and zoom"), tr("Drag with the middle button or Alt; Ctrl and the wheel")),
    )
    native = QKeySequence.SequenceFormat.NativeText
    actions = (own for own in window.commands.named.values() if own.shortcuts())
    keys = tuple((own.text(), own.shortcut().toString(native)) for own in actions)
    report = Report((Grid(tr("On the canvas"), (), canvas), Grid(tr("Shortcuts"), (), keys)))
    open_report(tr("Mouse and keys"), report, None, window)


def about(window: "MainWindow") -> None:
    text = tr(
        "FlowStudio {version}\n\nVisual data mining. Open source, under the BSD licence.",
        version=__version__,
    )
    message_box(QMessageBox.Icon.Information, text, window).open()
