"""Writing a table as an SPSS `.sav` file."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyreadstat

from ..core.columns import known_values, number_of_label
from ..core.context import Context
from ..core.errors import DataError, FlowError
from ..core.fields import Field, Level, Storage
from ..core.files import writing
from ..core.table import Table
from ..core.text import quoted, tr
from .arrow import LARGEST_EXACT, texts_of

_RESERVED = frozenset(
    ["ALL", "AND", "BY", "EQ", "GE", "GT", "LE", "LT", "NE", "NOT", "OR", "TO", "WITH"]
)
_NAME_BYTES, _LABEL_BYTES, _VALUE_LABEL_BYTES, _TEXT_BYTES, _SHORT_TEXT_BYTES = (
    64,
    255,
    120,
    32_767,
    8,
)
_MOST_MISSING = 3
_MEASURES = {Level.CONTINUOUS: "scale", Level.ORDINAL: "ordinal"}
_FORMATS = {Storage.INTEGER: "F16.0", Storage.DATE: "SDATE10", Storage.TIMESTAMP: "DATETIME20"}
_FIRST_DAY = np.datetime64("1582-10-14", "us")


def write_sav(table: Table, path: Path, context: Context) -> None:
    names = dict(zip(table.schema.names, legal_names(table.schema.names), strict=True))
    columns, about = {}, dict[str, dict[str, Any]]()
    for field in table.schema:
        columns[names[field.name]], facts = _variable(field, table.column(field.name), context)
        label = field.description if names[field.name] == field.name else field.name
        for key, fact in (facts | {"column_labels": _cut(label, _LABEL_BYTES)}).items():
            about.setdefault(key, {}).update({names[field.name]: fact} if fact else {})
    if changed := [name for name, legal in names.items() if name != legal]:
        context.note(
            tr("Renamed for SPSS, with their names as labels: {names}.", names=quoted(changed))
        )
    context.progress(0.2)
    try:
        with writing(path) as file:
            pyreadstat.write_sav(
                pd.DataFrame(columns, copy=False), file.name, row_compress=True, **about
            )
            _confirm_whole(file.name, next(iter(columns)), len(table))
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError) as error:
        cause = tr("Cannot write '{path}': {reason}.", path=path, reason=error)
        raise DataError(
            cause, tr("Check that the folder has room, or choose another format.")
        ) from error


def _confirm_whole(path: str, variable: str, rows: int) -> None:
    """The library notices a write that is cut short, but not one that fails altogether."""
    with suppress(pyreadstat.ReadstatError, pyreadstat.PyreadstatError):
        read, _ = pyreadstat.read_sav(
            path, usecols=[variable], disable_datetime_conversion=True, output_format="dict"
        )
        if len(read.get(variable, ())) == rows:
            return
    raise OSError(tr("only a part of it was written"))


def legal_names(names: Iterable[str]) -> list[str]:
    """A letter and then letters, digits and `_`; short; and distinct in any case."""
    legal: dict[str, str] = {}
    for name in names:
        stem = re.sub(r"[^\w.]+", "_", name).strip("_.")
        stem = stem if stem[:1].isalpha() and stem.upper() not in _RESERVED else f"v{stem}"
        candidate, number = _cut(stem, _NAME_BYTES).rstrip("."), 1
        while candidate.casefold() in legal:
            number += 1
            candidate = f"{_cut(stem, _NAME_BYTES - 8)}_{number}"
        legal[candidate.casefold()] = candidate
    return list(legal.values())


def _cut(text: str, most: int) -> str:
    return text.encode()[:most].decode(errors="ignore")


def _variable(
    field: Field, column: pd.Series, context: Context
) -> tuple[pd.Series, dict[str, Any]]:
    """Its values, and what to say of it by the names of `write_sav`'s arguments."""
    missing = _declared_missing(field)
    if missing is None:
        context.note(
            tr(
                "SPSS cannot declare the missing values of '{name}', so they are gaps.",
                name=field.name,
            )
        )
        column = known_values(field, column)
    is_long = (
        field.storage is Storage.INTEGER and not column.between(-LARGEST_EXACT, LARGEST_EXACT).all()
    )
    if is_long:
        context.note(tr("'{name}' is written as text, to keep all its digits.", name=field.name))
        column, missing = known_values(field, column), None
    is_text = is_long or field.storage.is_text
    facts = {
        "missing_ranges": missing,
        "variable_value_labels": {} if is_long else _value_labels(field),
        "variable_measure": _MEASURES.get(field.level, "nominal")
        if field.level and not is_long
        else "nominal",
        "variable_format": None if is_text else _FORMATS.get(field.storage),
    }
    if is_text:
        return _texts(field, column), facts
    if field.storage.is_time:
        return pd.Series((column.to_numpy() - _FIRST_DAY) / np.timedelta64(1, "s")), facts
    return pd.Series(column.to_numpy(np.float64, na_value=np.nan)), facts


def _texts(field: Field, column: pd.Series) -> pd.Series:
    texts = pd.Series(pd.array(texts_of(field.storage, column).fill_null(""), dtype="str"))
    if any(len(text.encode()) > _TEXT_BYTES for text in texts[texts.str.len() > _TEXT_BYTES // 4]):
        cause = tr("'{name}' has a text too long for a cell.", name=field.name)
        raise DataError(cause, tr("Export to a text or Parquet file instead."))
    return texts.astype(object)  # The library reads one value at a time, which Arrow is slow at.


def _declared_missing(field: Field) -> list[Any] | None:
    """None if SPSS cannot say it: it takes three values, or a range and one."""
    if field.storage.is_text:
        fits = all(len(label.encode()) <= _SHORT_TEXT_BYTES for label in field.missing)
        return list(field.missing) if fits and len(field.missing) <= _MOST_MISSING else None
    values = list(_by_value(field, dict.fromkeys(field.missing, "")))
    ranges = [{"lo": low, "hi": high} for low, high in field.missing_ranges]
    fits = len(values) + 2 * len(ranges) <= _MOST_MISSING
    return (
        None
        if not fits or (field.storage.is_time and field.declares_missing)
        else [*ranges, *values]
    )


def _value_labels(field: Field) -> dict[Any, str]:
    labels = {value: _cut(text, _VALUE_LABEL_BYTES) for value, text in field.labels}
    if field.storage.is_text:
        return labels
    return _by_value(field, labels) if field.storage.is_number else {}


def _by_value(field: Field, texts: dict[str, str]) -> dict[float, str]:
    by_value = {}
    for label, text in texts.items():
        with suppress(FlowError):
            by_value[number_of_label(label, field)] = text
    return by_value
