import itertools
import math
from typing import Annotated, Any

import numpy as np

from flowstudio.algorithms.describing import Summary, correlation_p, correlations
from flowstudio.algorithms.threads import spread
from flowstudio.authoring import (
    Context,
    Field,
    FieldList,
    Grid,
    Heading,
    Level,
    NotSetUpError,
    OutputNode,
    Report,
    Role,
    Schema,
    Scope,
    Settings,
    Table,
    tr,
)
from flowstudio.core.columns import label_of_number
from flowstudio.core.report import Section
from flowstudio.core.weights import counts_of

from ..graphs.tallies import amounts_of, require_amount

_PAIRS_SHOWN = 50


class StatisticsSettings(Settings):
    fields: Annotated[tuple[str, ...], FieldList(lambda field: not field.storage.is_text)] = ()
    """By default, all continuous fields."""
    correlations: bool = True
    """Pearson's, for each pair, over the records that have both values."""


class Statistics(OutputNode[StatisticsSettings]):
    """Summarises numbers and dates, and gives their correlations. Missing values are skipped."""

    id = "output.statistics"
    title = "Statistics"
    icon = "mdi6.calculator-variant-outline"

    def check(self, settings: StatisticsSettings, schema: Schema, scope: Scope) -> None:
        _chosen(settings, schema)

    def report(self, settings: StatisticsSettings, table: Table, context: Context) -> Report:
        fields, weights = _chosen(settings, table.schema), counts_of(table)
        columns = [amounts_of(table, field.name) for field in fields]
        summaries = spread(lambda own: Summary.of(own, weights), columns, len(columns) * len(table))
        figures = {
            field.name: shown(own, field) for field, own in zip(fields, summaries, strict=True)
        }
        headers = (
            *(tr("Field"), tr("Records"), tr("Mean"), tr("SD"), tr("Minimum"), tr("25%")),
            *(tr("Median"), tr("75%"), tr("Maximum"), tr("Sum")),
        )
        sections: list[Section] = [
            Grid(tr("Statistics"), headers, tuple((n, *own.values()) for n, own in figures.items()))
        ]
        data: dict[str, Any] = {"by_field": figures}
        if settings.correlations and len(fields) > 1:
            context.progress(0.5)
            r, counts = correlations(columns, weights)
            matrices = {"r": r, "p": correlation_p(r, counts), "records": counts}
            data["correlations"] = {
                "fields": list(figures),
                **{n: _rows(own) for n, own in matrices.items()},
            }
            sections += _correlation_sections(data["correlations"])
        return Report(tuple(sections), data)


def _chosen(settings: StatisticsSettings, schema: Schema) -> list[Field]:
    fields = [schema[name] for name in dict.fromkeys(settings.fields)] or [
        field
        for field in schema
        if field.level in (Level.CONTINUOUS, None)
        and not field.storage.is_text
        and field.role not in (Role.RECORD_ID, Role.WEIGHT)
    ]
    if not fields:
        raise NotSetUpError(tr("There is no continuous field."), tr("Choose the fields."))
    for field in fields:
        require_amount(field)
    return fields


def shown(summary: Summary, field: Field) -> dict[str, Any]:
    """Of dates, each figure is a date to the second, but for the deviation, which is in days."""
    figures = summary._asdict()
    if not field.storage.is_time or summary.mean is None:
        return figures
    spread_in_days = summary.standard_deviation and summary.standard_deviation / 86_400
    others = {"valid": summary.valid, "standard_deviation": spread_in_days, "sum": None}
    return {
        n: others[n] if n in others else label_of_number(round(own), field.storage)
        for n, own in figures.items()
    }


def _rows(matrix: np.ndarray) -> list[list[float | None]]:
    return [[None if math.isnan(cell) else cell for cell in row] for row in matrix.tolist()]


def _correlation_sections(found: dict[str, Any]) -> list[Section]:
    names, r = found["fields"], found["r"]
    pairs = [(a, b) for a, b in itertools.combinations(range(len(names)), 2) if r[a][b] is not None]
    pairs.sort(key=lambda pair: -abs(r[pair[0]][pair[1]]))
    strongest = tuple(
        (names[a], names[b], r[a][b], found["p"][a][b], found["records"][a][b])
        for a, b in pairs[:_PAIRS_SHOWN]
    )
    rows = tuple(
        (name, *(cell and round(cell, 3) for cell in row))
        for name, row in zip(names, r, strict=True)
    )
    return [
        Heading(tr("Correlations")),
        Grid(
            tr("The strongest"),
            (tr("First"), tr("Second"), tr("r"), tr("p"), tr("Records")),
            strongest,
        ),
        Grid(tr("All pairs"), ("", *names), rows, diagonal=True),
    ]
