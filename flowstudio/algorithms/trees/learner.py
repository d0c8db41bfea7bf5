"""Growing and pruning one tree: C5.0 (Quinlan 1993, 1996), CART or ID3.

`docs/algorithms.md` says where each departs from its paper.
"""

from dataclasses import dataclass, replace
from typing import cast

import numpy as np

from ..compiled import kernel
from ..dataset import Dataset, Floats, Integers, Mask
from ..progress import Progress, portion, unwatched
from ..sampling import folds_of, records_in
from ..tasks import in_threads
from . import replacement
from .assembly import Grown
from .binary import Binary
from .confidence_pruning import prune_by_confidence
from .cost_complexity import Sizes, Trial, choose_size
from .entries import case_of
from .error_limit import ALLOWANCE, Confidence
from .gain_ratio import GainRatio
from .growth import Growing, grow
from .held_out import held_out_loss, training_loss
from .level import SplitMethod
from .limits import FieldChoice, Limits
from .multiway import Multiway
from .options import TreeOptions
from .reshaping import cut_below, merge_sibling_leaves
from .tree import LEAF, ORDERED, Rivals, Surrogates, Tree
from .verdicts import REPLACED, Verdicts
from .weakest_links import prune_globally, prune_to_size

#: From this many rows, a held-back third chooses the size instead of cross-validation.
_MANY_ROWS = 100_000
_GROWING_SHARE = 0.8


@dataclass(frozen=True)
class LearnedTree:
    tree: Tree
    surrogates: Surrogates | None
    rivals: Rivals | None = None
    sizes: Sizes | None = None
    unpruned: Tree | None = None
    verdicts: Verdicts | None = None
    """On the nodes of `unpruned`."""


