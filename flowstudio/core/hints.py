"""What a setting means beyond its type. Each goes in the setting's `Annotated`."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any, Self

from .fields import Field
from .text import marked

_SQLITE = re.compile(r"sqlite(\+\w+)?:///")


@dataclass(frozen=True)
class FieldName:
    """The setting names one of the input's fields."""

    unset: str = marked("Automatic")
    """What it means to name none."""


@dataclass(frozen=True)
class FieldList:
    """The setting lists some of the input's fields."""

    suits: Callable[[Field], bool] = lambda field: True
    """Which ones a dialog offers."""


@dataclass(frozen=True)
class FilePath:
    """The setting is a path, relative to the stream. The node receives it absolute, or None."""

    patterns: str = "*"
    writes: bool = False
    is_address: bool = False
    """It may be a database's URL instead, of which only SQLite's holds a path."""
    may_be_several: bool = False
    """It may be a folder or a pattern: see `globbing`."""

    def path_in(self, value: object) -> str | None:
        if not isinstance(value, str):
            return None
        if self.is_address and (prefix := _SQLITE.match(value)):
            return value[prefix.end() :]
        return None if self.is_address and "://" in value else value

    def changed(self, value: Any, change: Callable[[str], str]) -> Any:
        """`value`, with any path in it changed."""
        path = self.path_in(value)
        return value.removesuffix(path) + change(path) if path else value


@dataclass(frozen=True)
class Suggested:
    """Usual values of a free text setting, each as (value, label)."""

    options: tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Expert:
    """The setting is tucked away in the dialog."""


@dataclass(frozen=True)
class When:
    """The setting is greyed out unless this holds of the settings' JSON values."""

    holds: Callable[[Mapping[str, Any]], object]


@dataclass(frozen=True)
class PerClass:
    """The setting maps each class of the target to a number, or each pair of classes."""

    pairs: bool = False


@dataclass(frozen=True)
class Pairs:
    """The setting maps texts to texts. These are the titles of its two columns."""

    key: str
    value: str
    values_of: str | None = None
    """A setting that lists the fields whose values are the keys. By default the keys are fields."""


@dataclass(frozen=True)
class Lines:
    """The setting is a text of several lines."""

    language: str = ""
    """If it is in one, "clem" or "sql", the node receives it as `Code`."""


class Code(str):
    """Text in which parameters are not filled in, so that no value of one can be read as code."""

    parameters: Mapping[str, str | int | float | bool] = MappingProxyType({})

    def given(self, parameters: Mapping[str, str | int | float | bool]) -> Self:
        self.parameters = parameters
        return self


def parameters_of(text: str) -> Mapping[str, str | int | float | bool]:
    return text.parameters if isinstance(text, Code) else {}
