"""Training any of the tree learners: one tree, a rule set, or a boosted or bagged committee."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np

from ..algorithms.committee import Combining, Member, Opinion, RuleMember, TreeMember, combine
from ..algorithms.dataset import Dataset, Floats
from ..algorithms.decisions import Decision
from ..algorithms.ensembles import bag, boost, boost_numbers
from ..algorithms.metrics import confusion_matrix
from ..algorithms.progress import Progress, portion
from ..algorithms.rules.extraction import rules_from_tree
from ..algorithms.trees.criteria import total_gains
from ..algorithms.trees.entries import sort_fields
from ..algorithms.trees.learner import TreeLearner
from ..algorithms.trees.options import Pruning, TreeOptions
from ..algorithms.trees.tree import Tree
from ..algorithms.trees.winnowing import winnow
from ..core.context import Advice, Context
from ..core.model import Signature
from ..core.partitions import Partition
from ..core.table import Table
from ..core.text import quoted, tr
from .base import BuiltInModel
from .deciding import StoredDecision, decision_for
from .ensemble_model import EnsembleModel
from .packing import Packing
from .settings import EnsembleSettings, TreeSettings
from .steps import shows_working
from .training import TrainingSet, held_out_set
from .tree_model import StoredSizes, TreeModel
from .tree_steps import cut_steps, pruning_steps

_MOST_CLASSES_SHOWN = 100


@dataclass(frozen=True)
class TreeTraining:
    settings: TreeSettings
    training: TrainingSet
    signature: Signature
    table: Table
    context: Context

    def train(self, automatic_pruning: Pruning, **own: Any) -> BuiltInModel:
        """`own` are the `TreeOptions` that are particular to the learner."""
        settings, data, context = self.settings, self.training.data, self.context
        options = TreeOptions(
            min_parent=settings.min_samples_split,
            max_depth=settings.max_depth,
            min_gain=settings.min_gain,
            stop_error=settings.stop_error,
            pruning=automatic_pruning if settings.pruning == "automatic" else settings.pruning,
            confidence_factor=1 - settings.pruning_severity / 100,
            normal_estimate=settings.error_estimate == "normal",
            penalty=settings.leaf_penalty,
            folds=settings.pruning_folds,
            within_standard_error=settings.one_standard_error,
            decision=decision_for(settings, self.training, self.table),
            seed=settings.seed,
            **own,
        )
        is_judged = options.pruning == "reduced_error"
        validation = (
            held_out_set(self.training, self.table, Partition.VALIDATION) if is_judged else None
        )
        learner = TreeLearner(sort_fields(data), options, validation=validation)
        progress = context.progress
        if options.winnow:
            usable = winnow(learner, data, portion(progress, 0, 0.4))
            learner, progress = replace(learner, usable=usable), portion(progress, 0.4, 1)
            if dropped := [
                k.name for k, kept in zip(self.training.inputs, usable, strict=True) if not kept
            ]:
                context.note(tr("Winnowing left out {names}.", names=quoted(dropped, 20)))
        if isinstance(settings, EnsembleSettings) and settings.trials * settings.bags > 1:
            return self._committee(learner, settings, progress)
        return self._single(learner, progress)

    def _signed(self) -> Signature:
        return self.signature.model_copy(update={"target": self.training.target})

    def _emphasis(self, decision: Decision) -> Floats | None:
        """Rules and votes know no costs. Class weights on their counts stand in for those."""
        settings, data = self.settings, self.training.data
        is_voted = isinstance(settings, EnsembleSettings) and (
            settings.trials > 1 or (settings.bags > 1 and settings.bag_voting == "vote")
        )
        is_needed = decision.losses(data.classes).size and (settings.rules or is_voted)
        return decision.emphasis(data.class_weights()) if is_needed else None

    def _single(self, learner: TreeLearner, progress: Progress) -> BuiltInModel:
        data, options = self.training.data, learner.options
        shows = shows_working(self.settings, data.rows, self.context)
        makes_rules = self.settings.rules and data.targets is None
        learner = learner.changed(keeps_rivals=not makes_rules, keeps_verdicts=shows)
        learned = learner.learn(data, portion(progress, 0, 0.5 if makes_rules else 1))
        tree, member = learned.tree, TreeMember(learned.tree, learned.surrogates)
        if tree.size == 1:
            self.context.note(_why_one_leaf(data, options.decision))
        steps = (
            [*cut_steps(self.training, options.criterion), *pruning_steps(learned, self.training)]
            if shows
            else []
        )
        gains = _gains(tree, options, data)
        emphasis = self._emphasis(options.decision)
        packing = Packing(
            self.training,
            self._signed(),
            StoredDecision.of(options.decision, self.training, emphasis),
            gains,
            steps,
        )
        if makes_rules:
            rules = _finished(self.settings, emphasis, member, data, portion(progress, 0.5, 1))
            return packing.members([rules], "vote")
        sizes = learned.sizes and StoredSizes.model_validate(
            {name: np.asarray(part).tolist() for name, part in learned.sizes._asdict().items()}
        )
        model: TreeModel = packing.tree(
            member,
            learned.rivals,
            sizes=sizes,
            as_rules=self.settings.rules,
            shows_competitors=shows,
        )
        return model

    def _committee(
        self, learner: TreeLearner, settings: EnsembleSettings, progress: Progress
    ) -> BuiltInModel:
        data, options = self.training.data, learner.options
        emphasis = self._emphasis(options.decision)
        finish = partial(_finished, self.settings, emphasis)
        combining: Combining
        if settings.bags > 1:
            forest = learner.changed(fields_per_split=settings.fields_per_split)
            seats = bag(forest, data, settings.bags, finish, progress)
            combining = "vote" if settings.bag_voting == "vote" and data.targets is None else "mean"
        elif data.targets is not None:
            seats, combining = boost_numbers(learner, data, settings.trials, progress), "sum"
        else:
            stakes = np.ones(data.rows) if emphasis is None else emphasis[data.labels]
            seats = boost(learner, data, settings.trials, finish, stakes, progress)
            combining = "confidence_vote"
            if len(seats) < settings.trials:
                self.context.note(
                    tr(
                        "Boosting stopped early, because a trial was perfect or of no use. "
                        "Members kept: {count}.",
                        count=len(seats),
                    )
                )
        members = [seat.member for seat in seats]
        gains = np.sum([_gains(seat.tree, options, data) for seat in seats], axis=0)
        decision = StoredDecision.of(options.decision, self.training, emphasis)
        model = Packing(self.training, self._signed(), decision, gains).members(members, combining)
        if (
            not isinstance(model, EnsembleModel)
            or not 0 < len(model.classes) <= _MOST_CLASSES_SHOWN
        ):
            return model
        combined = combine(members, combining, data.values, data.rows, lambda done: progress(1))
        predicted = model.decided(Opinion.by_row(combined)).predicted
        confusion = confusion_matrix(data.labels, predicted, data.weights, data.classes)
        if self.training.correction is not None:
            confusion = (confusion * self.training.correction[:, np.newaxis]).round(6)
        return model.model_copy(update={"confusion": tuple(map(tuple, confusion.tolist()))})


def _gains(tree: Tree, options: TreeOptions, data: Dataset) -> Floats:
    scale = options.decision.scale if options.learner == "cart" else None
    return total_gains(tree, options.criterion, data.fields, scale)


def _finished(
    settings: TreeSettings,
    emphasis: Floats | None,
    member: TreeMember,
    data: Dataset,
    progress: Progress,
) -> Member:
    if emphasis is not None:
        data = data.weighted(emphasis[data.labels])
        member = replace(member, tree=member.tree._replace(counts=member.tree.counts * emphasis))
    if not settings.rules or data.targets is not None:
        return member
    rules = rules_from_tree(member.tree, data, progress)
    return RuleMember(rules, data.categories, settings.rule_scoring == "first_hit")


def _why_one_leaf(data: Dataset, decision: Decision) -> str:
    if data.targets is not None:
        return tr("The tree is one leaf: no split predicted better than the mean.")
    if data.classes == 1:
        return tr("The training records are all of one class, so the tree is one leaf.")
    if decision.losses(data.classes).size:
        return tr("The tree is one leaf: under these priors and costs, no split did better.")
    note = tr(
        "The tree is one leaf: no split predicted better than the commonest class. "
        "If a rare class matters, set the priors to equal, or give its errors a cost."
    )
    return Advice(note).offering(tr("Click here to train with equal priors."), priors="equal")
