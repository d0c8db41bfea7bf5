"""The fields of a source, as far as they are known before a run."""

from collections.abc import Sequence
from enum import Enum, auto

from ..core.errors import NotReadError, NotSetUpError
from ..core.fields import Storage
from ..core.model import Model, ModelField
from ..core.node import SourceNode
from ..core.schema import Schema
from ..core.text import tr
from ..formats.readings import Evidence
from ..stream.document import digest_of
from .engine import Engine
from .faults import explained
from .keys import keys_of
from .lacking import storages_known
from .state import NodeState

#: The ways in which a source may have been looked at, the most thorough first.
_LOOKS = ("read ", "examined ", "")


class Reach(Enum):
    """How far a survey goes for a source whose fields it does not know."""

    NOTHING = auto()
    FILES = auto()
    REMOTE = auto()
    """Databases too, and whatever has failed before."""


def describe_source(
    state: NodeState, engine: Engine, models: Sequence[Model], reach: Reach
) -> None:
    """Set its description, and the settings that read its fields as `models` knew them."""
    assert state.binding is not None
    kind = state.binding.node
    assert isinstance(kind, SourceNode)
    if kind.is_remote:
        # Merely opening a stream must not send a query, or a password, where its file says.
        address = digest_of(state.settings.model_dump(mode="json"))
        engine.visits[address] += reach is Reach.REMOTE
        state.visit = engine.visits[address]
    state.description = schema = _peek(state, engine, reach)
    if known := _misread(schema, models):
        state.settings = kind.as_known(state.settings, known)
        state.description = _peek(state, engine, reach)


def remember_read(state: NodeState, schema: Schema, engine: Engine) -> None:
    """A source that has been read knows its fields better than a quick look does."""
    engine.descriptions.put("read " + state.key, schema)


def remember_examined(state: NodeState, evidence: Evidence, schema: Schema, engine: Engine) -> None:
    """One that has been gone through in pieces knows their storages, but not their levels."""
    engine.descriptions.put("examined " + state.key, schema)
    engine.evidence.put(state.key, evidence)


def storages_read(states: Sequence[NodeState], engine: Engine) -> dict[str, Storage]:
    """Of the fields of the sources among `states`, but for those on which they differ."""
    found: dict[str, set[Storage]] = {}
    for state in states:
        schema = engine.descriptions.get("read " + state.key)
        for field in schema if isinstance(schema, Schema) else ():
            found.setdefault(field.name, set()).update([] if field.is_blank else [field.storage])
    return {name: storages.pop() for name, storages in found.items() if len(storages) == 1}


def _peek(state: NodeState, engine: Engine, reach: Reach) -> Schema:
    assert state.binding is not None
    assert state.scope is not None
    key = keys_of(state.binding, state.settings, (), visit=state.visit).result
    found = next(filter(None, (engine.descriptions.get(way + key) for way in _LOOKS)), None)
    if isinstance(found, Schema):
        return found
    if reach is not Reach.REMOTE and (fault := engine.faults.get(key)):
        raise fault.with_traceback(None)
    kind = state.binding.node
    if isinstance(kind, SourceNode) and kind.is_remote and reach is not Reach.REMOTE:
        raise NotSetUpError(tr("It has not been read yet."), tr("Preview it, or run the stream."))
    if reach is Reach.NOTHING:
        raise NotReadError(tr("It is being read."))
    with state.binding.unchanged():
        try:
            schema = kind.describe(state.settings, [], state.scope)
        except Exception as error:
            engine.faults.put(key, fault := explained(error))
            raise fault from fault.__cause__
    assert isinstance(schema, Schema)
    engine.descriptions.put(key, schema)
    return schema


def _misread(schema: Schema, models: Sequence[Model]) -> list[ModelField]:
    """The fields that are text to the source and not to a model, or the reverse."""
    return [
        ModelField(name=name, storage=storage, level=None)
        for name, storage in storages_known(models).items()
        if name in schema and storage.is_text != schema[name].storage.is_text
    ]
