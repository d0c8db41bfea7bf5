"""Binning's settings, beside each field's cuts over a histogram of the classes."""

from dataclasses import replace

import numpy as np

from flowstudio.authoring import Chart, Report, Role, Series, tr
from flowstudio.core.partitions import Partition, rows_in
from flowstudio.core.weights import counts_of
from flowstudio.engine.outcome import Outcome
from flowstudio.gui.forms.generated import GeneratedPage
from flowstudio.models.binning_model import BinningModel

from ..graphs.tallies import Tally, amounts_of, axis_for, colours_of

_MOST_FIELDS, _MOST_CUTS, _COLUMNS = 12, 50, 40


def cuts_over_classes(outcome: Outcome, node: str) -> Report:
    model, table = outcome.models[node], outcome.reports[outcome.stream.inputs_of(node)[0]].table
    assert isinstance(model, BinningModel)
    assert table is not None
    table = table.take(rows_in(table, Partition.TRAINING))
    target = next((field.name for field in table.schema.with_role(Role.TARGET)), None)
    colours, weights, panels = colours_of(table, target), counts_of(table), []
    for known in [own for own in model.inputs if own.cuts is not None][:_MOST_FIELDS]:
        field = table.schema[known.name]
        tally = Tally.of_amounts(field, amounts_of(table, field.name), _COLUMNS, colours, weights)
        panel, height = (
            tally.panel(field.name, axis_for(field, ""), ""),
            np.array([0, tally.counts.sum(axis=1).max()]),
        )
        cuts = [
            Series("", np.full(2, cut), height, "mark") for cut in (known.cuts or ())[:_MOST_CUTS]
        ]
        panels.append(replace(panel, series=(*panel.series, *cuts)))
    charts = [Chart(tr("Cuts"), tuple(panels), target or "")] if panels else []
    return Report((*charts, *outcome.reports[node].sections))


class BinningPage(GeneratedPage):
    presenter = staticmethod(cuts_over_classes)
