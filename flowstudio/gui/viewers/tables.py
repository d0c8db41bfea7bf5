"""Tables of any size, which sort and copy. Only the cells in view are ever turned into text."""

import io
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from types import NoneType
from typing import Any

import numpy as np
import pandas as pd
from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QItemSelectionRange,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QFrame, QHeaderView, QTableView, QWidget

from ...algorithms.dataset import Integers
from ...core.columns import sort_key
from ...core.fields import Field, Storage
from ...core.files import writing
from ...core.report import Cell, Grid, Percent, text_of, value_text
from ...core.table import Table
from ...formats.delimited_writer import write_delimited
from ...formats.storages import unique_names
from .. import theme
from ..tasks import Task
from .page import ReportPage

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
ROOT = QModelIndex()

_COLUMNS_FITTED, _CELLS_FITTED, _WIDEST_COLUMN, _PADDING = 200, 1200, 300, 26


class RecordsModel(QAbstractTableModel):
    def __init__(self, table: Table, parent: QObject) -> None:
        super().__init__(parent)
        self.table, self._rows, self._fields = table, len(table), table.schema.fields
        self._columns = [table.column(field.name).array for field in table.schema]
        self._labels = [dict(field.labels) for field in table.schema]
        self.order: Integers | None = None
        self._task = Task(self)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._fields)

    def row_at(self, place: int) -> int:
        return place if self.order is None else int(self.order[place])

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return f"{self.row_at(section) + 1:,}" if role == Role.DisplayRole else None
        if role == Role.ToolTipRole:
            return theme.tooltip(self._fields[section].description)
        return self.title(section) if role == Role.DisplayRole else None

    def title(self, column: int) -> str:
        return self._fields[column].name

    def text(self, row: int, column: int) -> str:
        return value_text(self._columns[column][row], self._labels[column])

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return self.text(self.row_at(index.row()), index.column())
        if role == Role.TextAlignmentRole and self._fields[index.column()].storage.is_number:
            return RIGHT
        if role == Role.ForegroundRole and self.data(index) == value_text(None):
            return QColor(theme.LINK)
        return None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        table, descending = self.table, order == Qt.SortOrder.DescendingOrder

        def ordered(stop: threading.Event) -> Integers | None:
            field = table.schema.fields[column]
            return np.argsort(sort_key(field, table.column(field.name), descending), kind="stable")

        if column >= 0:
            self._task.start(ordered, self._take_order)
        elif self.order is not None:
            self._take_order(None)

    def _take_order(self, order: Integers | None) -> None:
        self.order = order
        self.dataChanged.emit(self.index(0, 0), self.index(self._rows - 1, len(self._fields) - 1))
        self.headerDataChanged.emit(Qt.Orientation.Vertical, 0, self._rows - 1)


class GridModel(RecordsModel):
    def __init__(self, grid: Grid, parent: QObject) -> None:
        headers = list(grid.headers) or [""] * len(grid.rows[0])
        columns = list(zip(*grid.rows, strict=True)) or [()] * len(headers)
        super().__init__(Table.of(map(_column, unique_names(headers), columns)), parent)
        self._grid, self._headers = grid, headers

    def title(self, column: int) -> str:
        return self._headers[column]

    def text(self, row: int, column: int) -> str:
        return text_of(self._grid.rows[row][column])

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.BackgroundRole and self._grid.diagonal:
            return QColor(theme.AGREE) if index.column() == self.row_at(index.row()) + 1 else None
        return super().data(index, role)


def _column(name: str, cells: Sequence[Cell]) -> tuple[Field, pd.Series]:
    kinds = set(map(type, cells))
    if all(issubclass(kind, int | float | Percent | NoneType) for kind in kinds):
        numbers = [c.share if isinstance(c, Percent) else c for c in cells]
        return Field(name, Storage.REAL), pd.Series(np.array(numbers, float), copy=False)
    return Field(name, Storage.STRING), pd.Series(list(map(text_of, cells)), dtype="str")


class TableView(QTableView):
    def __init__(self, records: RecordsModel, parent: QWidget) -> None:
        super().__init__(parent)
        self.records, self._task = records, Task(self)
        records.setParent(self)
        self.setModel(records)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAlternatingRowColors(True)
        self.setWordWrap(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        metrics, across, down = self.fontMetrics(), self.horizontalHeader(), self.verticalHeader()
        down.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        down.setDefaultSectionSize(metrics.height() + 8)
        down.setFixedWidth(metrics.horizontalAdvance(f"{records.rowCount():,}") + 18)
        down.setVisible(not isinstance(records, GridModel))
        # Qt would visit every selected row to tell whether a column is selected.
        across.setSelectionModel(QItemSelectionModel(records, across))
        across.setStretchLastSection(isinstance(records, GridModel))
        across.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        across.setSortIndicatorClearable(True)
        across.setSortIndicatorShown(True)
        across.sectionPressed.disconnect()
        across.sortIndicatorChanged.connect(records.sort)
        columns = range(min(records.columnCount(), _COLUMNS_FITTED))
        for column in columns:
            texts = [
                records.text(row, column)
                for row in range(min(records.rowCount(), _CELLS_FITTED // len(columns)))
            ]
            widest = max(map(metrics.horizontalAdvance, [records.title(column), *texts]))
            self.setColumnWidth(column, min(widest + _PADDING, _WIDEST_COLUMN))

    def _ranges(self) -> list[QItemSelectionRange]:
        selection = self.selectionModel().selection()
        return list(map(selection.at, range(selection.count())))

    def selected_rows(self) -> Integers:
        """As they are numbered in the table, in the order in which they are shown."""
        ranges = [np.arange(own.top(), own.bottom() + 1) for own in self._ranges()]
        places = np.unique(np.concatenate([np.zeros(0, np.int64), *ranges]))
        return places if self.records.order is None else self.records.order[places]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def copy(self) -> None:
        """As a spreadsheet pastes it. Whole columns come with their names."""
        table, rows, ranges = (
            self.records.table,
            self.selected_rows(),
            self._ranges(),
        )
        columns = sorted(
            {column for own in ranges for column in range(own.left(), own.right() + 1)}
        )
        schema = table.schema.keeping(table.schema.names[column] for column in columns)

        def text(stop: threading.Event) -> str:
            part, file = table.with_columns(schema, {}).take(rows), io.BytesIO()
            write_delimited(
                part, file, separator="\t", encoding="utf-8", header=len(rows) == len(table)
            )
            return file.getvalue().decode()

        if columns:
            self._task.start(text, QApplication.clipboard().setText)


def table_page(records: RecordsModel, parent: QWidget) -> ReportPage:
    view = TableView(records, parent)

    def saver(path: Path) -> Callable[[], None]:
        table, order = records.table, records.order

        def save() -> None:
            with writing(path) as file:
                write_delimited(table if order is None else table.take(order), file)

        return save

    return ReportPage(view, {".csv": "CSV"}, saver, selection=lambda: view.selected_rows().tolist())


def grid_page(grid: Grid, parent: QWidget) -> ReportPage:
    return replace(table_page(GridModel(grid, parent), parent), generators=lambda: grid.generators)
