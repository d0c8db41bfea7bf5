from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from flowstudio.algorithms.dataset import Floats, Integers
from flowstudio.authoring import (
    Axis,
    Chart,
    Context,
    Expert,
    Grid,
    NotSetUpError,
    Panel,
    Paragraph,
    Percent,
    Report,
    Role,
    Schema,
    Scope,
    Series,
    Table,
    tr,
)
from flowstudio.core.partitions import PARTITION_LABELS, Partition, rows_in
from flowstudio.core.weights import weights_of
from flowstudio.models.compiling import saying_if_compiling
from flowstudio.models.settings import FieldSettings
from flowstudio.models.training import (
    held_out_set,
    is_amount,
    promised_target,
    target_of,
    training_set,
)

from .base import GraphNode, GraphSettings

_SIZES_SHOWN = 20


class OverfittingSettings(FieldSettings, GraphSettings):
    tree: Literal["cart", "c50", "id3"] = "cart"
    """The learner that grows the tree. Only CART predicts a number."""
    minimum_records: Annotated[float, Field(gt=0)] = 1
    """A split must give at least two branches this many records."""
    max_depth: Annotated[int | None, Field(ge=0, title="Maximum depth"), Expert()] = None
    """How many splits a path may have. By default, any number."""


class Overfitting(GraphNode[OverfittingSettings]):
    """Draws a tree's training and testing error against its number of leaves.

    It grows one tree to the full, and cuts it back a weakest link at a time. Where the testing
    error turns up while the training error still falls, the tree is learning noise. Link it below
    a Partition, as you would a modeling node.
    """

    id = "graph.overfitting"
    title = "Overfitting Curve"
    icon = "mdi6.chart-line-variant"

    def check(self, settings: OverfittingSettings, schema: Schema, scope: Scope) -> None:
        promised_target(settings, schema, as_number=_is_number(settings, schema))
        if schema.only(Role.PARTITION) is None:
            raise NotSetUpError(
                tr("There are no testing records."), tr("Link it below a Partition.")
            )

    def report(self, settings: OverfittingSettings, table: Table, context: Context) -> Report:
        if context.scoring and table.frame[target_of(settings, table.schema).name].isna().all():
            return Report((Paragraph(tr("Nothing is drawn: the data has no target.")),))
        with saying_if_compiling(context):
            leaves, errors = _errors(settings, table, context)
        is_number = _is_number(settings, table.schema)
        height = Axis(tr("RMSE")) if is_number else Axis(tr("Error"), "share")
        lines = tuple(Series(name, leaves.astype(np.float64), own) for name, own in errors.items())
        title = tr("Error against size: {name}", name=target_of(settings, table.schema).name)
        chart = Chart(title, (Panel("", Axis(tr("Leaves"), "log"), height, lines),))
        even = np.searchsorted(leaves, np.geomspace(1, leaves[-1], _SIZES_SHOWN).round())
        shown = np.unique([*even, *(own.argmin() for own in errors.values())])
        cell = float if is_number else Percent
        rows = tuple(
            (int(leaves[n]), *(cell(own.item(n)) for own in errors.values())) for n in shown
        )
        data = {"leaves": leaves.tolist(), "errors": {n: own.tolist() for n, own in errors.items()}}
        return Report((chart, Grid(height.title, (tr("Leaves"), *errors), rows)), data)


def _is_number(settings: OverfittingSettings, schema: Schema) -> bool:
    return settings.tree == "cart" and is_amount(target_of(settings, schema))


def _errors(
    settings: OverfittingSettings, table: Table, context: Context
) -> tuple[Integers, dict[str, Floats]]:
    """The sizes, and each partition's error at each."""
    from flowstudio.algorithms.trees.criteria import BY_NAME
    from flowstudio.algorithms.trees.entries import sort_fields
    from flowstudio.algorithms.trees.learner import TreeLearner
    from flowstudio.algorithms.trees.options import TreeOptions
    from flowstudio.algorithms.trees.overfitting import losses_by_size
    from flowstudio.models.discretising import categorical

    is_number = _is_number(settings, table.schema)
    training = training_set(settings, table, context, as_number=is_number)
    if settings.tree == "id3":
        training = categorical(training, missing_is_category=True)
    options = TreeOptions(
        settings.tree,
        BY_NAME["gini" if settings.tree == "cart" else "entropy"],
        min_leaf=settings.minimum_records,
        max_depth=settings.max_depth,
        pruning="none",
    )
    grown = TreeLearner(sort_fields(training.data), options).grow(training.data, context.progress)
    training = replace(training, correction=None)  # Balance changes no count of errors.
    sets = {part: data for part in Partition if (data := held_out_set(training, table, part))}
    leaves, sums = losses_by_size(grown, list(sets.values()))
    errors = {}
    for (part, data), own in zip(sets.items(), sums, strict=True):
        if is_number:
            errors[PARTITION_LABELS[part]] = np.sqrt(own / data.weights.sum())
        else:
            # A record of a class that training lacks is an error at every size.
            has_class = table.categories(training.target.name).codes >= 0
            total = weights_of(table)[rows_in(table, part) & has_class].sum()
            errors[PARTITION_LABELS[part]] = (own + total - data.weights.sum()) / total
    return leaves, errors
