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
    Role,
    Schema,
    Scope,
    Table,
    tr,
)
from flowstudio.core.browsing import Generator
from flowstudio.core.report import value_text
from flowstudio.core.weights import counts_of
from flowstudio.models.formulas import name_in_formula, one_of, selecting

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
        order = np.arange(len(values.labels))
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
        grid = Grid(title, headers, rows, generators=(_selecting(table, settings.field, order),))
        balance = Generator(tr("Balance node"), "records.balance", lambda rows, schema: {})
        is_target = table.schema[settings.field].role is Role.TARGET
        return Report(
            (Chart(title, (panel,), settings.overlay or ""), grid), data, (balance,) * is_target
        )


def _selecting(table: Table, name: str, order: np.ndarray) -> Generator:
    field = table.schema[name]

    def formula(row: int) -> str:
        labels = commonest(table, name, _MOST_BARS, as_codes=True).labels
        named = [label for label in labels if label not in (tr("(others)"), value_text(None))]
        if order[row] < len(named):
            return one_of(name, [named[order[row]]], field.storage)
        blank = f"@BLANK({name_in_formula(name)})"
        is_rest = labels[order[row]] != value_text(None)
        return f"not({blank} or {one_of(name, named, field.storage)})" if is_rest else blank

    return selecting(formula)
