"""A page made from a node's `Settings` alone."""

from collections.abc import Iterable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLabel, QToolButton, QVBoxLayout, QWidget

from ...core.hints import Expert, When
from ...core.settings import Setting, settings_of
from ...core.text import tr, translate
from .. import theme
from .editors import editor_for
from .page import Editor, Page, Subject


class GeneratedPage(Page):
    def __init__(self, subject: Subject, parent: QWidget) -> None:
        super().__init__(subject, parent)
        settings = settings_of(subject.node.settings_type)
        self._values = {setting.name: subject.settings[setting.name] for setting in settings}
        self.editors: dict[str, Editor] = {}
        self._conditional: list[tuple[QWidget, When]] = []
        layout = QVBoxLayout(self)
        layout.addWidget(self._form(setting for setting in settings if not setting.hint(Expert)))
        if expert := [setting for setting in settings if setting.hint(Expert)]:
            defaults = subject.node.settings_type().model_dump(mode="json")
            is_used = any(self._values[s.name] != defaults[s.name] for s in expert)
            self._add_folded(layout, self._form(expert), is_open=is_used)
        if not settings:
            layout.addWidget(QLabel(tr("This node has no settings."), self))
        layout.addStretch()
        self._grey_out()
        if settings:
            self.setFocusProxy(next(iter(self.editors.values())))

    def values(self) -> dict[str, Any]:
        return dict(self._values)

    def _form(self, settings: Iterable[Setting]) -> QWidget:
        form = QWidget(self)
        layout = QFormLayout(form)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(8)
        for setting in settings:
            editor = self.editors[setting.name] = editor_for(setting, self.subject, form)
            editor.edited.connect(lambda value, name=setting.name: self._take(name, value))
            label = QLabel(translate(setting.label), form)
            label.setMinimumSize(150, 26)
            for widget in (label, editor):
                widget.setToolTip(theme.tooltip(translate(setting.help)))
                self._conditional += [(widget, when)] if (when := setting.hint(When)) else []
            layout.addRow(label, editor)
        return form

    def _add_folded(self, layout: QVBoxLayout, form: QWidget, *, is_open: bool) -> None:
        button = QToolButton(self)
        button.setText(tr("Expert settings"))
        button.setCheckable(True)
        button.setObjectName("expert")
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)

        def unfold(shown: bool) -> None:
            form.setVisible(shown)
            button.setIcon(theme.icon("mdi6.chevron-down" if shown else "mdi6.chevron-right"))

        layout.addWidget(button)
        layout.addWidget(form)
        button.setChecked(is_open)
        button.toggled.connect(unfold)
        unfold(is_open)

    def _take(self, name: str, value: Any) -> None:
        self._values[name] = value
        self._grey_out()
        self.changed.emit()

    def _grey_out(self) -> None:
        for widget, when in self._conditional:
            widget.setEnabled(bool(when.holds(self._values)))
