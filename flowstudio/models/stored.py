"""The JSON forms of trees and rule sets.

Compiled code checks no index, so each `check` raises `ValueError` unless its part is safe to walk.
"""

from typing import Annotated, Self

import numpy as np
import pydantic

from ..algorithms.committee import RuleMember, TreeMember
from ..algorithms.dataset import Integers
from ..algorithms.rules.ruleset import Condition, Rule, RuleSet
from ..algorithms.trees.tree import LEAF, ORDERED, Surrogates, Tree, gather_maps
from ..core.model import Value

Index = Annotated[int, pydantic.Field(ge=LEAF, lt=2**31)]
Code = Annotated[int, pydantic.Field(ge=0, lt=2**31)]
Side = Annotated[int, pydantic.Field(ge=-1, le=1)]
Weight = Annotated[float, pydantic.Field(ge=0, lt=1e300)]


def _lengths(field: Integers, categories: Integers) -> Integers:
    lengths: Integers = np.append(categories, 0)[field]
    return lengths


def _map_starts(lengths: Integers) -> Integers:
    return np.where(lengths > 0, lengths.cumsum().reshape(lengths.shape) - lengths, ORDERED)


class StoredSurrogates(Value):
    """The arrays of `Surrogates`, flat, for the tree's splits in their order."""

    fallback: tuple[Annotated[int, pydantic.Field(ge=0, le=1)], ...]
    field: tuple[Index, ...] = ()
    threshold: tuple[float, ...] = ()
    flipped: tuple[bool, ...] = ()
    agreement: tuple[float, ...] = ()
    branch_of: tuple[Side, ...] = ()

    @classmethod
    def of(
        cls, found: Surrogates, origins: Integers, categories: Integers, places: Integers
    ) -> Self:
        field = found.field[origins].ravel()
        starts = found.map_start[origins].ravel()
        return cls(
            fallback=found.fallback[origins].tolist(),
            field=places[field].tolist(),
            threshold=tuple(found.threshold[origins].ravel().tolist()),
            flipped=tuple(found.flipped[origins].ravel().tolist()),
            agreement=np.where(
                field == LEAF, 0, found.agreement[origins].ravel().round(4)
            ).tolist(),
            branch_of=gather_maps(found.branch_of, starts, _lengths(field, categories))[0].tolist(),
        )

    def surrogates(self, categories: Integers) -> Surrogates:
        shape = len(self.fallback), len(self.field) // max(len(self.fallback), 1)
        field = np.array(self.field, np.int64).reshape(shape)
        return Surrogates(
            field=field,
            threshold=np.array(self.threshold, np.float64).reshape(shape),
            flipped=np.array(self.flipped, np.bool_).reshape(shape),
            map_start=_map_starts(_lengths(field, categories)),
            agreement=np.array(self.agreement, np.float64).reshape(shape),
            branch_of=np.array(self.branch_of, np.int64),
            fallback=np.array(self.fallback, np.int64),
        )

    def check(self, categories: Integers, splits: int) -> None:
        if len(self.fallback) != splits or max(self.field, default=LEAF) >= len(categories):
            raise ValueError("the surrogates are not of this tree")
        if _lengths(self.surrogates(categories).field, categories).sum() != len(self.branch_of):
            raise ValueError("a surrogate's category has no branch")


class StoredTree(Value):
    """The arrays of `Tree` that cannot be worked out from the others."""

    field: tuple[Index, ...]
    threshold: tuple[float, ...]
    child_count: tuple[Code, ...]
    branch_of: tuple[Index, ...]
    counts: tuple[tuple[Weight, ...], ...]
    """For each class, its weight at each node."""
    moments: tuple[tuple[float, ...], ...] = ()
    surrogates: StoredSurrogates | None = None

    @classmethod
    def of(cls, member: TreeMember, categories: Integers, places: Integers) -> Self:
        """`places` gives each field's new number, and ends with `LEAF`."""
        tree, found = member.tree, member.surrogates
        origins = tree.origin[tree.field != LEAF]
        return cls(
            field=places[tree.field].tolist(),
            threshold=tree.threshold.tolist(),
            child_count=tree.child_count.tolist(),
            branch_of=tree.branch_of.tolist(),
            counts=tree.counts.T.tolist(),
            moments=tree.moments.T.tolist(),
            surrogates=StoredSurrogates.of(found, origins, categories, places) if found else None,
        )

    def member(self, categories: Integers) -> TreeMember:
        field = np.array(self.field, np.int64)
        child_count = np.array(self.child_count, np.int64)
        tree = Tree(
            field=field,
            threshold=np.array(self.threshold, np.float64),
            first_child=child_count.cumsum() - child_count + 1,
            child_count=child_count,
            map_start=_map_starts(_lengths(field, categories)),
            branch_of=np.array(self.branch_of, np.int64),
            counts=np.array(self.counts, np.float64).T.copy(),
            moments=np.array(self.moments, np.float64).reshape(-1, len(field)).T.copy(),
            origin=np.cumsum(field != LEAF) - 1,
        )
        return TreeMember(tree, self.surrogates.surrogates(categories) if self.surrogates else None)

    def check(self, categories: Integers, classes: int) -> None:
        """A numeric target has no `classes`."""
        parts = (self.field, self.threshold, self.child_count, *self.counts, *self.moments)
        shape = len(self.counts), len(self.moments)
        if (
            len(set(map(len, parts))) != 1
            or not self.field
            or shape != ((classes, 0) if classes else (1, 2))
        ):
            raise ValueError("the arrays differ in length")
        if max(self.field) >= len(categories):
            raise ValueError("a split is on no field")
        if self.surrogates:
            self.surrogates.check(categories, len(self.field) - self.field.count(LEAF))
        tree = self.member(categories).tree
        splits, mapped = tree.field != LEAF, tree.map_start != ORDERED
        if (
            np.where(mapped, tree.child_count < 2, tree.child_count != 2 * splits).any()
            or tree.child_count.sum() != tree.size - 1
            or (tree.first_child <= np.arange(tree.size))[splits].any()
        ):
            raise ValueError("the nodes do not form a tree")
        limits = np.repeat(tree.child_count[mapped], categories[tree.field[mapped]])
        if len(limits) != len(tree.branch_of) or (tree.branch_of >= limits).any():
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
