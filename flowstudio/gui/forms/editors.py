"""One editor for each kind of setting. They only collect values: the settings validate them."""

import csv
import io
import json
from collections.abc import Callable, Sequence
from typing import Any, get_origin

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QWidget,
)

from ...core.columns import label_of
from ...core.hints import FieldList, FieldName, FilePath, Lines, Pairs, PerClass, Suggested
from ...core.settings import Setting, label_for
from ...core.text import tr, translate
from ...engine.binding import absolute
from ..widgets import flat_button
from .class_grid import class_grid_editor
from .code import code_editor
from .page import Editor, Subject
from .row_editors import items_editor, pairs_editor
from .rows import including


def editor_for(setting: Setting, subject: Subject, parent: QWidget) -> Editor:
    value = subject.settings[setting.name]
    automatic = [(tr("Automatic"), None)] if setting.optional else []
    names = subject.schema.names if subject.schema else []
    if path := setting.hint(FilePath):
        return _path_editor(path, value, setting.optional, subject, parent)
    if (lines := setting.hint(Lines)) and isinstance(value, str):
        return code_editor(lines, value, subject, parent)
    if (pairs := setting.hint(Pairs)) and (table := pairs_editor(pairs, value, subject, parent)):
        return table
    if setting.nested and (table := items_editor(setting.nested, value, subject, parent)):
        return table
    if suggested := setting.hint(Suggested):
        options = [(translate(label), option) for option, label in suggested.options]
        return _choice_editor([*automatic, *options], value, parent, is_free=True)
    if (per_class := setting.hint(PerClass)) and (
        grid := class_grid_editor(per_class, value, subject, parent)
    ):
        return grid
    if field := setting.hint(FieldName):
        unset = [(translate(field.unset), None)] if setting.optional else []
        return _choice_editor([*unset, *((name, name) for name in names)], value, parent)
    if (fields := setting.hint(FieldList)) and is_text_list(value):
        offered = {field.name: field.name for field in subject.schema or () if fields.suits(field)}
        return _checks_editor(offered, value, parent)
    if setting.choices and get_origin(setting.type) is tuple and is_text_list(value):
        labels = {choice: translate(label_for(choice)) for choice in setting.choices}
        return _checks_editor(labels, value, parent)
    if setting.choices:
        options = [(translate(label_for(choice)), choice) for choice in setting.choices]
        return _choice_editor([*automatic, *options], value, parent)
    if setting.type is bool:
        if isinstance(value, bool) and not setting.optional:
            return _flag_editor(value, parent)
        return _choice_editor([*automatic, (tr("Yes"), True), (tr("No"), False)], value, parent)
    if setting.type in (int, float, str):
        read = str if setting.type is str else _number
        return _text_editor(
            "" if value is None else label_of(value), read, setting.optional, parent
        )
    if setting.type == tuple[str, ...] and is_text_list(value):
        return _text_editor(list_text(value), text_list, False, parent)
    if get_origin(setting.type) is tuple and isinstance(value, list) and not setting.nested:
        text = ", ".join(map(label_of, value))
        return _text_editor(text, lambda typed: list(map(_number, text_list(typed))), False, parent)
    return _text_editor(
        "" if value is None else json.dumps(value, ensure_ascii=False),
        _json,
        setting.optional,
        parent,
    )


def is_text_list(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(item, str) for item in value)


def list_text(items: Sequence[str]) -> str:
    """Separated by commas. An item that holds one is quoted."""
    quoted = (
        '"' + item.replace('"', '""') + '"' if {*item} & {*',，"'} else item for item in items
    )
    return ", ".join(quoted)


def text_list(text: str) -> list[str]:
    separator = "，" if "，" in text and not {*text} & {*',"'} else ","
    items = next(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True), [])
    return [item.strip() for item in items if item.strip()]


def _number(text: str) -> object:
    """Text that is no number stays text: it is a parameter, or else validation explains it."""
    value = _json(text.strip())
    return value if isinstance(value, int | float) and abs(value) < float("inf") else text.strip()


