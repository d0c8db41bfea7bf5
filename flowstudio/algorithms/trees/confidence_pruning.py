"""Pruning by an upper confidence limit on each leaf's errors, with subtree raising (Quinlan 1993).

It departs from the book in one point. To estimate a raised branch, the rows of its siblings are
added to its leaves, and those with missing values are shared out as the branch's own rows were.
Only a branch that is raised has all its rows dealt out afresh.
"""

from concurrent.futures import Future
from typing import NamedTuple

import numpy as np

from .. import threads
from ..compiled import inlined, kernel, signed
from ..dataset import TOLERANCE, Dataset, Floats, Integers, Mask
from ..progress import Progress, portion, unwatched
from .error_limit import ALLOWANCE, Confidence, leaf_estimate
from .reshaping import compact, copy_test
from .revisit import NEW, Rows, Visits, deal_rows, enter_child, leave_child
from .scoring import Trail, descend, follow_known
from .tree import LEAF, Tree
from .verdicts import KEPT, RAISED, REPLACED, UNDECIDED, Verdicts

_LEAST_RAISED_SHARE = 0.1
#: Rows handled between two reports of progress.
_STINT = 3_000_000
#: A subtree with at most this many values is pruned by one thread, on a copy that fits its cache.
_SMALL_JOB = 600_000
_LEAST_JOB_ROWS = 500
_BATCH = 256


class _Estimates(NamedTuple):
    """For each node. Threads share these, each in its own subtree."""

    errors: Floats
    settled: Mask
    """The subtree has been pruned by a job of its own."""
    added: Floats
    """Class counts that a leaf would gain if a branch above it were raised."""
    is_touched: Mask
    losses: Floats
    """As in `leaf_estimate`."""
    verdicts: Verdicts
    """Of each node's first turn."""


class _Space(NamedTuple):
    """Scratch space for one thread."""

    trail: Trail
    touched: Integers
    batch: Integers
    """Rows on their way down together: row, node reached and a work list."""


