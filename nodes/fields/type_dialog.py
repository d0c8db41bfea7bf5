"""The Type grid: one row for each field."""

import math
from enum import StrEnum
from typing import Any

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QEvent,
    QObject,
    QSize,
    Qt,
)
from PySide6.QtGui import QAction, QColor, QFont, QPainter
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QMenu,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
    QVBoxLayout,
    QWidget,
)

from flowstudio.authoring import Field, FlowError, Level, Role, Storage, marked, tr
from flowstudio.core.columns import label_of_number
from flowstudio.core.settings import label_for
from flowstudio.core.text import translate
from flowstudio.gui import theme
from flowstudio.gui.forms.editors import list_text, text_list
from flowstudio.gui.forms.page import Page, Subject
from flowstudio.gui.viewers.tables import ROOT, Index
from flowstudio.gui.widgets import flat_button

from .type import FieldType, typed

_Data = Qt.ItemDataRole
COLUMNS = {
    "name": marked("Field"),
    "role": marked("Role"),
    "level": marked("Measurement"),
    "values": marked("Values"),
    "missing": marked("Missing"),
    "true_value": marked("True value"),
    "labels": marked("Labels"),
}
_CHOICES: dict[str, type[StrEnum]] = {"level": Level, "role": Role}
_STORAGE_ICONS = {
    Storage.STRING: "mdi6.alphabetical-variant",
    Storage.INTEGER: "mdi6.numeric",
    Storage.REAL: "mdi6.decimal",
    Storage.DATE: "mdi6.calendar-blank-outline",
    Storage.TIMESTAMP: "mdi6.clock-outline",
}


def _key(index: Index) -> str:
    return list(COLUMNS)[index.column()]


class _Fields(QAbstractTableModel):
    """Shows each field as it will be. What the user has set is bold."""

    def __init__(self, subject: Subject, parent: QObject) -> None:
        super().__init__(parent)
        written = subject.settings["fields"]
        written = written if isinstance(written, dict) else {}
        self.wanted = {name: dict(item) for name, item in written.items() if isinstance(item, dict)}
        self._fields = {field.name: field for field in subject.schema or ()}
        self._is_connected = subject.schema is not None
        self._names = list(dict.fromkeys([*self._fields, *self.wanted]))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._names)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(COLUMNS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Data.DisplayRole
    ) -> Any:
        is_title = orientation == Qt.Orientation.Horizontal and role == _Data.DisplayRole
        return translate(list(COLUMNS.values())[section]) if is_title else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        is_typed_in = _key(index) not in ("name", *_CHOICES)
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if is_typed_in else flags

    def data(self, index: Index, role: int = _Data.DisplayRole) -> Any:
        name, key = self._names[index.row()], _key(index)
        wanted = self.wanted.get(name, {}).get(key)
        is_absent = self._is_connected and name not in self._fields
        match role:
            case _Data.EditRole if key in _CHOICES:
                return wanted
            case _Data.DisplayRole | _Data.EditRole:
                return self._text(name, key)
            case _Data.FontRole if wanted:
                font = QFont()
                font.setBold(True)
                return font
            case _Data.DecorationRole if key == "name" and name in self._fields:
                return theme.icon(_STORAGE_ICONS[self._fields[name].storage], theme.MUTED)
            case _Data.ForegroundRole if is_absent:
                return QColor(theme.FAULT)
            case _Data.ToolTipRole if is_absent:
                return tr("The data has no such field. Clear this row to forget it.")
        return None

    def setData(self, index: Index, value: Any, role: int = _Data.EditRole) -> bool:
        name, key = self._names[index.row()], _key(index)
        if value == self.data(index, _Data.EditRole):
            return False
        wanted = self.wanted.setdefault(name, {})
        wanted[key] = text_list(value) if key in ("values", "missing") else value or None
        if key == "labels":
            pairs = (text.partition("=") for text in text_list(value))
            wanted[key] = {code.strip(): meaning.strip() for code, _, meaning in pairs}
        if not any(wanted.values()):
            del self.wanted[name]
        self.dataChanged.emit(self.index(index.row(), 0), self.index(index.row(), len(COLUMNS) - 1))
        return True

    def _text(self, name: str, key: str) -> str:
        field = self._fields.get(name, Field(name, Storage.REAL))
        try:
            value = getattr(typed(field, FieldType.parse(self.wanted.get(name, {}))), key)
        except FlowError:
            value = self.wanted[name].get(key) or getattr(field, key)
        if key == "labels":
            value = (
                [f"{code}={meaning}" for code, meaning in dict(value).items()]
                if isinstance(value, dict | tuple)
                else ""
            )
        if key == "missing":
            value = (
                [*value, *_range_texts(name, field, self.wanted)]
                if isinstance(value, tuple)
                else value
            )
        if key in _CHOICES:
            return translate(label_for(str(value))) if value else tr("Not read yet")
        return (
            list_text([str(item) for item in value])
            if isinstance(value, tuple | list)
            else str(value or "")
        )


