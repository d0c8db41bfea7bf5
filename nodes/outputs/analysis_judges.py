"""The figures of the models of one target, and of a baseline, on any of a table's rows."""

import itertools
import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from flowstudio.algorithms import metrics
from flowstudio.algorithms.dataset import Floats, Integers
from flowstudio.algorithms.decisions import likeliest
from flowstudio.algorithms.ranking import Ranking, mean_auc
from flowstudio.algorithms.threads import spread
from flowstudio.authoring import FlowError, Part, Table, tr
from flowstudio.core.errors import unknown_value
from flowstudio.core.partitions import Partition, rows_in
from flowstudio.core.text import quoted
from flowstudio.core.weights import weights_of
from flowstudio.models.predictions import Predicted

from .analysis_settings import AnalysisSettings

Figures = dict[str, Any]
Partitions = Mapping[str, Integers]

_MOST_CLASSES = 2500


def _baseline_rows(table: Table, partitions: Partitions) -> Integers:
    """A baseline, too, learns from the training rows, if there are any."""
    rows = np.concatenate([np.zeros(0, np.int64), *partitions.values()])
    training = rows[rows_in(table, Partition.TRAINING)[rows]]
    return training if len(training) else rows


class NumberJudge:
    def __init__(
        self,
        settings: AnalysisSettings,
        table: Table,
        models: list[Predicted],
        partitions: Partitions,
    ) -> None:
        target = models[0].target
        self._actual, self._weights = table.numbers(target), weights_of(table)
        rows = _baseline_rows(table, partitions)
        mean = (
            float(np.average(self._actual[rows], weights=self._weights[rows])) if len(rows) else 0
        )
        self._predicted = [*(table.numbers(own.name) for own in models), np.full(len(table), mean)]
        self.models: list[Figures] = [{"prediction": own.name, "target": target} for own in models]
        self.baseline: Figures = {"target": target, "predicts": mean}

    def figures(self, rows: Integers) -> list[Figures]:
        """Of each model, and then of the baseline."""
        actual, weights = self._actual[rows], self._weights[rows]
        return [metrics.numeric_errors(actual, own[rows], weights) for own in self._predicted]

    def agreement(self) -> list[Figures]:
        return []


class ClassJudge:
    def __init__(
        self,
        settings: AnalysisSettings,
        table: Table,
        models: list[Predicted],
        partitions: Partitions,
    ) -> None:
        self._settings, self._partitions, self._weights = settings, partitions, weights_of(table)
        target = models[0].target
        found = [table.categories(name) for name in (target, *(own.name for own in models))]
        self._classes = classes = _few_enough(target, [own.labels for own in found])
        self._actual, *self._predicted = (own.recoded(classes) for own in found)
        self._costs = _cost_matrix(settings, models, classes)
        self._scores = [_scores(own, table, classes) for own in models]
        rows = _baseline_rows(table, partitions)
        totals = np.bincount(self._actual[rows], self._weights[rows], max(len(classes), 1))
        self._commonest = int(likeliest(totals[np.newaxis].astype(np.float64))[0])
        about = {"target": target, "classes": list(classes)}
        self.models: list[Figures] = [
            {"prediction": own.name, **about, "true_value": own.value.true_value} for own in models
        ]
        self.baseline: Figures = {
            **about,
            "predicts": classes[self._commonest] if classes else None,
        }

    def figures(self, rows: Integers) -> list[Figures]:
        """Of each model, and then of the baseline."""
        actual, weights, count = self._actual[rows], self._weights[rows], len(self._classes)
        records = metrics.effective_records(weights)

        def of_model(model: int) -> Figures:
            matrix = metrics.confusion_matrix(actual, self._predicted[model][rows], weights, count)
            return self._of_matrix(matrix, records) | self._of_scores(model, rows, actual, weights)

        baseline = np.zeros((count, count))
        baseline[:, self._commonest] = np.bincount(actual, weights, count)
        own = spread(of_model, range(len(self.models)), len(rows))
        figures = self._of_matrix(baseline, records)
        if self._costs is not None:
            figures["least_cost"] = _plain((baseline.sum(axis=1) @ self._costs).min())
        return [*own, figures]

    def _of_matrix(self, matrix: Floats, records: float) -> Figures:
        total, correct = matrix.sum(), matrix.trace()
        accuracy, level = float(correct / total), self._settings.confidence / 100
        scores = metrics.class_scores(matrix)
        figures = {
            "total": _plain(total),
            "correct": _plain(correct),
            "wrong": _plain(total - correct),
            "accuracy": accuracy,
            "interval": list(metrics.wilson_interval(accuracy, records, level)),
            "kappa": metrics.kappa(matrix),
            "confusion": _plain_rows(matrix),
            "by_class": {
                label: dict(zip(("precision", "recall", "f1"), map(_plain, own), strict=True))
                for label, own in zip(self._classes, scores.T.tolist(), strict=True)
            },
        }
        if self._costs is not None:
            figures["total_cost"] = _plain((matrix * self._costs).sum())
        return figures

    def _of_scores(self, model: int, rows: Integers, actual: Integers, weights: Floats) -> Figures:
        scores, true_value = self._scores[model], self.models[model]["true_value"]
        if scores is None:
            return {}
        if scores.ndim == 2:
            return _of_area(mean_auc(scores[:, rows], actual, weights))
        hit = self._classes.index(true_value) if true_value in self._classes else -1
        ranking = Ranking.of(scores[rows], actual == hit, weights)
        cutoff = self._settings.cutoff
        called = np.array([ranking.hits, ranking.misses])[:, [ranking.step_at(cutoff), -1]]
        return _of_area(ranking.auc()) | {
            "ks": ranking.ks(),
            "bands": _bands(ranking, self._settings.bands),
            "cutoff": {"at": cutoff, "confusion": _plain_rows(np.diff(called, prepend=0))},
        }

    def agreement(self) -> list[Figures]:
        """For each pair of models."""
        pairs = list(itertools.combinations(range(len(self.models)), 2))
        found: list[Figures] = [
            {"models": [self.models[model]["prediction"] for model in pair], "partitions": {}}
            for pair in pairs
        ]
        for partition, rows in self._partitions.items() if pairs else ():
            actual, weights = self._actual[rows], self._weights[rows]
            predicted = [own[rows] for own in self._predicted]
            worth = metrics.effective_records(weights) / weights.sum()
            for (first, second), own in zip(pairs, found, strict=True):
                differ = np.flatnonzero(predicted[first] != predicted[second])
                only = [
                    weights[differ] @ (predicted[model][differ] == actual[differ])
                    for model in (first, second)
                ]
                own["partitions"][partition] = {
                    "agreement": float(1 - weights[differ].sum() / weights.sum()),
                    "only_first_correct": _plain(only[0]),
                    "only_second_correct": _plain(only[1]),
                    "mcnemar_p": metrics.mcnemar(only[0] * worth, only[1] * worth),
                }
        return found


