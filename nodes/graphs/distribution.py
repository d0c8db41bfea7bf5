from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from flowstudio.authoring import (
    Axis,
    Chart,
    Context,
    FieldName,
    Grid,
    Percent,
    Report,
    Schema,
    Scope,
    Table,
    tr,
)
from flowstudio.core.weights import counts_of

from .base import GraphNode, OverlaySettings, chosen
from .tallies import Tally, colours_of, commonest

_MOST_BARS = 50


class DistributionSettings(OverlaySettings):
    field: Annotated[str, FieldName()] = ""
    """The field whose values to count."""
    order: Literal["value", "count"] = "value"
    """Of the bars."""
    normalize: Annotated[bool, Field(title="Show shares")] = False
    """Make every bar as long, to compare its colours."""


class Distribution(GraphNode[DistributionSettings]):
    """Draws a bar for each value of a field. Past 50 values, the rarer ones share a bar."""

    id = "graph.distribution"
    title = "Distribution"
    icon = "mdi6.poll"

    def check(self, settings: DistributionSettings, schema: Schema, scope: Scope) -> None:
        chosen(schema, settings.field, overlay=settings.overlay)

    def report(self, settings: DistributionSettings, table: Table, context: Context) -> Report:
        values = commonest(table, settings.field, _MOST_BARS)
        tally = Tally.of_values(values, colours_of(table, settings.overlay), counts_of(table))
        if settings.order == "count":
            order = np.argsort(-tally.counts.sum(axis=1), kind="stable")
            tally = Tally(tally.counts[order], tally.colours, tuple(tally.labels[n] for n in order))
        panel = tally.panel("", Axis(), tr("Records"), as_shares=settings.normalize)
        totals, parts = (
            tally.counts.sum(axis=1),
            tally.counts[:, : len(tally.colours) * bool(settings.overlay)],
        )
        rows = tuple(
            (label, total, Percent(total / (totals.sum() or 1)), *own)
            for label, total, own in zip(tally.labels, totals.tolist(), parts.tolist(), strict=True)
        )
        headers = (settings.field, tr("Records"), tr("Share"), *tally.colours[: parts.shape[1]])
        data = {
            "values": list(tally.labels),
            "counts": totals.tolist(),
            "colours": list(headers[3:]),
            "by_colour": parts.tolist(),
        }
        title = tr("Distribution of {name}", name=settings.field)
        return Report(
            (Chart(title, (panel,), settings.overlay or ""), Grid(title, headers, rows)), data
        )
