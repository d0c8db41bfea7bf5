"""A node's settings. Its dialog, its help and its part of the stream file all come from them."""

import inspect
import json
import types
import typing
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Self, TypeVar

import pydantic
from pydantic_core import ErrorDetails

from .errors import SettingsError
from .text import shortened, suggestion, tr

Hint = TypeVar("Hint")

_SPELLED = {
    "mdlp": "MDLP",
    "mdl": "MDL",
    "roc": "ROC",
    "auc": "AUC",
    "f1": "F1",
    "sdev": "Standard deviation",
    "chi_square": "Chi-square",
    "cart": "CART",
    "c50": "C5.0",
    "bayes": "Bayes",
    "id3": "ID3",
    "chimerge": "ChiMerge",
    "m_estimate": "m-estimate",
    "mean_sd": "Mean and SD",
}


class Settings(pydantic.BaseModel):
    """Give every setting a default, and a docstring below it as its help.

    A validator that finds fault raises `ValueError` with a translated sentence.
    """

    model_config = pydantic.ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )

    @classmethod
    def parse(cls, values: Mapping[str, Any]) -> Self:
        _refuse_broken_text(values)
        try:
            return cls.model_validate(values)
        except pydantic.ValidationError as error:
            raise _explained(cls, error.errors()[0]) from None


def _refuse_broken_text(values: Mapping[str, Any]) -> None:
    """A stream's JSON can hold half a surrogate pair, which neither a key nor a column can."""
    try:
        json.dumps(dict(values), ensure_ascii=False, skipkeys=True, default=str).encode()
    except UnicodeEncodeError as error:
        text = error.object[max(error.start - 30, 0) : error.end]
        cause = tr("The text {text} holds a broken character.", text=shortened(repr(text)))
        raise SettingsError(cause, tr("Type it again.")) from None


@dataclass(frozen=True)
class Setting:
    """One setting, as dialogs and help present it. The texts are not yet translated."""

    name: str
    label: str
    help: str
    type: Any
    """Without `None`."""
    optional: bool
    hints: tuple[object, ...]

    def hint(self, kind: typing.Type[Hint]) -> Hint | None:  # noqa: UP006 (`type` is a field here)
        return next((hint for hint in self.hints if isinstance(hint, kind)), None)

    @property
    def choices(self) -> tuple[str, ...]:
        """Of the setting, or of each item if it is a list."""
        is_list = typing.get_origin(self.type) is tuple
        kind = typing.get_args(self.type)[0] if is_list else self.type
        if typing.get_origin(kind) is typing.Literal:
            return typing.get_args(kind)
        is_enumeration = isinstance(self.type, type) and hasattr(self.type, "__members__")
        return tuple(member.value for member in self.type) if is_enumeration else ()

    @property
    def nested(self) -> "typing.Type[Settings] | None":  # noqa: UP006
        """The settings of each item, if this is a list or a mapping of them."""
        kinds = (self.type, *typing.get_args(self.type))
        return next((kind for kind in kinds if _is_settings(kind)), None)


def _is_settings(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Settings)


def label_for(name: str) -> str:
    """The label of a setting or a choice that has none of its own."""
    text = _SPELLED.get(name) or " ".join(_SPELLED.get(word, word) for word in name.split("_"))
    return text if name in _SPELLED else text[:1].upper() + text[1:]


@cache
def settings_of(model: type[Settings]) -> tuple[Setting, ...]:
    def described(name: str, info: pydantic.fields.FieldInfo) -> Setting:
        kind: Any = info.annotation
        is_union = typing.get_origin(kind) in (typing.Union, types.UnionType)
        optional = is_union and type(None) in typing.get_args(kind)
        return Setting(
            name=name,
            label=info.title or label_for(name),
            help=" ".join((info.description or "").split()),
            type=typing.get_args(kind)[0] if optional else kind,
            optional=optional,
            hints=tuple(info.metadata),
        )

    # A class's own settings are the most particular, so they come before those that it inherits.
    names = (name for owner in model.__mro__ for name in inspect.get_annotations(owner))
    fields = model.model_fields
    return tuple(described(name, fields[name]) for name in dict.fromkeys(names) if name in fields)


def _explained(model: type[Settings], error: ErrorDetails) -> SettingsError:
    path = [str(step) for step in error["loc"]]
    name, top = ".".join(path), path[0] if path else ""
    if error["type"] == "extra_forbidden":
        for step in path[:-1]:
            model = next((s.nested for s in settings_of(model) if s.name == step), None) or model
        cause = tr("There is no setting '{name}'.", name=name)
        return SettingsError(cause, suggestion(path[-1], model.model_fields), top)
    if error["type"] == "value_error":
        return SettingsError(str(error["ctx"]["error"]), setting=top)
    if error["type"] == "missing":
        return SettingsError(tr("The setting '{name}' is missing.", name=name), tr("Add it."), top)
    value = shortened(repr(error["input"]))
    cause = tr("The setting '{name}' cannot be {value}.", name=name, value=value)
    return SettingsError(cause, expectation(error), top)


def expectation(error: ErrorDetails) -> str:
    """What pydantic wanted, in words that can be translated."""
    kind, context = error["type"], error.get("ctx", {})
    by_kind = {
        "greater_than": tr("It must be more than {limit}.", limit=context.get("gt")),
        "greater_than_equal": tr("It must be at least {limit}.", limit=context.get("ge")),
        "less_than": tr("It must be less than {limit}.", limit=context.get("lt")),
        "less_than_equal": tr("It must be at most {limit}.", limit=context.get("le")),
        "string_too_short": tr("It must not be empty."),
        "too_short": tr("It must not be empty."),
        "string_too_long": tr(
            "Its length must be at most {limit}.", limit=context.get("max_length")
        ),
    }
    by_family = {
        ("enum", "literal"): tr("It must be {choices}.", choices=context.get("expected")),
        ("int",): tr("It must be a whole number."),
        ("float", "finite"): tr("It must be a number."),
        ("bool",): tr("It must be true or false."),
        ("string",): tr("It must be text."),
        ("tuple", "list"): tr("It must be a list, in [ ]."),
        ("dict", "model"): tr("It must be an object, in {{ }}."),
    }
    family = next((text for names, text in by_family.items() if kind.startswith(names)), None)
    return by_kind.get(kind) or family or error["msg"] + "."
