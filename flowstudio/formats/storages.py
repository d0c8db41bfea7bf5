"""From columns of text to typed fields. A type comes from the whole column, and loses no value."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ..algorithms.threads import spread
from ..core.errors import DataError
from ..core.fields import Field, Storage
from ..core.text import quoted, shortened, tr
from .arrow import is_varied, text_column
from .cells import holds_any
from .dates import readings_as_dates
from .numbers import COMMA, GAPS, POINT, plain_numbers, readings_as_numbers, spelled_as_number

_MOSTLY = 0.9


@dataclass(frozen=True)
class Spelling:
    """What the user has said about the values. None asks for detection."""

    decimal: str | None = None
    date_order: str | None = None
    text_fields: Collection[str] = ()
    number_fields: Collection[str] = ()
    """Numbers or dates, even if they have leading zeros or no value at all."""
    missing_values: Collection[str] = ()
    usual_decimal: str | None = POINT
    """What to assume where nothing in the file tells. If None, that is an error."""
    commas_group: bool = True
    """Whether that assumption reaches to `1,234`."""
    point_fields: Collection[str] = ()
    """Those whose numbers a program has spelled, whatever people have in the others."""
    is_sample: bool = False
    """Later rows may settle what these leave open, so any reading will do."""

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> Self:
        """From whichever of these settings a source has."""
        names = ("decimal", "date_order", "text_fields", "number_fields", "missing_values")
        return cls(**{name: settings[name] for name in names if name in settings})


@dataclass
class _Column:
    """A column as codes into its distinct texts, with each way in which those can be read."""

    name: str
    codes: np.ndarray
    texts: pd.Series
    readings: Mapping[str, pd.Series] = field(default_factory=dict)

    @cached_property
    def rows(self) -> np.ndarray:
        """How many have each code."""
        return np.bincount(self.codes)

    @property
    def is_ambiguous(self) -> bool:
        first, *others = self.readings.values()
        return any((first != other).any() for other in others)


def typed_columns(
    columns: Mapping[str, pa.ChunkedArray], spelling: Spelling, note: Callable[[str], None]
) -> list[tuple[Field, pd.Series]]:
    def examine(name: str) -> pd.Series | _Column:
        return _examined(name, columns[name], spelling)

    found = spread(examine, columns, sum(map(len, columns.values())))
    # A column that can be read in one way only shows how the others are meant.
    shown = {
        next(iter(column.readings))
        for column in found
        if isinstance(column, _Column) and len(column.readings) == 1
    }
    if any(isinstance(column, pd.Series) and column.dtype == float for column in found):
        shown.add(POINT)
    typed = []
    for name, column in zip(columns, found, strict=True):
        values = column if isinstance(column, pd.Series) else _values(column, shown, spelling, note)
        typed.append((Field(name, storage_of(values)), values))
    return typed


def _examined(name: str, cells: pa.ChunkedArray, spelling: Spelling) -> pd.Series | _Column:
    spelling = replace(spelling, decimal=POINT) if name in spelling.point_fields else spelling
    is_text = name in spelling.text_fields
    is_number = name in spelling.number_fields
    may_be_plain = not (is_text or spelling.missing_values) and (
        spelling.decimal != COMMA or not holds_any(cells, b".")
    )
    if may_be_plain and (plain := plain_numbers(cells)) is not None:
        # 1.234 could be a thousand and more, unless a point is usual or another value says no.
        is_certain = POINT in (spelling.decimal, spelling.usual_decimal) or plain.dtype != float
        if is_certain or COMMA not in readings_as_numbers(_texts(cells[:200].unique())):
            return plain
    if is_varied(cells) and (is_text or _is_plainly_text(cells, spelling)):
        texts = _trimmed(cells)
        is_gap = pc.is_in(texts, pa.array(["", *spelling.missing_values], texts.type))
        return text_column(pc.if_else(is_gap, None, texts) if pc.any(is_gap).as_py() else texts)
    encoded = pc.dictionary_encode(cells).combine_chunks()
    trimmed, codes = pc.dictionary_encode(_trimmed(encoded.dictionary)), encoded.indices.to_numpy()
    if len(trimmed.dictionary) < len(trimmed):
        codes = trimmed.indices.to_numpy().take(codes)
    texts = _texts(trimmed.dictionary)
    column = _Column(name, codes, texts[~texts.isin(spelling.missing_values)])
    values = column.texts[~column.texts.str.lower().isin(GAPS)]
    if is_number and values.empty:
        column.readings = {POINT: pd.Series(dtype=float)}
    elif len(values) and not is_text:
        looks_numeric = len(readings_as_numbers(values.iloc[:50], codes_too=is_number)) > 0
        readings = (
            readings_as_numbers(values, codes_too=is_number)
            if looks_numeric
            else readings_as_dates(values)
        )
        asked = spelling.decimal if looks_numeric else spelling.date_order
        column.readings = {way: read for way, read in readings.items() if asked in (None, way)}
    return column


def _trimmed(cells: pa.Array | pa.ChunkedArray) -> pa.Array | pa.ChunkedArray:
    is_plain = isinstance(cells, pa.ChunkedArray) and not holds_any(cells, b"\xa0")
    return pc.utf8_trim_whitespace(cells if is_plain else pc.replace_substring(cells, "\xa0", " "))


def _is_plainly_text(cells: pa.ChunkedArray, spelling: Spelling) -> bool:
    """Whether most of the first cells are neither numbers nor dates, nor stand for gaps."""
    texts = _texts(_trimmed(cells[:2000]).combine_chunks())
    texts = texts[~texts.str.lower().isin(GAPS) & ~texts.isin(spelling.missing_values)]
    is_read = len(texts) and (
        readings_as_numbers(texts, codes_too=True) or readings_as_dates(texts)
    )
    return bool(len(texts) and not is_read and spelled_as_number(texts).mean() < 0.5)


def _texts(distinct: pa.Array) -> pd.Series:
    """Numbered by their codes, without the empty one."""
    texts = pd.Series(pd.array(distinct, dtype="str"))
    return texts[texts != ""]


def _values(
    column: _Column, shown: set[str], spelling: Spelling, note: Callable[[str], None]
) -> pd.Series:
    slots = int(column.codes.max(initial=0)) + 1
    # In a file of decimal points, "1,2" is a list of two things.
    is_list = list(column.readings) == [COMMA] and POINT in shown and spelling.decimal is None
    if not column.readings or (is_list and spelling.usual_decimal == POINT):
        if column.name not in spelling.text_fields:
            _note_stray_text(column, note)
        ordered = column.texts.sort_values()
        codes = np.full(slots, -1, np.min_scalar_type(-slots - 1))
        codes[ordered.index] = np.arange(len(ordered))
        return pd.Series(
            pd.Categorical.from_codes(
                codes.take(column.codes), pd.Index(ordered.array), validate=False
            ),
            copy=False,
        )
    values = column.readings[_chosen_reading(column, shown, spelling, note)]
    gaps = column.texts.drop(values.index)
    if len(gaps):
        note(
            tr(
                "In '{name}', {texts} is read as missing ({count:,} cells).",
                name=column.name,
                texts=quoted(gaps),
                count=column.rows[gaps.index].sum(),
            )
        )
    return pd.Series(values.reindex(range(slots)).array.take(column.codes), copy=False)


def _chosen_reading(
    column: _Column, shown: set[str], spelling: Spelling, note: Callable[[str], None]
) -> str:
    ways = list(column.readings)
    if not column.is_ambiguous or spelling.is_sample:
        return ways[0]
    likely = [way for way in ways if way in shown] or [
        w for w in ways if w == spelling.usual_decimal
    ]
    first, *others = column.readings.values()
    differs = np.logical_or.reduce([first != other for other in others])
    example = shortened(column.texts[first.index[differs][0]])
    if "," in example and not spelling.commas_group and not shown & set(ways):
        likely = []
    if len(likely) == 1:
        value = column.readings[likely[0]][differs].iloc[0]
        if str(value) != example:
            note(
                tr(
                    "In '{name}', '{text}' is read as {value}.",
                    name=column.name,
                    text=example,
                    value=value,
                )
            )
        return likely[0]
    if POINT in ways:
        raise DataError(
            tr(
                "In '{name}', '{text}' could have decimals or thousands.",
                name=column.name,
                text=example,
            ),
            tr("Say which mark starts the decimals with the setting 'decimal'."),
        )
    raise DataError(
        tr("In '{name}', the date '{text}' is ambiguous.", name=column.name, text=example),
        tr("Say whether day, month or year comes first with the setting 'date_order'."),
    )


def _note_stray_text(column: _Column, note: Callable[[str], None]) -> None:
    stray = column.texts[~spelled_as_number(column.texts)]
    if len(stray) == len(column.texts):
        return
    if 0 < column.rows[stray.index].sum() <= (1 - _MOSTLY) * column.rows[column.texts.index].sum():
        note(
            tr(
                "'{name}' is read as text, because among its numbers it has {texts}. "
                "If that means no value, add it to the setting 'missing_values'.",
                name=column.name,
                texts=quoted(stray, 3),
            )
        )


def storage_of(values: pd.Series) -> Storage:
    if values.dtype.kind == "M":
        known = values.dropna()
        return Storage.DATE if (known == known.dt.normalize()).all() else Storage.TIMESTAMP
    return {"i": Storage.INTEGER, "f": Storage.REAL}.get(values.dtype.kind, Storage.STRING)


def unique_names(typed: Sequence[str]) -> list[str]:
    """An empty name becomes `field3`, and a repeated one gets `_2`. The rest stay as typed."""
    names: dict[str, None] = {}
    taken = set(typed)
    for place, name in enumerate(typed, 1):
        stem = candidate = name or f"field{place}"
        number = 1
        while candidate in names or (candidate != name and candidate in taken):
            number += 1
            candidate = f"{stem}_{number}"
        names[candidate] = None
    return list(names)
