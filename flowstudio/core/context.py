"""What the engine gives a node beside its settings and inputs."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ..algorithms.progress import portion
from .model import Model, Signature
from .partitions import Partition, rows_in
from .table import Table


def _ignore(value: object) -> None:
    pass


class Advice(str):
    """A note that comes with settings to try. The studio applies them at one click."""

    action = ""
    settings: Mapping[str, Any] = MappingProxyType({})

    def offering(self, action: str, **settings: Any) -> Self:
        self.action, self.settings = action, settings
        return self


@dataclass(frozen=True)
class Scope:
    """A node's place in its stream, known before any row is read."""

    model: Model | None = None
    """The stored model of a node that holds one."""
    promised: Signature | None = None
    """What the node's builder is about to train, in place of `model`."""
    scoring: bool = False
    """The node's rows are scored by stored models, and nothing learns from them."""
    lacking: frozenset[str] = frozenset()
    """The fields that its input had in training, and lacks with the file that is being scored."""
    excused: frozenset[str] = frozenset()
    """The targets of the stored models below it, what they are made from, and what is made from
    them. It should do without those that it lacks."""


@dataclass(frozen=True)
class Context(Scope):
    progress: Callable[[float], None] = _ignore
    """Report the share done, from any thread. It raises when the run is cancelled."""
    note: Callable[[str], None] = _ignore
    """Tell the user something about the result. It is shown again when a cache serves it."""
    status: Callable[[str], None] = _ignore
    """Tell the user what is taking time just now."""
    in_chunks: bool = False
    """The node is given only some of its rows, and nothing learns from them."""
    training_below: NDArray[np.bool_] | None = None
    """Limits the training rows: to those that a Partition below will mark, or to a fold's."""
    refit: Callable[["Context"], Table] | None = None
    """Gives a builder's input as it would be, had the learners above it learned in that context."""

    def generator(self, seed: int) -> np.random.Generator:
        return np.random.Generator(np.random.PCG64(seed))

    def within(self, start: float, end: float) -> Self:
        """For a step that takes the whole from `start` to `end`."""
        return replace(self, progress=portion(self.progress, start, end))

    def training_rows(self, table: Table) -> NDArray[np.bool_]:
        """The only rows that a learner may learn from."""
        rows = rows_in(table, Partition.TRAINING)
        return rows if self.training_below is None else rows & self.training_below
