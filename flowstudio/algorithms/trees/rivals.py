"""Each split's best competitors, kept so that a viewer can show why it won."""

import numpy as np

from ..compiled import kernel
from ..dataset import TOLERANCE, Dataset, Floats, Integers
from .entries import cut_value
from .level import Candidates, Level
from .tree import LEAF, Rivals

_KEPT = 5


def best_rivals(
    data: Dataset, level: Level, found: Candidates, scores: Floats, chosen: Integers
) -> Rivals:
    shape = len(chosen), _KEPT
    rivals = Rivals(np.full(shape, LEAF, np.int32), *np.zeros((3, *shape)))
    _rank(level, found, scores, chosen, data.values, data.categories, rivals)
    return rivals


@kernel
def _rank(
    level: Level,
    found: Candidates,
    scores: Floats,
    chosen: Integers,
    values: Floats,
    categories: Integers,
    rivals: Rivals,
) -> None:
    for node in range(len(chosen)):
        if chosen[node] == LEAF:
            continue
        fields = rivals.field[node]
        fields[0] = chosen[node]
        for field in range(len(scores)):
            if (
                field == chosen[node]
                or not found.branches[field, node]
                or found.gain[field, node] <= 0
            ):
                continue
            place, score = len(fields), scores[field, node] * (1 - TOLERANCE)
            while place > 1 and (
                fields[place - 1] == LEAF or score > scores[fields[place - 1], node]
            ):
                place -= 1
            for later in range(len(fields) - 1, place, -1):
                fields[later] = fields[later - 1]
            if place < len(fields):
                fields[place] = field
        for place in range(len(fields)):
            field = fields[place]
            if field == LEAF:
                break
            rivals.gain[node, place] = found.gain[field, node]
            rivals.score[node, place] = scores[field, node]
            if not categories[field]:
                entries, cut = (
                    level.entries[field][level.places[node] :],
                    found.position[field, node],
                )
                rivals.threshold[node, place] = cut_value(
                    entries, cut, level.rows, values[field], 0.5
                )
