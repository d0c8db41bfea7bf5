"""Dropping the conditions that a rule does not need.

Only rows that fail at most one condition bear on that. A word of 64 rows is passed over unread if
its least and greatest values show that all its rows fail two, as is mostly so if they are alike.
"""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..compiled import inlined, kernel, routine, signed, unsigned
from ..dataset import TOLERANCE, Dataset, Floats, Integers, Mask
from .coverage import Cover, bits_set, lowest_bit, packed, rows_of_word, word_of, words_for
from .paths import slot_of
from .ruleset import Condition, Conditions, Rule, flat_conditions


class Zones(NamedTuple):
    """The rows, and what is known of each word of them."""

    values: Floats
    weights: Floats
    is_plain: bool
    """Every weight is 1."""
    of_class: Integers
    """Shape (classes, words): the rows of each."""
    extremes: Floats
    """Shape (2, fields, words): the least and the greatest value."""
    is_mixed: Integers
    """For each field, one bit for each word that has several of its categories."""

    @classmethod
    def of(cls, data: Dataset) -> "Zones":
        starts = np.arange(0, data.rows, 64)
        extremes = np.array([own.reduceat(data.values, starts, 1) for own in (np.fmin, np.fmax)])
        return cls(
            data.values,
            data.weights,
            bool((data.weights == 1).all()),
            packed(data.labels == np.arange(data.classes)[:, np.newaxis]),
            extremes,
            packed((extremes[0] < extremes[1]) & (data.categories > 0)[:, np.newaxis]),
        )


class _Space(NamedTuple):
    """By slot, because neighbouring paths share most of their conditions."""

    summarised: Integers
    """The condition that `summaries` is of."""
    summaries: Integers
    """One bit for each word of which a row may meet it."""
    marked: Integers
    """For each word, the condition that `bits` is of."""
    bits: Integers
    members: Integers
    """Of the rule in hand: the place of each condition that it still has, its number and slot."""
    gained: Floats
    """For each of those: the weight, and the correct weight, that dropping it would add."""


class _Found(NamedTuple):
    kept: Mask
    """For each condition of each rule."""
    amounts: Floats
    """For each rule, the weight that it covers and the correct weight."""
    starts: Integers
    """Of each rule's part of `covers`."""
    covers: Cover


def generalised(
    rules: Sequence[tuple[tuple[Condition, ...], int]], categories: Integers, zones: Zones
) -> list[tuple[Rule, Cover]]:
    """`rules` are conditions and a class. Each keeps one condition at least."""
    paths, labels = zip(*rules, strict=True)
    conditions, starts, members = flat_conditions(paths, categories)
    used, slots = np.unique(slot_of(conditions), return_inverse=True)
    count, words = len(used), words_for(len(zones.weights))
    space = _Space(
        np.full(count, -1),
        np.empty((count, words_for(words)), np.int64),
        np.full((words, count), -1, np.int32),
        np.empty((words, count), np.int64),
        np.empty((count, 3), np.int64),
        np.empty((count, 2)),
    )
    found = _Found(
        np.zeros(len(members), np.bool_),
        np.empty((len(rules), 2)),
        np.zeros(len(rules) + 1, np.int64),
        Cover(np.empty(len(rules) * words, np.int32), np.empty(len(rules) * words, np.int64)),
    )
    _generalise(conditions, slots, starts, members, np.array(labels), zones, space, found)
    places, bits = (own[: found.starts[-1]].copy() for own in found.covers)
    kept, ends = iter(found.kept.tolist()), itertools.pairwise(found.starts.tolist())
    return [
        (Rule(tuple(itertools.compress(path, kept)), label, *own), Cover(places[a:b], bits[a:b]))
        for (path, label), own, (a, b) in zip(rules, found.amounts.tolist(), ends, strict=True)
    ]


