"""Naive Bayes, in logarithms. A missing value is left out, in training and in scoring."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from .compiled import kernel
from .dataset import Dataset, Floats, Integers
from .decisions import normalised
from .threads import in_blocks, spread

#: A class's variance is at least this share of the field's, whatever the field's unit.
VARIANCE_FLOOR = 1e-3
#: Stands for the logarithm of 0, so that where every class has a zero, the fewest zeros win.
_IMPOSSIBLE = -1e6
_LARGEST = 1e100


class Factors(NamedTuple):
    """What scoring needs."""

    log_prior: Floats
    starts: Integers
    """Where each field's rows start in `table`. A number has three, and a category one each."""
    is_numeric: Integers
    table: Floats
    """A column for each class: log probabilities; or the mean, 1 / sd, and the log of the peak."""


def count_fields(data: Dataset, categories: Sequence[int]) -> list[Floats]:
    """For each field, the weights by (category, class); for a number, which has no `categories`,
    each class's weight, mean and squared error."""

    def count(field: int) -> Floats:
        table = np.zeros((categories[field] or 3, data.classes))
        counter = _count_categories if categories[field] else _measure_numbers
        counter(data.values[field], data.labels, data.weights, table)
        return table

    return spread(count, range(data.fields), data.values.size)


@kernel
def _count_categories(values: Floats, labels: Integers, weights: Floats, table: Floats) -> None:
    for row in range(len(values)):
        if values[row] == values[row]:
            table[int(values[row]), labels[row]] += weights[row]


@kernel
def _measure_numbers(values: Floats, labels: Integers, weights: Floats, table: Floats) -> None:
    for row in range(len(values)):
        if values[row] == values[row]:
            table[0, labels[row]] += weights[row]
            table[1, labels[row]] += weights[row] * min(max(values[row], -_LARGEST), _LARGEST)
    for label in range(table.shape[1]):
        table[1, label] /= table[0, label] if table[0, label] else 1.0
    for row in range(len(values)):
        if values[row] == values[row]:
            distance = min(max(values[row], -_LARGEST), _LARGEST) - table[1, labels[row]]
            table[2, labels[row]] += weights[row] * distance * distance


def conditionals(counts: Floats, pseudo_count: float) -> Floats:
    """P(category | class), with `pseudo_count` more rows spread evenly over the categories."""
    totals = counts.sum(axis=0) + pseudo_count
    even = np.full(counts.shape, 1 / len(counts))
    return np.divide(counts + pseudo_count * even, totals, out=even, where=totals > 0)


def normals(measures: Floats) -> tuple[Floats, Floats]:
    """Each class's mean and sample variance. One with too few values takes the whole field's."""
    weights, means, errors = measures
    total = max(weights.sum(), 1e-300)
    mean = weights @ means / total
    variance = (errors.sum() + weights @ (means - mean) ** 2) / total
    if variance <= (1e-13 * mean) ** 2:
        return np.full_like(means, mean), np.ones_like(means)  # A constant tells nothing.
    own = np.divide(errors, weights - 1, out=np.full_like(errors, variance), where=weights > 1)
    return np.where(weights > 0, means, mean), np.maximum(own, VARIANCE_FLOOR * variance)


def factors_of(
    class_weights: Floats, tables: Sequence[Floats], categories: Integers, pseudo_counts: Floats
) -> Factors:
    rows = [np.empty((0, len(class_weights)))]
    for table, count, pseudo_count in zip(tables, categories, pseudo_counts, strict=True):
        if count:
            rows.append(_logarithms(conditionals(table, pseudo_count)))
        else:
            means, variances = normals(table)
            rows.append(np.array([means, variances**-0.5, -np.log(2 * math.pi * variances) / 2]))
    starts = np.cumsum([len(part) for part in rows])
    prior = _logarithms(class_weights / class_weights.sum())
    return Factors(prior, starts, (categories == 0).astype(np.int64), np.concatenate(rows))


def _logarithms(shares: Floats) -> Floats:
    return np.log(shares, out=np.full(shares.shape, _IMPOSSIBLE), where=shares > 0)


def log_factors(factors: Factors, field: int, values: Floats) -> Floats:
    """Shape (classes, rows): one field's log likelihoods, which are 0 where it is missing."""
    logs = np.zeros((len(factors.log_prior), len(values)))
    _add_field(factors, field, values, logs)
    return logs


def posteriors(factors: Factors, columns: Sequence[Floats], rows: int) -> Floats:
    """Shape (rows, classes)."""
    probabilities = np.empty((len(factors.log_prior), rows))

    def score_block(block: slice, values: Floats) -> None:
        logs = np.repeat(factors.log_prior[:, np.newaxis], values.shape[1], axis=1)
        for field, column in enumerate(values):
            _add_field(factors, field, column, logs)
        np.exp(logs - logs.max(axis=0), out=logs)
        probabilities[:, block] = normalised(logs.T).T

    in_blocks(score_block, columns, rows)
    return probabilities.T


@kernel
def _add_field(factors: Factors, field: int, values: Floats, logs: Floats) -> None:
    table = factors.table[factors.starts[field] :]
    for label in range(len(logs)):
        own = logs[label]
        if factors.is_numeric[field]:
            mean, precision, peak = table[0, label], table[1, label], table[2, label]
            for row in range(len(values)):
                distance = (values[row] - mean) * precision
                term = peak - min(distance * distance, _LARGEST) / 2
                own[row] += term if values[row] == values[row] else 0.0
        else:
            for row in range(len(values)):
                if values[row] == values[row]:
                    own[row] += table[int(values[row]), label]
