"""Reading C4.5's and C5.0's files: `.names` declares the fields, and `.data` has the cases."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ..core.context import Context
from ..core.errors import DataError
from ..core.fields import Field, Level, Role, Storage
from ..core.limits import check_field_count
from ..core.table import Table
from ..core.text import shortened, tr
from .attributes import Attribute, Cases, fault_at, lines_of
from .declared import declared_table
from .spelling import Spelling

_UNESCAPED = r"(?<!\\)"
#: A full stop before the next name. The bound keeps a long line of prose from taking hours.
_BETWEEN_ENTRIES = re.compile(rf"{_UNESCAPED}\.\s++(?=[^,:]{{0,1000}}+:)")
_KINDS = {
    "continuous": Field("", Storage.REAL, Level.CONTINUOUS),
    "date": Field("", Storage.DATE),
    "timestamp": Field("", Storage.TIMESTAMP),
    "time": Field("", Storage.STRING),
    "discrete": Field("", Storage.STRING),
    "ignore": Field("", Storage.STRING, Level.TYPELESS, Role.NONE),
    "label": Field("", Storage.STRING, Level.TYPELESS, Role.RECORD_ID),
}


def pair_of(path: Path) -> tuple[Path, Path]:
    """The names and the cases, from either."""
    names, data = (".NAMES", ".DATA") if path.suffix.isupper() else (".names", ".data")
    if path.suffix.lower() == ".names":
        return path, path.with_suffix(data)
    return path.parent / (path.stem + names), path


def read_c45(path: Path, encoding: str | None, spelling: Spelling, context: Context) -> Table:
    names, data = pair_of(path)
    attributes = _attributes(names, lines_of(names, encoding))
    cases = list(_filled(lines_of(data, encoding)))
    context.progress(0.3)
    rows = [
        [None if cell in ("?", "N/A", "") else cell for cell in _items(text)] for _, text in cases
    ]
    columns = Cases(data, [line for line, _ in cases], rows).columns(attributes)
    return declared_table(columns, spelling, context.note)


def _filled(lines: list[str]) -> Iterator[tuple[int, str]]:
    """Numbered, and without their comments."""
    for number, line in enumerate(lines, 1):
        if text := (re.split(rf"{_UNESCAPED}\|", line)[0] if "|" in line else line).strip():
            yield number, text


def _items(text: str) -> list[str]:
    text = text if text.endswith("\\.") else text.removesuffix(".")
    if "\\" not in text:
        return [item.strip() for item in text.split(",")]
    return [re.sub(r"\\(.)", r"\1", item.strip()) for item in re.split(f"{_UNESCAPED},", text)]


def _entries(lines: list[str]) -> list[tuple[int, str]]:
    """Each ends with a full stop, or with its line unless a comma or a colon carries it on."""
    carried: list[tuple[int, list[str]]] = []
    for number, text in _filled(lines):
        if carried and carried[-1][1][-1].endswith((",", ":")):
            carried[-1][1].append(text)
        else:
            carried.append((number, [text]))
    return [
        (number, part)
        for number, texts in carried
        for part in _BETWEEN_ENTRIES.split(" ".join(texts))
    ]


def _attributes(path: Path, lines: list[str]) -> list[Attribute]:
    entries = _entries(lines)
    if len(entries) < 2:
        cause = tr("'{path}' declares no fields.", path=path)
        raise DataError(
            cause, tr("It must list the classes, and then a line such as 'age: continuous.'")
        )
    check_field_count(len(entries) - 1)
    fields = [_field(path, line, text) for line, text in entries[1:]]
    classes = _items(entries[0][1])
    # C5.0's files name one of the fields as the target. C4.5's list the classes, which come last.
    if len(classes) == 1 and classes[0] in [field.name for field in fields]:
        fields = [replace(f, role=Role.TARGET) if f.name == classes[0] else f for f in fields]
    else:
        fields.append(
            replace(_field(path, entries[0][0], f"class: {entries[0][1]}"), role=Role.TARGET)
        )
    return [Attribute(field) for field in fields]


def _field(path: Path, line: int, text: str) -> Field:
    name, *rest = re.split(f"{_UNESCAPED}:", text, maxsplit=1)
    if not rest or rest[0].startswith("=") or name.lower().startswith("attributes "):
        raise fault_at(
            path,
            line,
            tr("'{text}' declares no attribute.", text=shortened(text)),
            tr("Remove it. A Derive node can compute a field, and Type can leave one out."),
        )
    name, kind = re.sub(r"\\(.)", r"\1", name.strip()), rest[0].strip()
    values = _items(kind.removeprefix("[ordered]"))
    if len(values) == 1 and (known := _KINDS.get(values[0].lower().partition(" ")[0])):
        return replace(known, name=name)
    level = Level.ORDINAL if kind.startswith("[ordered]") else Level.NOMINAL
    return Field(name, Storage.STRING, level, values=tuple(values))
