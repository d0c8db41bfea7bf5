"""Small widgets and questions that many parts of the studio use."""

import traceback
from collections.abc import Callable, Mapping
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QFileDialog,
    QLabel,
    QMessageBox,
    QTabBar,
    QTabWidget,
    QToolButton,
    QWidget,
)

from ..core.errors import FlowError
from ..core.text import tr
from . import theme


def plain_label(text: str, style: str, parent: QWidget) -> QLabel:
    """It wraps, and never takes its text for markup."""
    label = QLabel(text, parent, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    label.setObjectName(style)
    return label


def flat_button(
    text: str, icon: str, parent: QWidget, do: Callable[[], object] | None = None
) -> QToolButton:
    """Without `do`, it is for a menu."""
    button = QToolButton(parent)
    button.setObjectName("flat")
    button.setText(text)
    button.setIcon(theme.icon(icon))
    button.setToolButtonStyle(
        Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        if text
        else Qt.ToolButtonStyle.ToolButtonIconOnly
    )
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    if do:
        button.clicked.connect(lambda: do())
    return button


def add_close_button(tabs: QTabWidget, place: int, close: Callable[[], object]) -> None:
    button = QToolButton(tabs)
    button.setObjectName("close")
    button.setIcon(theme.icon("mdi6.close", theme.LINK))
    button.setToolTip(tr("Close"))
    button.clicked.connect(lambda: close())
    tabs.tabBar().setTabButton(place, QTabBar.ButtonPosition.RightSide, button)


def message_box(icon: QMessageBox.Icon, text: str, parent: QWidget) -> QMessageBox:
    box = QMessageBox(icon, "FlowStudio", text, QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.finished.connect(box.deleteLater)
    return box


def complain(error: FlowError, parent: QWidget) -> None:
    message_box(QMessageBox.Icon.Warning, f"{error.cause}\n\n{error.remedy}", parent).open()


def report_unexpected(error: BaseException, window: QWidget) -> None:
    if any(box.detailedText() and box.isVisible() for box in window.findChildren(QMessageBox)):
        return  # A fault in painting would otherwise open one box after another.
    text = tr("Something went wrong. Your stream is as it was, and can be saved.")
    box = message_box(QMessageBox.Icon.Critical, text, window)
    box.setDetailedText("".join(traceback.format_exception(error)))
    box.open()


def choose(text: str, yes: str, no: str, parent: QWidget) -> bool | None:
    """None if the user cancels. Enter gives `no`."""
    box, button = message_box(QMessageBox.Icon.Question, text, parent), QMessageBox.StandardButton
    box.setStandardButtons(button.Yes | button.No | button.Cancel)
    box.button(button.Yes).setText(yes)
    box.button(button.No).setText(no)
    box.setDefaultButton(button.No)
    answer = box.exec()
    return None if answer == button.Cancel else answer == button.Yes


def ask_where_to_save(
    title: str, start: Path, kinds: Mapping[str, str], parent: QWidget
) -> Path | None:
    """`kinds` are names of formats by their endings, such as ".png"."""
    filters = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    name, chosen = QFileDialog.getSaveFileName(parent, title, str(start), ";;".join(filters))
    if not name:
        return None
    # The dialog asked about replacing the name as typed, and no other.
    suffixed = Path(name + filters.get(chosen, next(iter(kinds))))
    return Path(name) if Path(name).suffix.lower() in kinds or suffixed.exists() else suffixed
