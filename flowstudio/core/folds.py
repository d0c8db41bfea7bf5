"""Cross-validation: each fold of the training rows is scored by what was learned without it."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

import numpy as np
import pydantic

from ..algorithms import metrics
from ..algorithms.dataset import Integers
from ..algorithms.progress import Progress
from ..algorithms.ranking import mean_auc
from ..algorithms.sampling import divide_groups
from ..algorithms.tasks import has_cluster, in_tasks
from .columns import MISSING
from .context import Context
from .errors import DataError, FlowError
from .figures import Figures
from .hints import Expert, When
from .model import Predictor
from .partitions import groups_of, key_field, strata_of
from .settings import Settings
from .table import Table
from .text import quoted, tr
from .weights import weights_of

Judged = TypeVar("Judged")

FoldCount = Annotated[int, pydantic.Field(ge=2, le=1000)]


class ValidationSettings(Settings):
    """A builder whose settings extend these can be cross-validated."""

    cross_validate: Annotated[bool, pydantic.Field(title="Cross-validate")] = False
    """Also judge the model on each fold of the training records, by learning from the others.
    Binning, and whatever else learns above it, learns again for each fold."""
    folds: Annotated[FoldCount, When(lambda values: values["cross_validate"])] = 10
    """How many folds to cross-validate by."""
    fold_seed: Annotated[int, pydantic.Field(ge=0), Expert()] = 1234567
    """Builders with the same seed and records are judged on the same folds."""


@dataclass(frozen=True)
class Fold:
    table: Table
    """To learn from, with `context`."""
    context: Context
    held_out: Table


def in_folds(
    works: Sequence[Callable[[Fold], Judged]],
    table: Table,
    context: Context,
    *,
    target: str,
    count: int,
    seed: int,
    most_rows: int | None = None,
) -> list[list[Judged]]:
    """For each of `works`, its result on each stratified fold. They must hold no context.

    The folds are of a sample if there are more than `most_rows`. A row goes whole to one fold
    whatever its weight, so that no copy of it is learned from.
    """
    folds, refit = _dealt(table, context, target, count, seed, most_rows), context.refit

    def on_fold(task: tuple[int, range], progress: Progress) -> list[Judged]:
        number, places = task
        training = (folds != number) & (folds != MISSING)
        own = Context(progress=progress, training_below=training, refit=refit)
        refitted = refit(own) if refit else table
        held_out, share = refitted.take(folds == number), 1 / len(places)
        return [
            works[place](Fold(refitted, own.within(done * share, (done + 1) * share), held_out))
            for done, place in enumerate(places)
        ]

    # On one machine the works share a fold's table. A cluster gains more from smaller tasks.
    step = 1 if has_cluster() else len(works)
    groups = [range(start, start + step) for start in range(0, len(works), step)]
    tasks = list(itertools.product(range(folds.max() + 1), groups))
    results = in_tasks(on_fold, tasks, len(table) * len(table.schema.fields), context.progress)
    judged = list(itertools.chain.from_iterable(results))
    return [judged[place :: len(works)] for place in range(len(works))]


def _dealt(
    table: Table, context: Context, target: str, count: int, seed: int, most_rows: int | None
) -> Integers:
    """The fold of each row, or `MISSING`."""
    field, generator = table.schema[target], context.generator(seed)
    is_complete = ~table.gaps(target) & (weights_of(table) > 0)
    rows = np.flatnonzero(context.training_rows(table) & is_complete)
    own = table.with_columns(table.schema.keeping([target]), {}).take(rows)
    strata, groups = strata_of(own, field), groups_of(table, key_field(table.schema))
    groups = None if groups is None else groups[rows]
    units = len(rows) if groups is None else len(np.unique(groups))
    if units < 2:
        raise DataError(
            tr("There are too few training records, or keys, to cross-validate by."),
            tr("Check the data and the partition."),
        )
    if units < count:
        context.note(tr("There are records, or keys, for only {count} folds.", count=units))
        count = units
    share = min(1.0, max((most_rows or len(rows)) / len(rows), count / units))
    parts = divide_groups(strata, groups, [share / count] * count + [1 - share], generator)
    folds = np.full(len(table), MISSING)
    folds[rows] = np.where(parts == count, MISSING, parts)
    return folds


def refuse_predictions(model: Predictor, table: Table) -> None:
    """Another model's results cannot be made afresh in a fold."""
    if seen := [known.name for known in model.inputs if table.schema[known.name].rests_on]:
        raise FlowError(
            tr(
                "Folds would be judged by {names}, from a model that may have seen their records.",
                names=quoted(seen),
            ),
            tr("Leave that out of the inputs, or judge this model by a testing partition."),
        )


def judge(model: Predictor, fold: Fold) -> Figures:
    refuse_predictions(model, fold.table)
    outcomes = model.score(fold.held_out, replace(fold.context, progress=lambda done: None))
    target, table = model.signature.target, fold.held_out
    if model.signature.predicts_numbers:
        predicted = outcomes.predicted[outcomes.index]
        errors = metrics.numeric_errors(table.numbers(target.name), predicted, weights_of(table))
        return {name: value for name, value in errors.items() if name != "mean_squared_error"}
    assert outcomes.probabilities is not None
    found, weights = table.categories(target.name), weights_of(table)
    classes = tuple(dict.fromkeys([*target.categories, *found.labels]))
    actual, predicted = found.recoded(classes), outcomes.predicted[outcomes.index]
    confusion = metrics.confusion_matrix(actual, predicted, weights, len(classes))
    figures = {
        "total": float(confusion.sum()),
        "accuracy": float(confusion.trace() / confusion.sum()),
        "kappa": metrics.kappa(confusion),
        "f1": float(np.nanmean(metrics.class_scores(confusion)[2])),
        "auc": mean_auc(outcomes.probabilities.T[:, outcomes.index], actual, weights),
    }
    if model.costs:
        costs = metrics.cost_matrix(model.costs, classes)
        figures["cost"] = float((confusion * costs).sum() / confusion.sum())
    return figures
