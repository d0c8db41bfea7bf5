"""Schema propagation: what each node will give, or what is wrong with it, before anything runs."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ..core.context import Scope
from ..core.errors import FlowError, NodeError, NotSetUpError
from ..core.model import Signature
from ..core.node import BuilderNode, Description
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import tr, translate
from ..stream.document import NodeEntry, Stream
from ..stream.graph import cycles_in, graph_of, reachable, run_order
from . import keys
from .binding import Binding, bind
from .engine import Engine
from .registry import Registry


@dataclass
class NodeState:
    """What the survey found. It stops at a fault, or below one, and leaves the rest unset."""

    binding: Binding | None = None
    fault: FlowError | None = None
    scope: Scope | None = None
    key: str = ""
    recipe: str = ""
    description: Description = None
    is_ready: bool = False

    @property
    def schema(self) -> Schema | None:
        return self.description if isinstance(self.description, Schema) else None


def name_of(entry: NodeEntry, registry: Registry) -> str:
    """A node as messages name it."""
    node = registry.find(entry)
    title = entry.label or (translate(node.title) if node else entry.type)
    return tr("Node '{id}' ({title})", id=entry.id, title=title)


def unexpected(error: Exception) -> FlowError:
    """A fault in a node's own code, as an error that users can pass on."""
    if isinstance(error, MemoryError):
        wrapped = FlowError(tr("The memory is full."), tr("Use fewer rows or fields."))
    else:
        wrapped = FlowError(
            tr(
                "It failed unexpectedly ({kind}: {reason}).",
                kind=type(error).__name__,
                reason=error,
            ),
            tr("Please report this, with the output of 'flowstudio run --debug'."),
        )
    wrapped.__cause__ = error
    return wrapped


