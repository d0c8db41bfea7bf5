"""Trees and rule sets as the studio browses them."""

from collections.abc import Callable, Sequence

from ..algorithms.committee import RuleMember, TreeMember
from ..algorithms.rules.paths import branch_conditions
from ..algorithms.rules.ruleset import Condition
from ..core.browsing import Branch, BrowsedTree
from ..core.report import Grid, Percent
from ..core.text import tr
from .base import BuiltInModel
from .formulas import formula_of, selecting
from .wording import condition_text, conditions_text

Competitors = Callable[[int], Sequence[tuple[str, float, float]]]


class ModelTree(BrowsedTree):
    def __init__(
        self, model: BuiltInModel, member: TreeMember, competitors: Competitors = lambda node: ()
    ) -> None:
        self._model, self._tree, self._competitors = model, member.tree, competitors
        self._outcomes, self._parents = model.decided(member.at_nodes()), member.tree.parents()
        self.classes = model.classes
        self.generators = [selecting(self._formula)]

    def _condition(self, node: int) -> Condition:
        parent = self._parents[node]
        place = node - self._tree.first_child[parent]
        condition: Condition = branch_conditions(self._tree, parent, self._model.categories)[place]
        return condition

    def _formula(self, node: int) -> str:
        path = []
        while node:
            path.append(self._condition(node))
            node = self._parents[node]
        return formula_of(reversed(path), self._model.inputs)

    def branch(self, node: int) -> Branch:
        counts, model = self._tree.counts[node], self._model
        return Branch(
            condition_text(self._condition(node), model.inputs) if node else tr("All records"),
            model.outcome_text(self._outcomes, node),
            float(counts.sum()),
            (counts / (counts.sum() or 1)).tolist() if self.classes else (),
            self._tree.children(node),
        )

    def competitors(self, node: int) -> Sequence[tuple[str, float, float]]:
        return self._competitors(node)


def rule_table(model: BuiltInModel, member: RuleMember) -> Grid:
    rules = member.rules.rules
    rows = tuple(
        (
            number,
            model.classes[rule.label],
            round(rule.covered, 1),
            Percent(rule.confidence),
            conditions_text(rule.conditions, model.inputs),
        )
        for number, rule in enumerate(rules, 1)
    )
    return Grid(
        tr("Rule table"),
        (tr("Rule"), tr("Class"), tr("Records"), tr("Confidence"), tr("Conditions")),
        rows,
        generators=(selecting(lambda row: formula_of(rules[row].conditions, model.inputs)),),
        is_printed=False,
    )
