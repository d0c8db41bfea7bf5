"""Finds every text that needs translating.

Qt's `lupdate` would miss most of it: titles, labels and help are class attributes and docstrings.
Run as a module, it brings the files in `resources/translations` up to date, for Qt Linguist.
"""

import ast
import xml.etree.ElementTree as ET
from collections.abc import Iterable, Iterator
from importlib.resources import files
from pathlib import Path

from .core.fields import Storage
from .core.node import AnyNode
from .core.settings import Settings, label_for, settings_of
from .engine.registry import installed
from .languages import LANGUAGES, catalogue_path, translations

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
    texts += map(label_for, Storage)
    for node in nodes:
        texts += [node.title, node.help, *_setting_texts(node.settings_type)]
    return sorted(set(texts) - {""})


def _setting_texts(model: type[Settings]) -> Iterator[str]:
    for setting in settings_of(model):
        yield from (setting.label, setting.help, *map(label_for, setting.choices))
        if setting.nested:
            yield from _setting_texts(setting.nested)


def built_in_texts() -> list[str]:
    folders = [Path(str(files(package))) for package in ("flowstudio", "flowstudio_nodes")]
    return source_texts(folders, installed().nodes.values())


def update_catalogue(language: str) -> None:
    """Add the new texts as unfinished, and drop those that are gone."""
    known, root = translations(language), ET.Element("TS", version="2.1", language=language)
    context = ET.SubElement(root, "context")
    ET.SubElement(context, "name").text = "FlowStudio"
    for source in built_in_texts():
        message = ET.SubElement(context, "message")
        ET.SubElement(message, "source").text = source
        state = {} if source in known else {"type": "unfinished"}
        ET.SubElement(message, "translation", state).text = known.get(source)
    ET.indent(root, "")
    catalogue_path(language).write_bytes(ET.tostring(root, "utf-8", xml_declaration=True) + b"\n")


if __name__ == "__main__":
    for _language in LANGUAGES.keys() - {"en"}:
        update_catalogue(_language)
