"""The outputs and the models that have been made since the studio started, in any stream."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import Qt, QTime, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from ..core.node import AnyNode
from ..core.report import Report
from ..core.text import tr
from ..stream.document import StoredModel
from .canvas.shapes import badge_icon
from .viewers.report import open_report

#: Older ones are dropped, since an output may hold a whole table.
_MOST_KEPT = 30


@dataclass(frozen=True, eq=False)
class Made:
    title: str
    kind: AnyNode
    report: Report
    model: StoredModel | None = None


class Manager(QListWidget):
    model_chosen = Signal(object)

    def __init__(self, parent: QWidget, *, holds_models: bool) -> None:
        super().__init__(parent)
        self._made: list[Made] = []
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        if holds_models:
            self._offer(tr("Add to the stream"), lambda made: self.model_chosen.emit(made.model))
        self._offer(
            tr("Show"), lambda made: open_report(made.title, made.report, None, self.window())
        )
        self._offer(tr("Remove"), self._remove).setShortcut(QKeySequence.StandardKey.Delete)
        self.itemActivated.connect(self.actions()[0].trigger)

    def keep(self, made: Made) -> None:
        """The latest stands first. A result that a cache has served again is not listed twice."""
        for old in [*self._made]:
            is_repeat = (
                old.model.digest == made.model.digest
                if old.model and made.model
                else old.report is made.report
            )
            if is_repeat or self._made.index(old) >= _MOST_KEPT - 1:
                self._remove(old)
        self._made.insert(0, made)
        time = QTime.currentTime().toString("HH:mm:ss")
        self.insertItem(0, QListWidgetItem(badge_icon(made.kind), f"{time}   {made.title}"))

    def _offer(self, text: str, do: Callable[[Made], object]) -> QAction:
        action = QAction(text, self)
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(
            lambda: self.currentRow() >= 0 and do(self._made[self.currentRow()])
        )
        self.addAction(action)
        return action

    def _remove(self, made: Made) -> None:
        self.takeItem(self._made.index(made))
        self._made.remove(made)
