"""What the survey finds out about one node."""

from dataclasses import dataclass, field

from ..core.context import Scope
from ..core.errors import FlowError
from ..core.fields import Field
from ..core.node import Description, LearnerNode
from ..core.schema import Schema
from ..core.settings import Settings
from .binding import Binding
from .keys import Keys


@dataclass
class NodeState:
    """The survey stops at a fault, or below one, and leaves the rest unset."""

    binding: Binding | None = None
    settings: Settings = field(default_factory=Settings)
    """Those that it runs with. A source's are adapted to the stored models below it, and a
    learner's to the partitions."""
    fault: FlowError | None = None
    scope: Scope | None = None
    description: Description = None
    is_ready: bool = False
    keys: Keys = field(default_factory=Keys)
    afresh: Keys = field(default_factory=Keys)
    """This and the next three are for a learner that is no builder. Its keys if it learned now."""
    chains: list[list[str]] = field(default_factory=list)
    """The paths from it to each node below that gives its rows a partition."""
    looks_at: set[str] = field(default_factory=set)
    """The nodes that must be sound for those paths to be known."""
    trusted: dict[str, Field] = field(default_factory=dict)
    """The fields that nodes below name, and that it may turn out to add."""
    visit: int = 0
    """For a remote source, how often it has been looked at."""
    refits: list[str] = field(default_factory=list)
    """For a builder, the nodes above it that run again for each fold."""

    @property
    def learns(self) -> bool:
        """It is no builder, but learns from rows."""
        kind = self.binding and self.binding.node
        return isinstance(kind, LearnerNode) and kind.learns(self.settings)

    @property
    def needs_no_model(self) -> bool:
        """It could hold one, but not as it is set."""
        kind = self.binding and self.binding.node
        return isinstance(kind, LearnerNode) and not kind.has_model(self.settings)

    @property
    def is_open(self) -> bool:
        """It is a learner but no builder, and was described without a model."""
        kind = self.binding and self.binding.node
        has_model = self.scope is not None and self.scope.model is not None
        return isinstance(kind, LearnerNode) and self.is_ready and not has_model

    @property
    def key(self) -> str:
        return self.keys.result

    @property
    def schema(self) -> Schema | None:
        return self.description if isinstance(self.description, Schema) else None
