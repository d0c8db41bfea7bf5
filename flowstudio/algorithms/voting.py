"""Combining the predictions of several models of one target.

Arrays have the shape (models, rows). A model abstains where its prediction is -1 or NaN.
"""

from typing import NamedTuple

import numpy as np

from .dataset import TOLERANCE, Floats, Integers


class Verdict(NamedTuple):
    """For each row. Where every model abstains, -1 and NaN."""

    predicted: Integers
    confidence: Floats


def vote(predicted: Integers, confidences: Floats, *, weighted: bool) -> Verdict:
    """The confidence is the winner's votes over the number of voters.

    A tie goes to the higher sum of confidences, then to more votes, then to the first class.
    """
    votes, sums = _support(predicted, confidences)
    winner = _winner(predicted, (sums, votes) if weighted else (votes, sums))
    support = _of(winner, sums if weighted else votes)
    return Verdict(_of(winner, predicted), _ratio(support, (predicted >= 0).sum(axis=0)))


def most_confident(predicted: Integers, confidences: Floats) -> Verdict:
    """A tie goes to the higher sum of confidences, then to the first class."""
    winner = _winner(predicted, (confidences, _support(predicted, confidences)[1]))
    return Verdict(_of(winner, predicted), _of(winner, confidences))


def mean_of(numbers: Floats) -> Floats:
    """Added a model at a time, so that a row's last digit does not depend on the other rows."""
    total = np.zeros(numbers.shape[1])
    for own in numbers:
        total += np.nan_to_num(own, posinf=np.inf, neginf=-np.inf)
    return _ratio(total, (~np.isnan(numbers)).sum(axis=0))


def _support(predicted: Integers, confidences: Floats) -> tuple[Floats, Floats]:
    """For each model's prediction, how many share it, and the sum of their confidences."""
    votes, sums = np.zeros((2, *predicted.shape))
    for own, confidence in zip(predicted, np.nan_to_num(confidences), strict=True):
        agrees = (predicted == own) & (own >= 0)
        votes += agrees
        sums += agrees * confidence
    return votes, sums


def _winner(predicted: Integers, criteria: tuple[Floats, ...]) -> Integers:
    """For each row, a model whose prediction is best by each criterion in turn."""
    running = predicted >= 0
    for criterion in (*criteria, -predicted):
        values = np.where(running, criterion, -np.inf)
        running &= values >= values.max(axis=0) - TOLERANCE
    return running.argmax(axis=0)


def _of(models: Integers, values: np.ndarray) -> np.ndarray:
    return np.take_along_axis(values, models[np.newaxis], axis=0)[0]


def _ratio(amounts: Floats, counts: Integers) -> Floats:
    return np.divide(amounts, counts, out=np.full(len(amounts), np.nan), where=counts > 0)
