"""One pool of threads for work that releases the GIL.

Work started from a pool thread runs on that thread, so nested use cannot deadlock.
"""

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import TypeVar

import numpy as np

from .dataset import Floats

Item = TypeVar("Item")
Value = TypeVar("Value")

_NAME = "flowstudio-pool"

#: Below this many array elements, handing work to threads costs more than it saves.
WORTH_SPREADING = 60_000
#: Below this size, threads would mostly wait for each other to leave Python.
_GIL_BOUND = 20_000
_LARGE = 2_000_000
_BLOCK_VALUES = 150_000
_LEAST_BLOCK_ROWS = 2048


def thread_count() -> int:
    """`FLOWSTUDIO_THREADS` if it is a positive number, otherwise the number of usable cores."""
    asked = os.environ.get("FLOWSTUDIO_THREADS", "")
    if asked.isdecimal() and int(asked):
        return int(asked)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@cache
def _pool(threads: int, process: int) -> ThreadPoolExecutor:
    """A forked process inherits no threads, so each process has its own pool."""
    return ThreadPoolExecutor(threads, thread_name_prefix=_NAME)


def can_spread(size: int = WORTH_SPREADING) -> bool:
    """Whether work on `size` array elements would go to the pool."""
    return (
        size >= WORTH_SPREADING
        and not threading.current_thread().name.startswith(_NAME)
        and thread_count() > 1
    )


def start(work: Callable[[Item], Value], item: Item) -> Future[Value]:
    """Run `work(item)` in the pool if it may be used, or else at once."""
    if not can_spread():
        done: Future[Value] = Future()
        done.set_result(work(item))
        return done
    return _pool(thread_count(), os.getpid()).submit(work, item)


def abandon(futures: list[Future[Value]]) -> None:
    """Drop the work that has not begun, and wait for the rest."""
    wait([future for future in futures if not future.cancel()])


def spread(
    work: Callable[[Item], Value], items: Iterable[Item], size: int = WORTH_SPREADING
) -> list[Value]:
    """`work` of each item, in order. `size` is the number of array elements in the whole job."""
    if not can_spread(size):
        return [work(item) for item in items]
    futures = [start(work, item) for item in items]
    try:
        return [future.result() for future in futures]
    finally:
        abandon(futures)


def in_blocks(
    work: Callable[[slice, Floats], Value], columns: Sequence[Floats] | Floats, rows: int
) -> list[Value]:
    """`work` of each block of rows, given as a (fields, rows) copy that fits the cache."""
    step = max(_BLOCK_VALUES // (len(columns) + 1), _LEAST_BLOCK_ROWS)

    def on_block(start: int) -> Value:
        block = slice(start, min(start + step, rows))
        values = np.empty((len(columns), block.stop - start))
        for place, column in enumerate(columns):
            values[place] = column[block]
        return work(block, values)

    return spread(on_block, range(0, rows, step), rows * len(columns))


def spread_if_small(work: Callable[[Item], Value], items: Iterable[Item], size: int) -> list[Value]:
    """For work that spreads itself when its `size` is large, and would then crowd the memory."""
    return spread(work, items, WORTH_SPREADING if _GIL_BOUND < size < _LARGE else 0)
