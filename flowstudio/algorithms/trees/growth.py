"""The one grower. Python steers, a level at a time; the split method supplies the learner.

A level is cut into jobs. A large job has its fields spread over the threads. A small one is grown
to its leaves by one thread, within the processor's cache. Jobs are taken depth first, which
bounds memory however many branches the rows with missing values are copied to.
"""

import threading
from collections.abc import Iterator
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from .. import threads
from ..compiled import kernel
from ..dataset import MOST_ROWS, Dataset, Integers, Mask
from ..progress import Progress, unwatched
from .assembly import Assembly, Grown
from .dealing import move_entries, next_level
from .division import Children, apply_splits, count_children
from .entries import CASE_MASK, case_of
from .level import Candidates, Level, SplitMethod
from .limits import FieldChoice, Limits
from .rivals import best_rivals
from .surrogates import place_by_surrogates
from .tree import LEAF, Tree

#: Entries in a job that one thread takes on.
_SMALL_JOB = 400_000


@dataclass(frozen=True)
class Growing:
    """What any tree can be asked for while it grows."""

    limits: Limits = field(default_factory=Limits)
    fields: FieldChoice = field(default_factory=FieldChoice)
    surrogates: int = 0
    keeps_rivals: bool = False
    imitated: Mask | None = None
    """The fields whose splits get surrogates. By default, all."""


class _Step(NamedTuple):
    """A level whose splits are decided."""

    level: Level
    splits: Tree
    children: Children
    first_id: int
    """The number, in the whole tree, of its first child."""
    depth: int
    """Of its children."""
    is_shared: bool
    """Its entries belong to the caller, who may grow more trees from them."""


class _Job(NamedTuple):
    step: _Step
    nodes: Integers
    """Children of the step that are still to be grown."""
    has_all_siblings: bool
    size: int


def grow(
    data: Dataset,
    entries: Integers,
    method: SplitMethod,
    growing: Growing,
    progress: Progress = unwatched,
) -> Grown:
    """The unpruned tree, from the result of `sort_fields`."""
    root = _root(data, entries)
    return _Growth(data, method, growing, root, progress).run(root, root.entries is entries)


def _root(data: Dataset, entries: Integers) -> Level:
    rows = np.flatnonzero(data.weights > 0).astype(np.int32)
    if len(rows) < data.rows:
        cases = np.full(data.rows, -1, np.int32)
        cases[rows] = np.arange(len(rows))
        every, entries = entries, np.empty((data.fields, len(rows) + 1), np.int64)
        threads.spread(
            lambda field: _keep_cases(every[field], cases, entries[field]),
            range(data.fields),
            every.size,
        )
    weights, targets, moments = data.weights[rows], np.empty(0), np.empty((1, 0))
    if data.targets is not None:
        targets = data.targets[rows]
        mean = targets[0] + np.average(targets - targets[0], weights=weights)
        moments = np.array([[mean, (weights * (targets - mean) ** 2).sum()]])
    starts = np.array([0, len(rows)])
    return Level(
        starts=starts,
        counts=data.class_weights()[np.newaxis],
        moments=moments,
        plain=np.array([(weights == 1).all()]),
        rows=rows,
        labels=data.labels[rows].astype(np.int16),
        weights=weights,
        targets=targets,
        entries=entries,
        places=starts,
    )


@kernel
def _keep_cases(entries: Integers, cases: Integers, kept: Integers) -> None:
    count = 0
    for position in range(len(entries)):
        case = cases[case_of(entries[position])]
        kept[count] = (entries[position] & ~CASE_MASK) | case
        count += case >= 0


