"""From a tree to a simplified rule set (after Quinlan 1993)."""

from typing import NamedTuple

import numpy as np

from ..compiled import kernel, routine
from ..dataset import TOLERANCE, Dataset, Floats, Integers, Mask, Progress, portion
from ..decisions import likeliest
from ..threads import spread
from ..trees.tree import Tree
from .coverage import lowest_bit, mark_rows, rows_of_word, words_for
from .paths import paths, slot_of
from .ruleset import Condition, Conditions, Rule, RuleSet, flat_conditions
from .selection import select_rules

#: Rules simplified between two reports of progress.
_BATCH = 128


class _Space(NamedTuple):
    marked: Integers
    """For each slot, the condition whose rows are in `bits`. Neighbouring paths share most."""
    bits: Integers
    meeting: Integers
    """The rows that meet all the conditions, and those that fail just one."""
    gained: Floats
    """For each condition: the weight, and the correct weight, that dropping it would add."""
    rows: Integers


def rules_from_tree(tree: Tree, data: Dataset, progress: Progress) -> RuleSet:
    """A rule for each path, made as general as its estimated accuracy allows, then a selection.

    Paths to inner nodes count too. They give broad rules for the rows that no leaf's rule covers.
    """
    if not data.weights.all():
        data = data.take(np.flatnonzero(data.weights))
    is_used = tree.weights() > 0
    ends = [(node, path) for node, path in paths(tree, data.categories) if is_used[node] and path]
    predicted = likeliest(tree.counts)

    def simplify(start: int) -> list[tuple[Rule, Integers]]:
        progress(0.8 * start / len(ends))
        batch = ends[start : start + _BATCH]
        return _simplified(
            [path for _, path in batch], predicted[[node for node, _ in batch]], data
        )

    batches = spread(simplify, range(0, len(ends), _BATCH), len(ends) * data.rows // 8)
    distinct = {
        (frozenset(rule.conditions), rule.label): (rule, rows)
        for batch in batches
        for rule, rows in batch
        if rule.conditions
    }
    return select_rules(list(distinct.values()), data, portion(progress, 0.8, 1))


def _simplified(
    rules: list[tuple[Condition, ...]], labels: Integers, data: Dataset
) -> list[tuple[Rule, Integers]]:
    """Each with the rows that it covers."""
    conditions, starts, members = flat_conditions(rules, data.categories)
    used, slots = np.unique([slot_of(c) for rule in rules for c in rule], return_inverse=True)
    words = words_for(data.rows)
    space = _Space(
        np.full(len(used), -1),
        np.empty((len(used), words), np.int64),
        np.empty((2, words), np.int64),
        np.empty((len(used), 2)),
        np.empty(data.rows, np.int32),
    )
    simplified = []
    for number, (path, label) in enumerate(zip(rules, labels.tolist(), strict=True)):
        own, kept = slice(starts[number], starts[number + 1]), np.ones(len(path), np.bool_)
        count, covered, correct = _generalise(
            conditions,
            members[own],
            slots[own],
            label,
            data.values,
            data.labels,
            data.weights,
            space,
            kept,
        )
        remaining = tuple(condition for condition, keep in zip(path, kept, strict=True) if keep)
        simplified.append((Rule(remaining, label, covered, correct), space.rows[:count].copy()))
    return simplified


@kernel
def _generalise(
    conditions: Conditions,
    members: Integers,
    slots: Integers,
    label: int,
    values: Floats,
    labels: Integers,
    weights: Floats,
    space: _Space,
    kept: Mask,
) -> tuple[int, float, float]:
    """Drop the least useful condition for as long as the estimated accuracy does not fall."""
    for place in range(len(members)):
        if space.marked[slots[place]] != members[place]:
            space.marked[slots[place]] = members[place]
            mark_rows(conditions, members[place], values, space.bits[slots[place]])
    remaining = len(members)
    while True:
        _sort_rows(slots, kept, len(labels), space)
        count, covered, correct = _weigh_rows(slots, kept, label, labels, weights, space)
        weakest, best = -1, (correct + 1) / (covered + 2) - TOLERANCE
        for place in range(len(members) - 1, -1, -1):
            accuracy = (correct + space.gained[place, 1] + 1) / (
                covered + space.gained[place, 0] + 2
            )
            if kept[place] and accuracy > best + (TOLERANCE if weakest >= 0 else 0.0):
                weakest, best = place, accuracy
        if weakest < 0 or remaining == 1:
            return count, covered, correct
        kept[weakest] = False
        remaining -= 1


@routine
def _sort_rows(slots: Integers, kept: Mask, rows: int, space: _Space) -> None:
    meets_all, fails_one = space.meeting[0], space.meeting[1]
    for word in range(len(meets_all)):
        meets_all[word], fails_one[word] = rows_of_word(word, rows), 0
    for place in range(len(slots)):
        if kept[place]:
            meets = space.bits[slots[place]]
            for word in range(len(meets_all)):
                fails_one[word] = (fails_one[word] & meets[word]) | (meets_all[word] & ~meets[word])
                meets_all[word] &= meets[word]


@routine
def _weigh_rows(
    slots: Integers, kept: Mask, label: int, labels: Integers, weights: Floats, space: _Space
) -> tuple[int, float, float]:
    count, covered, correct = 0, 0.0, 0.0
    for place in range(len(slots)):
        space.gained[place, 0] = space.gained[place, 1] = 0.0
    for word in range(space.meeting.shape[1]):
        bits, near = space.meeting[0, word], space.meeting[1, word]
        while bits:
            row = (word << 6) + lowest_bit(bits)
            bits &= bits - 1
            space.rows[count] = row
            count += 1
            covered += weights[row]
            correct += weights[row] * (labels[row] == label)
        for place in range(len(slots) if near else 0):
            bits = near & ~space.bits[slots[place], word] if kept[place] else 0
            while bits:
                row = (word << 6) + lowest_bit(bits)
                bits &= bits - 1
                space.gained[place, 0] += weights[row]
                space.gained[place, 1] += weights[row] * (labels[row] == label)
    return count, covered, correct
