"""Dropping the rules that do not pay for themselves.

A rule's price is the bits that state it, in errors. Rules are taken out, least confident first,
and put back, until no single change lowers the training errors plus the prices.
"""

import itertools
import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..compiled import inlined, kernel, signed
from ..dataset import TOLERANCE, Dataset, Floats, Integers, Mask
from ..decisions import likeliest
from ..progress import Progress
from .coverage import Cover, lowest_bit, words_for
from .ruleset import Rule, RuleSet, confidence_order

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
    wins: Integers
    """Shape (classes, words): the rows whose winner is each."""
    changed: Integers
    """For each word of rows, the turn in which their votes last changed."""


class _Candidates(NamedTuple):
    starts: Integers
    """Of each one's part of `covers`."""
    covers: Cover
    labels: Integers
    votes: Integers
    kept: Mask
    judged: Integers
    """The turn in which each was last tried."""


def select_rules(
    candidates: Sequence[tuple[Rule, Cover]], data: Dataset, progress: Progress
) -> RuleSet:
    ordered = sorted(candidates, key=lambda pair: confidence_order(pair[0]))
    rules, covers = [rule for rule, _ in ordered], [cover for _, cover in ordered]
    nothing = Cover(np.empty(0, np.int32), np.empty(0, np.int64))
    flat = _Candidates(
        np.cumsum([0, *(len(cover.places) for cover in covers)]),
        Cover._make(np.concatenate(parts) for parts in zip(nothing, *covers, strict=True)),
        np.array([rule.label for rule in rules], np.int64),
        np.array([round(rule.confidence * _VOTE) for rule in rules], np.int64),
        np.zeros(len(rules), np.bool_),
        np.zeros(len(rules), np.int64),
    )
    tally = _Tally(
        data.labels,
        data.weights,
        np.zeros((data.rows, data.classes), np.int64),
        np.full(data.rows, -1, np.int16),
        np.zeros((data.classes, words_for(data.rows)), np.int64),
        np.zeros(words_for(data.rows), np.int64),
    )
    _toggle_all(flat, np.full(len(rules), -np.inf), 0, tally, 0)
    frequencies, default = default_frequencies(data, tally.winner < 0), -1
    said = np.where(tally.winner < 0, likeliest(frequencies[np.newaxis]), tally.winner)
    prices = _prices(rules, data, data.weights[said != data.labels].sum())
    for done in range(_MOST_ROUNDS):
        progress(done / _MOST_ROUNDS)
        default, earlier = int(likeliest(frequencies[np.newaxis])[0]), default
        flat.judged[:] *= default == earlier
        if not _toggle_all(flat, prices, default, tally, (done + 1) * len(rules)):
            break
        frequencies = default_frequencies(data, tally.winner < 0)
    return RuleSet(tuple(itertools.compress(rules, flat.kept)), frequencies)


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
    condition_bits = (field_bits + value_bits).tolist()
    bits = [
        sum(condition_bits[condition.field] for condition in rule.conditions)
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


@inlined
def _set_winner(tally: _Tally, row: int, winner: int) -> None:
    if winner != tally.winner[row]:
        for label in (signed(tally.winner[row]), winner):
            if label >= 0:
                tally.wins[label, row >> 6] ^= 1 << (row & 63)
        tally.winner[row] = winner


@kernel
def _toggle_all(rules: _Candidates, prices: Floats, default: int, tally: _Tally, turn: int) -> bool:
    """One whose rows have the votes that they had at its last try would get the same answer."""
    has_changed = False
    for rule in range(len(prices) - 1, -1, -1):
        own, turn = range(rules.starts[rule], rules.starts[rule + 1]), turn + 1
        is_settled = rules.judged[rule] > 0
        for part in own:
            is_settled &= tally.changed[rules.covers.places[part]] <= rules.judged[rule]
        if is_settled:
            continue
        rules.judged[rule], sign = turn, -1 if rules.kept[rule] else 1
        label, votes, change = rules.labels[rule], sign * rules.votes[rule], sign * prices[rule]
        for part in own if change > -np.inf else range(0):
            # Only a row that the class wins can be lost, and only one that it does not can be won.
            first, wins = (
                rules.covers.places[part] << 6,
                tally.wins[label, rules.covers.places[part]],
            )
            word = rules.covers.words[part] & (wins if sign < 0 else ~wins)
            while word:
                row, word = first + lowest_bit(word), word & (word - 1)
                before, after = tally.winner[row], _winner_with(tally, row, label, votes)
                if before != after:
                    was_right = (before if before >= 0 else default) == tally.labels[row]
                    is_right = (after if after >= 0 else default) == tally.labels[row]
                    change += tally.weights[row] * (int(was_right) - int(is_right))
        if change < -TOLERANCE:
            has_changed, rules.kept[rule] = True, not rules.kept[rule]
            for part in own:
                first, word = rules.covers.places[part] << 6, rules.covers.words[part]
                tally.changed[first >> 6] = turn
                while word:
                    row, word = first + lowest_bit(word), word & (word - 1)
                    _set_winner(tally, row, _winner_with(tally, row, label, votes))
                    tally.votes[row, label] += votes
    return has_changed
