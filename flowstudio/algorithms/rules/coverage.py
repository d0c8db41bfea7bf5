"""Which rows meet which conditions, as one bit for each row."""

from typing import NamedTuple

import numpy as np

from ..compiled import inlined
from ..dataset import Floats, Integers, Mask
from ..trees.tree import ORDERED
from .ruleset import Conditions

_DE_BRUIJN = 0x03F79D71B4CB0A89
_BIT_OF = np.argsort([((_DE_BRUIJN << bit) % 2**64) >> 58 for bit in range(64)])


class Cover(NamedTuple):
    """Some rows, as the words that are not empty."""

    places: Integers
    words: Integers


def words_for(rows: int) -> int:
    return (rows + 63) >> 6


@inlined
def lowest_bit(word: int) -> int:
    return _BIT_OF[(((word & -word) * _DE_BRUIJN) >> 58) & 63]


@inlined
def rows_of_word(place: int, rows: int) -> int:
    """All bits, but for those past the last row."""
    return -1 if (place + 1) << 6 <= rows else (1 << (rows & 63)) - 1


@inlined
def bits_set(word: int) -> int:
    word -= (word >> 1) & 0x5555555555555555
    word = (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333)
    return (((word + (word >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56


@inlined
def word_of(conditions: Conditions, condition: int, values: Floats, place: int) -> int:
    """Which of the 64 rows at `place` meet it."""
    part, word = values[conditions.field[condition]][place << 6 : (place + 1) << 6], 0
    start, low, high = (
        conditions.map_start[condition],
        conditions.low[condition],
        conditions.high[condition],
    )
    if start == ORDERED:
        for bit in range(len(part)):
            word |= int(((part[bit] > low) | (low == -np.inf)) & (part[bit] <= high)) << bit
    else:
        for bit in range(len(part)):
            if part[bit] == part[bit]:
                word |= int(conditions.holds[start + int(part[bit])]) << bit
    return word


def packed(masks: Mask) -> Integers:
    """Each row of `masks` as words."""
    padded = np.zeros((len(masks), 64 * words_for(masks.shape[1])), np.bool_)
    padded[:, : masks.shape[1]] = masks
    return np.packbits(padded, axis=1, bitorder="little").view("<i8")
