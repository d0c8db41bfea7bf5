"""Dropping the rules that do not pay for themselves.

A rule's price is the bits that state it, in errors. Rules are taken out, least confident first,
and put back, until no single change lowers the training errors plus the prices.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..compiled import inlined, kernel
from ..dataset import TOLERANCE, Dataset, Floats, Integers, Mask, Progress
from ..decisions import likeliest
from .ruleset import Rule, RuleSet, by_confidence

#: Fields overlap in what they tell, so a rule is worth far fewer bits than its plain code takes.
_REDUNDANCY = 0.23
_MOST_ROUNDS = 10
#: Votes are whole numbers, so that taking a rule out undoes putting it in exactly.
_VOTE = 1 << 20


class _Tally(NamedTuple):
    labels: Integers
    weights: Floats
    votes: Integers
    """Shape (rows, classes)."""
    winner: Integers
    """For each row, or -1 if no rule covers it."""


def select_rules(
    candidates: Sequence[tuple[Rule, Integers]], data: Dataset, progress: Progress
) -> RuleSet:
    """`candidates` come with the rows that each covers."""
    covers = dict(candidates)
    rules = by_confidence(list(covers))
    rows = np.concatenate([np.empty(0, np.int32), *(covers[rule] for rule in rules)])
    starts = np.cumsum([0, *(len(covers[rule]) for rule in rules)])
    labels = np.array([rule.label for rule in rules], np.int64)
    votes = np.array([round(rule.confidence * _VOTE) for rule in rules], np.int64)
    tally = _Tally(
        data.labels,
        data.weights,
        np.zeros((data.rows, data.classes), np.int64),
        np.full(data.rows, -1),
    )
    kept = np.zeros(len(rules), np.bool_)
    _toggle_all(starts, rows, labels, votes, np.full(len(rules), -np.inf), 0, tally, kept)
    default = int(likeliest(default_frequencies(data, tally.winner < 0)[np.newaxis])[0])
    wrong = data.weights[np.where(tally.winner < 0, default, tally.winner) != data.labels].sum()
    prices = _prices(rules, data, wrong)
    for done in range(_MOST_ROUNDS):
        progress(done / _MOST_ROUNDS)
        has_changed = _toggle_all(starts, rows, labels, votes, prices, default, tally, kept)
        default = int(likeliest(default_frequencies(data, tally.winner < 0)[np.newaxis])[0])
        if not has_changed:
            break
    chosen = tuple(rule for rule, keep in zip(rules, kept, strict=True) if keep)
    return RuleSet(chosen, default_frequencies(data, tally.winner < 0))


def default_frequencies(data: Dataset, is_uncovered: Mask) -> Floats:
    """Of the rows that no rule covers, with two more that are like the whole."""
    overall = data.class_weights()
    counts = data.weighted(is_uncovered).class_weights() + 2 * overall / overall.sum()
    return counts / counts.sum()


def _prices(rules: Sequence[Rule], data: Dataset, wrong: float) -> Floats:
    weight = data.weights.sum()
    error_rate = min((wrong + 1) / (weight + 2), 0.45)
    bits_of_an_error = math.log2((1 - error_rate) / error_rate * max(data.classes - 1, 1))
    field_bits = math.log2(max(data.fields, 2))
    value_bits = np.log2(np.where(data.categories > 0, data.categories, min(weight + 1, 64)))
    bits = [
        sum(field_bits + value_bits[condition.field] for condition in rule.conditions)
        - math.log2(math.factorial(len(rule.conditions)))
        for rule in rules
    ]
    return _REDUNDANCY * np.maximum(bits, 1.0) / max(bits_of_an_error, 1.0)


@inlined
def _winner_with(tally: _Tally, row: int, label: int, change: int) -> int:
    """The row's winning class if `label` had `change` more votes."""
    winner, own = tally.winner[row], tally.votes[row, label] + change
    if change < 0 and winner != label:
        return winner
    if change > 0:
        most = tally.votes[row, winner] if winner >= 0 else 0
        return label if own > most or (own == most and label < winner) else winner
    winner, most = -1, 0
    for other in range(tally.votes.shape[1]):
        votes = own if other == label else tally.votes[row, other]
        if votes > most:
            winner, most = other, votes
    return winner


@kernel
def _toggle_all(
    starts: Integers,
    rows: Integers,
    labels: Integers,
    votes: Integers,
    prices: Floats,
    default: int,
    tally: _Tally,
    kept: Mask,
) -> bool:
    has_changed = False
    for rule in range(len(labels) - 1, -1, -1):
        sign, label = -1 if kept[rule] else 1, labels[rule]
        change, covered = sign * prices[rule], rows[starts[rule] : starts[rule + 1]]
        for row in covered:
            before, after = tally.winner[row], _winner_with(tally, row, label, sign * votes[rule])
            was_right = (before if before >= 0 else default) == tally.labels[row]
            is_right = (after if after >= 0 else default) == tally.labels[row]
            change += tally.weights[row] * (int(was_right) - int(is_right))
        if change < -TOLERANCE:
            has_changed, kept[rule] = True, not kept[rule]
            for row in covered:
                tally.winner[row] = _winner_with(tally, row, label, sign * votes[rule])
                tally.votes[row, label] += sign * votes[rule]
    return has_changed
