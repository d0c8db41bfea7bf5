"""PRISM (Cendrowska 1987). Every field is categorical, and no value is missing."""

from typing import NamedTuple

import numpy as np

from ..compiled import inlined, kernel, routine, signed
from ..dataset import TOLERANCE, Dataset, Floats, Integers, Mask
from ..progress import Progress
from ..threads import spread_if_small
from .ruleset import Condition, Rule, RuleSet, confidence_order

#: The condition that was added, and the correct and the covered weight after it.
Step = tuple[Condition, float, float]

_MOST_KEPT = 4_000_000


class _Rows(NamedTuple):
    """The distinct rows. A test is the number of a (field, category) pair."""

    tests: Integers
    """Shape (rows, fields)."""
    amounts: Floats
    """Shape (rows, 2): the weight in the class being covered, and in all."""
    starts: Integers
    passing: Integers
    """The rows that pass each test, from its start."""
    fields: Integers
    """Of each test."""


class _State(NamedTuple):
    remains: Mask
    remaining: Floats
    """Shape (tests + 1, 2): the amounts of the rows that remain, by test and last in all."""
    after: Floats
    """Tables like `remaining`, each of the rows that pass one test. The last is scratch space."""
    slots: Integers
    """For each test, its place in `after` or -1; and last, how many places are taken."""
    covered: Integers
    steps: Floats
    """Shape (fields, 3): the test, the correct weight and the covered weight."""


def prism(data: Dataset, progress: Progress) -> tuple[RuleSet, list[tuple[int, list[Step]]]]:
    """The rules, and for each in the order of its making, its class and steps."""
    offsets = data.categories.cumsum() - data.categories
    tests = np.ascontiguousarray(data.values.T + offsets, np.int32)
    # Binned rows repeat a good deal, and the work grows with the square of their number.
    keys = np.column_stack([tests, np.zeros(data.rows, np.int32)])
    _, first, same = np.unique(keys.view(f"V{keys[0].nbytes}").ravel(), True, True)
    tests, count = tests[first], int(data.categories.sum())
    passing = np.argsort(tests.ravel(), kind="stable") // max(data.fields, 1)
    starts = np.append(0, np.bincount(tests.ravel(), minlength=count).cumsum())
    fields = np.repeat(np.arange(data.fields), data.categories)
    conditions = [
        Condition(f, categories=(test - int(offsets[f]),)) for test, f in enumerate(fields.tolist())
    ]

    def cover(label: int) -> list[tuple[int, list[Step]]]:
        weights = data.weights * (data.labels == label), data.weights
        amounts = np.column_stack([np.bincount(same, part, len(tests)) for part in weights]).astype(
            np.float64
        )
        by_test = [
            np.bincount(tests.ravel(), np.repeat(part, data.fields), count) for part in amounts.T
        ]
        remaining = np.vstack([np.column_stack(by_test), amounts.sum(axis=0)]).astype(np.float64)
        state = _State(
            np.ones(len(tests), np.bool_),
            remaining,
            np.zeros((min(count, _MOST_KEPT // remaining.size) + 1, *remaining.shape)),
            np.append(np.full(count, -1), 0),
            np.empty(len(tests) + 1, np.int64),
            np.empty((data.fields, 3)),
        )
        rows, total, made = _Rows(tests, amounts, starts, passing, fields), remaining[-1, 0], []
        slack = TOLERANCE * remaining[-1, 1]
        while remaining[-1, 0] > slack and (length := _next_rule(rows, state, slack)):
            progress((label + 1 - remaining[-1, 0] / total) / data.classes)
            steps = state.steps[:length].tolist()
            made.append(
                (label, [(conditions[int(test)], good, both) for test, good, both in steps])
            )
        return made

    made = [
        rule for rules in spread_if_small(cover, range(data.classes), tests.size) for rule in rules
    ]
    rules = [
        Rule(tuple(step[0] for step in steps), label, covered=steps[-1][2], correct=steps[-1][1])
        for label, steps in made
    ]
    overall = data.class_weights()
    return RuleSet(tuple(sorted(rules, key=confidence_order)), overall / overall.sum()), made


@inlined
def _add_row(rows: _Rows, row: int, sign: float, table: Floats) -> None:
    correct, weight = sign * rows.amounts[row, 0], sign * rows.amounts[row, 1]
    for test in rows.tests[row]:
        table[test, 0] += correct
        table[test, 1] += weight
    table[len(table) - 1, 0] += correct
    table[len(table) - 1, 1] += weight


@inlined
def _best_test(table: Floats, must_narrow: bool, slack: float) -> int:
    """The highest share of the class, then the larger cover, then the earlier. -1 if none."""
    best, best_share = -1, 0.0
    for test in range(len(table) - 1):
        correct, weight = table[test, 0], table[test, 1]
        if correct <= slack or (must_narrow and weight >= table[len(table) - 1, 1] - slack):
            continue
        share = correct / weight
        is_tied = share > best_share - TOLERANCE and best >= 0
        if share > best_share + TOLERANCE or (is_tied and weight > table[best, 1] + slack):
            best, best_share = test, share
    return best


@routine
def _cover(rows: _Rows, state: _State, first: int, second: int) -> int:
    """List the remaining rows that pass both tests. Returns their number."""
    if rows.starts[second + 1] - rows.starts[second] < rows.starts[first + 1] - rows.starts[first]:
        first, second = second, first
    count, field = 0, rows.fields[second]
    for row in rows.passing[rows.starts[first] : rows.starts[first + 1]]:
        state.covered[count] = row
        count += state.remains[row] & (rows.tests[row, field] == second)
    return count


@routine
def _tally(rows: _Rows, covered: Integers, table: Floats) -> None:
    for test in range(len(table)):
        table[test, 0] = table[test, 1] = 0.0
    for row in covered:
        _add_row(rows, row, 1.0, table)


@inlined
def _slot_after(rows: _Rows, state: _State, first: int) -> int:
    """Most rules begin with one of a few tests, and most of the work would be their next step."""
    slots, last = state.slots, len(state.slots) - 1
    is_new = slots[first] < 0
    if is_new and slots[last] < len(state.after) - 1:
        slots[first] = slots[last]
        slots[last] += 1
    if is_new:
        _tally(rows, state.covered[: _cover(rows, state, first, first)], state.after[slots[first]])
    return slots[first]


@kernel
def _next_rule(rows: _Rows, state: _State, slack: float) -> int:
    """Make one rule and remove the rows that it covers. Returns its number of conditions.

    A rule ends when it is pure, or when no condition narrows it, as on contradictory rows.
    """
    table, steps = state.remaining, state.steps
    test = first = _best_test(table, False, slack)
    count = length = signed(0)
    while test >= 0:
        steps[length, 0], steps[length, 1], steps[length, 2] = test, table[test, 0], table[test, 1]
        length += 1
        if length == 2:
            count = _cover(rows, state, first, test)
        elif length > 2:
            covered, count = state.covered[:count], 0
            for row in covered:
                state.covered[count] = row
                count += rows.tests[row, rows.fields[test]] == test
        if table[test, 1] - table[test, 0] <= slack:
            break
        table = state.after[_slot_after(rows, state, first) if length == 1 else -1]
        if length > 1:
            _tally(rows, state.covered[:count], table)
        test = _best_test(table, True, slack)
    for row in state.covered[: _cover(rows, state, first, first) if length == 1 else count]:
        state.remains[row] = False
        _add_row(rows, row, -1.0, state.remaining)
        for own in rows.tests[row]:
            if state.slots[own] >= 0:
                _add_row(rows, row, -1.0, state.after[state.slots[own]])
    return length
