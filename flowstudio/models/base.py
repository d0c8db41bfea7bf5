"""What the built-in predictors share: priors and costs, importance, working, and the summary."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Self

import numpy as np
import pydantic

from ..algorithms.committee import Opinion
from ..algorithms.dataset import Integers
from ..algorithms.decisions import normalised
from ..core.charts import Axis, Chart, Panel, Series
from ..core.columns import Categories
from ..core.model import Outcomes, Predictor
from ..core.report import Cell, Grid, Percent, Report, Section
from ..core.text import tr
from .deciding import StoredDecision
from .encoding import category_counts
from .formulas import filtering
from .soundness import check_fields, check_target
from .steps import Steps

_BARS_DRAWN = 30


class BuiltInModel(Predictor):
    decision: StoredDecision = StoredDecision()
    importance: tuple[pydantic.NonNegativeFloat, ...] = ()
    """Each input's share of the model's total gain, where the learner has such a thing."""
    steps: tuple[Steps, ...] = ()

    @pydantic.model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.signature.predicts_numbers == bool(self.classes):
            raise ValueError("the target is neither classes nor a number")
        if len(self.importance) not in (0, len(self.inputs)):
            raise ValueError("the importance is not of these inputs")
        check_fields(self.inputs)
        check_target(self.signature.target)
        self.decision.check(len(self.classes))
        self.check_parts()
        return self

    @abstractmethod
    def check_parts(self) -> None:
        """Raise `ValueError` unless compiled code can safely score with them."""

    @property
    def classes(self) -> tuple[str, ...]:
        return self.signature.target.categories

    @property
    def categories(self) -> Integers:
        return category_counts(self.inputs)

    @property
    def costs(self) -> tuple[tuple[str, str, float], ...]:
        return tuple(
            (actual, said, cost)
            for said, row in zip(self.classes, self.decision.costs or (), strict=False)
            for actual, cost in zip(self.classes, row, strict=True)
            if cost != (said != actual)
        )

    def decided(self, opinion: Opinion) -> Outcomes:
        """The class of least expected cost, with probabilities under the priors."""
        frequencies = opinion.outcomes
        if self.signature.predicts_numbers:
            return Outcomes(opinion.of_row, frequencies[:, 0])
        if self.decision.emphasis:
            frequencies = normalised(frequencies / np.array(self.decision.emphasis))
        decision = self.decision.decision()
        probabilities = opinion.probabilities(decision.adjusted(frequencies))
        if self.decision.correction:
            probabilities = normalised(probabilities * np.array(self.decision.correction))
        return Outcomes(opinion.of_row, decision.choose(frequencies), probabilities)

    def agreement(self, each: Sequence[Outcomes], together: Outcomes) -> Categories:
        """For each row, how many members predict what they do together."""
        predicted, count = together.predicted[together.index], len(each)
        agreeing = np.sum([own.predicted[own.index] == predicted for own in each], axis=0)
        texts = {
            n: tr("{some} of {count} members agree", some=n, count=count) for n in range(count + 1)
        }
        return Categories.from_texts(agreeing, texts)

    def outcome_text(self, outcomes: Outcomes, outcome: int) -> str:
        predicted = outcomes.predicted[outcome]
        return f"{predicted:.6g}" if self.signature.predicts_numbers else self.classes[predicted]

    def reported(
        self, own: Sequence[Section], figures: Sequence[tuple[str, Cell]], data: dict[str, Any]
    ) -> Report:
        """The kind's `own` sections, `figures` and `data`, with what every model has."""
        target, provenance = self.signature.target, self.provenance
        inputs = [known.name for known in self.inputs]
        summary: list[tuple[str, Cell]] = [
            (tr("Target"), target.name),
            (tr("True value"), target.true_value),
            (tr("Inputs used"), ", ".join(inputs)),
            (tr("Training records"), self.records),
            (tr("Balanced"), tr("Yes") if self.decision.correction else None),
            *figures,
            (tr("Trained"), provenance.trained),
            (tr("Trained on"), ", ".join(provenance.sources)),
        ]
        shares = dict(sorted(zip(inputs, self.importance, strict=False), key=lambda pair: -pair[1]))
        sections = [
            *own,
            *([self.validation.grid()] if self.validation else []),
            *_importance_sections(shares),
            *(steps.grid() for steps in self.steps),
            Grid(tr("Summary"), (), tuple(row for row in summary if row[1] not in (None, ""))),
        ]
        common = {
            "kind": self.kind,
            "target": target.name,
            "inputs": inputs,
            "records": self.records,
            "trained": provenance.trained,
            "importance": shares,
            "working": [steps.data() for steps in self.steps],
        }
        if self.validation:
            common["cross_validation"] = self.validation.data()
        used = filtering(tr("Filter node, for the fields used"), lambda rows: inputs)
        return Report(tuple(sections), common | data, (used,))

    def explained(self, grid: Grid, outcomes: Outcomes, data: dict[str, Any]) -> Report:
        """The working of one row, whose results `outcomes` are."""
        outcome = int(outcomes.index[0])
        predicted = self.outcome_text(outcomes, outcome)
        shares = [] if outcomes.probabilities is None else outcomes.probabilities[outcome].tolist()
        probabilities = dict(zip(self.classes, shares, strict=True))
        rows: list[tuple[Cell, ...]] = [(tr("Prediction"), predicted)]
        rows += [(label, Percent(share)) for label, share in probabilities.items()]
        result = {"prediction": predicted, "probabilities": probabilities}
        return Report((grid, Grid(tr("Result"), (), tuple(rows))), data | result)


def _importance_sections(shares: dict[str, float]) -> list[Section]:
    """`shares` come with the greatest first."""
    rows = tuple((name, Percent(share)) for name, share in shares.items() if share)
    names, title = tuple(name for name, _ in rows[:_BARS_DRAWN]), tr("Predictor importance")
    places = np.arange(len(names), dtype=np.float64)
    bars = Series("", np.array([shares[name] for name in names]), places, "bars")
    panel = Panel("", Axis(scale="share"), Axis(labels=names), (bars,))
    chart = Chart(title, (panel,), page=tr("Importance"))
    return [Grid(title, (tr("Field"), tr("Share")), rows), chart] if rows else []
