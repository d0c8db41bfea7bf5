"""Naive Bayes as a model."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import numpy as np

from ..algorithms.committee import Opinion
from ..algorithms.dataset import Floats, Integers
from ..core.columns import Categories
from ..core.context import Context
from ..core.model import Outcomes
from ..core.report import Cell, Grid, Report
from ..core.table import Table
from ..core.text import tr
from .base import BuiltInModel
from .encoding import columns_for
from .stored import Weight
from .wording import code_labels, value_text

if TYPE_CHECKING:
    from ..algorithms.bayes import Factors

_LARGEST_WEIGHT = 1e100
#: Of a weight, a mean and a squared error. Training clips numbers to 1e100.
_LARGEST_MEASURES = np.array([[_LARGEST_WEIGHT], [1.1e100], [1e301]])


class BayesModel(BuiltInModel):
    kind = "naive_bayes"

    class_weights: tuple[Weight, ...]
    tables: tuple[tuple[tuple[float, ...], ...], ...]
    """For each input, as `bayes.count_fields` gives it."""
    pseudo_counts: tuple[Weight, ...]
    """For each input, the rows that smoothing adds to each class."""

    @property
    def categories(self) -> Integers:
        """The order of an ordinal field is of no use here."""
        return np.array([known.codes for known in self.inputs], np.int64)

    def check_parts(self) -> None:
        classes = len(self.classes)
        if len(self.class_weights) != classes or not any(self.class_weights):
            raise ValueError("the class weights are not of these classes")
        for codes, table, _ in zip(self.categories, self.tables, self.pseudo_counts, strict=True):
            if (
                np.shape(table) != (codes or 3, classes)
                or np.min(table if codes else table[::2]) < 0
            ):
                raise ValueError("a table is not of its field")
            bounds = _LARGEST_WEIGHT if codes else _LARGEST_MEASURES
            if (np.abs(table) > bounds).any():
                raise ValueError("a table is too large to compute with")

    def factors(self) -> "Factors":
        from ..algorithms.bayes import factors_of

        tables = [np.array(table) for table in self.tables]
        return factors_of(
            np.array(self.class_weights), tables, self.categories, np.array(self.pseudo_counts)
        )

    def score(self, table: Table, context: Context) -> Outcomes:
        from ..algorithms.bayes import posteriors

        columns = columns_for(self.inputs, table, context.note)
        return self.decided(Opinion.by_row(posteriors(self.factors(), columns, len(table))))

    def _log_factors(self, table: Table) -> Iterator[tuple[Floats, Floats]]:
        from ..algorithms.bayes import log_factors

        factors = self.factors()
        for field, column in enumerate(columns_for(self.inputs, table)):
            yield column, log_factors(factors, field, np.array(column))

    def reasons(self, table: Table) -> Categories:
        """The field that does most to put the predicted class before the next likeliest."""
        outcomes, rows = self.score(table, Context()), np.arange(len(table))
        assert outcomes.probabilities is not None
        others = outcomes.probabilities.copy()
        others[rows, outcomes.predicted] = -1
        rival = others.argmax(axis=1)
        strongest, most = np.full(len(table), -1), np.zeros(len(table))
        for field, (_, logs) in enumerate(self._log_factors(table)):
            lead = logs[outcomes.predicted, rows] - logs[rival, rows]
            strongest[lead > most], most = field, np.maximum(most, lead)
        texts = {
            field: tr("Mostly {name}", name=known.name) for field, known in enumerate(self.inputs)
        }
        return Categories.from_texts(strongest, {-1: tr("The prior"), **texts})

    def working(self, table: Table, row: int) -> Report:
        """Each field's probability or density in each class, and their product."""
        record, likelihood = table.record(row), np.ones(len(self.classes))
        prior = self._prior().tolist()
        rows: list[tuple[Cell, ...]] = [(tr("Prior"), "", *prior)]
        factors: dict[str, Any] = {}
        for known, (column, logs) in zip(self.inputs, self._log_factors(record), strict=True):
            if not np.isnan(column[0]):
                own = np.exp(logs[:, 0])
                likelihood *= own
                factors[known.name] = dict(zip(self.classes, own.tolist(), strict=True))
                rows.append((known.name, value_text(known, column[0]), *own.tolist()))
        rows.append((tr("Likelihood"), "", *likelihood.tolist()))
        data = {
            "prior": dict(zip(self.classes, prior, strict=True)),
            "factors": factors,
            "likelihood": dict(zip(self.classes, likelihood.tolist(), strict=True)),
        }
        grid = Grid(tr("Factors"), (tr("Field"), tr("Value"), *self.classes), tuple(rows))
        return self.explained(grid, self.score(record, Context()), data)

    def _prior(self) -> Floats:
        shares = np.array([self.class_weights]) / sum(self.class_weights)
        prior: Floats = self.decision.decision().adjusted(shares)[0]
        return prior

    def report(self) -> Report:
        from ..algorithms.bayes import conditionals, normals

        prior = self._prior().tolist()
        grids = [
            Grid(
                tr("Classes"),
                ("", *self.classes),
                ((tr("Records"), *self.class_weights), (tr("Prior"), *prior)),
            )
        ]
        fields: dict[str, Any] = {}
        for known, table, pseudo_count in zip(
            self.inputs, self.tables, self.pseudo_counts, strict=True
        ):
            if known.codes:
                keys = shown = code_labels(known)
                values = conditionals(np.array(table), pseudo_count).tolist()
            else:
                keys, shown = ["mean", "variance"], [tr("Mean"), tr("Variance")]
                values = [part.tolist() for part in normals(np.array(table))]
            rows = tuple((label, *row) for label, row in zip(shown, values, strict=True))
            grids.append(Grid(known.name, ("", *self.classes), rows))
            by_class = (dict(zip(self.classes, row, strict=True)) for row in values)
            fields[known.name] = dict(zip(keys, by_class, strict=True))
        return self.reported(
            grids, [], {"prior": dict(zip(self.classes, prior, strict=True)), "fields": fields}
        )
