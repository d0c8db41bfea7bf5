"""A stream as a value. An edit makes a new one, so undo and a run's snapshot cost nothing."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ..core.errors import FlowError
from ..core.text import suggestion, tr

Parameter = str | int | float | bool
Position = tuple[float, float]


def digest_of(content: object) -> str:
    """Of anything made of JSON's types."""
    return hashlib.sha256(json.dumps(content).encode()).hexdigest()[:24]


class Link(NamedTuple):
    source: str
    target: str


@dataclass(frozen=True)
class NodeEntry:
    """One node on the canvas. Its type need not be installed."""

    id: str
    type: str
    version: int = 1
    settings: Mapping[str, Any] = field(default_factory=dict)
    """As written: perhaps incomplete, invalid, or holding `${parameters}`."""
    label: str | None = None
    position: Position | None = None
    builder: str | None = None
    """For a nugget, the node that refreshes it."""
    unknown: Mapping[str, Any] = field(default_factory=dict)
    """Other keys of its JSON, kept for a release that knows them."""


@dataclass(frozen=True)
class StoredModel:
    """A model's JSON. It is parsed when it is needed, so one of an unknown kind is kept whole."""

    content: Mapping[str, Any]

    @cached_property
    def digest(self) -> str:
        return digest_of(self.content)


@dataclass(frozen=True)
class Comment:
    text: str
    position: Position


@dataclass(frozen=True)
class Stream:
    nodes: Mapping[str, NodeEntry] = field(default_factory=dict)
    links: tuple[Link, ...] = ()
    """A node takes its inputs in this order."""
    parameters: Mapping[str, Parameter] = field(default_factory=dict)
    models: Mapping[str, StoredModel] = field(default_factory=dict)
    """By the node that holds each."""
    comments: Mapping[str, Comment] = field(default_factory=dict)
    folder: Path = field(default_factory=Path.cwd)
    """Where its relative paths start."""
    file: Path | None = None
    """Where it was read from or last saved."""

    @cached_property
    def _inputs(self) -> dict[str, list[str]]:
        inputs: dict[str, list[str]] = {}
        for source, target in self.links:
            inputs.setdefault(target, []).append(source)
        return inputs

    def inputs_of(self, node: str) -> list[str]:
        return list(self._inputs.get(node, ()))

    def nuggets_of(self, builder: str) -> list[str]:
        return [entry.id for entry in self.nodes.values() if entry.builder == builder]

    def entry(self, node: str) -> NodeEntry:
        """For an id that a user typed."""
        if node not in self.nodes:
            cause = tr("The stream has no node '{id}'.", id=node)
            raise FlowError(cause, suggestion(node, self.nodes))
        return self.nodes[node]
