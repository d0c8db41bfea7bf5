"""Which rows of two tables go together, by the codes of their keys. The code -1 matches nothing."""

import numpy as np

from .dataset import Integers


def matches_of(left: Integers, right: Integers, codes: int) -> Integers:
    """For each left row, how many right rows have its key."""
    return _counts(right, codes).take(left)


def _counts(keys: Integers, codes: int) -> Integers:
    """Ends with a 0, which the code -1 finds."""
    return np.append(np.bincount(keys + 1, minlength=codes + 1)[1:], 0)


def joined_rows(
    left: Integers, right: Integers, codes: int, *, keeps_left: bool, keeps_right: bool
) -> tuple[Integers, Integers]:
    """The row of each side, or -1. They follow the left rows, then the unmatched right ones."""
    counts = _counts(right, codes)
    if counts.max() <= 1:
        row_of = np.full(codes + 1, -1)
        row_of[right] = np.arange(len(right))
        row_of[-1] = -1
        partners = row_of.take(left)
        lefts = np.arange(len(left)) if keeps_left else np.flatnonzero(partners >= 0)
        rights = partners if keeps_left else partners[lefts]
    else:
        matches = counts.take(left)
        copies = np.maximum(matches, 1) if keeps_left else matches
        lefts = np.repeat(np.arange(len(left)), copies)
        ordered = np.append(np.argsort(right, kind="stable")[np.count_nonzero(right < 0) :], -1)
        starts = np.where(matches > 0, (counts.cumsum() - counts).take(left), len(ordered) - 1)
        rights = ordered[
            np.arange(len(lefts)) + np.repeat(starts - copies.cumsum() + copies, copies)
        ]
    if not keeps_right:
        return lefts, rights
    alone = np.flatnonzero(matches_of(right, left, codes) == 0)
    return np.append(lefts, np.full(len(alone), -1)), np.append(rights, alone)