class Survey:
    """The state of every node, if the builders in `training` are to run.

    `refreshed` gives the builder of each nugget that will score with a new model.
    """

    def __init__(
        self, stream: Stream, engine: Engine, training: set[str], refreshed: Mapping[str, str]
    ) -> None:
        self.stream = stream
        self._engine = engine
        self._refreshed = refreshed
        self.states = {node: NodeState() for node in stream.nodes}
        graph = graph_of(stream)
        self.order = run_order(graph)
        data = graph_of(stream, builders=False)
        scorers = set(stream.models) - set(refreshed)
        self._scoring = reachable(data, scorers, upstream=True)
        self._scoring |= reachable(data, scorers, upstream=False)
        self._scoring -= reachable(data, training, upstream=True)
        self._scoring -= reachable(data, set(refreshed), upstream=False)

        for node, entry in stream.nodes.items():
            try:
                self.states[node].binding = bind(entry, stream, engine.registry)
            except FlowError as error:
                self.states[node].fault = error
        if len(self.order) < len(stream.nodes):
            for node, cycle in cycles_in(graph).items():
                self.states[node].fault = cycle
        self._refuse_overwriting()
        for node in self.order:
            self._describe(node, self.states[node])

    def error_of(self, node: str) -> NodeError | None:
        fault = self.states[node].fault
        if fault is None:
            return None
        error = NodeError(node, name_of(self.stream.nodes[node], self._engine.registry), fault)
        error.__cause__ = fault
        return error

    def errors(self) -> list[NodeError]:
        """In the order of the run, and one for each cycle."""
        first_with: dict[FlowError | None, str] = {}
        for node in [*self.order, *self.stream.nodes]:
            first_with.setdefault(self.states[node].fault, node)
        return [error for node in first_with.values() if (error := self.error_of(node))]

    def input_schema(self, node: str) -> Schema | None:
        """Of a node's first input, if that is known."""
        inputs = self.stream.inputs_of(node)
        return self.states[inputs[0]].schema if inputs else None

    def is_out_of_date(self, nugget: str) -> bool:
        """Whether the builder, or anything above it, has changed since the model was trained."""
        builder, scope = self.stream.nodes[nugget].builder, self.states[nugget].scope
        if builder is None or scope is None or scope.model is None:
            return False
        return self.states[builder].recipe not in ("", scope.model.provenance.recipe)

    def _refuse_overwriting(self) -> None:
        bound = {node: state.binding for node, state in self.states.items() if state.binding}
        users = {_identity(path): node for node, binding in bound.items() for path in binding.reads}
        for node, binding in bound.items():
            for path in binding.writes:
                other = users.setdefault(_identity(path), node)
                if other != node:
                    self.states[node].fault = FlowError(
                        tr("It would overwrite '{path}', which '{id}' uses.", path=path, id=other),
                        tr("Choose another path."),
                    )

    def _describe(self, node: str, state: NodeState) -> None:
        if state.fault or state.binding is None:
            return
        try:
            state.scope = self._scope(node)
            self._check_wiring(node, state.binding)
            above = [self.states[source] for source in self.stream.inputs_of(node)]
            builder = self.states[self._refreshed[node]] if node in self._refreshed else None
            if not all(other.is_ready for other in [*above, *filter(None, [builder])]):
                return
            stored = self.stream.models.get(node)
            model = builder.key if builder else self._engine.key_of(stored) if stored else None
            state.key = keys.result_key(state.binding, [other.key for other in above], model)
            learned = state.scope.model.provenance.recipe if state.scope.model else None
            learned = builder.recipe if builder else learned
            state.recipe = keys.recipe(state.binding, [other.recipe for other in above], learned)
            schemas = [other.schema for other in above if other.schema is not None]
            state.description = self._description(state.binding, state.key, schemas, state.scope)
            state.is_ready = True
        except FlowError as error:
            state.fault = error
        except Exception as error:
            state.fault = unexpected(error)

    def _scope(self, node: str) -> Scope:
        scoring = node in self._scoring
        if node in self._refreshed:
            promised = self.states[self._refreshed[node]].description
            return Scope(None, promised if isinstance(promised, Signature) else None, scoring)
        stored = self.stream.models.get(node)
        return Scope(self._engine.model_of(stored) if stored else None, None, scoring)

    def _description(
        self, binding: Binding, key: str, schemas: list[Schema], scope: Scope
    ) -> Description:
        if schemas:
            return binding.node.describe(binding.settings, schemas, scope)
        # A source that has been read knows its fields better than a quick look does.
        kept = self._engine.results.get(key)
        if kept and isinstance(kept.result, Table):
            return kept.result.schema
        description = self._engine.descriptions.get(key)
        if description is None:
            description = binding.node.describe(binding.settings, [], scope)
            self._engine.descriptions.put(key, description)
        return description

    def _check_wiring(self, node: str, binding: Binding) -> None:
        stream, registry = self.stream, self._engine.registry
        inputs, (least, most) = stream.inputs_of(node), binding.node.inputs
        if len(inputs) < least:
            raise NotSetUpError(tr("It has too few inputs."), tr("Connect a node to it."))
        if most is not None and len(inputs) > most:
            raise FlowError(
                tr("It has {count} inputs, but takes {most}.", count=len(inputs), most=most),
                tr("Remove a link that leads to it."),
            )
        for source in inputs:
            if (kind := registry.find(stream.nodes[source])) and not kind.has_output:
                raise FlowError(
                    tr("Its input '{id}' passes no records on.", id=source),
                    tr("Link it to a node that does. A nugget only names its 'builder'."),
                )
        if builder := stream.nodes[node].builder:
            kind = registry.find(stream.nodes[builder])
            if not binding.node.holds_model or (kind and not isinstance(kind, BuilderNode)):
                raise FlowError(
                    tr("'{id}' cannot be its builder.", id=builder),
                    tr("Only a nugget has a 'builder', which must be a modeling node."),
                )


def _identity(path: Path) -> object:
    """The same for every name of one file, on a file system that ignores case as well."""
    try:
        status = path.stat()
    except OSError:
        return os.path.normcase(os.path.realpath(path))
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(path)