@kernel
def _generalise(
    conditions: Conditions,
    slots: Integers,
    starts: Integers,
    members: Integers,
    labels: Integers,
    zones: Zones,
    space: _Space,
    found: _Found,
) -> None:
    """Drop the least useful condition for as long as the estimated accuracy does not fall."""
    for rule in range(len(labels)):
        count, own = starts[rule + 1] - starts[rule], space.members
        for place in range(count):
            member = members[starts[rule] + place]
            own[place, 0], own[place, 1], own[place, 2] = (
                starts[rule] + place,
                member,
                slots[member],
            )
            _summarise(conditions, member, slots[member], zones, space)
        while True:
            _weigh_rows(conditions, count, zones.of_class[labels[rule]], zones, space, found, rule)
            weakest = _weakest(space.gained[:count], found.amounts[rule, 0], found.amounts[rule, 1])
            if weakest < 0 or count == 1:
                break
            count -= 1
            for place in range(weakest, count):
                for column in range(3):
                    own[place, column] = own[place + 1, column]
        for place in range(count):
            found.kept[own[place, 0]] = True


@routine
def _weakest(gained: Floats, covered: float, correct: float) -> int:
    weakest, best = -1, (correct + 1) / (covered + 2) - TOLERANCE
    for place in range(len(gained) - 1, -1, -1):
        accuracy = (correct + gained[place, 1] + 1) / (covered + gained[place, 0] + 2)
        if accuracy > best + (TOLERANCE if weakest >= 0 else 0.0):
            weakest, best = place, accuracy
    return weakest


@inlined
def _summarise(conditions: Conditions, member: int, slot: int, zones: Zones, space: _Space) -> None:
    if space.summarised[slot] != member:
        space.summarised[slot], is_mixed = member, zones.is_mixed[conditions.field[member]]
        best = zones.extremes[int(conditions.low[member] > -np.inf)]
        for place in range(len(is_mixed)):
            space.summaries[slot, place] = (
                word_of(conditions, member, best, place) | is_mixed[place]
            )


@inlined
def _narrowed(meets_all: int, fails_one: int, meets: int) -> tuple[int, int]:
    return meets_all & meets, (fails_one & meets) | (meets_all & ~meets)


@inlined
def _add_weights(word: int, place: int, is_right: Integers, zones: Zones, sums: Floats) -> None:
    if zones.is_plain:
        sums[0] += bits_set(word)
        sums[1] += bits_set(word & is_right[place])
        return
    weight = correct = 0.0
    while word:
        bit, word = lowest_bit(word), word & (word - 1)
        weight += zones.weights[(place << 6) + bit]
        correct += zones.weights[(place << 6) + bit] * ((is_right[place] >> bit) & 1)
    sums[0] += weight
    sums[1] += correct


@inlined
def _weigh_rows(
    conditions: Conditions,
    count: int,
    is_right: Integers,
    zones: Zones,
    space: _Space,
    found: _Found,
    rule: int,
) -> None:
    """Set the rule's amounts and cover, and what dropping each of its conditions would gain."""
    own, end = space.members, found.starts[rule]
    found.amounts[rule, 0] = found.amounts[rule, 1] = 0.0
    for member in range(count):
        space.gained[member, 0] = space.gained[member, 1] = 0.0
    for zone in range(space.summaries.shape[1]):
        meets_all, fails_one = rows_of_word(zone, len(is_right)), signed(0)
        for member in range(count):
            meets = space.summaries[own[member, 2], zone]
            meets_all, fails_one = _narrowed(meets_all, fails_one, meets)
        waiting = meets_all | fails_one
        while waiting:
            place, waiting = (zone << 6) + lowest_bit(waiting), waiting & (waiting - 1)
            marked, bits = space.marked[place], space.bits[place]
            meets_all, fails_one = rows_of_word(place, len(zones.weights)), signed(0)
            for member in range(count):
                condition, slot = own[member, 1], unsigned(own[member, 2])
                if marked[slot] != condition:
                    marked[slot] = condition
                    bits[slot] = word_of(conditions, condition, zones.values, place)
                meets_all, fails_one = _narrowed(meets_all, fails_one, bits[slot])
            if meets_all:
                found.covers.places[end], found.covers.words[end] = place, meets_all
                end += 1
                _add_weights(meets_all, place, is_right, zones, found.amounts[rule])
            for member in range(count if fails_one else 0):
                failing = fails_one & ~bits[unsigned(own[member, 2])]
                _add_weights(failing, place, is_right, zones, space.gained[member])
    found.starts[rule + 1] = end
