"""From the parts of a source to one table, or to one chunk for each, with the same types."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce

import pandas as pd

from ..algorithms.threads import spread
from ..core.columns import DTYPES, categories_of, has_values
from ..core.counting import Notes
from ..core.fields import Field, Level, Role
from ..core.measurement import has_too_many, measured
from ..core.partitions import PARTITION_LABELS
from ..core.table import Table
from .arrow import Column
from .dates import DAY_FIRST, MONTH_FIRST, YEAR_FIRST
from .numbers import COMMA, POINT, TOO_LONG_FOR_A_REAL
from .readings import Clues, Evidence, Reading
from .spelling import Spelling
from .stacking import stacked_column

Note = Callable[[str], None]


class Examined(ABC):
    """A column whose type is not yet chosen."""

    clues: Clues

    @abstractmethod
    def read(self, reading: Reading, note: Note) -> Column:
        """`reading` fits its clues."""


class Typed(Examined):
    """One that has a type by itself, though another part may widen that."""

    def __init__(
        self, column: Column, as_text: Callable[[], pd.Series], mark: str | None = None
    ) -> None:
        """`mark` is the decimal mark that its cells show."""
        self._column, self._as_text = column, as_text
        field, values = column
        is_filled = has_values(values)
        ways = (DAY_FIRST, MONTH_FIRST, YEAR_FIRST) if field.storage.is_time else (POINT, COMMA)
        known = dict.fromkeys([mark] if mark else ways, field.storage)
        self.clues = Clues(
            ({} if is_filled else None) if field.storage.is_text else known,
            units=frozenset([""] * is_filled),
            has_values=is_filled,
            is_too_long_for_reals=is_filled and too_long_for_reals(values),
            has_only_partitions=not is_filled
            or (field.storage.is_text and only_partitions(values)),
            declared_missing=frozenset([(field.missing, field.missing_ranges)]),
        )

    def read(self, reading: Reading, note: Note) -> Column:
        field, values = self._column
        if reading.storage is field.storage:
            return field, values
        field = replace(field, storage=reading.storage)
        if not self.clues.has_values:
            return _blank(field, len(values))
        if reading.storage.is_text:
            return replace(field, level=None, missing_ranges=()), self._as_text()
        return field, values.astype(DTYPES[reading.storage])


def too_long_for_reals(values: pd.Series) -> bool:
    is_whole = values.dtype.kind == "i"
    return is_whole and max(-int(values.min()), int(values.max())) >= TOO_LONG_FOR_A_REAL


def only_partitions(texts: pd.Series) -> bool:
    if len(texts) and isinstance(first := texts.iloc[0], str) and first not in PARTITION_LABELS:
        return False
    return bool(texts.dropna().isin(PARTITION_LABELS).all())


def _blank(field: Field, rows: int) -> Column:
    dtype = DTYPES[field.storage]
    if field.storage.is_text:
        dtype = pd.CategoricalDtype(pd.Index([], dtype="str"))
    return field, pd.Series(None, pd.RangeIndex(rows), dtype)


@dataclass(frozen=True)
class Part:
    """Some of a source's rows."""

    columns: Mapping[str, Examined]
    rows: int
    spelling: Spelling
    origin: str = ""
    unnamed: frozenset[str] = frozenset()

    @cached_property
    def evidence(self) -> Evidence:
        clues = {name: column.clues for name, column in self.columns.items()}
        return Evidence(clues, self.spelling, self.origin, self.unnamed)

    def chunk(self, whole: Evidence, note: Note) -> Table:
        """Levels are left unread, unless the format declares them."""

        def column(name: str, reading: Reading) -> Column:
            field, values = (
                self.columns[name].read(reading, note)
                if name in self.columns
                else _blank(Field(name, reading.storage), self.rows)
            )
            is_partition = reading.holds_partitions and field.role is Role.INPUT
            field = replace(field, role=Role.PARTITION) if is_partition else field
            if self.spelling.is_sample:
                return replace(field, level=None), values
            return replace(field, is_blank=reading.is_blank), values

        return Table.of(column(*pair) for pair in whole.readings.items())


class Piece(ABC):
    """A part as it is stored, to be examined on another thread or machine."""

    done: float
    """The share of the source that ends with it, or 0 if that is not known."""

    @abstractmethod
    def part(self, note: Note) -> Part: ...


class CannotBeCut(Exception):
    """Only the whole of a source tells what to make of this piece."""


def whole_table(parts: Sequence[Part], note: Note) -> Table:
    """A field keeps any level and role that it comes with. A sample's levels are left unread."""
    evidence, notes = reduce(operator.add, (part.evidence for part in parts)), Notes()
    chunks = [part.chunk(evidence, notes.add) for part in parts]
    if evidence.spelling.is_sample:
        return chunks[0]
    evidence.refuse_doubt()

    def finish(field: Field) -> tuple[Column, list[str]]:
        columns = [(own.schema[field.name], own.column(field.name)) for own in chunks]
        values = stacked_column(field, columns) if len(columns) > 1 else columns[0][1]
        said: list[str] = []
        return (_measured(field, values, said.append), values), said

    size = sum(map(len, chunks)) * len(evidence.clues)
    finished = spread(finish, chunks[0].schema, size)
    for text in (*notes.texts(), *(text for _, said in finished for text in said)):
        note(text)
    return Table.of(column for column, _ in finished)


def _measured(declared: Field, values: pd.Series, note: Note) -> Field:
    # Formats call any text nominal, ids too, and SPSS calls any number so until it is told.
    if declared.level is Level.NOMINAL and (declared.storage.is_text or has_too_many(values)):
        declared = replace(declared, level=None, values=())
    if declared.level is Level.TYPELESS:
        return declared
    field = measured(declared, values, note)
    if declared.level is Level.CONTINUOUS:
        field = replace(field, level=Level.CONTINUOUS, values=())
    elif declared.level and not has_too_many(values):
        labels = categories_of(declared, values).labels
        is_flag = declared.level is Level.NOMINAL and len(labels) == 2
        order = declared.values if declared.level is Level.ORDINAL else ()
        field = replace(
            field, level=Level.FLAG if is_flag else declared.level, values=order or labels
        )
    return field if declared.role is Role.INPUT else replace(field, role=declared.role)
