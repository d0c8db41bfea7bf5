"""The compiled part of `decisions.likeliest`. It stands apart so that numba is loaded late."""

from .compiled import kernel
from .dataset import TOLERANCE, Floats, Integers


@kernel
def find_highest(scores: Floats, places: Integers) -> None:
    for row in range(len(scores)):
        best, place = scores[row, 0], 0
        for column in range(1, scores.shape[1]):
            best = scores[row, column] if scores[row, column] > best else best
        enough = best - TOLERANCE * abs(best)
        for column in range(scores.shape[1] - 1, -1, -1):
            place = column if scores[row, column] >= enough else place
        places[row] = place
