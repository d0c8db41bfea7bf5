"""Tables of any size. Only the cells in view are ever turned into text."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QFrame, QTableView, QWidget

from ...core.report import Grid, text_of, value_text
from ...core.table import Table
from .. import theme

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
ROOT = QModelIndex()

_COLUMNS_FITTED = 60
_WIDEST_COLUMN = 260


class _TextTable(QAbstractTableModel):
    def __init__(self, headers: list[str], rows: int, parent: QObject) -> None:
        super().__init__(parent)
        self._headers, self._rows = headers, rows

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headers)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> Any:
        if role != Role.DisplayRole:
            return None
        return (
            self._headers[section]
            if orientation == Qt.Orientation.Horizontal
            else f"{section + 1:,}"
        )


class RecordsModel(_TextTable):
    def __init__(self, table: Table, parent: QObject) -> None:
        super().__init__(table.schema.names, len(table), parent)
        self._fields = table.schema.fields
        self._labels = [dict(field.labels) for field in table.schema]
        self._columns = [column.array for _, column in table.frame.items()]

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return value_text(
                self._columns[index.column()][index.row()], self._labels[index.column()]
            )
        if role == Role.TextAlignmentRole and self._fields[index.column()].storage.is_number:
            return RIGHT
        if role == Role.ForegroundRole and self.data(index) == value_text(None):
            return QColor(theme.LINK)
        return None


class GridModel(_TextTable):
    def __init__(self, grid: Grid, parent: QObject) -> None:
        super().__init__(list(grid.headers), len(grid.rows), parent)
        self._grid = grid

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        cell = self._grid.rows[index.row()][index.column()]
        if role == Role.DisplayRole:
            return text_of(cell)
        if role == Role.TextAlignmentRole and not isinstance(cell, str):
            return RIGHT
        if (
            role == Role.BackgroundRole
            and self._grid.diagonal
            and index.column() == index.row() + 1
        ):
            return QColor(theme.AGREE)
        return None


def table_view(model: QAbstractTableModel, parent: QWidget) -> QTableView:
    view = QTableView(parent)
    model.setParent(view)
    view.setModel(model)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.setAlternatingRowColors(True)
    view.setWordWrap(False)
    view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + 8)
    view.horizontalHeader().setResizeContentsPrecision(20)
    for column in range(min(model.columnCount(), _COLUMNS_FITTED)):
        view.resizeColumnToContents(column)
        view.setColumnWidth(column, min(view.columnWidth(column), _WIDEST_COLUMN))
    return view
