"""Schema propagation: what each node will give, or what is wrong with it, before anything runs."""

from collections.abc import Mapping
from contextlib import suppress

from ..core.context import Scope
from ..core.errors import FlowError, NodeError, NotReadError, SkippedError
from ..core.model import Model, Signature
from ..core.node import NUGGET, BuilderNode, LearnerNode, OutputNode, SourceNode
from ..core.schema import Schema
from ..core.text import tr, translate
from ..stream.document import NodeEntry, Stream
from ..stream.graph import cycles_in, graph_of, reachable, run_order
from . import lookahead
from .binding import bind
from .clashes import refuse_clashes
from .engine import Engine
from .faults import explained
from .feeding import Feed
from .keys import Keys, keys_of
from .lacking import Lacking
from .peeking import Reach, describe_source
from .promises import promise_named
from .refitting import chain_to_refit
from .registry import Registry
from .state import NodeState
from .wiring import check_wiring


def name_of(entry: NodeEntry, registry: Registry) -> str:
    """A node as messages name it."""
    node = registry.find(entry)
    title = entry.label or (translate(node.title) if node else entry.type)
    return tr("Node '{id}' ({title})", id=entry.id, title=title)


class Survey:
    """The state of every node, if the nodes in `training` are to learn.

    `refreshed` gives the builder of each nugget that will score with a new model, and `refitted`
    the other learners whose stored models will not be used. `reaches` has every node.
    """

    def __init__(
        self,
        stream: Stream,
        engine: Engine,
        training: set[str],
        refreshed: Mapping[str, str],
        refitted: set[str],
        reaches: Mapping[str, Reach],
        frames: Mapping[str, Feed],
    ) -> None:
        self.stream = stream
        self._engine = engine
        self._refreshed, self._refitted, self._reaches = refreshed, refitted, reaches
        self.states = {node: NodeState() for node in stream.nodes}
        graph = graph_of(stream)
        self.order = run_order(graph)
        self._data = data = graph_of(stream, builders=False)
        self._scorers = set(stream.models) - set(refreshed) - refitted
        self._scoring = reachable(data, self._scorers, upstream=True)
        self._scoring |= reachable(data, self._scorers, upstream=False)
        self._scoring -= reachable(data, training, upstream=True)
        self._scoring -= reachable(data, set(refreshed), upstream=False)
        # An output that only looks at scored rows is part of the scoring too.
        ends = (node for node in stream.nodes.keys() - training if not data.out_degree(node))
        self._scoring |= {
            node
            for node in ends
            if isinstance(engine.registry.find(stream.nodes[node]), OutputNode)
            and self._scoring.intersection(stream.inputs_of(node))
        }

        for node, entry in stream.nodes.items():
            try:
                self.states[node].binding = (frames[node].bind if node in frames else bind)(
                    entry, stream, engine.registry
                )
            except FlowError as error:
                self.states[node].fault = error
        if len(self.order) < len(stream.nodes):
            for node, cycle in cycles_in(graph).items():
                self.states[node].fault = cycle
        refuse_clashes(stream, self.states)
        self._lacking = Lacking(stream, data, self.states, self._models_of(self._scorers))
        for node in self.order:
            if (binding := self.states[node].binding) and isinstance(binding.node, SourceNode):
                self._describe(node, self.states[node])
        self._lacking.trace(self.order, self._scope)
        for node in self.order:
            if (state := self.states[node]).scope is None:
                self._describe(node, state)
                self._trust_names(node, state)
            if state.fault and node not in training:
                state.fault = self._lacking.excuse(node) or state.fault
        # A learner's key takes in the partition below it, so keys wait for all the schemas.
        for node in self.order:
            self._identify(node, self.states[node])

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
        errors = (self.error_of(node) for node in first_with.values())
        return [error for error in errors if error and not isinstance(error.error, SkippedError)]

    @property
    def is_waiting(self) -> bool:
        """Whether a survey that may read files would know more."""
        return any(isinstance(state.fault, NotReadError) for state in self.states.values())

    def input_schemas(self, node: str) -> tuple[Schema | None, ...]:
        return tuple(self.states[source].schema for source in self.stream.inputs_of(node))

    def input_schema(self, node: str) -> Schema | None:
        """Of a node's first input, if that is known."""
        return next(iter(self.input_schemas(node)), None)

    def is_out_of_date(self, holder: str, *, by_files: bool = True) -> bool:
        """Whether the settings or files above a stored model have changed since it was trained."""
        state, builder = self.states[holder], self.stream.nodes[holder].builder
        if state.scope is None or state.scope.model is None:
            return False
        now, then = (
            self.states[builder].keys if builder else state.afresh,
            state.scope.model.provenance,
        )
        return bool(now.recipe) and (
            now.recipe != then.recipe
            or (by_files and now.files != then.files and not self._is_deployed(holder))
        )

    def _is_deployed(self, holder: str) -> bool:
        """A nugget below has no builder, so new data is to be scored, and cannot be learned."""
        below = (self.stream.nodes[own] for own in reachable(self._data, {holder}, upstream=False))
        return any(entry.type == NUGGET and not entry.builder for entry in below)

    def _describe(self, node: str, state: NodeState) -> None:
        if state.fault or state.binding is None:
            return
        kind, state.settings = state.binding.node, state.binding.settings
        try:
            state.scope = self._lacking.scope_for(node, self._scope(node))
            check_wiring(self.stream, node, kind, self._engine.registry)
            above = [self.states[source] for source in self.stream.inputs_of(node)]
            builder = [self.states[self._refreshed[node]]] if node in self._refreshed else []
            if not all(other.is_ready for other in above + builder):
                return
            if isinstance(kind, SourceNode):
                below = (
                    reachable(self._data, {node}, upstream=False) if state.scope.scoring else set()
                )
                models = list(self._models_of(below & self._scorers).values())
                describe_source(state, self._engine, models, self._reaches[node])
            else:
                schemas = [other.schema for other in above if other.schema is not None]
                state.description = kind.describe(state.settings, schemas, state.scope)
                if state.trusted and state.schema:
                    state.description = state.schema.adding(*state.trusted.values())
            state.is_ready = True
        except Exception as error:
            state.fault = explained(error)

    def _trust_names(self, node: str, state: NodeState) -> None:
        """Lift a fault that comes of naming a field which a learner above has yet to make."""
        while state.fault and state.scope and (inputs := self.input_schemas(node)):
            learners = {
                other: (self.states[other], schema)
                for other in sorted(reachable(self._data, {node}, upstream=True))
                if self.states[other].is_open and (schema := self.input_schema(other))
            }
            schemas = [schema for schema in inputs if schema]
            if not learners or not (gained := promise_named(state, schemas, learners)):
                return
            below, state.fault = reachable(self._data, gained, upstream=False), None
            for other in self.order[: self.order.index(node) + 1]:
                if other in below:
                    self.states[other].is_ready = False
                    self._describe(other, self.states[other])

    def _identify(self, node: str, state: NodeState) -> None:
        if not state.is_ready or state.binding is None or state.scope is None:
            return
        above = [self.states[source].keys for source in self.stream.inputs_of(node)]
        if isinstance(state.binding.node, LearnerNode):
            try:
                below = (
                    lookahead.find_partitions(node, self.states, self._data) if state.learns else ""
                )
            except FlowError as error:
                below, state.fault = "", error if node in self._refitted else None
            if spared := lookahead.divided_by(state, self.states):
                state.settings = state.binding.node.sparing(state.settings, spared)
            state.afresh = keys_of(state.binding, state.settings, above, below)
        kind = state.binding.node
        if isinstance(kind, BuilderNode) and kind.uses_folds(state.settings):
            try:
                state.refits = chain_to_refit(node, self.stream, self.states, self._data)
            except FlowError as error:
                state.fault = error
        if node in self._refreshed:
            above.append(self.states[self._refreshed[node]].keys)
        elif model := state.scope.model:
            key = self._engine.key_of(self.stream.models[node])
            above.append(Keys(key, model.provenance.recipe, model.provenance.files))
        state.keys = keys_of(state.binding, state.settings, above, visit=state.visit)
        if state.afresh.result:
            # What stands below a learner depends on its recipe, whichever model it now holds.
            is_fresh = node in self._refitted or above[-1].result == state.afresh.result
            state.keys = state.afresh if is_fresh else state.afresh._replace(result=state.key)

    def _scope(self, node: str) -> Scope:
        scoring = node in self._scoring
        if node in self._refreshed:
            promised = self.states[self._refreshed[node]].description
            return Scope(None, promised if isinstance(promised, Signature) else None, scoring)
        is_used = node in self._scorers
        return Scope(
            self._engine.model_of(self.stream.models[node]) if is_used else None, None, scoring
        )

    def _models_of(self, holders: set[str]) -> dict[str, Model]:
        models = {}
        for holder in sorted(holders):
            with suppress(FlowError):  # It is that node's own fault.
                models[holder] = self._engine.model_of(self.stream.models[holder])
        return models
