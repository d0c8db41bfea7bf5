from typing import Annotated, Any, Literal

import numpy as np
from pydantic import Field

from flowstudio.algorithms.dataset import Floats, Mask
from flowstudio.algorithms.ranking import Ranking
from flowstudio.algorithms.threads import spread
from flowstudio.authoring import (
    Context,
    Expert,
    FieldName,
    FlowError,
    Report,
    Schema,
    Scope,
    Table,
    When,
    tr,
)
from flowstudio.core.columns import label_of, number_of_label
from flowstudio.core.errors import unknown_value
from flowstudio.core.weights import weights_of
from flowstudio.models import evidence
from flowstudio.models.predictions import Predicted, predictions_of_one_target

from .base import GraphNode, GraphSettings
from .evaluation_curves import Curves

_FOR_PROFIT = When(lambda values: values["chart"] == "profit")


class EvaluationSettings(GraphSettings):
    chart: Literal["gains", "lift", "response", "profit", "roc"] = "gains"
    """Taking records from the highest score down: the share of all hits found; how many times
    chance that is; the share that are hits; what they earn; or hits against false alarms."""
    hit: str | None = None
    """The class to look for; by default a flag's true value, or else the rarest class. For a
    number, a hit is a value above this; by default, above the median."""
    revenue: Annotated[float, Field(title="Revenue of a hit"), _FOR_PROFIT] = 10
    """What each hit that is taken brings in."""
    cost: Annotated[float, Field(title="Cost of a record"), _FOR_PROFIT] = 5
    """What it costs to take a record, hit or not."""
    baseline: bool = True
    """Show what taking records at random would give."""
    best_line: bool = True
    """Show what a perfect model would give."""
    target: Annotated[str | None, FieldName(), Expert()] = None
    """Whose predictions to draw, if the models above have several targets."""


class Evaluation(GraphNode[EvaluationSettings]):
    """Draws how well each model above it ranks the records: gains, lift, response, profit or ROC.

    Each partition has its own panel. Records with the same score are taken together.
    """

    id = "graph.evaluation"
    title = "Evaluation"
    icon = "mdi6.chart-bell-curve-cumulative"

    def check(self, settings: EvaluationSettings, schema: Schema, scope: Scope) -> None:
        models = predictions_of_one_target(schema, settings.target)
        if not scope.scoring:
            schema.require([models[0].target])
        if len({own.is_number for own in models if own.value.level}) > 1:
            raise FlowError(
                tr(
                    "Some of the models predict '{name}' as a number, and some as classes.",
                    name=models[0].target,
                ),
                tr("Make it nominal in a Type node, or draw them in separate branches."),
            )

    def takes_chunks(self, settings: EvaluationSettings) -> bool:
        return True

    def fields_read(self, settings: EvaluationSettings, schema: Schema) -> list[str]:
        return evidence.fields_judged(schema)

    def report(self, settings: EvaluationSettings, table: Table, context: Context) -> Report:
        models = predictions_of_one_target(table.schema, settings.target)
        target, warnings = models[0].target, evidence.caveats(table)
        partitions = (
            evidence.counted_rows(table, models, context)
            if evidence.has_target(table, target)
            else {}
        )
        if not partitions:
            return Report(
                tuple(evidence.not_judged(own.name, target, context) for own in models),
                {"models": []},
            )
        hit, is_hit = _hits(settings, table, models[0])
        scores, weights = [_scores(own, table, hit, context) for own in models], weights_of(table)

        def rank(pair: tuple[str, int]) -> Ranking:
            rows = partitions[pair[0]]
            return Ranking.of(scores[pair[1]][rows], is_hit[rows], weights[rows])

        pairs = [(partition, model) for partition in partitions for model in range(len(models))]
        rankings: dict[str, dict[str, Ranking]] = {partition: {} for partition in partitions}
        for (partition, model), ranking in zip(pairs, spread(rank, pairs, len(table)), strict=True):
            rankings[partition][models[model].name] = ranking
        curves = Curves(settings.chart, settings.revenue, settings.cost, rankings)
        subject = f"{target} {'>' if models[0].is_number else '='} {hit}"
        chart = curves.chart(subject, baseline=settings.baseline, best=settings.best_line)
        data: dict[str, Any] = {"chart": settings.chart, "target": target, "hit": hit}
        return Report((chart, *warnings, *curves.grids()), data | curves.data())


def _hits(settings: EvaluationSettings, table: Table, model: Predicted) -> tuple[str, Mask]:
    target = model.target
    if model.is_number:
        actual = table.numbers(target)
        least = (
            np.nanquantile(actual, 0.5, method="lower")
            if settings.hit is None
            else number_of_label(settings.hit, table.schema[target])
        )
        return label_of(least), actual > least
    found = table.categories(target)
    hit = settings.hit or model.value.true_value or found.labels[found.counts().argmin()]
    if hit not in (*found.labels, *model.value.values, model.value.true_value):
        raise unknown_value(target, hit, found.labels)
    return hit, found.recoded([hit]) == 0


def _scores(model: Predicted, table: Table, hit: str, context: Context) -> Floats:
    if model.is_number:
        return table.numbers(model.name)
    if (chances := model.chances(table, hit)) is not None:
        return chances
    context.note(
        tr(
            "'{name}' is ranked by its prediction and confidence. "
            "Its nugget's 'probabilities' would rank it more finely.",
            name=model.name,
        )
    )
    confidence = model.confidences(table)
    confidence = np.ones(len(table)) if confidence is None else confidence
    rest = (1 - confidence) / max(len(model.value.values) - 1, 1)
    return np.where(table.categories(model.name).recoded([hit]) == 0, confidence, rest)
