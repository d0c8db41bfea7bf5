"""CART, ID3, PRISM, MDLP and ChiMerge written for clarity alone, as oracles."""

import itertools
import math

import numpy as np

EPSILON = 1e-9


def impurity(counts, criterion):
    shares = counts[counts > 0] / counts.sum()
    return {
        "entropy": -(shares * np.log2(shares)).sum(),
        "gini": 1 - (shares**2).sum(),
        "error": 1 - shares.max(),
    }[criterion]


def counts_of(data, rows):
    return np.bincount(data.labels[rows], data.weights[rows], data.classes)


def total_gain(data, parts, criterion):
    """The weight times the gain of dividing some rows into `parts`."""
    rows = np.concatenate(parts)
    if data.targets is not None:

        def squared_error(some):
            mean = np.average(data.targets[some], weights=data.weights[some])
            return data.weights[some] @ (data.targets[some] - mean) ** 2

        return squared_error(rows) - sum(map(squared_error, parts))
    whole, counts = counts_of(data, rows), [counts_of(data, part) for part in parts]
    if criterion == "twoing":
        left, right = (part.sum() for part in counts)
        return (
            left * right / whole.sum() / 4 * np.abs(counts[0] / left - counts[1] / right).sum() ** 2
        )
    return whole.sum() * impurity(whole, criterion) - sum(
        c.sum() * impurity(c, criterion) for c in counts
    )


def binary_tests(data, rows, field):
    """Every way to split on a field, as the values that go left."""
    values = np.unique(data.values[field, rows])
    values = values[~np.isnan(values)].tolist()
    if not data.categories[field]:
        return [values[:count] for count in range(1, len(values))]
    sizes = range(len(values) - 1)
    return [
        [values[0], *more] for size in sizes for more in itertools.combinations(values[1:], size)
    ]


def sides(data, rows, field, left_values):
    known = rows[~np.isnan(data.values[field, rows])]
    goes_left = np.isin(data.values[field, known], left_values)
    return known[goes_left], known[~goes_left]


def best_binary_gains(data, rows, criterion, least):
    """For each field, the most that any allowed split gains; minus infinity if there is none."""
    best = []
    for field in range(data.fields):
        splits = (sides(data, rows, field, test) for test in binary_tests(data, rows, field))
        allowed = (
            s for s in splits if min(data.weights[side].sum() for side in s) >= least - EPSILON
        )
        best.append(max((total_gain(data, s, criterion) for s in allowed), default=-math.inf))
    return best


def best_agreement(data, left, right, field):
    """The most weight that a test on `field` can send the way that a split does."""
    rows, best = np.concatenate([left, right]), 0.0
    tests = binary_tests(data, rows, field)
    for test in [*tests, []] if data.categories[field] else tests:
        first, second = sides(data, rows, field, test)
        for one, other in ((first, second), (second, first)):
            agreeing = np.concatenate([np.intersect1d(one, left), np.intersect1d(other, right)])
            best = max(best, data.weights[agreeing].sum())
    return best


def id3(data, criterion):
    """Breadth first: each node's field and counts."""
    nodes, found = [np.arange(data.rows)], []
    for rows in nodes:
        counts, best = counts_of(data, rows), (-1.0, -1, [])
        for field in range(data.fields if np.count_nonzero(counts) > 1 else 0):
            parts = [
                rows[data.values[field, rows] == value]
                for value in np.unique(data.values[field, rows])
            ]
            if len(parts) > 1:
                score = total_gain(
                    data, parts, "entropy" if criterion == "gain_ratio" else criterion
                )
                if criterion == "gain_ratio":
                    score /= impurity(
                        np.array([data.weights[part].sum() for part in parts]), "entropy"
                    )
                if score > best[0] + EPSILON:
                    best = (
                        score,
                        field,
                        parts + [rows[:0]] * int(len(parts) < data.categories[field]),
                    )
        nodes += best[2]
        found.append((best[1], counts.tolist()))
    return found


def prism(data):
    """Each rule's class and its (field, category) pairs."""
    rules = []
    for label in range(data.classes):
        remaining = np.arange(data.rows)
        while (data.labels[remaining] == label).any():
            covered, tests = remaining, []
            while not tests or (data.labels[covered] != label).any():
                options = []
                for field, count in enumerate(data.categories):
                    for category in range(count):
                        rows = covered[data.values[field, covered] == category]
                        counts = counts_of(data, rows)
                        if counts[label] and (not tests or len(rows) < len(covered)):
                            merit = -round(counts[label] / counts.sum(), 9), -round(counts.sum(), 9)
                            options.append((merit, (field, category), rows))
                if not options:
                    break
                _, test, covered = min(options, key=lambda option: option[:2])
                tests.append(test)
            rules.append((label, tests))
            remaining = np.setdiff1d(remaining, covered)
    return rules


def mdlp(data, rows):
    """On the first field."""
    tests = binary_tests(data, rows, 0)
    gains = [total_gain(data, sides(data, rows, 0, test), "entropy") for test in tests]
    if not tests:
        return []
    best = next(
        test for test, gain in zip(tests, gains, strict=True) if gain > max(gains) - EPSILON
    )
    left, right = sides(data, rows, 0, best)
    whole, *parts = (counts_of(data, some) for some in (np.concatenate([left, right]), left, right))
    change = np.count_nonzero(whole) * impurity(whole, "entropy")
    change -= sum(np.count_nonzero(part) * impurity(part, "entropy") for part in parts)
    if (
        max(gains)
        <= math.log2(max(whole.sum() - 1, 1))
        + math.log2(3 ** int(np.count_nonzero(whole)) - 2)
        - change
    ):
        return []
    return [*mdlp(data, left), (best[-1] + data.values[0, right].min()) / 2, *mdlp(data, right)]


def chi_square(first, second):
    table = np.array([first, second])[:, first + second > 0]
    expected = np.outer(table.sum(axis=1), table.sum(axis=0)) / table.sum()
    return round(((table - expected) ** 2 / expected).sum(), 9)


def chimerge(counts, critical, is_ordered):
    """The bins that are left, as lists of the first ones."""
    bins = [[number] for number in range(len(counts))]
    while len(bins) > 1:
        pairs = itertools.pairwise(bins) if is_ordered else itertools.combinations(bins, 2)
        least, first, second = min(
            (chi_square(counts[a].sum(0), counts[b].sum(0)), a, b) for a, b in pairs
        )
        if least >= critical:
            break
        first += second
        bins.remove(second)
    return [sorted(members) for members in bins]
