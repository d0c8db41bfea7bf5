"""Finding each model's results in a table, by what its fields are and not by their names."""

from dataclasses import dataclass

import numpy as np

from ..algorithms.dataset import Floats
from ..core.errors import FlowError, NotSetUpError
from ..core.fields import Field, Level, Part, Prediction
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import quoted, tr


@dataclass(frozen=True)
class Predicted:
    """The fields of one model."""

    value: Field
    facts: Prediction
    fields: tuple[Field, ...]

    @property
    def name(self) -> str:
        return self.value.name

    @property
    def target(self) -> str:
        return self.facts.target

    @property
    def is_number(self) -> bool:
        return self.value.level is Level.CONTINUOUS

    def holding(self, part: Part) -> dict[str | None, str]:
        """The names of its fields for `part`, by the class that each is of."""
        return {
            field.prediction.category: field.name
            for field in self.fields
            if field.prediction and field.prediction.part is part
        }

    def confidences(self, table: Table) -> Floats | None:
        name = self.holding(Part.CONFIDENCE).get(None)
        return table.numbers(name) if name else None

    def chances(self, table: Table, label: str) -> Floats | None:
        """The probability of a class, if a field tells it."""
        probabilities, propensities = self.holding(Part.PROBABILITY), self.holding(Part.PROPENSITY)
        if name := probabilities.get(label) or propensities.get(label):
            return table.numbers(name)
        if label not in self.value.values:
            return np.where(table.column(self.name).isna(), np.nan, 0.0)
        return next((1 - table.numbers(name) for name in propensities.values()), None)

    def tells_chances(self) -> bool:
        known = self.holding(Part.PROBABILITY).keys()
        return bool(self.holding(Part.PROPENSITY)) or bool(known and known >= {*self.value.values})


def predictions_in(schema: Schema) -> list[Predicted]:
    """In the order of their fields."""
    parts: dict[str, list[Field]] = {}
    for field in schema:
        if field.prediction:
            parts.setdefault(field.prediction.value_field, []).append(field)
    return [
        Predicted(field, field.prediction, tuple(parts[field.prediction.value_field]))
        for field in schema
        if field.prediction and field.prediction.part is Part.VALUE
    ]


def require_predictions(schema: Schema) -> list[Predicted]:
    if found := predictions_in(schema):
        return found
    raise NotSetUpError(tr("There is no prediction."), tr("Connect it to a model's nugget."))


def predictions_of_one_target(schema: Schema, target: str | None) -> list[Predicted]:
    """Those of `target`, which need not be named if there is no other."""
    found = require_predictions(schema)
    targets = list(dict.fromkeys(own.target for own in found))
    if target not in targets and (target is not None or len(targets) > 1):
        raise FlowError(
            tr("The models above it predict {names}.", names=quoted(targets)),
            tr("Choose one of those as its 'target'."),
        )
    return [own for own in found if target in (None, own.target)]
