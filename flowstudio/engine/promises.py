"""Fields that a learner cannot promise before it has seen the data, but that a node below names.

They are taken on trust. The runner describes each node again by its real input, and so refuses a
name that the data did not bring.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from ..core.fields import Field
from ..core.node import LearnerNode
from ..core.schema import Schema
from .state import NodeState


@dataclass(frozen=True, kw_only=True)
class _OpenSchema(Schema):
    offer: Callable[[str], Field | None]
    """Is asked for each name that it lacks."""

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or self.offer(str(name)) is not None

    def __getitem__(self, name: str) -> Field:
        offered = None if super().__contains__(name) else self.offer(name)
        return offered or super().__getitem__(name)


def promise_named(
    state: NodeState,
    inputs: Sequence[Schema],
    above: Mapping[str, tuple[NodeState, Schema]],
) -> set[str]:
    """Add to the `trusted` fields of the open learners `above`, each given with its input.

    Returns those that have gained any.
    """
    assert state.binding is not None
    assert state.scope is not None
    gained = set()

    def offer(name: str) -> Field | None:
        for node, (other, schema) in above.items():
            if field := _may_add(other, schema, name):
                other.trusted[name] = field
                gained.add(node)
                return field
        return None

    opened = [_OpenSchema(schema.fields, offer=offer) for schema in inputs]
    with suppress(Exception):  # The survey describes it again, and reports what is still wrong.
        state.binding.node.describe(state.settings, opened, state.scope)
    return gained


def _may_add(state: NodeState, schema: Schema, name: str) -> Field | None:
    assert state.binding is not None
    assert isinstance(state.binding.node, LearnerNode)
    if name in (state.schema or ()):
        return None
    return state.binding.node.may_add(state.settings, schema, name)
