"""The best of Auto Classifier's candidates, as one model."""

from dataclasses import replace
from typing import Any

import numpy as np
import pydantic

from ..algorithms.committee import Opinion
from ..algorithms.decisions import normalised
from ..core.browsing import Diagram
from ..core.columns import Categories
from ..core.context import Context
from ..core.figures import CrossValidation, cell_of, title_of
from ..core.model import Outcomes
from ..core.report import Cell, Grid, Paragraph, Report
from ..core.table import Table
from ..core.text import tr, translate
from ..core.value import Value
from .base import BuiltInModel
from .bayes_model import BayesModel
from .diagrams import ModelTree
from .ensemble_model import EnsembleModel
from .rules_model import RulesModel
from .stored import StoredTree
from .tree_model import TreeModel

#: They are stored without their versions, so a new version of one is a new version of this.
Member = TreeModel | RulesModel | EnsembleModel | BayesModel


class Entrant(Value):
    """A candidate, and how it did."""

    name: str
    title: str
    builder: str
    settings: dict[str, Any]
    """Beside the builder's defaults."""
    validation: CrossValidation


class AutoModel(BuiltInModel):
    kind = "auto_classifier"

    members: tuple[Member, ...] = pydantic.Field(min_length=1)
    leaderboard: tuple[Entrant, ...] = ()
    """The best first. It starts with the members."""
    ranked_by: str = "accuracy"

    def check_parts(self) -> None:
        if not self.classes or any(member.classes != self.classes for member in self.members):
            raise ValueError("the members are not of these classes")
        needed = {known.name for member in self.members for known in member.inputs}
        if needed != {known.name for known in self.inputs}:
            raise ValueError("the members are not of these inputs")

    def _each(self, table: Table, context: Context) -> list[Outcomes]:
        notes: dict[str, None] = {}
        count, quiet = len(self.members), replace(context, note=notes.setdefault)
        each = [
            member.score(table, quiet.within(place / count, (place + 1) / count))
            for place, member in enumerate(self.members)
        ]
        for note in notes:
            context.note(note)
        return each

    def _together(self, each: list[Outcomes]) -> Outcomes:
        total = np.zeros((len(each[0].index), len(self.classes)))
        for own in each:
            assert own.probabilities is not None
            total += own.probabilities.take(own.index, axis=0)
        return self.decided(Opinion.by_row(normalised(total)))

    def score(self, table: Table, context: Context) -> Outcomes:
        return self._together(self._each(table, context))

    def reasons(self, table: Table) -> Categories:
        each = self._each(table, Context())
        return self.agreement(each, self._together(each))

    def working(self, table: Table, row: int) -> Report:
        each = self._each(table.record(row), Context())
        said = [self.outcome_text(own, own.index[0]) for own in each]
        names = (translate(entrant.title) for entrant in self.leaderboard)
        grid = Grid(
            tr("Members"), (tr("Member"), tr("Prediction")), tuple(zip(names, said, strict=False))
        )
        return self.explained(grid, self._together(each), {"members": said})

    def report(self) -> Report:
        board = [
            {
                **entrant.model_dump(exclude={"title", "validation"}),
                **entrant.validation.data(),
                "used": place < len(self.members),
            }
            for place, entrant in enumerate(self.leaderboard)
        ]
        caveat = tr(
            "Each candidate was judged by cross-validation on training records. The nugget "
            "averages the probabilities of those that are used. Their figures are a little "
            "flattering, as winners' are: judge it by a testing partition, or cross-validate it."
        )
        data = {"leaderboard": board, "ranked_by": self.ranked_by, "members": len(self.members)}
        figures = [(tr("Members"), len(self.members))]
        own = (self._board_grid(), Paragraph(caveat)) if board else ()
        return self.reported([*own, *self._diagram()], figures, data)

    def _diagram(self) -> list[Diagram]:
        trees: dict[str, tuple[Member, StoredTree]] = {}
        for entrant, member in zip(self.leaderboard, self.members, strict=False):
            parts = [member.tree] if isinstance(member, TreeModel) else getattr(member, "parts", ())
            for number, part in enumerate(parts, 1):
                if isinstance(part, StoredTree):
                    trees[f"{translate(entrant.title)}: {number}"] = member, part

        def browsed(place: int) -> ModelTree:
            member, part = list(trees.values())[place]
            return ModelTree(member, part.member(member.categories))

        return [Diagram(list(trees), browsed)] if trees else []

    def _board_grid(self) -> Grid:
        first = self.ranked_by
        others = [name for name in ("accuracy", "auc", "cost") if name != first]
        others = [n for n in others if any(n in own.validation.figures for own in self.leaderboard)]
        rows: list[tuple[Cell, ...]] = [
            (
                f"{place + 1}. {translate(own.title)}",
                tr("Used") if place < len(self.members) else "",
                cell_of(first, own.validation.mean(first)),
                cell_of(first, own.validation.standard_error(first)),
                *(cell_of(name, own.validation.mean(name)) for name in others),
            )
            for place, own in enumerate(self.leaderboard)
        ]
        headers = (tr("Candidate"), "", title_of(first), tr("± SE"), *map(title_of, others))
        return Grid(tr("Leaderboard"), headers, tuple(rows))
