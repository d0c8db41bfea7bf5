"""Writing a table as delimited text."""

import codecs
import re
from collections.abc import Callable
from typing import BinaryIO

import pyarrow as pa
import pyarrow.compute as pc

from ..algorithms.progress import unwatched
from ..algorithms.threads import spread
from ..core.errors import DataError
from ..core.fields import Storage
from ..core.table import Table
from ..core.text import tr
from .arrow import STRINGS, texts_of

_BATCH_CELLS = 2_000_000
_FORMULA = r"^[=+\-@\t\r]"
_HARMLESS = r"^[-+]$|^[-+][\d.,]+([eE][-+]?\d+)?%?$"


def write_delimited(
    table: Table,
    file: BinaryIO,
    *,
    separator: str = ",",
    encoding: str = "utf-8-sig",
    header: bool = True,
    guard_formulas: bool = True,
    goes_on: bool = False,
    progress: Callable[[float], None] = unwatched,
) -> int:
    """Returns how many cells got an apostrophe, so that a spreadsheet takes them as text.

    If it `goes_on` from earlier rows, there is no header or byte-order mark.
    """
    encoder = codecs.getincrementalencoder(encoding)()
    if goes_on:
        encoder.encode("")
    guarded: list[int] = []

    def as_cells(texts: pa.Array, may_be_formula: bool) -> pa.Array:
        if may_be_formula and guard_formulas:
            risky = pc.and_not(*(pc.match_substring_regex(texts, p) for p in (_FORMULA, _HARMLESS)))
            guarded.append(pc.sum(risky).as_py() or 0)
            texts = pc.if_else(risky, _joined("", "'", texts), texts)
        if may_be_formula or separator not in ",;|\t":
            special = pc.match_substring_regex(texts, rf'["\r\n,;|\t{re.escape(separator)}]')
            if pc.any(special).as_py():
                doubled = pc.replace_substring(texts, '"', '""')
                texts = pc.if_else(special, _joined("", '"', doubled, '"'), texts)
        # An empty line would not be read as a record.
        return texts.fill_null('""' if len(table.schema.fields) == 1 else "")

    def lines_of(rows: Table) -> str:
        cells = [
            as_cells(
                texts_of(field.storage, rows.column(field.name)), field.storage is Storage.STRING
            )
            for field in rows.schema
        ]
        lines = _joined(separator, *cells)
        return (
            str(
                pc.binary_join(
                    pa.LargeListArray.from_arrays([0, len(lines)], lines), _scalar("\n")
                )[0].as_py()
            )
            + "\n"
        )

    step = _BATCH_CELLS // max(len(table.schema.fields), 1) + 1
    try:
        if header and not goes_on:
            names = as_cells(pa.array(table.schema.names, STRINGS), True).to_pylist()
            file.write(encoder.encode(separator.join(names) + "\n"))
        for start in range(0, len(table), step):
            progress(start / len(table))
            stop = min(start + step, len(table))
            parts = range(start, stop, step // 8 + 1)
            pieces = [table.take(slice(at, min(at + parts.step, stop))) for at in parts]
            for text in spread(lines_of, pieces):
                file.write(encoder.encode(text))
    except UnicodeEncodeError as error:
        text = error.object[error.start : error.end]
        cause = tr("The encoding {encoding} cannot hold '{text}'.", encoding=encoding, text=text)
        raise DataError(cause, tr("Choose UTF-8.")) from error
    return sum(guarded)


def _scalar(text: str) -> pa.Scalar:
    return pa.scalar(text, STRINGS)


def _joined(separator: str, *parts: str | pa.Array) -> pa.Array:
    arrays = (_scalar(part) if isinstance(part, str) else part for part in parts)
    return pc.binary_join_element_wise(*arrays, _scalar(separator))
