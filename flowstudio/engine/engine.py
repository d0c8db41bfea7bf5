"""What lasts from one run to the next."""

from collections import Counter
from dataclasses import dataclass

from ..core.errors import FlowError
from ..core.model import Model
from ..core.node import Description, Result
from ..core.report import Report
from ..core.table import Table
from ..formats.readings import Evidence
from ..stream.document import StoredModel
from .cache import Cache
from .registry import Registry, installed

DEFAULT_CACHE_BYTES = 2 << 30
_SMALL_RESULT_BYTES = 1 << 20


@dataclass(frozen=True)
class Kept:
    """A result, and what its node said while making it."""

    result: Result
    notes: tuple[str, ...]
    learned: Model | None = None
    drift: Report | None = None

    def bytes_held(self) -> int:
        """An upper bound: tables that share columns are each charged for them."""
        table = self.result.table if isinstance(self.result, Report) else self.result
        return _SMALL_RESULT_BYTES + (table.bytes_held() if isinstance(table, Table) else 0)


class Engine:
    def __init__(
        self, registry: Registry | None = None, cache_bytes: int = DEFAULT_CACHE_BYTES
    ) -> None:
        self.registry = registry or installed()
        self.results: Cache[Kept] = Cache(cache_bytes)
        self.descriptions: Cache[Description] = Cache(5000)
        self.evidence: Cache[Evidence] = Cache(100)
        """Of the large sources that have been examined, by their keys."""
        self.faults: Cache[FlowError] = Cache(1000)
        """Why sources could not be looked at, by their keys."""
        self.visits: Counter[str] = Counter()
        """How often each remote source has been looked at, by a digest of its settings."""
        self._models: Cache[Model] = Cache(200)
        self._origins: Cache[str] = Cache(5000)

    def model_of(self, stored: StoredModel) -> Model:
        model = self._models.get(stored.digest) or self.registry.parse_model(stored)
        self._models.put(stored.digest, model)
        return model

    def stored(self, model: Model, builder_key: str) -> StoredModel:
        stored = StoredModel(model.as_json())
        self._models.put(stored.digest, model)
        self._origins.put(stored.digest, builder_key)
        return stored

    def key_of(self, stored: StoredModel) -> str:
        """A model trained here keeps its builder's key, under which its first scores are cached."""
        return self._origins.get(stored.digest) or stored.digest
