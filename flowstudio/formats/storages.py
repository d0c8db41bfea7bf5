"""The ways in which a column of text can be read. None of them loses a value."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ..core.columns import DTYPES
from ..core.counting import Instance, counted
from ..core.fields import Field, Storage
from ..core.limits import check_field_count
from ..core.text import marked, shortened
from .arrow import Column, is_varied, text_column
from .cells import holds_any
from .dates import readings_as_dates
from .numbers import (
    COMMA,
    GAPS,
    POINT,
    plain_numbers,
    readings_as_numbers,
    spelled_as_number,
    unit_of,
)
from .parts import Examined, Note, Typed, only_partitions, too_long_for_reals
from .readings import Clues, Reading
from .spelling import Spelling

_MOSTLY = 0.9


def examined(name: str, cells: pa.ChunkedArray, spelling: Spelling) -> Examined:
    spelling = replace(spelling, decimal=POINT) if name in spelling.point_fields else spelling
    is_text = name in spelling.text_fields

    def as_text() -> pd.Series:
        texts = _trimmed(cells)
        is_gap = pc.is_in(texts, pa.array(["", *spelling.missing_values], texts.type))
        return text_column(pc.if_else(is_gap, None, texts) if pc.any(is_gap).as_py() else texts)

    may_be_plain = not (is_text or spelling.missing_values) and (
        spelling.decimal != COMMA or not holds_any(cells, b".")
    )
    if may_be_plain and (plain := plain_numbers(cells)) is not None:
        # 1.234 could be a thousand and more, unless a point is usual or another value says no.
        is_certain = POINT in (spelling.decimal, spelling.usual_decimal) or plain.dtype != float
        if is_certain or COMMA not in readings_as_numbers(_texts(cells[:200].unique())):
            mark = (spelling.decimal or POINT) if plain.dtype == float else None
            return Typed((Field(name, storage_of(plain)), plain), as_text, mark)
    if is_varied(cells) and (is_text or _is_plainly_text(cells, spelling)):
        return Typed((Field(name, Storage.STRING), as_text()), as_text)
    return _Coded(name, cells, spelling)


class _Coded(Examined):
    """A column as codes into its distinct texts, with each way in which those can be read."""

    def __init__(self, name: str, cells: pa.ChunkedArray, spelling: Spelling) -> None:
        encoded = pc.dictionary_encode(cells).combine_chunks()
        trimmed = pc.dictionary_encode(_trimmed(encoded.dictionary))
        codes, texts = encoded.indices.to_numpy(), _texts(trimmed.dictionary)
        if len(trimmed.dictionary) < len(trimmed):
            codes = trimmed.indices.to_numpy().take(codes)
        self._name, self._codes, self._slots = name, codes, len(trimmed.dictionary)
        self._texts = (
            texts[~texts.isin(spelling.missing_values)] if spelling.missing_values else texts
        )
        self._is_text = name in spelling.text_fields
        values = self._texts[~self._texts.str.lower().isin(GAPS)]
        self._readings = {} if self._is_text or values.empty else _readings(name, values, spelling)
        first, *others = self._readings.values() or [values]
        self._doubtful = (
            values.index[np.any([first != other for other in others], axis=0)]
            if others
            else values.index[:0]
        )
        self.clues = Clues(
            {way: storage_of(own) for way, own in self._readings.items()} if len(values) else None,
            shortened(values[self._doubtful[0]]) if len(self._doubtful) else "",
            frozenset([unit_of(values)] if self._readings else ()),
            has_values=not values.empty,
            has_gap_words=len(values) < len(self._texts),
            is_too_long_for_reals=too_long_for_reals(first),
            has_only_partitions=only_partitions(self._texts),
        )

    @cached_property
    def _rows(self) -> np.ndarray:
        """How many have each code."""
        return np.bincount(self._codes)

    def read(self, reading: Reading, note: Note) -> Column:
        field = Field(self._name, reading.storage)
        if reading.way is None:
            return field, self._as_text(note)
        values = self._readings.get(reading.way, pd.Series()).astype(DTYPES[reading.storage])
        if len(self._doubtful) and str(value := values[self._doubtful[0]]) != self.clues.doubt:
            source = marked("In '{name}', '{text}' is read as {value}.")
            example = {"text": Instance(self.clues.doubt), "value": Instance(value)}
            note(counted(source, name=self._name, **example))
        if len(gaps := self._texts.drop(values.index)):
            source = marked("In '{name}', {texts} is read as missing ({count:,} cells).")
            count = int(self._rows[gaps.index].sum())
            note(counted(source, name=self._name, texts=tuple(gaps), count=count))
        by_code = values.reindex(range(self._slots)).array
        return field, pd.Series(by_code.take(self._codes), copy=False)

    def _as_text(self, note: Note) -> pd.Series:
        if not self._is_text:
            self._note_stray_text(note)
        ordered = self._texts.sort_values()
        codes = np.full(self._slots, -1, np.min_scalar_type(-self._slots - 1))
        codes[ordered.index] = np.arange(len(ordered))
        categories = pd.Index(ordered.array)
        return pd.Series(
            pd.Categorical.from_codes(codes.take(self._codes), categories, validate=False),
            copy=False,
        )

    def _note_stray_text(self, note: Note) -> None:
        stray = self._texts[~spelled_as_number(self._texts)]
        if len(stray) == len(self._texts):
            return
        if 0 < self._rows[stray.index].sum() <= (1 - _MOSTLY) * self._rows[self._texts.index].sum():
            source = marked(
                "'{name}' is read as text, because among its numbers it has {texts}. "
                "If that means no value, add it to the setting 'missing_values'."
            )
            note(counted(source, name=self._name, texts=tuple(stray)))


def _readings(name: str, values: pd.Series, spelling: Spelling) -> Mapping[str, pd.Series]:
    codes_too = name in spelling.number_fields
    if readings_as_numbers(values.iloc[:50], codes_too=codes_too):
        readings, asked = readings_as_numbers(values, codes_too=codes_too), spelling.decimal
    else:
        readings, asked = readings_as_dates(values), spelling.date_order
    return {way: read for way, read in readings.items() if asked in (None, way)}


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


def storage_of(values: pd.Series) -> Storage:
    if values.dtype.kind == "M":
        known = values.dropna()
        return Storage.DATE if (known == known.dt.normalize()).all() else Storage.TIMESTAMP
    return {"i": Storage.INTEGER, "f": Storage.REAL}.get(values.dtype.kind, Storage.STRING)


def unique_names(typed: Sequence[str]) -> list[str]:
    """An empty name becomes `field3`, and a repeated one gets `_2`. The rest stay as typed."""
    check_field_count(len(typed))
    names: dict[str, None] = {}
    taken, last = set(typed), dict[str, int]()
    for place, name in enumerate(typed, 1):
        stem = candidate = name or f"field{place}"
        number = last.get(stem, 1)
        while candidate in names or (candidate != name and candidate in taken):
            number += 1
            candidate = f"{stem}_{number}"
        names[candidate], last[stem] = None, number
    return list(names)