class _Growth:
    def __init__(
        self, data: Dataset, method: SplitMethod, growing: Growing, root: Level, progress: Progress
    ) -> None:
        self._data = data
        self._method = method
        self._growing = growing
        self._progress = progress
        self._lock = threading.Lock()
        self._assembly = Assembly(root)
        self._weight = self._open_weight = float(root.counts.sum())
        self._abandoned = False

    def run(self, root: Level, is_shared: bool) -> Grown:
        found = self._candidates(root, 0)
        if self._open(root, 0).size:
            threads.spread(
                lambda fields: self._method.search(root, fields, found),
                self._field_runs(root),
                root.entries.size,
            )
        jobs = self._split(root, found, np.zeros(1, np.int64), 0, is_shared)
        handed_over: list[Future[None]] = []
        try:
            while jobs:
                job = jobs.pop()
                if job.size <= _SMALL_JOB < root.entries.size:
                    handed_over.append(threads.start(self._finish, [job]))
                else:
                    jobs += self._advance(job)
            for future in handed_over:
                future.result()
        finally:
            self._abandoned = True
            threads.abandon(handed_over)
        return self._assembly.grown(self._data.categories)

    def _finish(self, jobs: list[_Job]) -> None:
        while jobs and not self._abandoned:
            jobs += self._advance(jobs.pop())

    def _field_runs(self, level: Level) -> list[range]:
        """Fields in runs small enough to be still in the cache when they are searched."""
        fields = self._data.fields
        if fields * len(level.rows) < threads.WORTH_SPREADING:
            return [range(fields)]
        step = max(1, min(threads.WORTH_SPREADING // len(level.rows), fields // 2))
        return [range(start, min(start + step, fields)) for start in range(0, fields, step)]

    def _advance(self, job: _Job) -> list[_Job]:
        above, splits, children, first_id, depth, is_shared = job.step
        may_overwrite = job.has_all_siblings and not is_shared
        level, moves = next_level(above, splits, children, job.nodes, may_overwrite)
        found = self._candidates(level, depth)

        def prepare(fields: range) -> None:
            cursor = np.empty(len(children.parent), np.int64)
            scratch = np.empty(
                len(level.rows) + 1 if level.entries is above.entries else 0, np.int64
            )
            move_entries(
                above,
                fields.start,
                fields.stop,
                splits,
                children.branch,
                moves,
                cursor,
                scratch,
                level,
            )
            self._method.search(level, fields, found)

        threads.spread(prepare, self._field_runs(level), job.size)
        return self._split(level, found, job.nodes + first_id, depth, False)

    def _candidates(self, level: Level, depth: int) -> Candidates:
        return Candidates.empty(level, self._growing.fields.allowed(level, depth))

    def _open(self, nodes: Level | Children, depth: int) -> Integers:
        allowed = self._growing.limits.allow(nodes.counts, nodes.moments, depth)
        return (allowed & self._method.worth_splitting(nodes.counts)).nonzero()[0]

    def _split(
        self, level: Level, found: Candidates, ids: Integers, depth: int, is_shared: bool
    ) -> list[_Job]:
        """Record the level's splits. Returns the jobs that follow, the largest first."""
        data, method, growing = self._data, self._method, self._growing
        chosen = method.choose(level, found)
        if growing.limits.min_gain and data.fields:
            chosen[found.gain[chosen, np.arange(len(chosen))] < growing.limits.min_gain] = LEAF
        splits, branch = apply_splits(data, level, found, chosen, method)
        surrogates = rivals = None
        if method.is_binary:
            runs = self._field_runs(level)
            surrogates = place_by_surrogates(
                data, level, chosen, branch, growing.surrogates, growing.imitated, runs
            )
        if growing.keeps_rivals:
            rivals = best_rivals(data, level, found, method.scores(found), chosen)
        children = count_children(level, splits, branch)
        nodes = self._open(children, depth + 1)
        with self._lock:
            first_id = self._assembly.add(ids, splits, children, surrogates, rivals)
            self._open_weight -= level.counts.sum() - children.counts[nodes].sum()
        step = _Step(level, splits, children, first_id, depth + 1, is_shared)
        self._progress(1 - self._open_weight / self._weight)
        fields = self._data.fields
        jobs = [
            _Job(step, run, whole, fields * int(children.cases[run].sum()))
            for run, whole in _runs(children, nodes, _SMALL_JOB // max(fields, 1), len(level.rows))
        ]
        return sorted(jobs, key=lambda job: -job.size)


def _runs(
    children: Children, nodes: Integers, small: int, level_cases: int
) -> Iterator[tuple[Integers, bool]]:
    """Cut the open children into runs of about `small` cases, and say which hold whole families.

    Siblings stay together, so that their parent is read once, unless copies of cases with
    missing values would make the run much larger than the level that it comes from.
    """
    ends = children.cases[nodes].cumsum()
    parents = children.parent[nodes]
    start, done, starts_family = 0, 0, True
    while start < len(nodes):
        stop = int(ends.searchsorted(done + small, "right"))
        ends_family = True
        if stop < len(nodes):
            stop = int(parents.searchsorted(parents[stop]))
            if stop <= start:
                most = min(max(small, 2 * level_cases), MOST_ROWS)
                family_end = int(parents.searchsorted(parents[start], "right"))
                stop = min(family_end, int(ends.searchsorted(done + most, "right")))
                ends_family = stop == family_end
        yield nodes[start:stop], starts_family and ends_family
        start, done, starts_family = stop, ends[stop - 1], ends_family
