"""Reading Weka's ARFF files, dense or sparse, with strings, dates and weights."""

import re
from pathlib import Path

from ..core.context import Context
from ..core.errors import DataError
from ..core.fields import Field, Level, Role, Storage
from ..core.limits import MOST_SPARSE_CELLS, check_field_count
from ..core.table import Table
from ..core.text import shortened, tr
from .attributes import Attribute, Cases, fault_at, lines_of
from .declared import declared_table
from .spelling import Spelling

_QUOTED = r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\""""
_TOKEN = re.compile(rf"""{_QUOTED}|%.*|[{{}},]|[^\s{{}},%'"][^\s{{}},%]*|['"]""")
_SPECIAL = re.compile(r"""['"{%\s]""")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
#: From Java's date patterns to `strptime`'s.
_DATE_PARTS = {
    "yyyy": "%Y", "yy": "%y", "MMMM": "%B", "MMM": "%b", "MM": "%m", "M": "%m", "dd": "%d",
    "d": "%d", "HH": "%H", "H": "%H", "hh": "%I", "h": "%I", "mm": "%M", "ss": "%S", "SSS": "%f",
    "a": "%p", "Z": "%z", "X": "%z", "XXX": "%z", "EEE": "%a", "EEEE": "%A",
}  # fmt: skip

Row = list[str | None]


def read_arff(path: Path, encoding: str | None, spelling: Spelling, context: Context) -> Table:
    attributes: list[Attribute] | None = None
    declared, numbers, rows, weights = list[Attribute](), list[int](), list[Row](), dict[int, str]()
    lines, zeros = lines_of(path, encoding), Row()
    for number, line in enumerate(lines, 1):
        if not number % 20_000:
            context.progress(number / len(lines))
        try:
            if attributes is not None and line and not _SPECIAL.search(line):
                rows.append([None if cell in ("?", "") else cell for cell in line.split(",")])
            elif not (tokens := _tokens(line)):
                continue
            elif attributes is not None:
                if len(tokens) > 3 and tokens[-3::2] == ["{", "}"]:
                    weights[len(rows)], tokens = (
                        tokens[-2],
                        tokens[: -4 if tokens[-4] == "," else -3],
                    )
                rows.append(_sparse(tokens, zeros) if tokens[:1] == ["{"] else _values(tokens))
            else:
                declared += _declaration(tokens)
                check_field_count(len(declared))
                if tokens[0].lower() == "@data":
                    attributes, zeros = declared, [_zero(own.field) for own in declared]
                    _check_sparse_size(path, lines, len(declared))
                continue
        except ValueError as error:
            raise fault_at(path, number, str(error)) from None
        numbers.append(number)
    if not attributes:
        cause = tr("'{path}' has no @attribute lines, or no @data line.", path=path)
        raise DataError(cause, tr("Check that it is an ARFF file."))
    if weights:
        attributes = [
            *attributes,
            Attribute(Field("weight", Storage.REAL, Level.CONTINUOUS, Role.WEIGHT)),
        ]
        rows = [[*row, weights.get(place, "1")] for place, row in enumerate(rows)]
    return declared_table(Cases(path, numbers, rows).columns(attributes), spelling, context.note)


def _tokens(line: str) -> list[str]:
    tokens = [token for token in _TOKEN.findall(line) if token[0] != "%"]
    if {"'", '"'}.intersection(tokens):
        raise ValueError(tr("a quote is not closed."))
    return tokens


def _unquoted(token: str) -> str:
    if token[0] not in "'\"":
        return token
    return re.sub(r"\\(.)", lambda match: _ESCAPES.get(match[1], match[1]), token[1:-1])


def _values(tokens: list[str]) -> Row:
    """Between commas, words may stand unquoted. With no comma, spaces separate values."""
    cells: list[list[str]] = [[]]
    for token in tokens:
        if token == ",":
            cells.append([])
        else:
            cells[-1].append(token)
    cells = cells if len(cells) > 1 else [[token] for token in tokens]
    return [None if cell in ([], ["?"]) else " ".join(map(_unquoted, cell)) for cell in cells]


def _check_sparse_size(path: Path, lines: list[str], fields: int) -> None:
    most = MOST_SPARSE_CELLS // max(fields, 1)
    if len(lines) > most and sum(line.lstrip().startswith("{") for line in lines) > most:
        cause = tr(
            "Written out in full, '{path}' has more than {most:,} values.",
            path=path,
            most=MOST_SPARSE_CELLS,
        )
        raise DataError(cause, tr("Use fewer rows or fields."))


def _zero(field: Field) -> str | None:
    """What a sparse record leaves out is 0, or a nominal field's first value."""
    return field.values[0] if field.values else "0" if field.storage.is_number else None


def _sparse(tokens: list[str], zeros: Row) -> Row:
    row = zeros.copy()
    parts = [token for token in tokens[1:-1] if token != ","]
    places = [int(own) if own.isdecimal() and len(own) < 20 else len(row) for own in parts[::2]]
    if tokens[-1] != "}" or len(parts) % 2 or max(places, default=0) >= len(row):
        raise ValueError(tr("it is not pairs of a field's number and its value, within {{ }}."))
    for place, token in zip(places, parts[1::2], strict=True):
        row[place] = None if token == "?" else _unquoted(token)
    return row


def _declaration(tokens: list[str]) -> list[Attribute]:
    keyword = tokens[0].lower()
    if keyword in ("@relation", "@data"):
        return []
    if keyword != "@attribute" or len(tokens) < 3:
        raise ValueError(tr("'{text}' declares no attribute.", text=shortened(" ".join(tokens))))
    name, kind = _unquoted(tokens[1]), tokens[2].lower()
    if kind == "{" and tokens[-1] == "}":
        values = tuple(value for value in _values(tokens[3:-1]) if value is not None)
        return [Attribute(Field(name, Storage.STRING, Level.NOMINAL, values=values))]
    if kind in ("numeric", "real", "integer"):
        return [Attribute(Field(name, Storage.REAL, Level.CONTINUOUS))]
    if kind == "string":
        return [Attribute(Field(name, Storage.STRING))]
    if kind == "date":
        pattern = " ".join(map(_unquoted, tokens[3:]))
        return [Attribute(Field(name, Storage.TIMESTAMP), _date_format(pattern) or None)]
    raise ValueError(tr("the type '{kind}' of '{name}' cannot be read.", kind=tokens[2], name=name))


def _date_format(pattern: str) -> str:
    unused = set(_DATE_PARTS.values())

    def part(match: re.Match[str]) -> str:
        if match[0][0] in "'%":
            return match[0].strip("'").replace("%", "%%")
        if (directive := _DATE_PARTS.get(match[0], "")) not in unused:
            raise ValueError(tr("the date pattern '{text}' cannot be read.", text=pattern))
        unused.remove(directive)
        return directive

    return re.sub(r"'[^']*'|%|([A-Za-z])\1*", part, pattern)
