"""Boosted or bagged trees or rule sets as a model."""

import numpy as np
import pydantic

from ..algorithms.committee import Combining, Member, Opinion, TreeMember, combine
from ..core.browsing import Diagram
from ..core.columns import Categories
from ..core.context import Context
from ..core.model import Outcomes
from ..core.report import Grid, Outline, OutlineLine, Report, Section, confusion_grid
from ..core.table import Table
from ..core.text import tr
from .base import BuiltInModel
from .diagrams import ModelTree
from .encoding import columns_for
from .outlines import member_lines
from .stored import StoredRules, StoredTree, Weight

#: Members are spelled out for as long as the report has fewer lines.
_MOST_LINES = 20_000


class EnsembleModel(BuiltInModel):
    kind = "ensemble"

    parts: tuple[StoredTree | StoredRules, ...] = pydantic.Field(min_length=1)
    combining: Combining
    confusion: tuple[tuple[Weight, ...], ...] = ()
    """On the training rows, which the members' own figures do not tell."""

    def check_parts(self) -> None:
        if self.combining != "mean" and self.signature.predicts_numbers != (
            self.combining == "sum"
        ):
            raise ValueError("such members cannot be combined so")
        if self.confusion and np.shape(self.confusion) != (len(self.classes),) * 2:
            raise ValueError("the confusion matrix is not of these classes")
        for part in self.parts:
            part.check(self.categories, len(self.classes))

    def members(self) -> list[Member]:
        return [part.member(self.categories) for part in self.parts]

    def score(self, table: Table, context: Context) -> Outcomes:
        columns = columns_for(self.inputs, table, context.note)
        combined = combine(self.members(), self.combining, columns, len(table), context.progress)
        return self.decided(Opinion.by_row(combined))

    def reasons(self, table: Table) -> Categories:
        if self.signature.predicts_numbers:
            text = tr("{count} trees together", count=len(self.parts))
            return Categories(np.zeros(len(table), np.int8), (text,))
        return self.agreement(self._each(table), self.score(table, Context()))

    def working(self, table: Table, row: int) -> Report:
        record = table.record(row)
        said = [self.outcome_text(own, own.index[0]) for own in self._each(record)]
        grid = Grid(tr("Members"), (tr("Member"), tr("Prediction")), tuple(enumerate(said, 1)))
        return self.explained(grid, self.score(record, Context()), {"members": said})

    def _each(self, table: Table) -> list[Outcomes]:
        columns = columns_for(self.inputs, table)
        return [self.decided(member.opinion(columns, len(table))) for member in self.members()]

    def report(self) -> Report:
        members, lines = self.members(), list[OutlineLine]()
        for number, member in enumerate(members, 1):
            detail = tr("({size:,} leaves or rules)", size=member.size)
            lines.append(OutlineLine(0, tr("Member {number}", number=number), detail=detail))
            lines += member_lines(self, member, 1) if len(lines) < _MOST_LINES else []
        size = sum(member.size for member in members)
        figures = [(tr("Members"), len(members)), (tr("Leaves or rules"), size)]
        data = {
            "members": len(members),
            "rules" if isinstance(self.parts[0], StoredRules) else "leaves": size,
        }
        own: list[Section] = [Outline(tr("Members"), tuple(lines))]
        if trees := [member for member in members if isinstance(member, TreeMember)]:
            titles = [tr("Member {number}", number=n + 1) for n in range(len(trees))]
            own.append(Diagram(titles, lambda place: ModelTree(self, trees[place])))
        if self.confusion:
            own.append(confusion_grid(tr("training records"), self.classes, self.confusion))
        return self.reported(own, figures, {**data, "confusion": list(map(list, self.confusion))})
