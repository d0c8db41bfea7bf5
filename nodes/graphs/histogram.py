from typing import Annotated

import numpy as np
from pydantic import Field

from flowstudio.authoring import Chart, Context, FieldName, Grid, Report, Schema, Scope, Table, tr
from flowstudio.core.columns import label_of_number
from flowstudio.core.weights import counts_of

from .base import GraphNode, OverlaySettings, chosen
from .tallies import Tally, amounts_of, axis_for, colours_of, require_amount


class HistogramSettings(OverlaySettings):
    field: Annotated[str, FieldName()] = ""
    """The numbers or dates to count."""
    bins: Annotated[int, Field(ge=1, le=1000)] = 25
    """About how many ranges. Their edges are round numbers."""
    normalize: Annotated[bool, Field(title="Show shares")] = False
    """Make every column as high, to compare its colours."""


class Histogram(GraphNode[HistogramSettings]):
    """Draws how many records fall in each range of a field."""

    id = "graph.histogram"
    title = "Histogram"
    icon = "mdi6.chart-histogram"

    def check(self, settings: HistogramSettings, schema: Schema, scope: Scope) -> None:
        require_amount(*chosen(schema, settings.field, overlay=settings.overlay))

    def report(self, settings: HistogramSettings, table: Table, context: Context) -> Report:
        field, numbers = table.schema[settings.field], amounts_of(table, settings.field)
        if count := len(table) - np.count_nonzero(np.isfinite(numbers)):
            context.note(tr("Records not drawn, for want of a value: {count:,}.", count=count))
        tally = Tally.of_amounts(
            field, numbers, settings.bins, colours_of(table, settings.overlay), counts_of(table)
        )
        assert tally.edges is not None
        panel = tally.panel(
            "", axis_for(field, field.name), tr("Records"), as_shares=settings.normalize
        )
        edges = [label_of_number(edge, field.storage) for edge in tally.edges.tolist()]
        totals, parts = (
            tally.counts.sum(axis=1).tolist(),
            tally.counts[:, : len(tally.colours) * bool(settings.overlay)],
        )
        rows = tuple(
            (edges[n], edges[n + 1], totals[n], *own) for n, own in enumerate(parts.tolist())
        )
        headers = (tr("From"), tr("Below"), tr("Records"), *tally.colours[: parts.shape[1]])
        data = {
            "edges": edges if field.storage.is_time else tally.edges.tolist(),
            "counts": totals,
            "colours": list(headers[3:]),
            "by_colour": parts.tolist(),
        }
        title = tr("Histogram of {name}", name=field.name)
        return Report(
            (Chart(title, (panel,), settings.overlay or ""), Grid(title, headers, rows)), data
        )
