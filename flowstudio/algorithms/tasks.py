"""Work that goes to a cluster's workers if a run has a cluster, and otherwise to threads.

Such work is pickled with all that it refers to, so it must hold no context and change nothing.
"""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing, contextmanager
from contextvars import ContextVar
from typing import Protocol, TypeVar

from .progress import Progress, unwatched
from .threads import abandon, spread_if_small, start, thread_count

Item = TypeVar("Item")
Value = TypeVar("Value")

#: Each item that is under way takes memory, so more cores than this are left idle.
_MOST_AHEAD = 4


class Cluster(Protocol):
    def in_order(
        self,
        work: Callable[[Item], Value],
        items: Iterable[Item],
        waiting: Callable[[], None],
    ) -> Generator[Value, None, None]:
        """As `in_order` below. It calls `waiting` now and then, which may raise to cancel."""


_cluster: ContextVar[Cluster | None] = ContextVar("cluster", default=None)


@contextmanager
def using(cluster: Cluster) -> Iterator[None]:
    token = _cluster.set(cluster)
    try:
        yield
    finally:
        _cluster.reset(token)


def has_cluster() -> bool:
    return _cluster.get() is not None


def under_way() -> int:
    """How many items `in_order` holds at once, without a cluster."""
    return min(thread_count(), _MOST_AHEAD) + 1


def in_order(
    work: Callable[[Item], Value], items: Iterable[Item], waiting: Callable[[], None]
) -> Generator[Value, None, None]:
    """`work` of each item. Only a few are taken ahead, so they need not all fit in memory."""
    if cluster := _cluster.get():
        yield from cluster.in_order(work, items, waiting)
        return
    pending: deque[Future[Value]] = deque()
    try:
        for item in items:
            pending.append(start(work, item))
            if len(pending) >= under_way():
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        abandon(list(pending))


def in_threads(
    work: Callable[[Item, Progress], Value], items: Sequence[Item], size: int, progress: Progress
) -> list[Value]:
    """`work` of each item, with their progress joined. `size` is as for `spread_if_small`."""
    done = [0.0] * len(items)

    def watched(place: int) -> Value:
        def advance(share: float) -> None:
            done[place] = max(done[place], share)
            progress(sum(done) / len(done))

        advance(0)
        return work(items[place], advance)

    return spread_if_small(watched, range(len(items)), size)


def in_tasks(
    work: Callable[[Item, Progress], Value], items: Sequence[Item], size: int, progress: Progress
) -> list[Value]:
    """As `in_threads`, or on the cluster. An item is such as a fold or a bag."""
    if not has_cluster():
        return in_threads(work, items, size, progress)
    values: list[Value] = []

    def report() -> None:
        progress(len(values) / len(items))

    with closing(in_order(lambda item: work(item, unwatched), items, report)) as each:
        for value in each:
            values.append(value)
            report()
    return values
