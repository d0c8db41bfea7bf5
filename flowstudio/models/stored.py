"""The JSON forms of trees and rule sets.

Compiled code checks no index, so each `check` raises `ValueError` unless its part is safe to walk.
"""

from typing import Annotated, Self

import numpy as np
import pydantic

from ..algorithms.committee import RuleMember, TreeMember
from ..algorithms.dataset import Integers
from ..algorithms.rules.ruleset import Condition, Rule, RuleSet
from ..algorithms.trees.tree import LEAF, ORDERED, UNMET, Surrogates, Tree, gather_maps, map_starts
from ..core.value import Value
from .arrays import Bits, Counts, Flags, Indices, NumberRows, Numbers, WeightRows

Code = Annotated[int, pydantic.Field(ge=0, lt=2**31)]
Weight = Annotated[float, pydantic.Field(ge=0, lt=1e300)]


def _lengths(field: Integers, categories: Integers) -> Integers:
    lengths: Integers = np.append(categories, 0)[field]
    return lengths


class StoredSurrogates(Value):
    """The arrays of `Surrogates`, flat, for the tree's splits in their order."""

    fallback: Bits
    field: Indices
    threshold: Numbers
    flipped: Flags
    agreement: Numbers
    met: Counts
    """The places in `branch_of` that are not `UNMET`. Deep in a tree those are few."""
    branch: Bits

    @classmethod
    def of(
        cls, found: Surrogates, origins: Integers, categories: Integers, places: Integers
    ) -> Self:
        field = found.field[origins].ravel()
        starts = found.map_start[origins].ravel()
        branch_of = gather_maps(found.branch_of, starts, _lengths(field, categories))[0]
        met = np.flatnonzero(branch_of != UNMET)
        return cls(
            fallback=found.fallback[origins],
            field=places[field],
            threshold=found.threshold[origins].ravel(),
            flipped=found.flipped[origins].ravel(),
            agreement=np.where(field == LEAF, 0, found.agreement[origins].ravel().round(4)),
            met=met,
            branch=branch_of[met],
        )

    def surrogates(self, categories: Integers) -> Surrogates:
        shape = len(self.fallback), len(self.field) // max(len(self.fallback), 1)
        field = self.field.reshape(shape)
        lengths = _lengths(field, categories)
        branch_of = np.full(lengths.sum(), UNMET, np.int8)
        branch_of[self.met] = self.branch
        return Surrogates(
            field=field,
            threshold=self.threshold.reshape(shape),
            flipped=self.flipped.reshape(shape),
            map_start=map_starts(lengths),
            agreement=self.agreement.reshape(shape),
            branch_of=branch_of,
            fallback=self.fallback,
        )

    def check(self, categories: Integers, splits: int) -> None:
        if len(self.fallback) != splits or self.field.max(initial=LEAF) >= len(categories):
            raise ValueError("the surrogates are not of this tree")
        if len(self.met) != len(self.branch):
            raise ValueError("the arrays differ in length")
        if self.met.max(initial=-1) >= _lengths(self.field, categories).sum():
            raise ValueError("a surrogate has no such category")


