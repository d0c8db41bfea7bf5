"""Everything that can be asked of a tree."""

from dataclasses import dataclass, field
from typing import Literal

from ..decisions import Decision
from .criteria import ENTROPY

Pruning = Literal["confidence", "cost_complexity", "reduced_error", "pessimistic", "mdl", "none"]


@dataclass(frozen=True)
class TreeOptions:
    learner: Literal["c50", "cart", "id3"] = "c50"
    criterion: int = ENTROPY
    by_ratio: bool = False
    """For ID3."""
    min_leaf: float = 2
    min_parent: float = 0
    max_depth: int | None = None
    min_gain: float = 0
    stop_error: float = 0
    surrogates: int = 5
    """For CART."""
    groups: bool = False
    """This and the next four are for C5.0."""
    chimerge_alpha: float | None = None
    """Group by ChiMerge at this level, instead of by gain ratio."""
    mdlp_cuts: bool = False
    winnow: bool = False
    global_pruning: bool = True
    pruning: Pruning = "confidence"
    confidence_factor: float = 0.25
    normal_estimate: bool = False
    penalty: float = 0.5
    folds: int = 10
    within_standard_error: bool = False
    about_leaves: float | None = None
    fields_per_split: int | None = None
    decision: Decision = field(default_factory=Decision)
    seed: int = 0
    keeps_rivals: bool = False
    keeps_verdicts: bool = False