@dataclass(frozen=True)
class TreeLearner:
    entries: Integers
    """The one sort of the rows. Every tree is learned from them, under its own weights."""
    options: TreeOptions
    usable: Mask | None = None
    """The fields that may be tested."""
    validation: Dataset | None = None
    """For reduced-error pruning. Without it, a third of the rows is held back."""
    imitated: Mask | None = None
    """The fields whose splits get surrogates. By default, all."""

    def changed(self, **options: object) -> "TreeLearner":
        return replace(self, options=replace(self.options, **options))  # type: ignore[arg-type]

    def learn(self, data: Dataset, progress: Progress = unwatched) -> LearnedTree:
        options = self.options
        if options.pruning == "cost_complexity":
            learned = self._by_cost_complexity(data, progress)
        else:
            learned = self._bottom_up(data, progress)
        tree, is_c50 = learned.tree, options.learner == "c50"
        if is_c50 and options.pruning == "confidence" and options.global_pruning:
            tree = prune_globally(tree, data.categories, training_loss(tree, options.decision))
        tree = self._merged(tree, data)
        if options.about_leaves is not None:
            loss = training_loss(tree, options.decision)
            tree = self._merged(
                prune_to_size(tree, data.categories, loss, options.about_leaves), data
            )
        return replace(learned, tree=tree)

    def _merged(self, tree: Tree, data: Dataset) -> Tree:
        merges = self.options.learner == "c50" and self.options.pruning != "none"
        return (
            merge_sibling_leaves(tree, data.categories, self.options.decision) if merges else tree
        )

    def grow(self, data: Dataset, progress: Progress = unwatched) -> Grown:
        options = self.options
        growing = Growing(
            Limits(options.max_depth, options.min_parent, options.min_gain, options.stop_error),
            FieldChoice(self.usable, options.fields_per_split, options.seed),
            options.surrogates,
            options.keeps_rivals,
            self.imitated,
        )
        # CART weighs the classes within its search, so that its leaves are sized by plain rows.
        scale = None if options.learner == "cart" else options.decision.scale
        data = data if scale is None else data.weighted(scale[data.labels])
        grown = grow(data, self.entries, self._method(data), growing, progress)
        if scale is not None:
            grown.tree.counts[:] /= scale
        if options.learner == "c50":
            _lower_thresholds(grown.tree, data.values, data.weights, self.entries)
        return grown

    @property
    def _confidence(self) -> Confidence:
        return Confidence.of(self.options.confidence_factor, is_normal=self.options.normal_estimate)

    def _method(self, data: Dataset) -> SplitMethod:
        options = self.options
        if options.learner == "cart":
            return Binary(data, options.criterion, options.min_leaf, options.decision.scale)
        if options.learner == "id3":
            return Multiway(data, options.criterion, options.by_ratio, options.min_leaf)
        is_foreseen = options.pruning == "confidence" and not options.keeps_verdicts
        is_foreseen &= not options.decision.losses(data.classes).size
        return GainRatio(
            data,
            options.min_leaf,
            groups=options.groups,
            chimerge_alpha=options.chimerge_alpha,
            mdlp_cuts=options.mdlp_cuts,
            pruned_by=self._confidence if is_foreseen else None,
        )

    def _by_cost_complexity(self, data: Dataset, progress: Progress) -> LearnedTree:
        options, is_large = self.options, np.count_nonzero(data.weights) >= _MANY_ROWS
        count = 1 if is_large else min(options.folds, records_in(data))
        in_fold = folds_of(data, 3 if is_large else count, options.seed)
        # A fold's tree only has to place the rows at hand, so some splits need no surrogates.
        has_gaps = np.isnan(data.values).any(axis=1)
        imitated = has_gaps | ((data.categories > 0) & has_gaps.any())
        lean = replace(self.changed(keeps_rivals=False), imitated=imitated)

        def task(fold: int | None, watch: Progress) -> Grown | Trial:
            if fold is None:
                return self.grow(data, watch)
            without = lean.grow(data.weighted(1 - in_fold(fold)), watch)
            return Trial.of(without, data.part(in_fold(fold)), options.decision)

        folds = [None, *range(count if records_in(data) > 1 else 0)]
        results = in_threads(task, folds, data.values.size, progress)
        grown, trials = cast(Grown, results[0]), cast(list[Trial], results[1:])
        if grown.tree.size == 1:
            return LearnedTree(*grown)
        leaves, sizes = choose_size(
            grown.tree,
            trials,
            options.decision,
            within_standard_error=options.within_standard_error,
        )
        tree = cut_below(grown.tree, leaves, data.categories)
        return LearnedTree(tree, grown.surrogates, grown.rivals, sizes)

    def _bottom_up(self, data: Dataset, progress: Progress) -> LearnedTree:
        options, validation = self.options, self.validation
        if options.pruning == "reduced_error" and validation is None:
            third = folds_of(data, 3, options.seed)(2)
            validation, data = data.part(third), data.weighted(1 - third)
        grown = self.grow(data, portion(progress, 0, _GROWING_SHARE))
        if options.pruning == "none":
            return LearnedTree(*grown)
        if options.pruning == "confidence" and options.learner == "c50":
            losses, watch = (
                options.decision.losses(data.classes),
                portion(progress, _GROWING_SHARE, 1),
            )
            tree, verdicts = prune_by_confidence(grown.tree, data, self._confidence, losses, watch)
        else:
            verdicts = self._verdicts(grown, data, validation)
            tree = cut_below(
                grown.tree, np.flatnonzero(verdicts.outcome == REPLACED), data.categories
            )
        learned = LearnedTree(tree, grown.surrogates, grown.rivals)
        return (
            replace(learned, unpruned=grown.tree, verdicts=verdicts)
            if options.keeps_verdicts
            else learned
        )

    def _verdicts(self, grown: Grown, data: Dataset, validation: Dataset | None) -> Verdicts:
        options, tree = self.options, grown.tree
        if options.pruning == "confidence":
            limits = replacement.upper_limits(tree, self._confidence, options.decision)
            return replacement.judge(
                tree, limits, allowance=0.0 if tree.predicts_numbers else ALLOWANCE
            )
        if options.pruning == "pessimistic":
            return replacement.judge(
                tree, replacement.pessimistic(tree, options.penalty, options.decision)
            )
        if options.pruning == "mdl":
            return replacement.judge(
                tree, *replacement.description_length(tree, data, options.decision)
            )
        assert validation is not None
        return replacement.judge(
            tree, held_out_loss(grown, validation, options.decision)[:, 0].copy()
        )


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