class StoredTree(Value):
    """The arrays of `Tree` that cannot be worked out from the others."""

    field: Indices
    threshold: Numbers
    child_count: Counts
    branch_of: Indices
    counts: WeightRows
    """For each class, its weight at each node."""
    moments: NumberRows
    surrogates: StoredSurrogates | None = None

    @classmethod
    def of(cls, member: TreeMember, categories: Integers, places: Integers) -> Self:
        """`places` gives each field's new number, and ends with `LEAF`."""
        tree, found = member.tree, member.surrogates
        origins = tree.origin[tree.field != LEAF]
        return cls(
            field=places[tree.field],
            threshold=tree.threshold,
            child_count=tree.child_count,
            branch_of=tree.branch_of,
            counts=tree.counts.T,
            moments=tree.moments.T,
            surrogates=StoredSurrogates.of(found, origins, categories, places) if found else None,
        )

    def member(self, categories: Integers) -> TreeMember:
        tree = Tree(
            field=self.field,
            threshold=self.threshold,
            first_child=self.child_count.cumsum() - self.child_count + 1,
            child_count=self.child_count,
            map_start=map_starts(_lengths(self.field, categories)),
            branch_of=self.branch_of,
            counts=np.ascontiguousarray(self.counts.T),
            moments=np.ascontiguousarray(self.moments.reshape(-1, len(self.field)).T),
            origin=np.cumsum(self.field != LEAF) - 1,
        )
        return TreeMember(tree, self.surrogates.surrogates(categories) if self.surrogates else None)

    def check(self, categories: Integers, classes: int) -> None:
        """A numeric target has no `classes`."""
        parts = (self.field, self.threshold, self.child_count, *self.counts, *self.moments)
        shape, expected = (len(self.counts), len(self.moments)), (classes, 0) if classes else (1, 2)
        if len(set(map(len, parts))) != 1 or not self.field.size or shape != expected:
            raise ValueError("the arrays differ in length")
        if self.field.max() >= len(categories):
            raise ValueError("a split is on no field")
        if self.surrogates:
            self.surrogates.check(categories, int(np.count_nonzero(self.field != LEAF)))
        tree = self.member(categories).tree
        splits, mapped = tree.field != LEAF, tree.map_start != ORDERED
        if (
            np.where(mapped, tree.child_count < 2, tree.child_count != 2 * splits).any()
            or tree.child_count.sum() != tree.size - 1
            or (tree.first_child <= np.arange(tree.size))[splits].any()
        ):
            raise ValueError("the nodes do not form a tree")
        lengths = categories[tree.field[mapped]]
        if (
            lengths.sum() != len(tree.branch_of)
            or (tree.branch_of >= np.repeat(tree.child_count[mapped], lengths)).any()
        ):
            raise ValueError("a category has no branch")
        weights = tree.weights()
        below = np.bincount(tree.parents()[1:], weights[1:], tree.size)[splits]
        if weights[0] <= 0 or (below <= 0).any() or not np.allclose(below, weights[splits], atol=0):
            raise ValueError("the counts do not add up")


class StoredCondition(Value):
    field: Code
    above: float | None = None
    at_most: float | None = None
    categories: tuple[Code, ...] | None = None


class StoredRule(Value):
    conditions: tuple[Code, ...]
    label: Code
    covered: Weight
    correct: Weight


class StoredRules(Value):
    conditions: tuple[StoredCondition, ...]
    rules: tuple[StoredRule, ...]
    default: tuple[Weight, ...]
    first_hit: bool

    @classmethod
    def of(cls, member: RuleMember, places: Integers) -> Self:
        numbers: dict[Condition, int] = {}
        rules = tuple(
            StoredRule(
                conditions=tuple(numbers.setdefault(c, len(numbers)) for c in rule.conditions),
                label=rule.label,
                covered=rule.covered,
                correct=rule.correct,
            )
            for rule in member.rules.rules
        )
        conditions = tuple(
            StoredCondition(
                field=int(places[field]),
                above=low if low > -np.inf else None,
                at_most=high if high < np.inf else None,
                categories=categories,
            )
            for field, low, high, categories in numbers
        )
        default = member.rules.default.tolist()
        return cls(conditions=conditions, rules=rules, default=default, first_hit=member.first_hit)

    def member(self, categories: Integers) -> RuleMember:
        conditions = [
            Condition(
                condition.field,
                -np.inf if condition.above is None else condition.above,
                np.inf if condition.at_most is None else condition.at_most,
                condition.categories,
            )
            for condition in self.conditions
        ]
        rules = tuple(
            Rule(
                tuple(conditions[n] for n in rule.conditions),
                rule.label,
                rule.covered,
                rule.correct,
            )
            for rule in self.rules
        )
        return RuleMember(RuleSet(rules, np.array(self.default)), categories, self.first_hit)

    def check(self, categories: Integers, classes: int) -> None:
        if len(self.default) != classes or not any(self.default):
            raise ValueError("the default is not of these classes")
        for condition in self.conditions:
            if condition.field >= len(categories):
                raise ValueError("a condition is on no field")
            if max(condition.categories or (), default=-1) >= categories[condition.field]:
                raise ValueError("a condition is on no category")
        for rule in self.rules:
            is_known = rule.label < classes and max(rule.conditions, default=-1) < len(
                self.conditions
            )
            if not is_known or rule.correct > rule.covered * (1 + 1e-6):
                raise ValueError("a rule is not of this model")
