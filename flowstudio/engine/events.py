"""What a run reports as it goes. Events are plain values, and may come from any thread."""

from collections.abc import Callable
from dataclasses import dataclass

from ..core.report import Report
from ..stream.document import StoredModel


@dataclass(frozen=True)
class Started:
    node: str


@dataclass(frozen=True)
class Progressed:
    node: str
    done: float


@dataclass(frozen=True)
class Noted:
    node: str
    text: str


@dataclass(frozen=True)
class Trained:
    node: str
    nuggets: tuple[str, ...]
    """The nodes that are to hold the model. If there is none, a nugget is to be made."""
    model: StoredModel


@dataclass(frozen=True)
class Finished:
    node: str
    key: str
    rows: int | None
    was_cached: bool


@dataclass(frozen=True)
class Reported:
    """The result of a node that was asked for, other than a model."""

    node: str
    report: Report


Event = Started | Progressed | Noted | Trained | Finished | Reported
Listener = Callable[[Event], None]
