"""What every search for a split starts from, and how it judges one.

The statistics of some cases are their weight in each class or, under `SQUARED_ERROR`, their
weight and their weighted distance from the node's mean.
"""

from ..compiled import inlined, kernel, signed
from ..dataset import Floats, Integers
from .criteria import ENTROPY, ERROR, GINI, SQUARED_ERROR, TWOING
from .entries import case_of, count_classes, end_of_known, end_of_run
from .impurity import bits_after_cut, bits_of, largest_of, n_log_n, total_of
from .level import Candidates, Level


@inlined
def known_classes(level: Level, found: Candidates, field: int, node: int, known: Floats) -> int:
    """How many of the node's entries have a value (0 if it is not to be searched), by class."""
    entries = level.entries[field][level.places[node] : level.places[node + 1]]
    size = end_of_known(entries)
    if size < 2 or not found.allowed[field, node]:
        return 0
    count_classes(entries[size:], level.weights, level.plain[node], known)
    for label in range(len(known)):
        known[label] = level.counts[node, label] - known[label]
    return size


@inlined
def offer_by_entropy(
    level: Level,
    found: Candidates,
    field: int,
    node: int,
    known: Floats,
    split: tuple[int, float, float],
) -> None:
    """`split` is the branches, the bits left, and the sum of n log n of the branches' weights."""
    branches, bits, sizes = split
    weight = total_of(level.counts[node])
    found.branches[field, node] = branches
    found.gain[field, node] = (bits_of(known) - bits) / weight
    missing = n_log_n(weight - total_of(known))
    found.split_entropy[field, node] = (n_log_n(weight) - sizes - missing) / weight


@inlined
def count_stats(entries: Integers, level: Level, node: int, stats: Floats) -> None:
    if not len(level.targets):
        count_classes(entries, level.weights, level.plain[node], stats)
        return
    weight = distance = 0.0
    for position in range(len(entries)):
        case = case_of(entries[position])
        weight += level.weights[case]
        distance += level.weights[case] * (level.targets[case] - level.moments[node, 0])
    stats[0], stats[1] = weight, distance


@inlined
def tabulate(entries: Integers, level: Level, node: int, table: Floats) -> int:
    """The statistics of each category that the entries hold. Returns how many those are."""
    held = start = signed(0)
    while start < len(entries):
        stop = end_of_run(entries, start, len(entries))
        count_stats(entries[start:stop], level, node, table[held])
        held, start = held + 1, stop
    return held


@inlined
def impurity_left(criterion: int, counts: Floats) -> float:
    """The weight times the impurity."""
    weight = total_of(counts)
    if criterion == ENTROPY:
        return bits_of(counts)
    if criterion == ERROR:
        return weight - largest_of(counts)
    squares = 0.0
    for label in range(len(counts)):
        squares += counts[label] ** 2
    return weight - squares / weight


@inlined
def gain_of_cut(criterion: int, left: Floats, known: Floats) -> float:
    """The weight times the gain, when `left` is split from `known`. Both sides have weight."""
    if criterion == SQUARED_ERROR:
        excess = left[1] - left[0] * known[1] / known[0]
        return excess**2 * known[0] / (left[0] * (known[0] - left[0]))
    weight, left_weight = total_of(known), total_of(left)
    if criterion == ENTROPY:
        return bits_of(known) - bits_after_cut(left, known, weight)
    squares = distance = most_right = 0.0
    for label in range(len(known)):
        excess = left[label] - left_weight * known[label] / weight
        squares += excess**2
        distance += abs(excess)
        most_right = max(most_right, known[label] - left[label])
    balance = weight / (left_weight * (weight - left_weight))
    if criterion == GINI:
        return squares * balance
    if criterion == TWOING:
        return distance**2 * balance / 4
    return largest_of(left) + most_right - largest_of(known)


@kernel
def gains_of_cuts(criterion: int, lefts: Floats, known: Floats, gains: Floats) -> None:
    for cut in range(len(lefts)):
        gains[cut] = gain_of_cut(criterion, lefts[cut], known)