def _few_enough(target: str, labels: list[tuple[str, ...]]) -> tuple[str, ...]:
    classes = tuple(dict.fromkeys(itertools.chain(*labels)))
    if len(classes) > _MOST_CLASSES:
        raise FlowError(
            tr(
                "'{name}' has {count:,} classes: {values}.",
                name=target,
                count=len(classes),
                values=quoted(classes, 3),
            ),
            tr("Check that it is the field that the model learned."),
        )
    return classes


def _cost_matrix(
    settings: AnalysisSettings, models: list[Predicted], classes: tuple[str, ...]
) -> Floats | None:
    """By (actual, predicted)."""
    rows = (settings.costs or {}).items()
    typed = [(actual, said, cost) for actual, row in rows for said, cost in row.items()]
    known = {*classes, *(label for own in models for label in own.value.values)}
    for label in sorted({label for entry in typed for label in entry[:2]} - known):
        raise unknown_value(models[0].target, label, classes)
    entries = tuple(typed) or next((own.facts.costs for own in models if own.facts.costs), ())
    return metrics.cost_matrix(entries, classes) if entries else None


def _scores(model: Predicted, table: Table, classes: tuple[str, ...]) -> Floats | None:
    """A flag's propensity, or a row of probabilities for each class."""
    for name in model.holding(Part.PROPENSITY).values():
        return table.numbers(name)
    if model.tells_chances():
        return np.array([model.chances(table, label) for label in classes])
    return None


def _of_area(auc: float | None) -> Figures:
    return {"auc": auc, "gini": None if auc is None else 2 * auc - 1}


def _bands(ranking: Ranking, count: int) -> list[Figures]:
    hits, taken = ranking.hits, ranking.taken
    bands = []
    for start, end in itertools.pairwise(ranking.band_ends(count).tolist()):
        total, found = taken[end] - taken[start], hits[end] - hits[start]
        bands.append(
            {
                "lowest": float(ranking.scores[end - 1]),
                "highest": float(ranking.scores[start]),
                "total": _plain(total),
                "hits": _plain(found),
                "rate": float(found / total),
                "lift": float(found / total * taken[-1] / hits[-1]) if hits[-1] else None,
                "gain": float(hits[end] / hits[-1]) if hits[-1] else None,
            }
        )
    return bands


def _plain(amount: float) -> int | float | None:
    if math.isnan(amount):
        return None
    return int(amount) if amount == int(amount) else float(amount)


def _plain_rows(matrix: Floats) -> list[list[int | float | None]]:
    return [[_plain(cell) for cell in row] for row in matrix.tolist()]
