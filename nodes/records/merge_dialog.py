"""Merge's keys, as pairs of a field of the first input and one of the second."""

from typing import Any

from PySide6.QtWidgets import QWidget

from flowstudio.authoring import tr
from flowstudio.core.settings import Setting
from flowstudio.gui.forms.editors import is_text_list
from flowstudio.gui.forms.generated import GeneratedPage
from flowstudio.gui.forms.page import Editor
from flowstudio.gui.forms.row_editors import rows_editor
from flowstudio.gui.forms.rows import Column


class MergePage(GeneratedPage):
    def editor_for(self, setting: Setting, parent: QWidget) -> Editor | None:
        keys, others = self.subject.settings["keys"], self.subject.settings["other_keys"]
        fits = is_text_list(keys) and is_text_list(others) and len(others) in (0, len(keys))
        if setting.name not in ("keys", "other_keys") or not fits:
            return super().editor_for(setting, parent)
        if setting.name == "other_keys":
            return None
        names = [list(own.names) if own else [] for own in self.subject.schemas]
        first, second, *_ = names + [[]] * 2
        # Those that both inputs have are the likeliest keys.
        first = sorted(first, key=lambda name: name not in second)
        columns = [
            Column(tr("In the first input"), [(name, name) for name in first]),
            Column(
                tr("In the later inputs"),
                [(tr("The same name"), ""), *((name, name) for name in second)],
            ),
        ]
        rows = [
            [key, "" if other == key else other]
            for key, other in zip(keys, others or keys, strict=True)
        ]
        return rows_editor(columns, rows, self._keys, parent)

    def _keys(self, rows: list[list[Any]]) -> list[str]:
        rows = [row for row in rows if row[0]]
        differ = any(other for _, other in rows)
        self.take("other_keys", [other or key for key, other in rows if differ])
        return [key for key, _ in rows]
