"""Between a field's column and Arrow's arrays, which the typed formats go through."""

import json
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from ..core.fields import Field, Level, Storage

STRINGS = pa.large_string()
Column = tuple[Field, pd.Series]

#: A real holds every whole number up to this.
LARGEST_EXACT = 2**53
_MANY, _SAMPLE = 50_000, 10_000


def array_of(storage: Storage, column: pd.Series) -> Any:
    if column.dtype == np.float64:  # Arrow would look for the gaps one at a time.
        numbers = np.ascontiguousarray(column.to_numpy())
        buffers = np.packbits(numbers == numbers, bitorder="little"), numbers
        return pa.Array.from_buffers(pa.float64(), len(numbers), list(map(pa.py_buffer, buffers)))
    values = pa.array(column, from_pandas=True)
    values = values.combine_chunks() if isinstance(values, pa.ChunkedArray) else values
    return values.cast(pa.date32()) if storage is Storage.DATE else values


def texts_of(storage: Storage, column: pd.Series) -> Any:
    values = array_of(storage, column)
    texts = values.cast(STRINGS)
    if storage is Storage.REAL and (pc.max(pc.abs(values)).as_py() or 0) >= 1e10:
        # Arrow would write a long whole number, such as an id, with an exponent.
        is_whole = pc.and_(
            pc.equal(pc.trunc(values), values), pc.less_equal(pc.abs(values), float(LARGEST_EXACT))
        )
        texts = pc.coalesce(
            pc.if_else(is_whole, values, None).cast(pa.int64()).cast(STRINGS), texts
        )
    return pc.replace_substring(texts, ".000000", "") if storage is Storage.TIMESTAMP else texts


def column_from(name: str, array: Any) -> Column:
    """What fits no storage without loss becomes text. A time with a zone becomes UTC."""
    kind, types = array.type, pa.types
    if types.is_dictionary(kind):
        return _from_dictionary(
            name, array.combine_chunks() if isinstance(array, pa.ChunkedArray) else array
        )
    if types.is_integer(kind) or (types.is_decimal(kind) and kind.scale <= 0):
        try:
            whole = array.cast(pa.int64()).to_pandas(types_mapper={pa.int64(): pd.Int64Dtype()}.get)
        except pa.ArrowInvalid:
            return column_from(name, array.cast(STRINGS))
        return Field(name, Storage.INTEGER), whole.rename(None)
    if types.is_floating(kind) or types.is_decimal(kind):
        # By way of its digits, 0.1 stays 0.1.
        exact = array if kind == pa.float64() else array.cast(STRINGS).cast(pa.float64())
        return Field(name, Storage.REAL), pd.Series(
            exact.to_numpy(zero_copy_only=False), copy=False
        )
    if types.is_date(kind) or types.is_timestamp(kind):
        try:
            to_microseconds = pc.CastOptions(pa.timestamp("us"), allow_time_truncate=True)
            moments = array.cast(options=to_microseconds).to_numpy(zero_copy_only=False)
        except pa.ArrowInvalid:  # Such as the largest value, which stands for "never".
            return column_from(name, array.cast(STRINGS))
        storage = Storage.DATE if types.is_date(kind) else Storage.TIMESTAMP
        return Field(name, storage), pd.Series(moments, copy=False)
    if types.is_duration(kind):
        seconds = array.to_numpy(zero_copy_only=False) / np.timedelta64(1, "s")
        return Field(name, Storage.REAL), pd.Series(seconds)
    return Field(name, Storage.STRING), text_column(_as_texts(array))


def _from_dictionary(name: str, array: Any) -> Column:
    field, distinct = column_from(name, array.dictionary)
    codes = array.indices.cast(pa.int32()).fill_null(-1).to_numpy()
    if array.type.ordered and field.storage.is_text:
        field = Field(name, field.storage, Level.ORDINAL, values=tuple(distinct.dropna()))
    if field.storage.is_text:
        return field, categorical(codes, texts_of(field.storage, distinct))
    return field, pd.Series(distinct.array.take(codes, allow_fill=True), copy=False)


def _as_texts(array: Any) -> Any:
    kind, types = array.type, pa.types
    if types.is_time(kind):
        return pc.replace_substring_regex(array.cast(STRINGS), r"\.0+$", "")
    if any(
        test(kind)
        for test in (
            types.is_string,
            types.is_large_string,
            types.is_string_view,
            types.is_boolean,
            types.is_null,
        )
    ):
        return array.cast(STRINGS)
    return pa.array(map(text_for, array.to_pylist()), STRINGS, size=len(array))


def text_for(value: object) -> str | None:
    """For a value that no storage holds."""
    if isinstance(value, bytes | memoryview):
        return value.hex()
    if isinstance(value, list | dict | bool):
        return json.dumps(value, ensure_ascii=False, default=text_for)
    return None if value is None else str(value)


def matching(texts: pd.Series, pattern: str) -> NDArray[np.bool_]:
    """Which match as wholes. pandas would first spend milliseconds on parsing the pattern."""
    found = pc.match_substring_regex(pa.array(texts, STRINGS), f"^(?:{pattern})$")
    return np.asarray(found.fill_null(False))


def is_varied(texts: Any) -> bool:
    """Whether so many differ, as names or addresses do, that categories would not pay."""
    return len(texts) >= _MANY and len(texts[:_SAMPLE].unique()) > 0.9 * _SAMPLE


def text_column(texts: Any) -> pd.Series:
    if is_varied(texts):
        return pd.Series(pd.array(texts, dtype="str"), copy=False)
    encoded = pc.dictionary_encode(texts)
    encoded = encoded.combine_chunks() if isinstance(encoded, pa.ChunkedArray) else encoded
    return categorical(encoded.indices.fill_null(-1).to_numpy(), encoded.dictionary)


def categorical(places: np.ndarray, texts: Any) -> pd.Series:
    """Each row has the text at its place, or none at -1. `texts` may have repeats and nulls."""
    distinct = texts.unique().drop_null().sort()
    codes = np.append(pc.index_in(texts, distinct).fill_null(-1).to_numpy(), -1)
    codes = codes.astype(np.min_scalar_type(-len(distinct) - 1)).take(places)
    categories = pd.Index(pd.array(distinct, dtype="str"))
    return pd.Series(pd.Categorical.from_codes(codes, categories, validate=False), copy=False)


def whole_if_possible(numbers: np.ndarray) -> Any:
    """For a format that has only one kind of number."""
    array, known = pa.array(numbers, from_pandas=True), numbers[~np.isnan(numbers)]
    is_whole = (
        len(known) and (np.floor(known) == known).all() and np.abs(known).max() <= LARGEST_EXACT
    )
    return array.cast(pa.int64()) if is_whole else array
