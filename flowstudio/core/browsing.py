"""The parts of a report that only the studio shows, and the nodes that it can make from them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .schema import Schema


@dataclass(frozen=True)
class Generator:
    """An entry of the Generate menu."""

    title: str
    node_type: str
    settings: Callable[[Sequence[int], Schema], Mapping[str, Any]]
    """From the rows or tree nodes that are selected, and the fields that the new node will get."""
    needs_selection: bool = False


class Branch(NamedTuple):
    """One node of a tree."""

    test: str
    outcome: str
    records: float
    shares: Sequence[float]
    """Of each class. Empty if the tree predicts a number."""
    children: Sequence[int]


class BrowsedTree(ABC):
    """Its nodes are numbered from 0, and are described only as they come into view."""

    classes: Sequence[str] = ()
    generators: Sequence[Generator] = ()

    @abstractmethod
    def branch(self, node: int) -> Branch: ...

    @abstractmethod
    def competitors(self, node: int) -> Sequence[tuple[str, float, float]]:
        """The test, gain and score of the node's split, and then of those that it beat."""


@dataclass(frozen=True)
class Diagram:
    """One tree, or each of an ensemble's."""

    titles: Sequence[str]
    tree: Callable[[int], BrowsedTree]
