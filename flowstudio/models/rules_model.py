"""A rule set as a model."""

from ..algorithms.committee import RuleMember
from ..core.columns import Categories
from ..core.context import Context
from ..core.model import Outcomes
from ..core.report import Grid, Outline, Percent, Report
from ..core.table import Table
from ..core.text import tr
from .base import BuiltInModel
from .diagrams import rule_table
from .encoding import columns_for
from .outlines import member_lines, rule_texts
from .stored import StoredRules


class RulesModel(BuiltInModel):
    kind = "rules"

    rules: StoredRules

    def check_parts(self) -> None:
        self.rules.check(self.categories, len(self.classes))

    def member(self) -> RuleMember:
        return self.rules.member(self.categories)

    def score(self, table: Table, context: Context) -> Outcomes:
        columns = columns_for(self.inputs, table, context.note)
        return self.decided(self.member().opinion(columns, len(table)))

    def reasons(self, table: Table) -> Categories:
        """The most confident of the rules behind the vote's winner."""
        member = self.member()
        best = member.opinion(columns_for(self.inputs, table), len(table)).places
        texts = {
            number: tr("Rule {number}: {conditions}", number=number + 1, conditions=text)
            for number, text in enumerate(rule_texts(self, member))
        }
        return Categories.from_texts(best, {-1: tr("No rule applies"), **texts})

    def working(self, table: Table, row: int) -> Report:
        """Every rule that the row fires, the most confident first."""
        record, member = table.record(row), self.member()
        rules, texts = member.rules.rules, rule_texts(self, member)
        fired = member.fired(columns_for(self.inputs, record))
        steps = [
            (n + 1, texts[n], self.classes[rules[n].label], rules[n].confidence) for n in fired
        ]
        headers = tr("Rule"), tr("Conditions"), tr("Class"), tr("Confidence")
        grid = Grid(
            tr("Rules fired"), headers, tuple((*step[:3], Percent(step[3])) for step in steps)
        )
        data = [
            dict(zip(("rule", "conditions", "class", "confidence"), step, strict=True))
            for step in steps
        ]
        return self.explained(grid, self.score(record, Context()), {"rules": data})

    def report(self) -> Report:
        member = self.member()
        outline = Outline(tr("Rules"), tuple(member_lines(self, member)))
        return self.reported(
            [outline, rule_table(self, member)],
            [(tr("Rules"), member.size)],
            {"rules": member.size},
        )
