"""A whole model's score as terms: its members combined, then its priors and costs."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..algorithms.committee import Member, TreeMember
from ..algorithms.rules.paths import paths
from ..algorithms.trees.tree import LEAF
from ..core.model import ModelField
from ..models.auto_model import AutoModel
from ..models.base import BuiltInModel
from ..models.bayes_model import BayesModel
from ..models.ensemble_model import EnsembleModel
from ..models.rules_model import RulesModel
from ..models.tree_model import TreeModel
from .members import (
    Belief,
    Inputs,
    bayes_belief,
    holding,
    likeliest,
    normalised,
    rules_belief,
    tree_belief,
)
from .reading import Input
from .terms import (
    Compare,
    Score,
    Term,
    Test,
    named,
    product,
    ratio,
    total,
    where,
)

#: A plug-in's subclass may score otherwise, so these are matched exactly.
EXPORTABLE = (TreeModel, RulesModel, BayesModel, EnsembleModel, AutoModel)

Read = Callable[[ModelField], Input]


class Leaf(NamedTuple):
    """The result of a record that has every value that the path tests."""

    test: Test
    score: Score


def inputs_of(model: BuiltInModel, read: Read) -> Inputs:
    return cache(lambda field: read(model.inputs[field]))


def leaves_of(model: TreeModel, read: Read) -> Iterator[Leaf]:
    member, inputs = model.member(), inputs_of(model, read)
    outcomes = model.decided(member.at_nodes())
    for node, path in paths(member.tree, model.categories):
        if member.tree.field[node] == LEAF:
            chances = (
                () if outcomes.probabilities is None else outcomes.probabilities[node].tolist()
            )
            yield Leaf(holding(path, inputs), Score(outcomes.predicted.item(node), chances))


def score_of(model: BuiltInModel, read: Read) -> Score:
    inputs = inputs_of(model, read)
    if isinstance(model, BayesModel):
        belief = bayes_belief(model, inputs)
    elif isinstance(model, EnsembleModel):
        belief = _combined(model, inputs)
    elif isinstance(model, AutoModel):
        each = [score_of(member, read).probabilities for member in model.members]
        belief = Belief(normalised([total(column) for column in zip(*each, strict=True)]))
    else:
        assert isinstance(model, TreeModel | RulesModel)
        belief = _belief(model, model.member(), inputs)
    return _decided(model, belief)


def _belief(model: BuiltInModel, member: Member, inputs: Inputs) -> Belief:
    if isinstance(member, TreeMember):
        return tree_belief(member, model.categories, inputs)
    return rules_belief(member, inputs)


def _combined(model: EnsembleModel, inputs: Inputs) -> Belief:
    """As `committee.combine`."""
    sums: Sequence[Term] = [0.0] * max(len(model.classes), 1)
    for member in model.members():
        belief = _belief(model, member, inputs)
        said = belief.outcomes
        if model.combining in ("vote", "confidence_vote"):
            winner = likeliest(said)
            votes = [1.0] * len(said) if model.combining == "vote" else belief.probabilities(said)
            said = [where(Compare(winner, "=", label), vote) for label, vote in enumerate(votes)]
        sums = [named(total(pair), "committee") for pair in zip(sums, said, strict=True)]
    if model.combining == "mean":
        return Belief([named(ratio(own, len(model.parts)), "mean") for own in sums])
    return Belief(sums if model.combining == "sum" else normalised(sums))


def _decided(model: BuiltInModel, belief: Belief) -> Score:
    """As `BuiltInModel.decided`."""
    frequencies, stored = belief.outcomes, model.decision
    if model.signature.predicts_numbers:
        return Score(frequencies[0])

    def scaled(shares: Sequence[Term], factors: Sequence[float] | None) -> Sequence[Term]:
        return normalised([*map(product, shares, factors)]) if factors else shares

    if stored.emphasis:
        frequencies = normalised([*map(ratio, frequencies, stored.emphasis)])
    probabilities = belief.probabilities(scaled(frequencies, stored.scale))
    gains = (-stored.decision().losses(len(frequencies))).tolist()
    scores = [total(map(product, frequencies, row)) for row in gains] or frequencies
    return Score(likeliest(scores), scaled(probabilities, stored.correction))
