"""What the built-in nodes do to the fields that pass through them.

A node that is not listed here may do anything, so no export reaches past it.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ..core.errors import FlowError, NodeError
from ..core.model import Model
from ..core.node import NUGGET, AnyNode, LearnerNode
from ..core.settings import Settings
from ..engine.binding import parsed
from ..engine.engine import Engine
from ..engine.survey import name_of
from ..models.binning_model import BinningModel
from ..stream.document import Stream

FILTER, PARTITION, SAMPLE = "fields.filter", "fields.partition", "records.sample"
SELECT, TYPE, ENSEMBLE = "records.select", "fields.type", "fields.ensemble"
BALANCE, DISTINCT = "records.balance", "records.distinct"

_MAKE_NOTHING = {BALANCE, DISTINCT, FILTER, SAMPLE, SELECT, TYPE, "records.sort"}
_RESULT = re.compile(r"\$[A-Z]+\d*-.+", re.DOTALL)


@dataclass(frozen=True)
class Step:
    """A node with its settings and its stored model. No file is looked at."""

    id: str
    name: str
    """As messages give it."""
    kind: AnyNode
    settings: Settings
    model: Model | None

    @classmethod
    def of(cls, stream: Stream, engine: Engine, node: str) -> "Step":
        entry, stored = stream.entry(node), stream.models.get(node)
        name = name_of(entry, engine.registry)
        try:
            kind = engine.registry.node_for(entry)
            settings = parsed(kind, entry.settings, stream.parameters)
            return cls(node, name, kind, settings, engine.model_of(stored) if stored else None)
        except FlowError as error:
            raise NodeError(node, name, error) from error

    @property
    def needs_model(self) -> bool:
        return isinstance(self.kind, LearnerNode) and self.kind.has_model(self.settings)

    def fault(self, cause: str, remedy: str) -> NodeError:
        return NodeError(self.id, self.name, FlowError(cause, remedy))

    def makes(self) -> re.Pattern[str] | None:
        """It matches the name of any field that the node may add or change. None if unknown."""
        given: dict[str, Any] = vars(self.settings)
        fields = given.get("fields", ())
        match self.kind.id:
            case known if known in _MAKE_NOTHING:
                return _any_of(())
            case known if known in (NUGGET, ENSEMBLE):
                return _RESULT
            case "fields.partition":
                return _any_of([given["name"]])
            case "fields.derive" | "fields.reclassify":
                names = [name + given["suffix"] for name in fields]
                return _any_of(names or [given.get("name", "").strip()])
            case "fields.binning" if isinstance(self.model, BinningModel):
                return _any_of(bins.name for bins in self.model.bins)
            case "fields.filler" if given["method"] == "expression":
                return _any_of(fields)
            case "fields.filler" if self.model:
                return _any_of(known.name for known in self.model.inputs)
            case "fields.set_to_flag" if given["values"]:
                return re.compile(f"(?:{_any_of(fields).pattern})_.+", re.DOTALL)
            case "fields.set_to_flag" if self.model:
                inputs = self.model.inputs
                return _any_of(f"{own.name}_{label}" for own in inputs for label in own.categories)
        return None


def _any_of(names: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(map(re.escape, names)) or "(?!)")
