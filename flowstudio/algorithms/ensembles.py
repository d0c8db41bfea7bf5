"""Boosting as in C5.0, least-squares boosting (Friedman 2001), and bagging (Breiman 1996)."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from .committee import Member, TreeMember
from .dataset import TOLERANCE, Dataset, Floats
from .decisions import likeliest
from .progress import Progress, portion
from .sampling import bootstrap
from .tasks import in_tasks
from .trees.learner import TreeLearner
from .trees.tree import Tree

#: Turns the tree that was learned from some data into a member.
Finish = Callable[[TreeMember, Dataset, Progress], Member]

_WORST_ERROR = 0.49
_LEAST_MEMBERS = 3
#: The learning rate times the number of trials.
_TOTAL_RATE = 3.0


class Seat(NamedTuple):
    """A committee's member, and the tree that it was made from."""

    member: Member
    tree: Tree


def _learn(learner: TreeLearner, data: Dataset, progress: Progress) -> TreeMember:
    learned = learner.learn(data, progress)
    return TreeMember(learned.tree, learned.surrogates)


def _held_to(learner: TreeLearner, first: Tree) -> TreeLearner:
    """A learner of trees about as large as `first`, with no leaf much smaller than its mean one.

    Cross-validation has chosen the size once, and is not repeated.
    """
    options, leaves = learner.options, first.leaf_count()
    return learner.changed(
        # The size of a small tree is much a matter of chance, so it is given more room.
        about_leaves=0.9 * leaves + 3 * leaves**0.5,
        min_leaf=max(options.min_leaf, 0.2 * first.weights()[0] / leaves),
        pruning="none" if options.pruning == "cost_complexity" else options.pruning,
    )


def boost(
    learner: TreeLearner,
    data: Dataset,
    trials: int,
    finish: Finish,
    stakes: Floats,
    progress: Progress,
) -> list[Seat]:
    """After each trial, the wrong rows' weight is raised halfway to half of the total.

    Each gains the same amount, so that a row that is always wrong cannot take over. One member
    alone is returned if fewer than three are any use. `stakes` are what each row counts for in
    those totals: under costs, more for a row of a costly class.
    """
    members: list[Seat] = []
    total, current = data.weights @ stakes, data
    for trial in range(trials):
        watch = portion(progress, trial / trials, (trial + 1) / trials)
        tree = _learn(learner, current, portion(watch, 0, 0.7))
        member = finish(tree, current, portion(watch, 0.7, 1))
        opinion = member.opinion(data.values, data.rows)
        is_wrong = likeliest(opinion.outcomes)[opinion.of_row] != data.labels
        wrong = current.weights @ (stakes * is_wrong)
        # A lone leaf tells no rows apart, yet a few of them would outvote a good tree.
        is_useless = wrong >= _WORST_ERROR * total or tree.tree.size == 1
        if not members:
            learner = _held_to(learner, tree.tree)
        if not members or not is_useless:
            members.append(Seat(member, tree.tree))
        if is_useless or wrong <= TOLERANCE * total:
            break
        moved = (total / 2 - wrong) / 2
        raised = current.weights + data.weights * (moved / (data.weights @ (stakes * is_wrong)))
        lowered = current.weights * (1 - moved / (total - wrong))
        current = replace(data, weights=np.where(is_wrong, raised, lowered))
    return members if len(members) >= min(_LEAST_MEMBERS, trials) else members[:1]


def boost_numbers(
    learner: TreeLearner, data: Dataset, trials: int, progress: Progress
) -> list[Seat]:
    """Each tree learns what the sum of those before it leaves, and adds a part of that."""
    assert data.targets is not None
    members: list[Seat] = []
    rate, residuals = min(1.0, _TOTAL_RATE / trials), data.targets
    for trial in range(trials):
        watch = portion(progress, trial / trials, (trial + 1) / trials)
        member = _learn(learner, replace(data, targets=residuals), watch)
        means = member.tree.moments[:, 0]
        means[:] = means[0] + rate * (means - means[0])
        if not members:
            learner = replace(_held_to(learner, member.tree), validation=None)
        members.append(Seat(member, member.tree))
        opinion = member.opinion(data.values, data.rows)
        residuals = residuals - opinion.outcomes[opinion.of_row, 0]
    return members


def bag(
    learner: TreeLearner, data: Dataset, bags: int, finish: Finish, progress: Progress
) -> list[Seat]:
    def seat(seed: int, watch: Progress) -> Seat:
        sample = bootstrap(data, seed)
        tree = _learn(learner.changed(seed=seed), sample, portion(watch, 0, 0.7))
        return Seat(finish(tree, sample, portion(watch, 0.7, 1)), tree.tree)

    seeds = np.random.SeedSequence(learner.options.seed).generate_state(bags).tolist()
    return in_tasks(seat, seeds, data.values.size, progress)
