"""A small table to edit, for a setting that is a list or a mapping."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import (
    QComboBox,
    QHBoxLayout,
    QHeaderView,
    QLineEdit,
    QTableWidget,
    QVBoxLayout,
    QWidget,
)

from ...core.columns import label_of
from ...core.text import tr
from ..widgets import flat_button

_ROW_HEIGHT = 28


@dataclass(frozen=True)
class Column:
    title: str
    options: Sequence[tuple[str, Any]] | None = None
    """Each as (label, value). Without them, the column is of text."""
    is_free: bool = False
    """Text may be typed that is not among them."""


def including(value: Any, options: Sequence[tuple[str, Any]]) -> Sequence[tuple[str, Any]]:
    """A value that is not among the options is added to them, so that it is not lost."""
    return options if value in [own for _, own in options] else [*options, (str(value), value)]


class RowsTable(QWidget):
    changed = Signal()

    def __init__(
        self, columns: Sequence[Column], rows: Sequence[Sequence[Any]], parent: QWidget
    ) -> None:
        super().__init__(parent)
        self._columns = columns
        self.grid = grid = QTableWidget(0, len(columns), self)
        grid.setHorizontalHeaderLabels([column.title for column in columns])
        grid.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        grid.verticalHeader().hide()
        grid.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        grid.setTabKeyNavigation(False)
        self.add_button = flat_button(tr("Add"), "mdi6.plus", self, self._add_next)
        self.remove_button = flat_button(tr("Remove"), "mdi6.minus", self, self._remove)
        tools = QHBoxLayout()
        for button in (
            self.add_button,
            self.remove_button,
            flat_button(tr("Move up"), "mdi6.arrow-up", self, self._raise),
        ):
            tools.addWidget(button)
        tools.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(grid)
        layout.addLayout(tools)
        self.setFocusProxy(self.add_button)
        self._show(rows)

    def rows(self) -> list[list[Any]]:
        return [
            [
                _value(self.grid.cellWidget(row, place), column)
                for place, column in enumerate(self._columns)
            ]
            for row in range(self.grid.rowCount())
        ]

    def _show(self, rows: Sequence[Sequence[Any]], current: int = -1) -> None:
        self.grid.setRowCount(0)
        self.grid.setRowCount(len(rows))
        for number, row in enumerate(rows):
            for place, (column, value) in enumerate(zip(self._columns, row, strict=True)):
                self.grid.setCellWidget(number, place, self._cell(column, value))
        self.grid.setCurrentCell(current, 0)
        self.changed.emit()

    def _cell(self, column: Column, value: Any) -> QWidget:
        if column.options is None:
            line = QLineEdit("" if value is None else label_of(value), self.grid, frame=False)
            line.textChanged.connect(self.changed)
            return line
        options = including(value, column.options)
        box = QComboBox(self.grid, editable=column.is_free)
        for label, own in options:
            box.addItem(label, own)
        box.setCurrentIndex([own for _, own in options].index(value))
        box.currentTextChanged.connect(self.changed)
        return box

    def _add_next(self) -> None:
        """With the first option that no row has yet."""
        rows, (first, *others) = self.rows(), self._columns
        unused = (own for _, own in first.options or () if own not in [row[0] for row in rows])
        new = [next(unused, ""), *(own.options[0][1] if own.options else "" for own in others)]
        self._show([*rows, new], len(rows))

    def _remove(self) -> None:
        rows, current = self.rows(), self.grid.currentRow()
        if rows:
            del rows[current]
            self._show(rows, min(current, len(rows) - 1))

    def _raise(self) -> None:
        rows, current = self.rows(), self.grid.currentRow()
        if current > 0:
            rows.insert(current - 1, rows.pop(current))
            self._show(rows, current - 1)


def _value(cell: QWidget, column: Column) -> Any:
    if isinstance(cell, QComboBox):
        return cell.currentText() if column.is_free else cell.currentData()
    assert isinstance(cell, QLineEdit)
    return cell.text()
