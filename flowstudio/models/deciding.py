"""Priors and costs: from settings that name classes, to arrays, to a model's JSON."""

from collections.abc import Iterable
from typing import Annotated, Self

import numpy as np
import pydantic

from ..algorithms.dataset import Floats
from ..algorithms.decisions import Decision
from ..core.errors import DataError, FlowError, unknown_value
from ..core.table import Table
from ..core.text import quoted, tr
from ..core.value import Value
from .settings import DecisionSettings
from .training import TrainingSet

Factor = Annotated[float, pydantic.Field(gt=1e-100, lt=1e100)]
Cost = Annotated[float, pydantic.Field(ge=0, lt=1e100)]


def decision_for(settings: DecisionSettings, training: TrainingSet, table: Table) -> Decision:
    name, classes = training.target.name, training.target.categories
    if not classes:
        if settings.costs or settings.priors != "data":
            cause = tr("Costs and priors are for classes, but '{name}' is a number.", name=name)
            raise FlowError(cause, tr("Remove them, or make it nominal in a Type node."))
        return Decision()

    def check(named: Iterable[str]) -> None:
        unknown = [label for label in named if label not in classes]
        # A rare class may be in the data and not among the training rows.
        for label in set(unknown).difference(table.categories(name).labels if unknown else ()):
            raise unknown_value(name, label, classes)

    scale = costs = None
    if settings.costs:
        check([*settings.costs, *(label for row in settings.costs.values() for label in row)])
        rows = [settings.costs.get(actual, {}) for actual in classes]
        costs = np.array(
            [
                [row.get(said, said != actual) for actual, row in zip(classes, rows, strict=True)]
                for said in classes
            ],
            float,
        )
    if settings.priors != "data":
        typed = (
            dict.fromkeys(classes, 1.0)
            if settings.priors == "equal"
            else settings.prior_values or {}
        )
        check(typed)
        if lacking := [label for label in classes if label not in typed]:
            cause = tr("No prior is given for {values}.", values=quoted(lacking))
            raise DataError(cause, tr("Add them to the setting 'prior_values'."))
        priors, weights = (
            np.array([typed[label] for label in classes]),
            training.data.class_weights(),
        )
        scale = (priors / priors.sum()) / (weights / weights.sum())
    return Decision(scale, costs)


class StoredDecision(Value):
    """As `Decision`, with the class weights that stood in for it in training, if any did."""

    scale: tuple[Factor, ...] | None = None
    costs: tuple[tuple[Cost, ...], ...] | None = None
    emphasis: tuple[Factor, ...] | None = None
    correction: tuple[Factor, ...] | None = None
    """As in `TrainingSet`. Priors that are set take its place."""

    @classmethod
    def of(cls, decision: Decision, training: TrainingSet, emphasis: Floats | None = None) -> Self:
        arrays = {"scale": decision.scale, "costs": decision.costs, "emphasis": emphasis}
        arrays["correction"] = training.correction if decision.scale is None else None
        return cls.model_validate(
            {name: array.tolist() for name, array in arrays.items() if array is not None}
        )

    def decision(self) -> Decision:
        return Decision(
            *(None if part is None else np.array(part) for part in (self.scale, self.costs))
        )

    def check(self, classes: int) -> None:
        parts = (self.scale, self.costs, self.emphasis, self.correction, *(self.costs or ()))
        if any(part is not None and len(part) != classes for part in parts):
            raise ValueError("the priors or costs are not of these classes")