def _json(text: str) -> object:
    try:
        return json.loads(text)
    except ValueError:
        return text


def _text_editor(
    text: str, read: Callable[[str], object], optional: bool, parent: QWidget
) -> Editor:
    line = QLineEdit(text, parent, placeholderText=tr("Automatic") if optional else "")
    editor = Editor(line, parent)
    line.textChanged.connect(
        lambda typed: editor.edited.emit(None if optional and not typed.strip() else read(typed))
    )
    return editor


def _flag_editor(value: bool, parent: QWidget) -> Editor:
    box = QCheckBox(parent)
    box.setChecked(value)
    editor = Editor(box, parent)
    box.toggled.connect(lambda checked: editor.edited.emit(checked))
    return editor


def _choice_editor(
    options: Sequence[tuple[str, Any]], value: Any, parent: QWidget, *, is_free: bool = False
) -> Editor:
    options = including(value, options)
    box = QComboBox(parent, editable=is_free, minimumContentsLength=8)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems([label for label, _ in options])
    box.setCurrentIndex([option for _, option in options].index(value))
    editor = Editor(box, parent)
    if is_free:
        box.currentTextChanged.connect(
            lambda text: editor.edited.emit(dict(options).get(text, text))
        )
    else:
        box.currentIndexChanged.connect(lambda place: editor.edited.emit(options[place][1]))
    return editor


def _checks_editor(labels: dict[str, str], value: list[str], parent: QWidget) -> Editor:
    """Any of the keys of `labels`. Those chosen keep their order, and a new one comes last."""
    boxes, chosen = QListWidget(parent), list(value)
    boxes.setFixedHeight(112)
    boxes.setSelectionMode(QListWidget.SelectionMode.ExtendedSelection)
    keys = list(dict.fromkeys([*labels, *value]))
    for key in keys:
        state = Qt.CheckState.Checked if key in value else Qt.CheckState.Unchecked
        QListWidgetItem(labels.get(key, key), boxes).setCheckState(state)
    editor = Editor(boxes, parent)

    def collect(item: QListWidgetItem) -> None:
        """A tick goes to every selected row."""
        for own in boxes.selectedItems() if item.isSelected() else [item]:
            with QSignalBlocker(boxes):
                own.setCheckState(item.checkState())
            key = keys[boxes.row(own)]
            chosen[:] = [other for other in chosen if other != key]
            chosen.extend([key] * (item.checkState() == Qt.CheckState.Checked))
        editor.edited.emit(list(chosen))

    boxes.itemChanged.connect(collect)
    return editor


def _path_editor(
    hint: FilePath, value: Any, optional: bool, subject: Subject, parent: QWidget
) -> Editor:
    editor = _text_editor(str(value or ""), str.strip, optional, parent)
    line = editor.control
    assert isinstance(line, QLineEdit)
    line.setPlaceholderText(tr("None") * optional)

    def start() -> str:
        return str(absolute(hint.path_in(line.text().strip()) or "", subject.folder))

    def browse() -> None:
        ask = QFileDialog.getSaveFileName if hint.writes else QFileDialog.getOpenFileName
        kinds = tr("Data files ({patterns});;All files (*)", patterns=hint.patterns)
        name, _ = ask(editor, tr("Choose a file"), start(), kinds)
        if name:
            line.setText(name)

    def browse_folders() -> None:
        if name := QFileDialog.getExistingDirectory(editor, tr("Choose a folder"), start()):
            line.setText(name)

    button = QPushButton(tr("Browse..."), editor, autoDefault=False)
    button.clicked.connect(browse)
    editor.row.addWidget(button)
    if hint.may_be_several:
        folder = flat_button("", "mdi6.folder-multiple-outline", editor, browse_folders)
        folder.setToolTip(tr("Read all the files of a folder"))
        folder.setAccessibleName(folder.toolTip())
        editor.row.addWidget(folder)
    return editor
