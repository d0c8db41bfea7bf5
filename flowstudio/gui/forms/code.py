"""An editor of expressions, which completes names and marks the place of an error."""

import re
from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QColor,
    QFontDatabase,
    QKeyEvent,
    QSyntaxHighlighter,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QCompleter, QMenu, QPlainTextEdit, QTextEdit, QWidget

from ...core.errors import FlowError
from ...core.hints import Lines
from ...core.text import shortened, tr
from ...expressions.checking import WORDS
from ...expressions.functions import FUNCTIONS
from ...expressions.syntax import ExpressionError
from ...models.formulas import name_in_formula, value_in_formula
from .. import theme
from ..widgets import flat_button
from .page import Editor, Subject

_WORD_SO_FAR = re.compile(r"('[^']*|[@\w]+)$")
_COLOURED = re.compile(
    r"""(?P<DONE>"(\\.|[^"\\])*"?)|(?P<INK>'[^']*'?)|(?P<MUTED>#.*)|(?P<ATTENTION>\b\d[\d.]*)"""
    r"|(?P<ACCENT>@\w+|\w+(?=\()|\b(?i:if|then|elseif|else|endif|and|or|div|rem|mod|matches|undef)\b)"
)
_ACCEPTING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Tab, Qt.Key.Key_Escape)


def _units(text: str) -> int:
    """Qt counts a rare character as two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class _Colours(QSyntaxHighlighter):
    def highlightBlock(self, text: str) -> None:
        for match in _COLOURED.finditer(text):
            colour = QColor(theme.named(match.lastgroup or "INK"))
            self.setFormat(_units(text[: match.start()]), _units(match[0]), colour)


class CodeEdit(QPlainTextEdit):
    def __init__(self, text: str, completions: Mapping[str, str], parent: QWidget) -> None:
        """`completions` has what to insert, by what the list shows."""
        super().__init__(text, parent, tabChangesFocus=True)
        self.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self._completions = completions
        self.completer = QCompleter(list(completions), self)
        self.completer.setWidget(self)
        self.completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.completer.activated.connect(self._complete)

    def put(self, text: str) -> None:
        """The cursor is left within a function's brackets."""
        self.insertPlainText(text)
        if text.endswith("()"):
            self.moveCursor(QTextCursor.MoveOperation.Left)
        self.setFocus()

    def show_fault(self, error: FlowError | None) -> None:
        marks = []
        if isinstance(error, ExpressionError) and error.text == self.toPlainText():
            start = max(min(error.position, len(error.text) - 1), 0)
            word = re.match(r"""'[^']*'?|"[^"]*"?|[@\w]+|.?""", error.text[start:], re.DOTALL)
            mark, cursor, look = QTextEdit.ExtraSelection(), self.textCursor(), QTextCharFormat()
            cursor.setPosition(_units(error.text[:start]))
            cursor.setPosition(
                cursor.position() + _units(word[0] if word else ""), QTextCursor.MoveMode.KeepAnchor
            )
            look.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
            look.setUnderlineColor(QColor(theme.FAULT))
            mark.cursor, mark.format = cursor, look
            marks.append(mark)
        self.setExtraSelections(marks)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        popup = self.completer.popup()
        assert popup is not None
        if popup.isVisible() and event.key() in _ACCEPTING:
            event.ignore()  # The completer takes it.
            return
        super().keyPressEvent(event)
        word = self._word_so_far().lstrip("'")
        self.completer.setCompletionPrefix(word)
        if not (
            word and not word[0].isdigit() and event.text() and self.completer.completionCount()
        ):
            popup.hide()
            return
        place = self.cursorRect()
        place.setWidth(300)
        self.completer.complete(place)
        popup.setCurrentIndex(self.completer.completionModel().index(0, 0))

    def _word_so_far(self) -> str:
        """Within a text there is none."""
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock, QTextCursor.MoveMode.KeepAnchor)
        open_part = re.sub(r""""[^"]*"|'[^']*'""", " ", cursor.selectedText())
        match = None if '"' in open_part else _WORD_SO_FAR.search(open_part)
        return match[0] if match else ""

    def _complete(self, shown: str) -> None:
        cursor = self.textCursor()
        cursor.setPosition(
            cursor.position() - _units(self._word_so_far()), QTextCursor.MoveMode.KeepAnchor
        )
        self.setTextCursor(cursor)
        self.put(self._completions[shown])


def code_editor(hint: Lines, text: str, subject: Subject, parent: QWidget) -> Editor:
    groups = _insertions(subject) if hint.language == "clem" else {}
    completions = {
        shown: text
        for title, own in groups.items()
        if title != tr("Values")
        for shown, text in own.items()
    }
    edit = CodeEdit(text, completions, parent)
    edit.setFixedHeight(72 if groups else 170)
    editor = Editor(edit, parent)
    edit.textChanged.connect(lambda: editor.edited.emit(edit.toPlainText()))
    editor.faulted.connect(edit.show_fault)
    if groups:
        _Colours(edit.document())
        button = flat_button("", "mdi6.playlist-plus", editor)
        button.setToolTip(tr("Insert a field, a value or a function"))
        button.setMenu(menu := QMenu(button))
        menu.setStyleSheet("QMenu { menu-scrollable: 1; }")
        menu.aboutToShow.connect(lambda: _fill(menu, groups) if menu.isEmpty() else None)
        menu.triggered.connect(lambda action: edit.put(action.data()))
        editor.row.addWidget(button, 0, Qt.AlignmentFlag.AlignTop)
    return editor


def _insertions(subject: Subject) -> dict[str, dict[str, str]]:
    fields = subject.schema.fields if subject.schema else ()
    usages = sorted(
        [*WORDS, *(own.usage for own in FUNCTIONS.values() if "(" in own.usage)], key=str.lower
    )
    return {
        tr("Fields"): {field.name: name_in_formula(field.name) for field in fields},
        tr("Values"): {
            f"{field.name}: {label}": value_in_formula(label, field.storage)
            for field in fields[:100]
            for label in field.values[:30]
        },
        tr("Functions"): {usage: re.sub(r"\(.*", "()", usage) for usage in usages},
        tr("Parameters"): {f"$P-{name}": f"'$P-{name}'" for name in subject.parameters},
    }


def _fill(menu: QMenu, groups: dict[str, dict[str, str]]) -> None:
    for title, entries in groups.items():
        submenu = menu.addMenu(title)
        submenu.setEnabled(bool(entries))
        for shown, text in entries.items():
            submenu.addAction(theme.literal(shortened(shown))).setData(text)
