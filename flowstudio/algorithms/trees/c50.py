"""C5.0's decision tree (Quinlan 1993, 1996). `docs/algorithms.md` says where it departs."""

from dataclasses import dataclass

from ..compiled import kernel
from ..dataset import Dataset, Floats, Integers, Progress, unwatched
from .confidence_pruning import prune_by_confidence
from .entries import case_of, sort_fields
from .error_limit import Confidence
from .gain_ratio import GainRatio
from .growth import grow
from .reshaping import merge_sibling_leaves
from .tree import LEAF, ORDERED, Tree
from .weakest_links import prune_globally

_GROWING_SHARE = 0.85


@dataclass(frozen=True)
class C50Options:
    confidence_factor: float = 0.25
    minimum_records: float = 2
    global_pruning: bool = True


def train_c50(data: Dataset, options: C50Options, progress: Progress = unwatched) -> Tree:
    entries = sort_fields(data)
    confidence = Confidence.of(options.confidence_factor)
    method = GainRatio(data, options.minimum_records, confidence)
    tree = grow(data, entries, method, lambda done: progress(_GROWING_SHARE * done))
    _lower_thresholds(tree, data.values, data.weights, entries)
    tree = prune_by_confidence(
        tree,
        data,
        confidence,
        lambda done: progress(_GROWING_SHARE + (1 - _GROWING_SHARE) * done),
    )
    if options.global_pruning:
        tree = prune_globally(tree, data.categories)
    return merge_sibling_leaves(tree, data.categories)


@kernel
def _lower_thresholds(tree: Tree, values: Floats, weights: Floats, entries: Integers) -> None:
    """Replace each midpoint with the largest training value that is not above it."""
    for node in range(len(tree.field)):
        field, middle = tree.field[node], tree.threshold[node]
        if field == LEAF or tree.map_start[node] != ORDERED:
            continue
        low, high = 0, entries.shape[1]
        while low < high:
            probe = (low + high) >> 1
            if values[field, case_of(entries[field, probe])] <= middle:
                low = probe + 1
            else:
                high = probe
        while weights[case_of(entries[field, low - 1])] == 0:
            low -= 1
        tree.threshold[node] = values[field, case_of(entries[field, low - 1])]
