"""What outputs and models show, as plain data. Renderers draw it; no text in it is markup."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from .browsing import Diagram, Generator
from .charts import Chart
from .columns import label_of
from .errors import FlowError
from .table import Table
from .text import tr


@dataclass(frozen=True)
class Percent:
    share: float


@dataclass(frozen=True)
class Interval:
    """Between two shares."""

    low: float
    high: float


Cell = str | int | float | Percent | Interval | None


def text_of(cell: Cell) -> str:
    if cell is None:
        return ""
    if isinstance(cell, Percent):
        return f"{cell.share:.2%}"
    if isinstance(cell, Interval):
        return f"{100 * cell.low:.1f}–{cell.high:.1%}"
    if isinstance(cell, str):
        return cell
    if float(cell).is_integer():
        return f"{int(cell):,}"
    return f"{cell:,.1f}" if abs(cell) >= 1000 else f"{cell:.4g}"


@dataclass(frozen=True)
class Heading:
    """Starts a part of a long report. The studio gives each part a page."""

    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str


@dataclass(frozen=True)
class Grid:
    """A small table. The first cell of each row names it."""

    title: str
    headers: tuple[str, ...]
    """Empty for a list of names and values."""
    rows: tuple[tuple[Cell, ...], ...]
    diagonal: bool = False
    """The cells where row and column name the same thing deserve emphasis."""
    generators: tuple[Generator, ...] = ()
    """With any, the studio gives it a page on which rows can be sorted and selected."""
    is_printed: bool = True
    """False if it only restates another section, for the studio."""

    def holds_numbers(self, column: int) -> bool:
        return not any(isinstance(row[column], str) for row in self.rows)


def confusion_grid(subject: str, classes: Sequence[str], matrix: Sequence[Sequence[float]]) -> Grid:
    return Grid(
        tr("Confusion matrix: {subject}", subject=subject),
        (tr("Actual \\ predicted"), *classes),
        tuple((label, *row) for label, row in zip(classes, matrix, strict=True)),
        diagonal=True,
    )


@dataclass(frozen=True)
class OutlineLine:
    depth: int
    text: str
    outcome: str = ""
    """What follows from it, such as a predicted class."""
    detail: str = ""


@dataclass(frozen=True)
class Outline:
    """Indented lines, each under the nearest earlier line of less depth."""

    title: str
    lines: tuple[OutlineLine, ...]


@dataclass(frozen=True)
class Records:
    """A table of any size."""

    table: Table


Section = Heading | Paragraph | Grid | Outline | Records | Chart | Diagram


@dataclass(frozen=True)
class Report:
    sections: tuple[Section, ...]
    data: Mapping[str, Any] = field(default_factory=dict)
    """The figures for programs, in JSON's types, with keys that are never translated."""
    generators: tuple[Generator, ...] = ()

    @property
    def table(self) -> Table | None:
        return next((part.table for part in self.sections if isinstance(part, Records)), None)

    @property
    def charts(self) -> list[Chart]:
        return [part for part in self.sections if isinstance(part, Chart)]

    @property
    def frame(self) -> pd.DataFrame:
        """The records that it shows."""
        if self.table is None:
            raise FlowError(tr("This result has no records."), tr("Its figures are in 'data'."))
        return self.table.frame.copy(deep=False)

    def as_json(self) -> dict[str, Any]:
        if self.table is None:
            return dict(self.data)
        columns = [
            [_json_value(value) for value in column.astype(object).where(column.notna(), None)]
            for _, column in self.table.frame.items()
        ]
        rows = [list(row) for row in zip(*columns, strict=True)]
        return {**self.data, "fields": self.table.schema.names, "records": rows}


def _json_value(value: object) -> object:
    if value is None or (isinstance(value, int | float) and abs(value) != float("inf")):
        return value
    return label_of(value)


def value_text(value: Any, labels: Mapping[str, str] | None = None) -> str:
    """One value of a record, for display, with what it stands for if `labels` tell."""
    if pd.isna(value):
        return "$null$"
    if labels and (meaning := labels.get(label_of(value))):
        return f"{label_of(value)} ({meaning})"
    return (
        f"{value:.{6 if abs(value) < 1 else 10}g}" if isinstance(value, float) else label_of(value)
    )
