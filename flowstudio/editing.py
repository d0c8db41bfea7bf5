"""Looking at a stream and changing it from Python. A faulty edit raises, and changes nothing."""

import copy
import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType
from typing import Any

from .core.errors import FlowError
from .core.model import Model
from .core.node import NUGGET, BuilderNode
from .core.text import tr
from .engine import overrides, wiring
from .engine.engine import Engine
from .engine.storage import complete_settings
from .stream import edits
from .stream.document import Link, NodeEntry, Parameter, Stream

AnyPath = str | os.PathLike[str]


@dataclass(frozen=True)
class NodeInfo:
    """A node as it was when it was asked for."""

    id: str
    type: str
    label: str | None
    settings: Mapping[str, Any]
    """All of them, as a saved file would have them."""
    inputs: tuple[str, ...]
    builder: str | None


class EditableStream:
    def __init__(self, stream: Stream, engine: Engine) -> None:
        self.stream, self.engine = stream, engine

    @property
    def nodes(self) -> Mapping[str, NodeInfo]:
        return MappingProxyType({node: self.node(node) for node in self.stream.nodes})

    @property
    def links(self) -> tuple[tuple[str, str], ...]:
        """Each as (from, to)."""
        return tuple((source, target) for source, target in self.stream.links)

    @property
    def parameters(self) -> Mapping[str, Parameter]:
        return MappingProxyType(self.stream.parameters)

    def node(self, node: str) -> NodeInfo:
        entry = self.stream.entry(node)
        kind = self.engine.registry.find(entry)
        settings = complete_settings(kind, entry, self.stream) if kind else dict(entry.settings)
        shown, inputs = MappingProxyType(copy.deepcopy(settings)), self.stream.inputs_of(node)
        return NodeInfo(node, entry.type, entry.label, shown, tuple(inputs), entry.builder)

    def model(self, node: str) -> Model:
        """The model that the node holds, or for a builder the one that its nugget holds."""
        for holder in (self.stream.entry(node).id, *self.stream.nuggets_of(node)):
            if holder in self.stream.models:
                return self.engine.model_of(self.stream.models[holder])
        raise FlowError(
            tr("'{id}' has no stored model.", id=node),
            tr("A run leaves its new models in results.stream."),
        )

    def set(self, node: str, /, **settings: Any) -> None:
        """Change these settings and keep the others. A path starts from the working folder."""
        registry = self.engine.registry
        self.stream = overrides.with_node_settings(self.stream, node, settings, registry)

    def set_parameter(self, name: str, value: Parameter | AnyPath) -> None:
        """Change it, or add it."""
        given = os.path.abspath(value) if isinstance(value, os.PathLike) else value
        parameters = {**self.stream.parameters, name: overrides.as_parameter(name, given)}
        stream = replace(self.stream, parameters=parameters)
        self.stream = overrides.with_parameters(stream, {name: given}, self.engine.registry)

    def add(
        self,
        type: str,
        /,
        *,
        id: str | None = None,
        after: str | None = None,
        label: str | None = None,
        builder: str | None = None,
        **settings: Any,
    ) -> str:
        """Add a node, linked `after` another, and return its id. A nugget names its `builder`."""
        registry = self.engine.registry
        node = id or edits.unused_name(type.rpartition(".")[2], self.stream.nodes)
        if node in self.stream.nodes:
            raise FlowError(tr("Two nodes have the id '{id}'.", id=node), tr("Give each its own."))
        version = registry.node_for(NodeEntry(node, type)).version
        if builder is not None:
            is_builder = isinstance(registry.find(self.stream.entry(builder)), BuilderNode)
            if type != NUGGET or not is_builder:
                raise wiring.unfit_builder(builder)
        entry = NodeEntry(node, type, version, label=label, builder=builder)
        stream = edits.add_node(self.stream, entry)
        stream = overrides.with_node_settings(stream, node, settings, registry)
        self.stream = stream if after is None else self._linked(stream, after, node)
        return node

    def remove(self, node: str) -> None:
        """With its links and its model. A nugget outlives its builder."""
        self.stream = edits.remove_nodes(self.stream, {self.stream.entry(node).id})

    def link(self, source: str, target: str) -> None:
        """A node takes its inputs in the order in which they were linked."""
        self.stream = self._linked(self.stream, source, target)

    def unlink(self, source: str, target: str) -> None:
        link = Link(self.stream.entry(source).id, self.stream.entry(target).id)
        if link not in self.stream.links:
            cause = tr("No link leads from '{source}' to '{target}'.", source=source, target=target)
            raise FlowError(cause, tr("Name the node that gives the records first."))
        self.stream = edits.remove_links(self.stream, {link})

    def _linked(self, stream: Stream, source: str, target: str) -> Stream:
        link = Link(stream.entry(source).id, stream.entry(target).id)
        if reason := wiring.refusal(stream, link, self.engine.registry):
            cause = tr("'{source}' cannot be linked to '{target}'.", source=source, target=target)
            raise FlowError(cause, reason)
        return edits.add_link(stream, link)
