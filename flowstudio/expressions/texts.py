"""Functions of text. Each works on a field's distinct texts, and counts characters from 1."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ..formats.arrow import STRINGS
from .functions import function
from .values import Kind, Values

TEXT, INTEGER = Kind.TEXT, Kind.INTEGER
Kernel = Callable[..., Any]

#: Past any text's length, and small enough for Arrow to add to.
_FAR = 2**31


def paired(kernel: Kernel, left: Values, right: Values) -> Values:
    """Of an Arrow function that takes two texts."""
    if len(right) == 1:
        return Values.of_arrow(kernel(left.texts, right.each_text()[0])).take(left.data)
    if len(left) == 1:
        return Values.of_arrow(kernel(left.each_text()[0], right.texts)).take(right.data)
    return Values.of_arrow(kernel(left.each_text(), right.each_text()))


def _of_text(usage: str, *takes: Kind, gives: Kind = TEXT) -> Callable[[Kernel], Kernel]:
    """The kernel takes an array for the argument named `text`, and one value for each other."""
    names = usage.partition("(")[2].rstrip(")").split(", ")
    main = names.index("text") if "text" in names else 0

    def register(kernel: Kernel) -> Kernel:
        def for_row(texts: Any, arguments: tuple[Values, ...], row: int) -> Any:
            given = [
                texts if place == main else own.item(row) for place, own in enumerate(arguments)
            ]
            result = None if any(value is None for value in given) else kernel(*given)
            kind = {TEXT: STRINGS, INTEGER: pa.int64()}.get(gives, pa.bool_())
            return pa.nulls(len(texts), kind) if result is None else result.cast(kind)

        @function(usage, *takes, gives=gives)
        def compute(*arguments: Values) -> Values:
            text = arguments[main]
            varying = [
                own for place, own in enumerate(arguments) if place != main and len(own) != 1
            ]
            if not varying:
                return Values.of_arrow(for_row(text.texts, arguments, 0)).take(text.data)
            order, groups = _rows_alike(varying)
            codes = np.broadcast_to(text.data, len(order))
            parts = [for_row(text.texts.take(codes[rows]), arguments, rows[0]) for rows in groups]
            joined = Values.of_arrow(pa.concat_arrays(parts)) if parts else Values.null(gives)
            return joined.take(np.argsort(order))

        return kernel

    return register


def _rows_alike(arguments: list[Values]) -> tuple[np.ndarray, list[np.ndarray]]:
    """An order that brings rows with the same arguments together, and each such run of rows."""
    frame = pd.DataFrame({n: own.column(len(arguments[0])) for n, own in enumerate(arguments)})
    groups = frame.groupby(list(frame), dropna=False, sort=False).ngroup().to_numpy()
    order = np.argsort(groups, kind="stable")
    return order, np.split(order, np.bincount(groups).cumsum())[:-1]


@function("><", TEXT, TEXT, gives=TEXT)
def _joined(left: Values, right: Values) -> Values:
    return paired(
        lambda a, b: pc.binary_join_element_wise(a, b, pa.scalar("", STRINGS)), left, right
    )


def _slice(text: Any, start: int, stop: int = _FAR) -> Any:
    return pc.utf8_slice_codeunits(text, *(min(max(n, -_FAR), _FAR) for n in (start, stop)))


@_of_text("substring(start, length, text)", INTEGER, INTEGER, TEXT)
def _substring(start: int, length: int, text: Any) -> Any:
    return _slice(text, start - 1, start - 1 + length) if start > 0 and length >= 0 else None


@_of_text("startstring(count, text)", INTEGER, TEXT)
def _start(count: int, text: Any) -> Any:
    return _slice(text, 0, count) if count >= 0 else None


@_of_text("endstring(count, text)", INTEGER, TEXT)
def _end(count: int, text: Any) -> Any:
    return _slice(text, -count or _FAR) if count >= 0 else None


@_of_text("allbutfirst(count, text)", INTEGER, TEXT)
def _all_but_first(count: int, text: Any) -> Any:
    return _slice(text, count) if count >= 0 else None


@_of_text("allbutlast(count, text)", INTEGER, TEXT)
def _all_but_last(count: int, text: Any) -> Any:
    return _slice(text, 0, -count or _FAR) if count >= 0 else None


@_of_text("replace(old, new, text)", TEXT, TEXT, TEXT)
def _replace(old: str, new: str, text: Any) -> Any:
    return pc.replace_substring(text, old, new) if old else text


def _literal(text: str) -> str:
    """As a regular expression."""
    return "".join(f"\\x{{{ord(letter):x}}}" for letter in text)


@_of_text("matches", TEXT, TEXT, gives=Kind.TRUTH)
def _matches(text: Any, pattern: str) -> Any:
    spelled = "".join({"*": ".*", "?": "."}.get(letter) or _literal(letter) for letter in pattern)
    return pc.match_substring_regex(text, f"(?s)^{spelled}$")


@_of_text("issubstring(part, text)", TEXT, TEXT, gives=INTEGER)
def _position(part: str, text: Any) -> Any:
    if not part or pc.all(pc.string_is_ascii(text)).as_py():
        return pc.add(pc.find_substring(text, part), 1)
    # Arrow finds a place in bytes.
    before = pc.replace_substring_regex(text, f"(?s){_literal(part)}.*", "")
    return pc.if_else(pc.match_substring(text, part), pc.add(pc.utf8_length(before), 1), 0)


@_of_text("isendstring(part, text)", TEXT, TEXT, gives=INTEGER)
def _end_position(part: str, text: Any) -> Any:
    return pc.if_else(pc.ends_with(text, part), pc.add(pc.utf8_length(text), 1 - len(part)), 0)


_of_text("hassubstring(text, part)", TEXT, TEXT, gives=INTEGER)(
    lambda text, part: _position(part, text)
)
_of_text("isstartstring(part, text)", TEXT, TEXT, gives=INTEGER)(
    lambda part, text: pc.starts_with(text, part)
)
_of_text("length(text)", TEXT, gives=INTEGER)(pc.utf8_length)
_of_text("trim(text)", TEXT)(pc.utf8_trim_whitespace)
_of_text("lowertoupper(text)", TEXT)(pc.utf8_upper)
_of_text("uppertolower(text)", TEXT)(pc.utf8_lower)
