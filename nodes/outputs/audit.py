from typing import Annotated, Any, Literal

import numpy as np
import pydantic

from flowstudio.algorithms.dataset import Floats
from flowstudio.algorithms.describing import Summary
from flowstudio.algorithms.threads import spread
from flowstudio.authoring import (
    Axis,
    Chart,
    Context,
    Field,
    FieldList,
    Grid,
    Level,
    OutputNode,
    Panel,
    Paragraph,
    Percent,
    Report,
    Role,
    Schema,
    Scope,
    Settings,
    Table,
    tr,
)
from flowstudio.core.columns import Categories, known_values
from flowstudio.core.report import Cell
from flowstudio.core.settings import label_for
from flowstudio.core.text import translate

from ..graphs.tallies import Tally, axis_for, colours_of, commonest
from .statistics import shown

_MOST_CHARTS, _BARS, _BINS = 60, 8, 20
#: How far out an outlier and an extreme value are: in standard deviations, or in quartile ranges.
_REACH = {"standard_deviation": (3, 5), "quartiles": (1.5, 3)}


class AuditSettings(Settings):
    fields: Annotated[tuple[str, ...], FieldList()] = ()
    """By default, all."""
    outliers: Annotated[
        Literal["standard_deviation", "quartiles"], pydantic.Field(title="Outliers by")
    ] = "standard_deviation"
    """An outlier is 3 standard deviations from the mean, and an extreme 5. Or they are 1.5 and 3
    interquartile ranges beyond the quartiles."""
    colour_by_target: bool = True
    """Colour each field's chart by the target, if there is one."""


class DataAudit(OutputNode[AuditSettings]):
    """Gives a first look at every field: its statistics, gaps and outliers, and a small chart."""

    id = "output.data_audit"
    title = "Data Audit"
    icon = "mdi6.clipboard-text-search-outline"

    def check(self, settings: AuditSettings, schema: Schema, scope: Scope) -> None:
        schema.require(settings.fields)

    def report(self, settings: AuditSettings, table: Table, context: Context) -> Report:
        fields = table.schema.keeping(dict.fromkeys(settings.fields or table.schema.names)).fields
        targets = table.schema.with_role(Role.TARGET) if settings.colour_by_target else []
        overlay = targets[0].name if targets else None
        colours = colours_of(table, overlay)

        def audit(place: int) -> tuple[dict[str, Any], Panel | None, np.ndarray]:
            context.progress(place / len(fields))
            field, gaps = fields[place], table.gaps(fields[place].name)
            panel = _panel(table, field, colours) if place < _MOST_CHARTS else None
            return _figures(settings, table, field, gaps), panel, np.packbits(gaps)

        audited = spread(audit, range(len(fields)), len(fields) * len(table))
        figures = {field.name: own for field, (own, _, _) in zip(fields, audited, strict=True)}
        complete = len(table) - int(
            np.bitwise_count(np.bitwise_or.reduce([own[2] for own in audited])).sum()
        )
        about = tr(
            "Records: {count:,}. Complete records: {complete:,}.",
            count=len(table),
            complete=complete,
        )
        if len(fields) > _MOST_CHARTS:
            about += " " + tr("The first {count} fields are drawn.", count=_MOST_CHARTS)
        chart = Chart(
            tr("Data Audit"), tuple(panel for _, panel, _ in audited if panel), overlay or ""
        )
        data = {"rows": len(table), "complete_rows": complete, "by_field": figures}
        return Report((Paragraph(about), *_grids(fields, figures, len(table)), chart), data)


def _is_amount(field: Field) -> bool:
    return field.level is Level.CONTINUOUS and not field.storage.is_text


def _figures(
    settings: AuditSettings, table: Table, field: Field, gaps: np.ndarray
) -> dict[str, Any]:
    column, missing = table.column(field.name), int(np.count_nonzero(gaps))
    figures: dict[str, Any] = {
        "level": field.level,
        "valid": len(table) - missing,
        "missing": missing,
        "declared_missing": missing - int(column.isna().sum()) if field.declares_missing else 0,
    }
    if not _is_amount(field):
        return figures | {"distinct": int(known_values(field, column).nunique())}
    numbers = table.numbers(field.name)
    summary = Summary.of(numbers)
    outliers, extremes = (
        _beyond(numbers, summary, settings.outliers, reach) for reach in _REACH[settings.outliers]
    )
    return shown(summary, field) | figures | {"outliers": outliers - extremes, "extremes": extremes}


def _beyond(numbers: Floats, summary: Summary, method: str, reach: float) -> int:
    low, high, unit = summary.mean, summary.mean, summary.standard_deviation
    if method == "quartiles":
        low, high = summary.lower_quartile, summary.upper_quartile
        unit = (high or 0) - (low or 0)
    if low is None or high is None or unit is None:
        return int(np.isinf(numbers).sum())
    return int(np.count_nonzero((numbers < low - reach * unit) | (numbers > high + reach * unit)))


def _panel(table: Table, field: Field, colours: Categories) -> Panel:
    if _is_amount(field):
        tally = Tally.of_amounts(field, table.numbers(field.name), _BINS, colours, None)
        return tally.panel(field.name, axis_for(field, ""), "")
    return Tally.of_values(commonest(table, field.name, _BARS), colours, None).panel(
        field.name, Axis(), ""
    )


def _grids(fields: tuple[Field, ...], figures: dict[str, dict[str, Any]], count: int) -> list[Grid]:
    quality: list[tuple[Cell, ...]] = [
        (
            name,
            translate(label_for(own["level"] or "typeless")),
            Percent(own["valid"] / count) if count else None,
            *(own.get(key) for key in ("missing", "distinct", "outliers", "extremes")),
        )
        for name, own in figures.items()
    ]
    keys = ("minimum", "median", "maximum", "mean", "standard_deviation")
    amounts = tuple(
        (own.name, *(figures[own.name][key] for key in keys)) for own in fields if _is_amount(own)
    )
    headers = (
        tr("Field"),
        tr("Measurement"),
        tr("Complete"),
        tr("Gaps"),
        tr("Values"),
        tr("Outliers"),
        tr("Extremes"),
    )
    titles = (tr("Field"), tr("Minimum"), tr("Median"), tr("Maximum"), tr("Mean"), tr("SD"))
    return [
        Grid(tr("Quality"), headers, tuple(quality)),
        *[Grid(tr("Statistics"), titles, amounts)] * bool(amounts),
    ]
