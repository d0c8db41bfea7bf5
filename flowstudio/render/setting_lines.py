"""Settings in the words of their dialogs, for a page that is passed on. No password is shown."""

import json
import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from ..core.hints import FieldName, FilePath, PerClass, Suggested, When
from ..core.settings import Setting, Settings, label_for, settings_of
from ..core.text import tr, translate
from ..formats.database import holds_password

HIDDEN = "••••••"

_SECRET = r"password|passwd|pwd|secret|token|api.?key|密码|口令"
_SECRET_NAME = re.compile(rf"(?i)({_SECRET})(?![a-z])")
_SECRET_VALUE = re.compile(rf"(?i)({_SECRET})\"?\s*[=:：]\s*[^\s{{]")
_LONGEST = 2000


class SettingLine(NamedTuple):
    label: str
    value: str
    is_changed: bool


def is_secret(name: str, value: object) -> bool:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    is_named_so = _SECRET_NAME.search(name) and value not in (None, "")
    return bool(is_named_so or holds_password(text) or _SECRET_VALUE.search(text))


def setting_lines(model: type[Settings] | None, values: Mapping[str, Any]) -> list[SettingLine]:
    """Without those that the dialog greys out, unless they are changed. `model` may be unknown."""
    known = {setting.name: setting for setting in settings_of(model)} if model else {}
    defaults = model().model_dump(mode="json") if model else {}
    lines = []
    for name in dict.fromkeys([*known, *values]):
        setting, value = known.get(name), values[name]
        is_changed = name not in defaults or value != defaults[name]
        if is_changed or _applies(known[name], values):
            text = HIDDEN if is_secret(name, value) else value_words(value, setting)
            text = text if len(text) <= _LONGEST else text[:_LONGEST] + "…"
            lines.append(
                SettingLine(translate(setting.label) if setting else name, text, is_changed)
            )
    return lines


def value_words(value: Any, setting: Setting | None = None) -> str:
    if isinstance(value, bool):
        return tr("Yes") if value else tr("No")
    if value in (None, "") and setting and (field := setting.hint(FieldName)):
        return translate(field.unset) or "–"
    if value is None and setting and setting.optional:
        return "–" if setting.hint(FilePath) or setting.hint(PerClass) else tr("Automatic")
    if value in (None, "", [], {}):
        return "–"
    nested = setting.nested if setting else None
    if isinstance(value, list):
        items = (_item_words(own, nested) if nested else value_words(own, setting) for own in value)
        return ("\n" if nested else ", ").join(items)
    if isinstance(value, dict):
        if nested and setting and setting.type is nested:
            return _item_words(value, nested)
        return "\n".join(f"{key} → {_item_words(own, nested)}" for key, own in value.items())
    if setting and value in setting.choices:
        return translate(label_for(value))
    usual = setting and setting.hint(Suggested)
    if usual and (label := dict(usual.options).get(value)):
        return translate(label)
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def _item_words(item: Any, model: type[Settings] | None) -> str:
    """Of one item of a list or a mapping, on one line."""
    if not isinstance(item, dict):
        return value_words(item).replace("\n", ", ")
    if model is None:
        return ", ".join(f"{key}: {_item_words(own, None)}" for key, own in item.items())
    lines = setting_lines(model, model().model_dump(mode="json") | item)
    # A default such as "mean" says something. One that is empty, or off, does not.
    said = {translate(own.label) for own in settings_of(model) if item.get(own.name)}
    texts = (f"{own.label}: {own.value}" for own in lines if own.is_changed or own.label in said)
    return "; ".join(texts).replace("\n", ", ") or "–"


def _applies(setting: Setting, values: Mapping[str, Any]) -> bool:
    when = setting.hint(When)
    try:
        return when is None or bool(when.holds(values))
    except (TypeError, ValueError):  # A node that did not run may have any settings.
        return True
