"""One tree as a model."""

from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from ..algorithms.committee import TreeMember
from ..algorithms.rules.paths import branch_conditions, paths
from ..algorithms.rules.ruleset import Condition
from ..algorithms.trees.tree import LEAF, Tree
from ..core.browsing import Diagram
from ..core.columns import Categories
from ..core.context import Context
from ..core.fields import Level
from ..core.model import ModelField, Outcomes
from ..core.report import Grid, Outline, Percent, Report, Section
from ..core.table import Table
from ..core.text import tr
from ..core.value import Value
from .arrays import Indices, Numbers
from .base import BuiltInModel
from .diagrams import ModelTree
from .encoding import columns_for
from .outlines import member_lines, path_lines
from .soundness import check_fields
from .stored import Code, StoredTree
from .wording import condition_text, conditions_text, value_text

_SIZES_SHOWN = 20


class StoredRivals(Value):
    """The arrays of `Rivals`, flat, for the tree's splits in their order."""

    others: tuple[ModelField, ...] = ()
    """Fields that only competed. They are numbered after the model's inputs."""
    field: Indices
    threshold: Numbers
    gain: Numbers
    score: Numbers


class StoredSizes(Value):
    """As `Sizes`."""

    leaves: tuple[Code, ...]
    complexity: tuple[float, ...]
    training_error: tuple[float, ...]
    validation_error: tuple[float, ...]
    standard_error: tuple[float, ...]
    chosen: Code

    def rows(self) -> list[dict[str, Any]]:
        """Smallest first."""
        columns = self.model_dump(exclude={"chosen"})
        rows = [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]
        return [row | {"chosen": place == self.chosen} for place, row in enumerate(rows)][::-1]


class Competitor(NamedTuple):
    test: str
    gain: float
    score: float
    """What the learner compares: the gain ratio, or the gain."""


class TreeModel(BuiltInModel):
    kind = "tree"

    tree: StoredTree
    rivals: StoredRivals | None = None
    sizes: StoredSizes | None = None
    shows_competitors: bool = False
    as_rules: bool = False
    """It is shown as one rule for each leaf."""

    def check_parts(self) -> None:
        self.tree.check(self.categories, len(self.classes))
        if rivals := self.rivals:
            check_fields(rivals.others)
            lengths = {
                len(part) for part in (rivals.field, rivals.threshold, rivals.gain, rivals.score)
            }
            if len(lengths) > 1 or rivals.field.max(initial=LEAF) >= len(
                self.inputs + rivals.others
            ):
                raise ValueError("the competitors are not of this tree")
        if self.sizes and len({len(own) for name, own in self.sizes if name != "chosen"}) > 1:
            raise ValueError("the sizes differ in length")

    def member(self) -> TreeMember:
        return self.tree.member(self.categories)

    def flat(self) -> Tree:
        return self.member().tree

    def score(self, table: Table, context: Context) -> Outcomes:
        opinion = self.member().opinion(columns_for(self.inputs, table, context.note), len(table))
        return replace(self.decided(opinion), leaves=opinion.places)

    def competitors(self, node: int) -> list[Competitor]:
        """The split at `node`, then the best of those that it beat when the tree was grown."""
        splits = self.tree.field != LEAF
        if self.rivals is None or not splits[node]:
            return []
        rivals, fields = self.rivals, self.inputs + self.rivals.others
        width, found = len(rivals.field) // splits.sum(), list[Competitor]()
        first = splits[:node].sum() * width
        for place in range(first, first + width):
            if (field := rivals.field[place]) != LEAF:
                known, cut = (
                    fields[field],
                    rivals.threshold[place] if found else self.tree.threshold[node],
                )
                is_cut = not known.codes or known.level is Level.ORDINAL
                test = condition_text(Condition(field, high=cut), fields) if is_cut else known.name
                found.append(Competitor(test, rivals.gain.item(place), rivals.score.item(place)))
        return found

    def reasons(self, table: Table) -> Categories:
        member = self.member()
        nodes = member.opinion(columns_for(self.inputs, table), len(table)).places
        reached, texts = set(np.unique(nodes).tolist()), {}
        for node, path in paths(member.tree, self.categories):
            if node in reached:
                parts = [conditions_text(path, self.inputs)] if path else []
                if (field := member.tree.field[node]) != LEAF:
                    parts.append(tr("{name} is missing", name=self.inputs[field].name))
                texts[node] = " and ".join(parts) or tr("All records")
        return Categories.from_texts(nodes, texts)

    def working(self, table: Table, row: int) -> Report:
        """The tests that the row meets, with the part of it that takes each branch."""
        record, member = table.record(row), self.member()
        tree, columns = member.tree, columns_for(self.inputs, record)
        parts, parents, categories = member.parts_of(columns), tree.parents(), self.categories
        steps: list[dict[str, Any]] = []
        for node, _ in paths(tree, categories):
            if node and parts[node]:
                parent = parents[node]
                taken = branch_conditions(tree, parent, categories)[node - tree.first_child[parent]]
                value = value_text(self.inputs[taken.field], columns[taken.field][0])
                condition, part = condition_text(taken, self.inputs), float(parts[node])
                steps.append({"node": node, "condition": condition, "value": value, "part": part})
        headers = tr("Branch"), tr("Value"), tr("Part of the record")
        rows = tuple((step["condition"], step["value"], Percent(step["part"])) for step in steps)
        return self.explained(
            Grid(tr("Path"), headers, rows), self.score(record, Context()), {"path": steps}
        )

    def report(self) -> Report:
        member = self.member()
        lines = path_lines(self, member) if self.as_rules else member_lines(self, member)
        own: list[Section] = [
            Outline(tr("Rules"), tuple(lines)),
            Diagram([""], lambda place: ModelTree(self, member, self.competitors)),
        ]
        leaves, depth = member.tree.leaf_count(), member.tree.depth()
        data: dict[str, Any] = {"leaves": leaves, "depth": depth}
        if self.sizes:
            data["sizes"] = self.sizes.rows()
            own.append(_sizes_grid(data["sizes"]))
        if self.shows_competitors and self.rivals:
            own.append(self._competitors_grid(member.tree))
        return self.reported(own, [(tr("Leaves"), leaves), (tr("Depth"), depth)], data)

    def _competitors_grid(self, tree: Tree) -> Grid:
        rows = tuple(
            ("" if place else conditions_text(path, self.inputs) or tr("All records"), *competitor)
            for node, path in paths(tree, self.categories)
            for place, competitor in enumerate(self.competitors(node))
        )
        return Grid(
            tr("Why each split won"), (tr("Node"), tr("Test"), tr("Gain"), tr("Score")), rows
        )


def _sizes_grid(sizes: list[dict[str, Any]]) -> Grid:
    """An even choice of them, with the one that was chosen."""
    step = len(sizes) // _SIZES_SHOWN + 1
    shown = [row for place, row in enumerate(sizes) if row["chosen"] or place % step == 0]
    headers = (
        tr("Leaves"),
        tr("Complexity"),
        tr("Training error"),
        tr("Validation error"),
        tr("Standard error"),
        "",
    )
    rows = tuple((*list(row.values())[:-1], tr("chosen") if row["chosen"] else "") for row in shown)
    return Grid(tr("Cost-complexity sizes"), headers, rows)
