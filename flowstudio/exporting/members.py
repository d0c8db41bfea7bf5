"""What one tree, rule set or naive Bayes model makes of a record, as terms.

Each function restates the scorer of that name in `algorithms`.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ..algorithms.committee import RuleMember, TreeMember
from ..algorithms.dataset import TOLERANCE, Integers
from ..algorithms.rules.paths import branch_conditions
from ..algorithms.rules.ruleset import Condition
from ..algorithms.trees.tree import LEAF, ORDERED, UNMET, Surrogates
from ..models.bayes_model import BayesModel
from .reading import Input
from .terms import (
    All,
    Apply,
    Case,
    Compare,
    First,
    Lookup,
    Missing,
    Named,
    Term,
    Test,
    chosen,
    minus,
    named,
    product,
    ratio,
    running_totals,
    total,
    where,
)

#: An input by its number. It is worked out where it is first asked for.
Inputs = Callable[[int], Input]

_FARTHEST = 1e50
#: PostgreSQL takes an underflow for an error. A chance below this is 0 to any user.
_LEAST_LOGARITHM = -500.0


class Belief(NamedTuple):
    """As `Opinion`, for one record."""

    outcomes: Sequence[Term]
    support: Term | None = None

    def probabilities(self, frequencies: Sequence[Term]) -> list[Term]:
        if self.support is None:
            return list(frequencies)
        below = named(total([self.support, len(frequencies)]), "smoothed")
        return [
            named(ratio(total([product(own, self.support), 1]), below), "laplace")
            for own in frequencies
        ]


def normalised(amounts: Sequence[Term]) -> list[Term]:
    amounts = [named(amount, "amount") for amount in amounts]
    whole = named(total(amounts), "whole")
    return [named(ratio(amount, whole), "share") for amount in amounts]


def likeliest(scores: Sequence[Term]) -> Term:
    if len(scores) == 1:
        return 0
    scores = [named(score, "score") for score in scores]
    best = Named(Apply("max", scores), "best")
    near = Named(minus(best, product(TOLERANCE, Apply("abs", [best]))), "near")
    return Named(First([Compare(score, ">=", near) for score in scores[:-1]]), "winner")


def holding(conditions: Sequence[Condition], inputs: Inputs) -> Test:
    return All([inputs(condition.field).test(condition) for condition in conditions])


def tree_belief(member: TreeMember, categories: Integers, inputs: Inputs) -> Belief:
    """Each node has a weight: the part of the record that reaches it."""
    outcomes, support, _, _ = member.at_nodes()
    values = outcomes if support is None else np.column_stack([outcomes, support])
    tree, shares = member.tree, member.tree.shares().tolist()

    def leaves() -> Iterator[list[Term]]:
        waiting: list[tuple[int, Term]] = [(0, 1.0)]
        while waiting:
            node, weight = waiting.pop()
            weight = named(weight, "weight")
            if tree.field[node] == LEAF:
                yield [product(weight, value) for value in values[node].tolist()]
                continue
            is_gap, tests = _split(member, node, categories, inputs)
            for child, test in reversed(list(zip(tree.children(node), tests, strict=True))):
                divided = [(is_gap, product(weight, shares[child]))] if is_gap else []
                waiting.append((child, Case([*divided, (test, weight)], 0.0)))

    sums = running_totals([0.0] * values.shape[1], leaves(), "sum")
    return Belief(sums) if support is None else Belief(sums[:-1], sums[-1])


def _split(
    member: TreeMember, node: int, categories: Integers, inputs: Inputs
) -> tuple[Test | None, list[Test]]:
    """Where a record is divided among the branches, if anywhere; and where it takes each."""
    tree, source = member.tree, inputs(int(member.tree.field[node]))
    tests = [source.test(condition) for condition in branch_conditions(tree, node, categories)]
    if member.surrogates:
        origin = int(tree.origin[node])
        whens = [*zip(tests, (0, 1), strict=True)]
        whens += _stand_ins(member.surrogates, origin, categories, inputs)
        branch = Named(Case(whens, int(member.surrogates.fallback[origin])), "branch")
        return None, [Compare(branch, "=", 0), Compare(branch, "=", 1)]
    if not source.keys:
        return Missing(source.value), tests
    if (start := tree.map_start[node]) == ORDERED:
        branches = (np.arange(len(source.keys)) > tree.threshold[node]).astype(int)
    else:
        branches = tree.branch_of[start : start + len(source.keys)]
    by_code = [None if own == UNMET else own for own in branches.tolist()]
    branch = Named(source.lookup(by_code, UNMET), "branch")
    return Compare(branch, "=", UNMET), [Compare(branch, "=", own) for own in range(len(tests))]


def _stand_ins(
    found: Surrogates, origin: int, categories: Integers, inputs: Inputs
) -> Iterator[tuple[Test, int]]:
    for place, field in enumerate(found.field[origin].tolist()):
        if field == LEAF:
            return
        if (start := found.map_start[origin, place]) == ORDERED:
            cut = float(found.threshold[origin, place])
            sides = [Condition(field, high=cut), Condition(field, low=cut)]
            sides = sides[::-1] if found.flipped[origin, place] else sides
        else:
            branches = found.branch_of[start : start + categories[field]]
            codes = (np.flatnonzero(branches == side).tolist() for side in (0, 1))
            sides = [Condition(field, categories=tuple(own)) for own in codes]
        yield from ((inputs(field).test(side), own) for own, side in enumerate(sides))


def rules_belief(member: RuleMember, inputs: Inputs) -> Belief:
    rules, default = member.rules
    tests = [holding(rule.conditions, inputs) for rule in rules]
    first = Named(First(tests), "rule")

    def cast(label: int, amounts: Sequence[float]) -> Term:
        own = [number for number, rule in enumerate(rules) if rule.label == label]
        if member.first_hit:
            return Lookup(first, {number: amounts[number] for number in own}, 0.0)
        return total(where(tests[number], amounts[number]) for number in own)

    classes, confidences = range(len(default)), [rule.confidence for rule in rules]
    votes = [named(cast(label, confidences), "votes") for label in classes]
    fired = [named(cast(label, [1.0] * len(rules)), "fired") for label in classes]
    winner = likeliest(votes)
    won = Named(chosen(votes, winner), "won")
    doubt = Named(ratio(minus(chosen(fired, winner), won), max(len(classes) - 1, 1)), "doubt")
    most = Named(product(won, 1 - 1e-6), "most")

    def amount(label: int) -> Term:
        own = total([votes[label], doubt])
        whens: list[tuple[Test, Term]] = [
            (Compare(won, "=", 0), float(default[label])),
            (Compare(winner, "=", label), won),
            (Compare(own, "<=", most), own),
        ]
        return Case(whens, most)

    return Belief(normalised([amount(label) for label in classes]))


def bayes_belief(model: BayesModel, inputs: Inputs) -> Belief:
    factors = model.factors()

    def logarithms(field: int) -> list[Term]:
        source = inputs(field)
        table = factors.table[factors.starts[field] : factors.starts[field + 1]].T.tolist()
        if source.keys:
            return [source.lookup(column, 0.0) for column in table]
        return [_log_density(source, *column) for column in table]

    rows = map(logarithms, range(len(model.inputs)))
    logs = running_totals(factors.log_prior.tolist(), rows, "log")
    best = Named(Apply("max", logs), "best")
    behind = [minus(own, best) for own in logs]
    chances = [where(Compare(own, ">", _LEAST_LOGARITHM), Apply("exp", [own])) for own in behind]
    return Belief(normalised(chances))


def _log_density(source: Input, mean: float, precision: float, peak: float) -> Term:
    offset = minus(source.value, mean)
    distance = product(offset, precision)
    whens: list[tuple[Test, Term]] = [
        (Missing(source.value), 0.0),
        (Compare(Apply("abs", [offset]), ">", _FARTHEST / precision), -math.pow(_FARTHEST, 2) / 2),
    ]
    return Case(whens, minus(peak, ratio(Apply("*", [distance, distance]), 2)))
