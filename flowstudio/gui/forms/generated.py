"""A page made from a node's `Settings` alone."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLabel, QToolButton, QVBoxLayout, QWidget

from ...core.errors import FlowError, SettingsError
from ...core.hints import Expert, Pairs, When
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
        self._labels: dict[str, QLabel] = {}
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 8, 0)
        layout.addWidget(self._form(setting for setting in settings if not setting.hint(Expert)))
        expert = [setting for setting in settings if setting.hint(Expert)]
        folded = self._form(expert)
        if expert := [setting for setting in expert if setting.name in self.editors]:
            defaults = subject.node.settings_type().model_dump(mode="json")
            is_used = any(self._values[s.name] != defaults[s.name] for s in expert)
            self._add_folded(layout, folded, is_open=is_used)
        else:
            folded.hide()
        if not settings:
            layout.addWidget(QLabel(tr("This node has no settings."), self))
        layout.addStretch()
        self._grey_out()
        if settings:
            self.setFocusProxy(next(iter(self.editors.values())))

    def values(self) -> dict[str, Any]:
        return dict(self._values)

    def editor_for(self, setting: Setting, parent: QWidget) -> Editor | None:
        """A custom page may give another, or None to leave the setting to another's editor."""
        return editor_for(setting, replace(self.subject, settings=self._values), parent)

    def show_fault(self, error: FlowError | None) -> None:
        faulty = error.setting if isinstance(error, SettingsError) else None
        for name, editor in self.editors.items():
            editor.faulted.emit(error)
            self._labels[name].setStyleSheet(f"color: {theme.FAULT}" * (name == faulty))

    def _adopt(self, setting: Setting, editor: Editor) -> None:
        self.editors[setting.name] = editor
        editor.setToolTip(theme.tooltip(translate(setting.help)))
        editor.edited.connect(lambda value: self.take(setting.name, value))

    def _renew(self, setting: Setting) -> None:
        old = self.editors[setting.name]
        form = old.parentWidget()
        if form and (layout := form.layout()) and (editor := self.editor_for(setting, form)):
            layout.replaceWidget(old, editor)
            old.hide()
            old.deleteLater()
            self._adopt(setting, editor)

    def _form(self, settings: Iterable[Setting]) -> QWidget:
        form = QWidget(self)
        layout = QFormLayout(form)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setVerticalSpacing(8)
        for setting in settings:
            if (editor := self.editor_for(setting, form)) is None:
                continue
            self._adopt(setting, editor)
            label = self._labels[setting.name] = QLabel(translate(setting.label), form)
            label.setMinimumSize(150, 26)
            label.setToolTip(editor.toolTip())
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

    def take(self, name: str, value: Any) -> None:
        self._values[name] = value
        for setting in settings_of(self.subject.node.settings_type):
            if (pairs := setting.hint(Pairs)) and pairs.values_of == name:
                self._renew(setting)
        self._grey_out()
        self.changed.emit()

    def _grey_out(self) -> None:
        for setting in settings_of(self.subject.node.settings_type):
            if (when := setting.hint(When)) and setting.name in self.editors:
                for widget in (self._labels[setting.name], self.editors[setting.name]):
                    widget.setEnabled(bool(when.holds(self._values)))