def prune_by_confidence(
    tree: Tree, data: Dataset, confidence: Confidence, losses: Floats, progress: Progress
) -> tuple[Tree, Verdicts]:
    """Bottom up, replace a subtree with a leaf or its largest branch where that looks no worse."""
    tree = tree.editable()
    estimates = _Estimates(
        errors=np.zeros(tree.size),
        settled=np.zeros(tree.size, np.bool_),
        added=np.zeros(tree.counts.shape),
        is_touched=np.zeros(tree.size, np.bool_),
        losses=losses,
        verdicts=Verdicts.undecided(tree.size),
    )
    shares = np.zeros(tree.size)

    def prune(job: tuple[int, Rows], report: Progress = unwatched) -> None:
        node, rows = job
        visits = Visits.starting_at(node, rows, shares)
        space = _Space(
            Trail.for_tree(tree), np.empty(tree.size, np.int64), np.empty((3, _BATCH), np.int64)
        )
        while node >= 0:
            report(visits.start[node] / len(rows.order))
            node = _prune(tree, rows, visits, estimates, space, confidence, node)

    def prune_subtrees(most: int, report: Progress) -> None:
        """In threads, each largest subtree of at most so many rows that is not yet settled."""
        rows, node, jobs = Rows.of(data), 0, list[Future[None]]()
        visits = Visits.starting_at(0, rows, shares)
        try:
            while (node := _next_small_subtree(tree, rows, visits, most, node)) >= 0:
                report(visits.start[node] / len(rows.order))
                if not estimates.settled[node]:
                    estimates.settled[node] = True
                    order = rows.order[visits.start[node] : visits.end[node]]
                    job = node, order.copy(), rows.weights[order]
                    jobs.append(threads.start(prune_part, (rows, *job)))
            for future in jobs:
                future.result()
        finally:
            threads.abandon(jobs)

    def prune_part(job: tuple[Rows, int, Integers, Floats]) -> None:
        rows, node, order, weights = job
        is_small = len(order) <= small
        prune((node, rows.copied(order, weights) if is_small else rows.among(order, weights)))

    small = max(_SMALL_JOB // max(data.fields, 1), _LEAST_JOB_ROWS)
    if data.rows > 2 * small:
        prune_subtrees(small, portion(progress, 0, 0.6))
    if data.rows > 8 * small:
        prune_subtrees(data.rows * 2 // 5, portion(progress, 0.6, 0.8))
    prune((0, Rows.of(data)), portion(progress, 0.8, 1))
    return compact(tree, data.categories), estimates.verdicts


@kernel
def _next_small_subtree(tree: Tree, rows: Rows, visits: Visits, most: int, node: int) -> int:
    """Walk on from `node` to the next split with few enough rows. -1 at the end."""
    if visits.parent[node] >= 0:
        node = leave_child(tree, rows, visits, node)
    while node >= 0:
        if visits.next_branch[node] == NEW:
            size = visits.end[node] - visits.start[node]
            if visits.parent[node] >= 0 and size <= most:
                if size >= _LEAST_JOB_ROWS and tree.field[node] != LEAF:
                    return node
                node = leave_child(tree, rows, visits, node)
            else:
                deal_rows(tree, rows, visits, node)
        elif visits.next_branch[node] < tree.child_count[node]:
            node = enter_child(tree, rows, visits, node)
        else:
            node = leave_child(tree, rows, visits, node)
    return node


@kernel
def _prune(
    tree: Tree,
    rows: Rows,
    visits: Visits,
    estimates: _Estimates,
    space: _Space,
    confidence: Confidence,
    node: int,
) -> int:
    """Go on from `node` for one stint. Returns the node reached, or -1 at the end."""
    handled = 0
    while node >= 0 and handled < _STINT:
        if estimates.settled[node] and visits.parent[node] >= 0:
            # Only this once: if a branch above is raised, the subtree gets other rows.
            estimates.settled[node] = False
            node = leave_child(tree, rows, visits, node)
        elif visits.next_branch[node] == NEW:
            handled += visits.end[node] - visits.start[node] + 1
            deal_rows(tree, rows, visits, node)
        elif visits.next_branch[node] < tree.child_count[node]:
            node = enter_child(tree, rows, visits, node)
        elif _simplify(tree, rows, visits, estimates, space, confidence, node):
            visits.next_branch[node] = NEW
        else:
            node = leave_child(tree, rows, visits, node)
    return node


@inlined
def _simplify(
    tree: Tree,
    rows: Rows,
    visits: Visits,
    estimates: _Estimates,
    space: _Space,
    confidence: Confidence,
    node: int,
) -> bool:
    """Decide a node whose children are pruned. True if a branch was raised, to be pruned again."""
    counts = tree.counts[node]
    first, end = tree.first_child[node], tree.first_child[node] + tree.child_count[node]
    as_tree, largest, largest_share = 0.0, signed(-1), _LEAST_RAISED_SHARE - 2 * TOLERANCE
    for child in range(first, end):
        as_tree += estimates.errors[child]
        for label in range(len(counts)):
            counts[label] = tree.counts[child, label] + (counts[label] if child > first else 0.0)
        if tree.field[child] != LEAF and visits.shares[child] > largest_share + TOLERANCE:
            largest, largest_share = child, visits.shares[child]
    as_leaf = leaf_estimate(counts, estimates.added[node], confidence, estimates.losses)
    raised = np.inf
    if largest >= 0:
        limit = as_tree + ALLOWANCE
        raised = _estimate_raised(tree, rows, visits, estimates, space, confidence, largest, limit)
    verdict = RAISED if raised <= as_tree + ALLOWANCE else KEPT
    if first == end or as_leaf <= min(as_tree, raised) + ALLOWANCE:
        verdict = REPLACED
        tree.field[node], tree.child_count[node] = LEAF, 0
    elif verdict == RAISED:
        copy_test(tree, largest, node)
    estimates.errors[node] = as_leaf if verdict == REPLACED else as_tree
    if first < end and estimates.verdicts.outcome[node] == UNDECIDED:
        estimates.verdicts.outcome[node] = verdict
        estimates.verdicts.as_leaf[node], estimates.verdicts.as_subtree[node] = as_leaf, as_tree
    return verdict == RAISED


@inlined
def _estimate_raised(
    tree: Tree,
    rows: Rows,
    visits: Visits,
    estimates: _Estimates,
    space: _Space,
    confidence: Confidence,
    branch: int,
    limit: float,
) -> float:
    """The estimate for `branch` with all its parent's rows, or any amount over `limit`.

    More rows never lower an estimate, so the work stops once the limit is passed.
    """
    node = visits.parent[branch]
    own = visits.end[branch] - visits.start[branch]
    others = visits.end[node] - visits.start[node] - own
    batch, reached, work = space.batch[0], space.batch[1], space.batch[2]
    estimate, touched, done, checkpoint = estimates.errors[branch], 0, 0, 32
    while done < others and estimate <= limit:
        size = min(others, checkpoint, done + _BATCH) - done
        for index in range(size):
            place = visits.start[node] + done + index
            batch[index] = rows.order[place + own if place >= visits.start[branch] else place]
        follow_known(tree, rows.values, batch[:size], branch, reached, work)
        for index in range(size):
            row = batch[index]
            weight = rows.weights[row]
            if done + index >= others - visits.missing[node]:
                weight *= 1 - visits.shares[branch]
            trail = space.trail
            for part in range(
                descend(tree, visits.shares, rows.values, row, reached[index], trail)
            ):
                leaf = trail.leaves[part]
                estimates.added[leaf, rows.labels[row]] += weight * trail.parts[part]
                space.touched[touched] = leaf
                touched += not estimates.is_touched[leaf]
                estimates.is_touched[leaf] = True
        done += size
        if done in (checkpoint, others):
            checkpoint += checkpoint // 4 + 16
            estimate = estimates.errors[branch]
            for leaf in space.touched[:touched]:
                estimate += leaf_estimate(
                    tree.counts[leaf], estimates.added[leaf], confidence, estimates.losses
                )
                estimate -= estimates.errors[leaf]
    for leaf in space.touched[:touched]:
        estimates.is_touched[leaf] = False
        for label in range(tree.counts.shape[1]):
            estimates.added[leaf, label] = 0.0
    return estimate
