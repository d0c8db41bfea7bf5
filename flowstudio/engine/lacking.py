"""What a file to be scored lacks at each node, found by describing the stream with it put back."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from ..core.context import Scope
from ..core.errors import SkippedError
from ..core.fields import Field, Storage
from ..core.model import Model, Predictor
from ..core.schema import Schema
from ..core.text import quoted, tr
from ..stream.document import Stream
from ..stream.graph import Graph, reachable
from .state import NodeState


def storages_known(models: Sequence[Model]) -> dict[str, Storage]:
    """Of the sources' fields, when the models were trained."""
    storages: dict[str, Storage] = {}
    for model in models:
        targets = [model.signature.target] if isinstance(model, Predictor) else []
        own = {field.name: field.storage for field in (*model.inputs, *targets)}
        storages |= model.provenance.read_as or own
    return storages


class Lacking:
    def __init__(
        self,
        stream: Stream,
        data: Graph,
        states: Mapping[str, NodeState],
        models: Mapping[str, Model],
    ) -> None:
        """`models` are those that score, by their holders."""
        self._stream, self._states, self._models = stream, states, models
        self._full: dict[str, Schema] = {}
        self._absent: dict[str, dict[str, Field]] = {}
        self._above = {holder: reachable(data, {holder}, upstream=True) for holder in models}
        self._targets = {
            holder: {model.signature.target.name}
            for holder, model in models.items()
            if isinstance(model, Predictor)
        }

    def trace(self, order: Sequence[str], scope_of: Callable[[str], Scope]) -> None:
        """When the sources, and no other nodes, have been described."""
        for holder, model in self._models.items():
            above = self._above[holder]
            sources = {node: own for node in above if (own := self._states[node].schema)}
            for name, storage in storages_known([model]).items():
                if not any(name in schema for schema in sources.values()):
                    for source in sources:
                        self._absent.setdefault(source, {})[name] = Field(name, storage)
        for node in order if self._absent else ():
            state, inputs = self._states[node], self._stream.inputs_of(node)
            if state.schema:
                self._full[node] = state.schema.adding(*self._absent.get(node, {}).values())
            elif inputs and all(source in self._full for source in inputs):
                with suppress(Exception):  # The survey reports what is wrong.
                    self._full[node] = self._described(node, scope_of(node))
        for holder, names in self._targets.items():
            for field in self._fields_into(holder):
                if field.name in names:
                    self._targets[holder] = {field.name, *field.made_from_names}

    def scope_for(self, node: str, scope: Scope) -> Scope:
        below = [holder for holder in self._targets if node in self._above[holder]]
        targets = set[str]().union(*(self._targets[holder] for holder in below))
        lacking = self._lacking(node)
        return replace(
            scope,
            lacking=frozenset(field.name for field in lacking),
            excused=frozenset({*targets, *(field.name for field in _of(targets, lacking))}),
        )

    def excuse(self, node: str) -> SkippedError | None:
        """If the node's fault is only that it needs a target, and no model needs the node."""
        state = self._states[node]
        if not (state.binding and state.scope) or any(node in own for own in self._above.values()):
            return None
        fields = _of(set[str]().union(*self._targets.values()), self._lacking(node))
        names = [field.name for field in fields]
        scope = replace(state.scope, lacking=state.scope.lacking.difference(names))
        with suppress(Exception):
            inputs = [self._with(source, names) for source in self._stream.inputs_of(node)]
            if names:
                state.binding.node.describe(state.settings, inputs, scope)
                return SkippedError(tr("Skipped: the data has no {names}.", names=quoted(names)))
        return None

    def _with(self, node: str, names: Sequence[str]) -> Schema:
        schema = self._states[node].schema
        assert schema is not None
        return schema.adding(*(f for f in self._full[node] if f.name in {*names} - {*schema.names}))

    def _fields_into(self, node: str) -> list[Field]:
        sources = self._stream.inputs_of(node)
        return list({f.name: f for own in sources for f in self._full.get(own, ())}.values())

    def _lacking(self, node: str) -> list[Field]:
        real = [self._states[source].schema or Schema() for source in self._stream.inputs_of(node)]
        return [f for f in self._fields_into(node) if not any(f.name in own for own in real)]

    def _described(self, node: str, scope: Scope) -> Schema:
        binding = self._states[node].binding
        assert binding is not None
        inputs = [self._full[source] for source in self._stream.inputs_of(node)]
        try:
            schema = binding.node.describe(binding.settings, inputs, scope)
        except Exception:
            # It may make such a field itself, or be given one by each of its inputs.
            absent = {name for own in self._absent.values() for name in own}
            bare = [own.keeping(n for n in own.names if n not in absent) for own in inputs]
            schema = binding.node.describe(binding.settings, bare, scope)
            assert isinstance(schema, Schema)
            return schema.adding(
                *(f for f in inputs[0] if f.name in absent and f.name not in schema)
            )
        assert isinstance(schema, Schema)
        return schema


def _of(targets: set[str], fields: Sequence[Field]) -> list[Field]:
    return [field for field in fields if field.name in targets or targets & field.made_from]
