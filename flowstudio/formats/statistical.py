"""Reading SPSS, SAS and Stata files, with their labels, levels and declared missing values."""

import codecs
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pyreadstat

from ..core.columns import label_of
from ..core.context import Context
from ..core.errors import DataError
from ..core.fields import Level
from ..core.files import reading
from ..core.table import Table
from ..core.text import tr
from .arrow import Column, column_from, whole_if_possible
from .declared import declared_table
from .spelling import Spelling

_LEVELS = {"scale": Level.CONTINUOUS, "nominal": Level.NOMINAL, "ordinal": Level.ORDINAL}
_READERS = {
    ".por": pyreadstat.read_por,
    ".dta": pyreadstat.read_dta,
    ".sas7bdat": pyreadstat.read_sas7bdat,
    ".xpt": pyreadstat.read_xport,
}
#: Dates that are shown by month, quarter or week, which the library would leave as numbers.
_COARSE_DATES = ["MOYR", "QYR", "WKYR", "MONYY", "YYQ"]
#: Lengths of time. The library makes a time of day of them, and drops whole days.
_SPAN = re.compile(r"(D?TIME|HHMM)[\d.]*")
#: The library takes iconv's names of encodings, of which these are unlike Python's.
_ICONV_NAMES = {"utf-8-sig": "utf-8", "mac-roman": "macintosh"}


def read_statistical(
    path: Path, spelling: Spelling, context: Context, *, encoding: str | None, labels_as_names: bool
) -> Table:
    try:
        frame, about = _read(path, encoding, extra_date_formats=_COARSE_DATES)
        formats = about.original_variable_types.items()
        if spans := [name for name, form in formats if _SPAN.fullmatch(form or "")]:
            raw = _read(path, encoding, usecols=spans, disable_datetime_conversion=True)
            _mend_spans(frame, about, *raw)
    except (
        pyreadstat.ReadstatError,
        pyreadstat.PyreadstatError,
        UnicodeError,
        OverflowError,
    ) as error:
        raise DataError(
            tr("'{path}' cannot be read: {reason}.", path=path, reason=error),
            tr("Check its format and its ending. If it is old, name its 'encoding'."),
        ) from error
    context.progress(0.7)
    columns = [_column(str(name), values, about) for name, values in frame.items()]
    if labels_as_names:
        columns = [(replace(f, name=f.description or f.name), values) for f, values in columns]
    return declared_table(columns, spelling, context.note)


def _read(path: Path, encoding: str | None, **options: Any) -> tuple[pd.DataFrame, Any]:
    reader = _READERS.get(path.suffix.lower(), pyreadstat.read_sav)
    if reader is pyreadstat.read_sav:
        options["user_missing"] = True
    if encoding and reader is not pyreadstat.read_por:
        name = codecs.lookup(encoding).name
        options["encoding"] = _ICONV_NAMES.get(name, name.replace("_", "-"))
    with reading(path), path.open("rb") as file:
        frame, about = reader(file, **options)
    return frame, about


def _mend_spans(frame: pd.DataFrame, about: Any, seconds: pd.DataFrame, raw: Any) -> None:
    for name, values in seconds.items():
        frame[name] = values.map(_span_text, na_action="ignore").astype("str")
    for name, ranges in (raw.missing_ranges or {}).items():
        about.missing_ranges[name] = [{end: _span_text(own[end]) for end in own} for own in ranges]


def _span_text(seconds: float) -> str:
    """As a time of day is written, with as many hours as there are."""
    whole, fraction = divmod(round(abs(seconds) * 1e6), 1_000_000)
    text = f"{'-' * (seconds < 0)}{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}"
    return f"{text}.{fraction:06}" if fraction else text


def _column(name: str, values: pd.Series, about: Any) -> Column:
    field, column = column_from(name, _array(values))
    ranges = [(own["lo"], own["hi"]) for own in (about.missing_ranges or {}).get(name, ())]
    labels = (about.variable_value_labels or {}).get(name, {})
    level = _LEVELS.get((about.variable_measure or {}).get(name, ""))
    if level is None and labels and column.dropna().isin(labels).all():
        level = Level.NOMINAL  # Stata has no levels, but codes that all have labels are no amounts.
    is_idle = field.storage.is_time or (field.storage.is_text and level is Level.CONTINUOUS)
    return replace(
        field,
        level=None if is_idle else level,
        missing=tuple(label_of(low) for low, high in ranges if low == high),
        missing_ranges=tuple(own for own in ranges if own[0] != own[1] and field.storage.is_number),
        labels=tuple((label_of(value), text) for value, text in labels.items()),
        description=about.column_names_to_labels.get(name) or "",
    ), column


def _array(values: pd.Series) -> Any:
    if values.dtype.kind == "f":
        return whole_if_possible(values.to_numpy(np.float64))
    # Seconds from 1582, as a real number, are not exact to the microsecond.
    array = pa.array(
        values.dt.round("10us") if values.dtype.kind == "M" else values, from_pandas=True
    )
    is_text = pa.types.is_string(array.type) or pa.types.is_large_string(array.type)
    return pc.if_else(pc.equal(array, ""), None, array) if is_text else array
