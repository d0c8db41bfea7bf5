"""Finds every text that needs translating.

Qt's `lupdate` would miss most of it: titles, labels and help are class attributes and docstrings.
"""

import ast
from collections.abc import Iterable, Iterator
from pathlib import Path

from .core.node import AnyNode
from .core.settings import Settings, label_for, settings_of

_MARKERS = ("tr", "marked")


def marker_calls(folder: Path) -> Iterator[tuple[Path, ast.Call]]:
    for path in sorted(folder.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", None) in _MARKERS:
                yield path, node


def source_texts(folders: Iterable[Path], nodes: Iterable[AnyNode]) -> list[str]:
    """The literals marked in the code under `folders`, and what `nodes` say of themselves."""
    texts = [
        ast.literal_eval(call.args[0]) for folder in folders for _, call in marker_calls(folder)
    ]
    for node in nodes:
        texts += [node.title, node.help, *_setting_texts(node.settings_type)]
    return sorted(set(texts) - {""})


def _setting_texts(model: type[Settings]) -> Iterator[str]:
    for setting in settings_of(model):
        yield from (setting.label, setting.help, *map(label_for, setting.choices))
        if setting.nested:
            yield from _setting_texts(setting.nested)
