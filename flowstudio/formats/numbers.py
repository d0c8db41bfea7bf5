"""Numbers as people and spreadsheets spell them."""

import re

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from .arrow import matching

POINT, COMMA = "point", "comma"

#: Among numbers or dates these mean "no value". Among text they are values.
GAPS = (
    "?", "-", "--", "—", ".", "na", "n/a", "n.a.", "nan", "nat", "null", "none", "$null$", "\\n",
    "#n/a", "#div/0!", "#null!", "#value!", "#num!", "#ref!", "#name?",
)  # fmt: skip

#: A whole number of so many digits would lose some.
TOO_LONG_FOR_A_REAL = 10**16

_GROUPS = " '’"
_CURRENCY = r"(?:[$€£¥￥₹]|元)"
_INFINITY = r"[-+]?(?i:inf|infinity)"
_MAY_BE_ONE = re.compile(r"^\W*(\d|(?i:inf)|元)")
#: A leading zero, or a plus before many digits as in a telephone number, makes digits a code.
_CODE = r"[-+]?0\d+(\.\d+)?|\+\d{8,}"


def plain_numbers(cells: pa.ChunkedArray) -> pd.Series | None:
    """The quick way, where every cell is empty or a number as a program writes it."""
    first = _with_nulls(cells[:200].combine_chunks())
    has_point = len(first) and "." in (first[0].as_py() or "")
    for kind in (pa.float64(),) if has_point else (pa.int64(), pa.float64()):
        try:
            # A cast of all would not stop at its first failure.
            first.cast(kind)
            numbers = pa.chunked_array([_with_nulls(own).cast(kind) for own in cells.chunks], kind)
        except pa.ArrowInvalid:
            continue
        if numbers.null_count == len(numbers) or any(map(_holds_code, cells.chunks)):
            break
        if kind == pa.int64():
            return pd.Series(numbers.to_pandas(types_mapper={kind: pd.Int64Dtype()}.get))
        values = numbers.to_numpy()
        is_odd = (
            np.count_nonzero(np.abs(values) < TOO_LONG_FOR_A_REAL)
            < len(values) - numbers.null_count
        )
        # 1.000 and +1 need a closer look, unless there is such as 1.0 among them.
        is_whole = not (
            (np.floor(values[:200]) < values[:200]).any()
            or pc.any(pc.ends_with(first, ".0")).as_py()
            or (np.floor(values) < values).any()
        )
        return None if is_odd or is_whole else pd.Series(values, copy=False)
    return None


def _offsets(cells: pa.Array) -> np.ndarray:
    """Where each cell's bytes start, and where the last one's end."""
    width = np.int64 if pa.types.is_large_string(cells.type) else np.int32
    return np.frombuffer(cells.buffers()[1], width)[cells.offset : cells.offset + len(cells) + 1]


def _with_nulls(cells: pa.Array) -> pa.Array:
    """In place of the empty cells. No text is copied."""
    offsets = _offsets(cells)
    if (is_filled := offsets[1:] != offsets[:-1]).all():
        return cells
    buffers = [pa.array(is_filled).buffers()[1], pa.py_buffer(offsets), cells.buffers()[2]]
    return pa.Array.from_buffers(cells.type, len(cells), buffers)


def _holds_code(cells: pa.Array) -> bool:
    """Whether a cell has a leading zero, or a plus before many digits."""
    offsets, text = _offsets(cells), np.frombuffer(cells.buffers()[2] or b"\0", np.uint8)
    first = text.take(offsets[:-1], mode="clip")
    rows = np.flatnonzero((first == ord("0")) | (first == ord("+")))
    starts = offsets[rows]
    is_fraction = text.take(starts + 1, mode="clip") == ord(".")
    rows = rows[(offsets[rows + 1] - starts > 1) & ~is_fraction]
    return bool(
        len(rows) and pc.any(pc.match_substring_regex(cells.take(rows), r"^(0|\+\d{8})")).as_py()
    )


def readings_as_numbers(texts: pd.Series, *, codes_too: bool = False) -> dict[str, pd.Series]:
    """The values under each decimal mark that makes sense of every text."""
    if texts.empty or not _MAY_BE_ONE.search(texts.iloc[0]):
        return {}
    texts = _normalised(texts)
    unit = unit_of(texts)
    if unit == "%":
        texts = texts.str.removesuffix("%").str.rstrip()
    elif unit:
        texts = texts.str.replace(rf"\s*{re.escape(unit)}\s*", "", regex=True)
    if texts.str.startswith("(").any() and texts.str.contains("[.,]").any():
        texts = texts.str.replace(r"^\(([\d.,]+)\)$", r"-\1", regex=True)
    if texts.str.endswith("-").any():
        texts = texts.str.replace(r"^([\d.,]+)-$", r"-\1", regex=True)
    if not codes_too and matching(texts, _CODE).any():
        return {}
    readings = {POINT: _read(texts, ".", ","), COMMA: _read(texts, ",", ".")}
    return {
        mark: (values.astype(float) / 100).round(15) if unit == "%" else values
        for mark, values in readings.items()
        if values is not None
    }


def _normalised(texts: pd.Series) -> pd.Series:
    is_plain = texts.str.isascii().all()
    return texts if is_plain else texts.str.normalize("NFKC").str.replace("−", "-")


def unit_of(texts: pd.Series) -> str:
    """The percent sign that all have, or the one currency sign that any has."""
    first = _normalised(texts.iloc[:1000])
    if first.str.endswith("%").all() and texts.str.endswith(("%", "％")).all():
        return "%"
    symbols = set(re.findall(_CURRENCY, "".join(first.tolist())))
    return symbols.pop() if len(symbols) == 1 else ""


def spelled_as_number(texts: pd.Series) -> np.ndarray:
    return matching(texts, f"{_grammar('.', ',')}|{_grammar(',', '.')}")


def _grammar(mark: str, group: str) -> str:
    whole = rf"(?:\d+|[1-9]\d{{0,2}}(?:[{group}{_GROUPS}]\d{{3}})+)"
    return rf"[-+]?(?:{whole}(?:[{mark}]\d*)?|[{mark}]\d+)(?:[eE][-+]?\d{{1,3}})?|{_INFINITY}"


def _read(texts: pd.Series, mark: str, group: str) -> pd.Series | None:
    if not matching(texts, _grammar(mark, group)).all():
        return None
    plain = texts.str.replace(rf"^\+|[{group}{_GROUPS}]", "", regex=True).str.replace(mark, ".")
    if not matching(plain, r"-?\d+").all():
        if matching(plain, r"-?\d{17,}").any():
            return None  # As a real number it would lose digits.
        return pd.Series(pc.cast(pa.array(plain), pa.float64()).to_numpy(), index=texts.index)
    try:
        return pd.Series(pc.cast(pa.array(plain), pa.int64()).to_numpy(), texts.index, "Int64")
    except pa.ArrowInvalid:
        return None
