"""Reading a pandas DataFrame as the source that it stands in for would read the same table."""

import re
from collections.abc import Collection, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

import pandas as pd
import pyarrow as pa

from ..algorithms.threads import spread
from ..core.columns import label_of
from ..core.errors import DataError
from ..core.fields import Field, Storage
from ..core.table import Table
from ..core.text import quoted, tr
from .arrow import STRINGS, Column, column_from, text_for, whole_if_possible
from .declared import declared_part
from .parts import Examined, Note, Part, whole_table
from .spelling import Spelling
from .storages import examined, storage_of, unique_names

#: Categories that pandas takes for gaps, unless it is told not to.
_LOST_BY_PANDAS = frozenset({"NA", "N/A", "n/a", "None", "NULL", "null", "NaN", "nan"})


@dataclass(frozen=True)
class Original:
    """What is known of the source."""

    spelling: Spelling
    has_cells: bool = False
    """Its values are spelled by people, as in a text file or a sheet, and have no types."""
    known: Mapping[str, Collection[str]] = field(default_factory=dict)
    """The fields that stored models know, each with any categories that are text."""


def read_frame(frame: pd.DataFrame, original: Original, note: Note) -> Table:
    """The index is no field."""
    if frame.columns.empty:
        raise DataError(tr("The DataFrame has no columns."), tr("Give it the source's fields."))
    names = unique_names([_name(own, n, original) for n, own in enumerate(frame.columns, 1)])
    columns = dict(zip(names, (values for _, values in frame.items()), strict=True))
    for name, values in columns.items():
        if (lost := _LOST_BY_PANDAS & {*original.known.get(name, ())}) and _hides(values, lost):
            note(
                tr(
                    "The model knows {texts} in '{name}', which pandas may have read as missing. "
                    "If so, read the file with keep_default_na=False.",
                    texts=quoted(sorted(lost)),
                    name=name,
                )
            )
    found = spread(lambda name: _examined(name, columns[name], original), names, frame.size)
    part = Part(dict(zip(names, found, strict=True)), len(frame), original.spelling)
    return whole_table([part], note)


def _hides(values: pd.Series, texts: Collection[str]) -> bool:
    return values.hasnans and not values.isin(texts).any()


def _name(label: Hashable, place: int, original: Original) -> str:
    """Empty where pandas has made one up, for a column that a file leaves unnamed."""
    name = "_".join(filter(None, map(str, label))) if isinstance(label, tuple) else str(label)
    if not original.has_cells or name in original.known:
        return name
    is_numbered = label == place - 1 and f"field{place}" in original.known
    is_made_up = is_numbered or re.fullmatch(r"Unnamed: \d+", name)
    return "" if is_made_up else name.replace("\xa0", " ").strip()


def _examined(name: str, values: pd.Series, original: Original) -> Examined:
    array, spelling = _array(values), original.spelling
    if pa.types.is_boolean(array.type) or name in spelling.text_fields:
        array = _as_known(array, original.known.get(name, ()))
    if original.has_cells and _is_text(array):
        if name not in spelling.number_fields and _is_meant_as_text(array):
            spelling = replace(spelling, text_fields=(name,))
        cells = array.cast(STRINGS).fill_null("")
        return examined(
            name, pa.chunked_array(getattr(cells, "chunks", [cells]), STRINGS), spelling
        )
    if original.has_cells and pa.types.is_floating(array.type) and array.null_count:
        # One gap is enough for pandas to make reals of whole numbers.
        whole = whole_if_possible(array.to_numpy(zero_copy_only=False))
        array = whole if pa.types.is_integer(whole.type) else array
    column = _without(_column(name, array), spelling.missing_values)
    return declared_part([column], spelling, finds_dates=True).columns[name]


def _array(values: pd.Series) -> pa.Array:
    """What Arrow has no plain type for becomes text, as pandas prints it."""
    kind = values.dtype
    if isinstance(kind, pd.SparseDtype):
        values = pd.Series(values.to_numpy())
    elif isinstance(kind, pd.CategoricalDtype) and kind.categories.dtype.kind in "Ob":
        values = values.cat.set_categories(kind.categories.map(str), rename=True)
    with suppress(pa.ArrowException, OverflowError):  # Objects of several types.
        array = pa.array(values, from_pandas=True)
        if not isinstance(array.type, pa.BaseExtensionType):
            return array
    objects = values.astype(object).where(values.notna(), None)
    return pa.array((str(v) if isinstance(v, bool) else text_for(v) for v in objects), STRINGS)


def _is_text(array: pa.Array) -> bool:
    return array.type in (pa.string(), STRINGS)


def _is_meant_as_text(texts: pa.Array) -> bool:
    """pandas would have made numbers of these, had it not been told otherwise."""
    with suppress(pa.ArrowInvalid):
        return all(part.cast(pa.float64()) is not None for part in (texts[:100], texts))
    return False


def _as_known(array: pa.Array, categories: Collection[str]) -> pa.Array:
    """pandas reads TRUE as True and 007 as 7. They get back the spelling that a model knows."""
    kind, types = array.type, pa.types
    is_truth = types.is_boolean(kind)
    if not (is_truth or (categories and (types.is_integer(kind) or types.is_floating(kind)))):
        return array
    spellings: dict[object, set[str]] = {}
    for label in categories:
        with suppress(ValueError, KeyError):
            value = {"true": True, "false": False}[label.lower()] if is_truth else float(label)
            spellings.setdefault(value, set()).add(label)
    certain = {value: min(labels) for value, labels in spellings.items() if len(labels) == 1}
    coded = pa.chunked_array(getattr(array, "chunks", [array]), kind).combine_chunks()
    coded = coded.dictionary_encode()
    texts = [certain.get(own) or label_of(own) for own in coded.dictionary.to_pylist()]
    return pa.array(texts, STRINGS).take(coded.indices)


def _column(name: str, array: pa.Array) -> Column:
    own, values = column_from(name, array)
    return (Field(name, storage_of(values)) if own.storage is Storage.TIMESTAMP else own), values


def _without(column: Column, missing: Collection[str]) -> Column:
    own, values = column
    if not missing or own.storage.is_time:
        return column
    texts = pd.Series(list(missing))
    gaps = pd.to_numeric(texts, errors="coerce").dropna() if own.storage.is_number else texts
    return own, values.mask(values.isin(gaps))
