"""Putting a tree together from the pieces that the jobs of its growth made, in any order."""

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar, cast

import numpy as np

from ..dataset import Integers
from .division import Children
from .level import Level
from .reshaping import compact
from .tree import LEAF, ORDERED, Rivals, Surrogates, Tree

Piece = TypeVar("Piece", Tree, Surrogates, Rivals)

_FOR_LEAVES = {"field": LEAF, "map_start": ORDERED}


class Grown(NamedTuple):
    tree: Tree
    surrogates: Surrogates | None
    """None if a row with a missing value goes down every branch."""
    rivals: Rivals | None


class Assembly:
    def __init__(self, root: Level) -> None:
        self._size = 1
        self._ids: list[Integers] = []
        self._splits: list[Tree] = []
        self._surrogates: list[Surrogates] = []
        self._rivals: list[Rivals] = []
        self._counts, self._moments = [root.counts], [root.moments]

    def add(
        self,
        ids: Integers,
        splits: Tree,
        children: Children,
        surrogates: Surrogates | None,
        rivals: Rivals | None,
    ) -> int:
        """Take the splits of the nodes `ids`. Returns the id of their first child."""
        first_id, self._size = self._size, self._size + len(children.counts)
        self._ids.append(ids)
        self._splits.append(splits._replace(first_child=splits.first_child + first_id))
        self._surrogates += [surrogates] if surrogates else []
        self._rivals += [rivals] if rivals else []
        self._counts.append(children.counts)
        self._moments.append(children.moments)
        return first_id

    def grown(self, categories: Integers) -> Grown:
        ids = np.concatenate(self._ids)
        splits, arrays = _joined(self._splits), {}
        for name in ("field", "threshold", "first_child", "child_count", "map_start"):
            arrays[name] = np.full(
                self._size, _FOR_LEAVES.get(name, 0), getattr(splits, name).dtype
            )
            arrays[name][ids] = getattr(splits, name)
        origin = np.zeros(self._size, np.int64)
        origin[ids] = np.arange(len(ids))
        tree = Tree(
            **arrays,
            branch_of=splits.branch_of,
            counts=np.concatenate(self._counts),
            moments=np.concatenate(self._moments),
            origin=origin,
        )
        return Grown(
            compact(tree, categories),
            _joined(self._surrogates) if self._surrogates else None,
            _joined(self._rivals) if self._rivals else None,
        )


def _joined(pieces: Sequence[Piece]) -> Piece:
    parts: Sequence[Any] = pieces
    joined = parts[0]._make(np.concatenate(arrays) for arrays in zip(*parts, strict=True))
    if not isinstance(joined, Rivals):
        lengths = np.array([len(part.branch_of) for part in parts])
        offsets = np.repeat(lengths.cumsum() - lengths, [len(part.field) for part in parts])
        starts = joined.map_start.T
        starts += offsets * (starts != ORDERED)
    return cast(Piece, joined)
