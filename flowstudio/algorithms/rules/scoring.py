"""Scoring with a rule set: by a vote weighted by confidence, or by the first rule that fires."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..compiled import kernel
from ..dataset import Floats, Integers
from ..decisions import likeliest, normalised
from ..threads import in_blocks
from .coverage import lowest_bit, rows_of_word, word_of, words_for
from .ruleset import Conditions, RuleSet, flat_conditions

NO_RULE = -1


class Votes(NamedTuple):
    """Shape (rows, classes)."""

    confidence: Floats
    fired: Floats
    first: Integers
    """The most confident rule that fired for the class."""

    @classmethod
    def none(cls, rows: int, classes: int) -> "Votes":
        shape = rows, classes
        return cls(np.zeros(shape), np.zeros(shape), np.full(shape, NO_RULE))


def score_rules(
    rules: RuleSet,
    categories: Integers,
    columns: Sequence[Floats] | Floats,
    rows: int,
    *,
    first_hit: bool,
) -> tuple[Floats, Integers]:
    """Each row's class probabilities, and the best rule behind the likeliest class."""
    classes = len(rules.default)
    flat = flat_conditions([rule.conditions for rule in rules.rules], categories)
    labels = np.array([rule.label for rule in rules.rules], np.int64)
    confidences = np.array([rule.confidence for rule in rules.rules], np.float64)
    probabilities, best = np.empty((rows, classes)), np.empty(rows, np.int64)

    def score_block(block: slice, values: Floats) -> None:
        size = values.shape[1]
        votes = Votes.none(size, classes)
        bits = np.empty((len(flat[0].field) + 2, words_for(size)), np.int64)
        _vote(*flat, labels, confidences, values, first_hit, bits, votes)
        probabilities[block], best[block] = _probabilities(votes, rules.default)

    in_blocks(score_block, columns, rows)
    return probabilities, best


def rules_fired(
    rules: RuleSet, categories: Integers, columns: Sequence[Floats] | Floats
) -> list[int]:
    """For one row. With a class for each rule, the vote shows which of them fired."""
    flat, count = (
        flat_conditions([rule.conditions for rule in rules.rules], categories),
        len(rules.rules),
    )
    votes = Votes.none(1, count)
    values, bits = (
        np.array(columns, np.float64).reshape(-1, 1),
        np.empty((len(flat[0].field) + 2, 1), np.int64),
    )
    _vote(*flat, np.arange(count), np.ones(count), values, False, bits, votes)
    return np.flatnonzero(votes.fired).tolist()


def _probabilities(votes: Votes, default: Floats) -> tuple[Floats, Integers]:
    """The votes' shares. The doubt of the winner's own rules goes evenly to the other classes."""
    rows, winner = np.arange(len(votes.fired)), likeliest(votes.confidence)
    won = votes.confidence[rows, winner]
    doubt = (votes.fired[rows, winner] - won) / max(len(default) - 1, 1)
    amounts = np.minimum(votes.confidence + doubt[:, np.newaxis], won[:, np.newaxis] * (1 - 1e-6))
    amounts[rows, winner] = won
    amounts[won == 0] = default
    return normalised(amounts), votes.first[rows, winner]


@kernel
def _vote(
    conditions: Conditions,
    starts: Integers,
    members: Integers,
    labels: Integers,
    confidences: Floats,
    values: Floats,
    first_hit: bool,
    bits: Integers,
    votes: Votes,
) -> None:
    for condition in range(len(conditions.field)):
        for place in range(bits.shape[1]):
            bits[condition, place] = word_of(conditions, condition, values, place)
    undecided, fired = bits[len(bits) - 2], bits[len(bits) - 1]
    for place in range(len(undecided)):
        undecided[place] = rows_of_word(place, len(votes.fired))
    for rule in range(len(labels)):
        for place in range(len(fired)):
            fired[place] = undecided[place]
        for member in range(starts[rule], starts[rule + 1]):
            meeting = bits[members[member]]
            for place in range(len(fired)):
                fired[place] &= meeting[place]
        for place in range(len(fired)):
            word = fired[place]
            if first_hit:
                undecided[place] &= ~word
            while word:
                row, label = (place << 6) + lowest_bit(word), labels[rule]
                word &= word - 1
                votes.confidence[row, label] += confidences[rule]
                votes.fired[row, label] += 1
                if votes.first[row, label] == NO_RULE:
                    votes.first[row, label] = rule