def _range_texts(name: str, field: Field, wanted: dict[str, dict[str, Any]]) -> list[str]:
    """Those that the source declares, and then those that were typed."""
    declared = [
        "..".join(label_of_number(end, field.storage) if math.isfinite(end) else "" for end in own)
        for own in field.missing_ranges
    ]
    typed_in = (str(text) for text in wanted.get(name, {}).get("missing", ()))
    return list(
        dict.fromkeys(
            [*declared, *(text for text in typed_in if ".." in text and not field.storage.is_text)]
        )
    )


class _Choices(QStyledItemDelegate):
    """A click or a key opens a menu. The choice goes to every selected row."""

    def __init__(self, grid: QTableView) -> None:
        super().__init__(grid)
        self._grid = grid

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        corner = option.rect.adjusted(option.rect.width() - 18, 5, -2, -5)
        theme.icon("mdi6.chevron-down", theme.LINK).paint(painter, corner)

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        is_asking = event.type() in (QEvent.Type.MouseButtonPress, QEvent.Type.KeyPress)
        if not is_asking or QApplication.keyboardModifiers():
            return False
        row, column = index.row(), index.column()
        selected = {other.row() for other in self._grid.selectedIndexes()}

        def choose(action: QAction) -> None:
            for target in selected if row in selected else [row]:
                model.setData(model.index(target, column), action.data())

        menu = QMenu(self._grid)
        for choice in _CHOICES[_key(index)]:
            menu.addAction(translate(label_for(choice))).setData(choice.value)
        menu.addSeparator()
        menu.addAction(tr("Automatic"))
        menu.triggered.connect(choose)
        menu.aboutToHide.connect(menu.deleteLater)
        menu.popup(self._grid.viewport().mapToGlobal(option.rect.bottomLeft()))
        return True


class TypePage(Page):
    def __init__(self, subject: Subject, parent: QWidget) -> None:
        super().__init__(subject, parent)
        self._fields = _Fields(subject, self)
        self._fields.dataChanged.connect(self.changed)
        self.grid = grid = QTableView(self, wordWrap=False)
        grid.setAlternatingRowColors(True)
        grid.setModel(self._fields)
        grid.verticalHeader().hide()
        grid.verticalHeader().setDefaultSectionSize(26)
        grid.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        choices = _Choices(grid)
        for column, (key, width) in enumerate(
            zip(COLUMNS, (190, 105, 120, 0, 80, 80, 110), strict=True)
        ):
            grid.setColumnWidth(column, width)
            if key in _CHOICES:
                grid.setItemDelegateForColumn(column, choices)
            if not width:
                grid.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(grid)
        self.read_button = flat_button(
            tr("Read values"), "mdi6.database-search-outline", self, self.reading_asked.emit
        )
        layout.addWidget(self.read_button)
        self.setFocusProxy(grid)

    def sizeHint(self) -> QSize:
        return QSize(880, 400)

    def values(self) -> dict[str, Any]:
        return {"fields": {name: dict(wanted) for name, wanted in self._fields.wanted.items()}}
