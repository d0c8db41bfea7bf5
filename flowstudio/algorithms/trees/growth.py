"""The one grower. Python steers, a level at a time; the split method supplies the learner.

A level is cut into jobs. A large job has its fields spread over the threads. A small one is grown
to its leaves by one thread, within the processor's cache. Jobs are taken depth first, which
bounds memory however many branches the rows with missing values are copied to.
"""

import threading
from collections.abc import Iterator
from concurrent.futures import Future
from typing import NamedTuple, Protocol

import numpy as np

from .. import threads
from ..dataset import MOST_ROWS, Dataset, Floats, Integers, Mask, Progress, unwatched
from .division import Children, move_entries, next_level, split_nodes
from .entries import CASE_MASK
from .level import Candidates, Level
from .reshaping import compact
from .tree import LEAF, ORDERED, Tree

#: Entries in a job that one thread takes on.
_SMALL_JOB = 400_000


class SplitMethod(Protocol):
    """What distinguishes one tree learner from another while it grows."""

    cut_place: float
    """How far a threshold lies from the value below a cut towards the value above it."""

    def worth_splitting(self, counts: Floats) -> Mask:
        """Which nodes are searched at all, by their class counts. Never an empty one."""

    def search(self, level: Level, fields: range, found: Candidates) -> None:
        """Fill in the best split of each node on each of `fields`. Threads call this at once."""

    def choose(self, level: Level, found: Candidates) -> Integers:
        """The field on which each node splits, or `LEAF`."""


class _Step(NamedTuple):
    """A level whose splits are decided."""

    level: Level
    splits: Tree
    children: Children
    first_id: int
    """The number, in the whole tree, of its first child."""


class _Job(NamedTuple):
    step: _Step
    nodes: Integers
    """Children of the step that are still to be grown."""
    has_all_siblings: bool
    size: int


def grow(
    data: Dataset, entries: Integers, method: SplitMethod, progress: Progress = unwatched
) -> Tree:
    """The unpruned tree, from the result of `sort_fields`."""
    return _Growth(data, method, progress).run(_root(data, entries))


def _root(data: Dataset, entries: Integers) -> Level:
    counts = np.bincount(data.labels, data.weights, data.classes).astype(np.float64)
    rows = np.arange(data.rows, dtype=np.int32)
    taking_part = data.weights > 0
    if not taking_part.all():
        rows = rows[taking_part]
        cases = np.cumsum(taking_part) - 1
        kept = entries[taking_part[entries & CASE_MASK]].reshape(data.fields, len(rows))
        entries = (kept & ~CASE_MASK) | cases[kept & CASE_MASK]
    weights = data.weights[rows]
    starts = np.array([0, len(rows)])
    return Level(
        starts=starts,
        counts=counts[np.newaxis],
        plain=np.array([(weights == 1).all()]),
        rows=rows,
        labels=data.labels[rows].astype(np.int16),
        weights=weights,
        entries=entries,
        places=starts,
    )


class _Growth:
    def __init__(self, data: Dataset, method: SplitMethod, progress: Progress) -> None:
        self._data = data
        self._method = method
        self._progress = progress
        self._lock = threading.Lock()
        self._pieces: list[tuple[Integers, Tree, int]] = []
        self._counts: list[np.ndarray] = []
        self._size = 1
        self._weight = float(data.weights.sum())
        self._open_weight = self._weight
        self._abandoned = False

    def run(self, root: Level) -> Tree:
        self._counts.append(root.counts)
        found = Candidates.empty(root)
        threads.spread(
            lambda fields: self._method.search(root, fields, found),
            self._field_runs(root),
            root.entries.size,
        )
        jobs = self._split(root, found, np.zeros(1, np.int64))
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
        return self._assemble()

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
        above, splits, children, first_id = job.step
        # The root's entries belong to the caller, who may grow more trees from them.
        may_overwrite = job.has_all_siblings and first_id > 1
        level, moves = next_level(above, splits, children, job.nodes, may_overwrite)
        found = Candidates.empty(level)

        def prepare(fields: range) -> None:
            cursor = np.empty(len(children.parent), np.int64)
            dealt = np.empty(len(level.rows) + 1, np.int64)
            move_entries(
                above,
                fields.start,
                fields.stop,
                splits,
                children.branch,
                moves,
                cursor,
                dealt,
                level,
            )
            self._method.search(level, fields, found)

        threads.spread(prepare, self._field_runs(level), job.size)
        return self._split(level, found, job.nodes + first_id)

    def _split(self, level: Level, found: Candidates, ids: Integers) -> list[_Job]:
        """Record the level's splits. Returns the jobs that follow, the largest first."""
        chosen = self._method.choose(level, found)
        splits, children = split_nodes(self._data, level, found, chosen, self._method.cut_place)
        nodes = self._method.worth_splitting(children.counts).nonzero()[0]
        closed = level.counts.sum() - children.counts[nodes].sum()
        with self._lock:
            step = _Step(level, splits, children, self._size)
            self._pieces.append((ids, splits, self._size))
            self._counts.append(children.counts)
            self._size += len(children.counts)
            self._open_weight -= closed
        self._progress(1 - self._open_weight / self._weight)
        fields = self._data.fields
        jobs = [
            _Job(step, run, whole, fields * int(children.cases[run].sum()))
            for run, whole in _runs(children, nodes, _SMALL_JOB // max(fields, 1), len(level.rows))
        ]
        return sorted(jobs, key=lambda job: -job.size)

    def _assemble(self) -> Tree:
        ids = np.concatenate([ids for ids, _, _ in self._pieces])
        pieces = [splits for _, splits, _ in self._pieces]
        lengths = [piece.size for piece in pieces]
        joined = Tree._make(np.concatenate(arrays) for arrays in zip(*pieces, strict=True))
        first_ids = np.repeat([first_id for _, _, first_id in self._pieces], lengths)
        map_offsets = np.repeat(np.cumsum([0, *(len(p.branch_of) for p in pieces[:-1])]), lengths)

        def placed(values: np.ndarray, for_leaves: float) -> np.ndarray:
            array = np.full(self._size, for_leaves, values.dtype)
            array[ids] = values
            return array

        map_start = np.where(joined.map_start == ORDERED, ORDERED, joined.map_start + map_offsets)
        tree = Tree(
            field=placed(joined.field, LEAF),
            threshold=placed(joined.threshold, 0),
            first_child=placed(joined.first_child + first_ids, 0),
            child_count=placed(joined.child_count, 0),
            map_start=placed(map_start, ORDERED),
            branch_of=joined.branch_of,
            counts=np.concatenate(self._counts),
        )
        return compact(tree, self._data.categories)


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
