"""The editors of settings that are lists of settings, or mappings."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QWidget

from ...core.hints import FieldName, Pairs
from ...core.report import value_text
from ...core.settings import Setting, Settings, label_for, settings_of
from ...core.text import tr, translate
from .page import Editor, Subject
from .rows import Column, RowsTable

_HEIGHT = 190


def rows_editor(
    columns: Sequence[Column],
    rows: Sequence[Sequence[Any]],
    collect: Callable[[list[list[Any]]], Any],
    parent: QWidget,
) -> Editor:
    table = RowsTable(columns, rows, parent)
    table.setFixedHeight(_HEIGHT)
    editor = Editor(table, parent)
    table.changed.connect(lambda: editor.edited.emit(collect(table.rows())))
    return editor


def items_editor(
    kind: type[Settings], value: Any, subject: Subject, parent: QWidget
) -> Editor | None:
    """None if `value` would not fit in it."""
    settings, defaults = settings_of(kind), kind().model_dump(mode="json")
    if not isinstance(value, list) or not all(
        isinstance(own, dict) and own.keys() <= defaults.keys() for own in value
    ):
        return None
    names = subject.schema.names if subject.schema else []

    def collect(rows: list[list[Any]]) -> list[dict[str, Any]]:
        return [
            {
                own.name: None if own.optional and cell == "" else cell
                for own, cell in zip(settings, row, strict=True)
            }
            for row in rows
        ]

    rows = [[(defaults | item)[own.name] for own in settings] for item in value]
    if any(isinstance(cell, list | dict) for row in rows for cell in row):
        return None
    return rows_editor([_column(own, names) for own in settings], rows, collect, parent)


def _column(setting: Setting, names: list[str]) -> Column:
    options: list[tuple[str, Any]] | None = None
    if setting.hint(FieldName):
        options = [(name, name) for name in names]
    elif setting.choices:
        options = [(translate(label_for(choice)), choice) for choice in setting.choices]
    elif setting.type is bool:
        options = [(tr("No"), False), (tr("Yes"), True)]
    return Column(translate(setting.label), options)


def pairs_editor(hint: Pairs, value: Any, subject: Subject, parent: QWidget) -> Editor | None:
    """None if `value` would not fit in it."""
    if not isinstance(value, dict) or not all(
        isinstance(own, str | None) for own in value.values()
    ):
        return None
    fields = subject.schema.fields if subject.schema else ()
    keys = [field.name for field in fields]
    if hint.values_of:
        chosen = subject.settings[hint.values_of]
        keys = [
            key
            for field in fields
            if field.name in chosen
            for key in (*field.values, *field.missing)
        ]
    columns = [
        Column(translate(hint.key), [(key, key) for key in dict.fromkeys(keys)], is_free=True),
        Column(translate(hint.value)),
    ]
    rows = [[key, value_text(None) if new is None else new] for key, new in value.items()]
    return rows_editor(
        columns, rows, lambda rows: {key: new for key, new in rows if key and new}, parent
    )
