"""The figures by which models are judged: their keys in results, and how they are shown."""

import math
import statistics
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Self

import pydantic

from .report import Cell, Grid, Interval, Percent
from .text import marked, tr, translate
from .value import Value

Figures = Mapping[str, float | None]
_Figure = Annotated[float, pydantic.Field(gt=-1e300, lt=1e300)]

_TITLES = {
    "total": marked("Records"),
    "correct": marked("Correct"),
    "wrong": marked("Wrong"),
    "accuracy": marked("Accuracy"),
    "interval": marked("Confidence interval"),
    "kappa": marked("Kappa"),
    "f1": marked("Mean F1"),
    "auc": marked("AUC"),
    "gini": marked("Gini"),
    "ks": marked("KS"),
    "total_cost": marked("Total cost"),
    "least_cost": marked("Cost of the cheapest class"),
    "cost": marked("Mean cost"),
    "mean_error": marked("Mean error"),
    "mean_absolute_error": marked("Mean absolute error"),
    "mean_squared_error": marked("Mean squared error"),
    "root_mean_squared_error": marked("RMSE"),
    "correlation": marked("Correlation"),
}


def title_of(figure: str) -> str:
    return translate(_TITLES.get(figure, figure))


def cell_of(figure: str, value: Any) -> Cell:
    if figure == "interval" and isinstance(value, Sequence):
        return Interval(*value)
    return Percent(value) if value is not None and figure == "accuracy" else value


class CrossValidation(Value):
    """The figures of each fold, from a model that learned without it."""

    folds: tuple[dict[str, _Figure | None], ...] = pydantic.Field(min_length=1)

    @classmethod
    def of(cls, folds: Sequence[Figures]) -> Self:
        return cls(folds=tuple(map(dict, folds)))

    def mean(self, figure: str) -> float | None:
        known = self._known(figure)
        return statistics.fmean(known) if known else None

    def standard_error(self, figure: str) -> float | None:
        known = self._known(figure)
        return statistics.stdev(known) / math.sqrt(len(known)) if len(known) > 1 else None

    def _known(self, figure: str) -> list[float]:
        return [value for fold in self.folds if (value := fold.get(figure)) is not None]

    @property
    def figures(self) -> list[str]:
        """Those that any fold has, beside its number of records."""
        return [name for name in self.folds[0] if name != "total" and self._known(name)]

    def data(self) -> dict[str, Any]:
        return {
            "folds": list(self.folds),
            "mean": {name: self.mean(name) for name in self.figures},
            "standard_error": {name: self.standard_error(name) for name in self.figures},
        }

    def grid(self) -> Grid:
        names, data = ["total", *self.figures], self.data()
        rows = {
            **{str(number): fold for number, fold in enumerate(self.folds, 1)},
            tr("Mean"): data["mean"],
            tr("Standard error"): data["standard_error"],
        }
        return Grid(
            tr("Cross-validation on the training records"),
            (tr("Fold"), *map(title_of, names)),
            tuple(
                (label, *(cell_of(name, row.get(name)) for name in names))
                for label, row in rows.items()
            ),
        )
