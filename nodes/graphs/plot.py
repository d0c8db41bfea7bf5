from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from flowstudio.algorithms.dataset import Floats
from flowstudio.authoring import (
    Axis,
    Chart,
    Context,
    Expert,
    FieldName,
    Panel,
    Paragraph,
    Report,
    Schema,
    Scope,
    Series,
    Table,
    tr,
)

from .base import GraphNode, OverlaySettings, chosen
from .tallies import axis_for, colours_of, commonest

_MOST_CATEGORIES = 30
_JITTER = 0.25


class PlotSettings(OverlaySettings):
    x: Annotated[str, FieldName()] = ""
    """The field along the bottom."""
    y: Annotated[str, FieldName()] = ""
    """The field up the side."""
    style: Literal["points", "line"] = "points"
    """A line joins the records in the order of x."""
    most_points: Annotated[int, Field(ge=1), Expert()] = 20_000
    """Of more records, a random sample is drawn, with the extremes."""


class Plot(GraphNode[PlotSettings]):
    """Draws one field against another. Points in a category are spread a little, to be seen."""

    id = "graph.plot"
    title = "Plot"
    icon = "mdi6.chart-scatter-plot"

    def check(self, settings: PlotSettings, schema: Schema, scope: Scope) -> None:
        chosen(schema, settings.x, settings.y, overlay=settings.overlay)

    def report(self, settings: PlotSettings, table: Table, context: Context) -> Report:
        (across, x), (up, y) = (_placed(table, name) for name in (settings.x, settings.y))
        rows, generator = np.flatnonzero(np.isfinite(x) & np.isfinite(y)), context.generator(0)
        if count := len(table) - len(rows):
            context.note(tr("Records not drawn, for want of a value: {count:,}.", count=count))
        if len(rows) > settings.most_points:
            extremes = [rows[find(own[rows])] for own in (x, y) for find in (np.argmin, np.argmax)]
            rows = np.union1d(generator.choice(rows, settings.most_points, replace=False), extremes)
        if settings.style == "line":
            rows = rows[np.argsort(x[rows], kind="stable")]
        x, y = (
            own[rows]
            + generator.uniform(-_JITTER, _JITTER, len(rows))
            * (bool(axis.labels) and settings.style == "points")
            for own, axis in ((x, across), (y, up))
        )
        codes, colours = colours_of(table.take(rows), settings.overlay)
        series = tuple(
            Series(name, x[codes == n], y[codes == n], settings.style)
            for n, name in enumerate(colours)
        )
        title = tr("{y} against {x}", x=settings.x, y=settings.y)
        chart = Chart(title, (Panel("", across, up, series),), settings.overlay or "")
        drawn = Paragraph(tr("{shown:,} of {count:,} records.", shown=len(rows), count=len(table)))
        return Report((chart, drawn), {"rows": len(table), "drawn": len(rows)})


def _placed(table: Table, name: str) -> tuple[Axis, Floats]:
    field = table.schema[name]
    if not field.storage.is_text:
        return axis_for(field, name), table.numbers(name)
    codes, labels = commonest(table, name, _MOST_CATEGORIES)
    return Axis(name, labels=labels), codes.astype(np.float64)
