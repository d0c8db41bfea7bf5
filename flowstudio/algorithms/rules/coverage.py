"""Which rows meet which conditions, as one bit for each row."""

import numpy as np

from ..compiled import inlined, routine
from ..dataset import Floats, Integers
from ..trees.tree import ORDERED
from .ruleset import Conditions

_DE_BRUIJN = 0x03F79D71B4CB0A89
_BIT_OF = np.argsort([((_DE_BRUIJN << bit) % 2**64) >> 58 for bit in range(64)])


def words_for(rows: int) -> int:
    return (rows + 63) >> 6


@inlined
def lowest_bit(word: int) -> int:
    return _BIT_OF[(((word & -word) * _DE_BRUIJN) >> 58) & 63]


@inlined
def rows_of_word(place: int, rows: int) -> int:
    """All bits, but for those past the last row."""
    return -1 if (place + 1) << 6 <= rows else (1 << (rows & 63)) - 1


@routine
def mark_rows(conditions: Conditions, condition: int, values: Floats, bits: Integers) -> None:
    column, start = values[conditions.field[condition]], conditions.map_start[condition]
    low, high = conditions.low[condition], conditions.high[condition]
    is_open = low == -np.inf
    for place in range(len(bits)):
        part, word = column[place << 6 : (place + 1) << 6], 0
        if start == ORDERED:
            for bit in range(len(part)):
                word |= int(((part[bit] > low) | is_open) & (part[bit] <= high)) << bit
        else:
            for bit in range(len(part)):
                if part[bit] == part[bit]:
                    word |= int(conditions.holds[start + int(part[bit])]) << bit
        bits[place] = word
