"""From one kind to another. A conversion that fails gives null."""

from functools import partial
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ..formats.arrow import texts_of
from ..formats.dates import certain_dates
from .functions import Takes, function
from .times import date_of
from .values import Kind, Values, where

_REAL = r"^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d{1,3})?$"
_WHOLE = r"^[-+]?\d{1,18}$"


def _parsed(texts: Any, pattern: str, kind: Any) -> Values:
    texts = pc.utf8_trim_whitespace(texts)
    kept = pc.if_else(pc.match_substring_regex(texts, pattern), texts, None)
    return Values.of_arrow(pc.utf8_ltrim(kept, "+").cast(kind))


def _to_number(kind: Kind, value: Values) -> Values:
    """A time becomes its seconds from 1970."""
    if value.kind.is_time:
        return Values(Kind.REAL, value.as_kind(Kind.REAL).data / 1e6).as_kind(kind)
    if value.kind is not Kind.TEXT:
        return value.as_kind(kind)
    numbers = _parsed(value.texts, _REAL, pa.float64()).as_kind(kind)
    if kind is Kind.INTEGER:
        whole = _parsed(value.texts, _WHOLE, pa.int64())
        numbers = where(whole.gaps, numbers, whole)
    return numbers.take(value.data)


def to_time(kind: Kind, value: Values) -> Values:
    """A number is read as 20250131 is."""
    if value.kind is Kind.TEXT:
        texts = pd.Series(pd.array(pc.utf8_trim_whitespace(value.texts), dtype="str")).fillna("")
        texts = texts.str.replace(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", regex=True)
        return Values.of_column(Kind.TIMESTAMP, certain_dates(texts)).as_kind(kind).take(value.data)
    if value.kind.is_number:
        digits = value.as_kind(Kind.INTEGER)
        parts = (digits.data // 10_000, digits.data // 100 % 100, digits.data % 100)
        value = date_of(*(Values(Kind.INTEGER, part, digits.mask) for part in parts))
    return value.as_kind(kind)


@function("to_string(x)", Takes.ANY, gives=Kind.TEXT)
def to_text(value: Values) -> Values:
    if value.kind is Kind.TEXT:
        return value
    return Values.of_texts(texts_of(value.kind.storage, value.column(len(value))))


function("to_integer(x)", Takes.ANY, gives=Kind.INTEGER)(partial(_to_number, Kind.INTEGER))
function("to_real(x)", Takes.ANY, gives=Kind.REAL)(partial(_to_number, Kind.REAL))
function("to_number(x)", Takes.ANY, gives=Kind.REAL)(partial(_to_number, Kind.REAL))
function("to_date(x)", Takes.ANY, gives=Kind.DATE)(partial(to_time, Kind.DATE))
function("to_timestamp(x)", Takes.ANY, gives=Kind.TIMESTAMP)(partial(to_time, Kind.TIMESTAMP))
