from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from flowstudio.algorithms.dataset import Floats
from flowstudio.algorithms.describing import Independence, cross_table, expected_counts
from flowstudio.authoring import (
    Context,
    DataError,
    FieldName,
    Grid,
    OutputNode,
    Paragraph,
    Percent,
    Report,
    Schema,
    Scope,
    Settings,
    Table,
    tr,
)
from flowstudio.core.measurement import MOST_CATEGORIES, has_too_many
from flowstudio.core.report import Section, value_text
from flowstudio.core.settings import label_for
from flowstudio.core.text import translate
from flowstudio.core.weights import counts_of

from ..graphs.base import chosen

_MOSTLY_SPARSE = 0.2


class MatrixSettings(Settings):
    rows: Annotated[str, FieldName()] = ""
    """The field whose values are the rows."""
    columns: Annotated[str, FieldName()] = ""
    """The field whose values are the columns."""
    show: tuple[
        Literal["counts", "row_shares", "column_shares", "total_shares", "expected", "residuals"],
        ...,
    ] = ("counts", "row_shares")
    """The tables to show. A residual is the count less what independence would give."""
    include_missing: Annotated[bool, Field(title="Count missing values")] = True
    """Give them a row or a column, in the test too."""


class Matrix(OutputNode[MatrixSettings]):
    """Counts the records for each pair of values of two fields, and tests their independence."""

    id = "output.matrix"
    title = "Matrix"
    icon = "mdi6.grid"

    def check(self, settings: MatrixSettings, schema: Schema, scope: Scope) -> None:
        chosen(schema, settings.rows, settings.columns)

    def report(self, settings: MatrixSettings, table: Table, context: Context) -> Report:
        names = (settings.rows, settings.columns)
        for name in (name for name in names if has_too_many(table.column(name))):
            cause = tr("'{name}' has over {most} values.", name=name, most=MOST_CATEGORIES)
            raise DataError(cause, tr("Bin it first, or choose another field."))
        down, across = map(table.categories, names)
        counts = cross_table(
            down.codes, across.codes, counts_of(table), (len(down.labels), len(across.labels))
        )
        rows, columns = (
            [
                *(dict(table.schema[name].labels).get(label, label) for label in own.labels),
                value_text(None),
            ]
            for name, own in zip(names, (down, across), strict=True)
        )
        rows = rows if settings.include_missing and counts[-1].any() else rows[:-1]
        columns = columns if settings.include_missing and counts[:, -1].any() else columns[:-1]
        counts = counts[: len(rows), : len(columns)]
        test = Independence.of(counts)
        headers = (f"{settings.rows} \\ {settings.columns}", *columns, tr("Total"))
        sections: list[Section] = [_grid(kind, counts, rows, headers) for kind in settings.show]
        data = {"rows": rows, "columns": columns, "counts": counts.tolist(), **test._asdict()}
        return Report((*sections, *_test_sections(test)), data)


def _grid(kind: str, counts: Floats, rows: list[str], headers: tuple[str, ...]) -> Grid:
    cells = {
        "expected": expected_counts(counts),
        "residuals": counts - expected_counts(counts),
    }.get(kind, counts)
    cells = np.column_stack([cells, cells.sum(axis=1)])
    cells = np.vstack([cells, cells.sum(axis=0)]).round(9)
    wholes = {
        "row_shares": cells[:, -1:],
        "column_shares": cells[-1:],
        "total_shares": cells[-1:, -1:],
    }
    shown = (cells / np.maximum(wholes[kind], 1e-300) if kind in wholes else cells).tolist()
    lines = (map(Percent, line) if kind in wholes else line for line in shown)
    return Grid(
        translate(label_for(kind)),
        headers,
        tuple((label, *line) for label, line in zip([*rows, tr("Total")], lines, strict=True)),
    )


def _test_sections(test: Independence) -> list[Section]:
    titles = (tr("Chi-square"), tr("Degrees of freedom"), tr("p"), tr("Cramér's V"))
    grid = Grid(tr("Test of independence"), (), tuple(zip(titles, test, strict=False)))
    warning = tr(
        "{share:.0%} of the cells expect fewer than 5 records, so p is rough.",
        share=test.sparse_cells,
    )
    return [grid, Paragraph(warning)] if test.sparse_cells > _MOSTLY_SPARSE else [grid]
