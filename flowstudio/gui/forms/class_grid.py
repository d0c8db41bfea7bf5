"""An editor with a number for each class, or for each pair of classes: priors and costs."""

from typing import Any

from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from ...core.columns import label_of
from ...core.hints import PerClass
from ...core.text import tr
from .page import Editor, Subject

_MOST_CLASSES = 60
_MOST_ROWS_IN_VIEW = 6


def class_grid_editor(
    hint: PerClass, value: Any, subject: Subject, parent: QWidget
) -> Editor | None:
    """None if the classes are unknown or too many, or if `value` would not fit in it."""
    classes, given = subject.classes, value or {}
    rows = given.values() if hint.pairs and isinstance(given, dict) else ()
    fits = all(isinstance(part, dict) and part.keys() <= set(classes) for part in (given, *rows))
    if not fits or not 0 < len(classes) <= _MOST_CLASSES:
        return None
    columns = classes if hint.pairs else ("",)
    grid = QTableWidget(len(classes), len(columns), parent)
    if hint.pairs:
        grid.setVerticalHeaderLabels([tr("Is {value}", value=label) for label in classes])
        grid.setHorizontalHeaderLabels([tr("Called {value}", value=label) for label in classes])
    else:
        grid.setVerticalHeaderLabels(list(classes))
        grid.horizontalHeader().hide()
    grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    grid.horizontalHeader().setMinimumSectionSize(90)
    in_view = min(len(classes), _MOST_ROWS_IN_VIEW) + hint.pairs
    grid.setFixedHeight(in_view * grid.verticalHeader().defaultSectionSize() + 14)
    cells = {}
    for row, actual in enumerate(classes):
        for column, said in enumerate(columns):
            number = (
                given.get(actual, {}).get(said, int(said != actual))
                if hint.pairs
                else given.get(actual, "")
            )
            cells[actual, said] = QTableWidgetItem(label_of(number))
            grid.setItem(row, column, cells[actual, said])
    editor = Editor(grid, parent)

    def collect() -> None:
        """Numbers go as text, which the settings read, or else explain."""
        texts = {pair: cell.text().strip() for pair, cell in cells.items() if cell.text().strip()}
        values: dict[str, Any] = {}
        for (actual, said), text in texts.items():
            if not hint.pairs:
                values[actual] = text
            elif text != str(int(said != actual)):
                values.setdefault(actual, {})[said] = text
        editor.edited.emit(values or None)

    grid.itemChanged.connect(collect)
    return editor
