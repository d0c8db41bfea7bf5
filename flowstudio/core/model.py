"""What every trained model has. A model is an immutable value that holds counts, never rows."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np
import pydantic
from numpy.typing import NDArray

from .fields import Level, Storage
from .fingerprint import Fingerprint
from .report import Report
from .table import Table

#: A pure step from the JSON of one version to that of the next.
Migration = Callable[[dict[str, Any]], dict[str, Any]]


class Value(pydantic.BaseModel):
    """A part of a model, with a JSON form. Validators make sure that it is safe to score with."""

    model_config = pydantic.ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True
    )


class ModelField(Value):
    """A field as the model knew it."""

    name: str
    storage: Storage
    level: Level | None
    categories: tuple[str, ...] = ()
    """Those seen in training. A field without any is read as numbers."""
    true_value: str | None = None


class Signature(Value):
    """Enough of a model to name the fields that it adds. A builder knows it before training."""

    prefix: str
    """As the C in `$C-Drug`."""
    target: ModelField


class Provenance(Value):
    """When, how and on what a model was trained."""

    trained: str = ""
    sources: tuple[str, ...] = ()
    builder: str = ""
    """The type of the node that trained it."""
    settings: dict[str, Any] = pydantic.Field(default_factory=dict)
    recipe: str = ""
    """A digest of the builder and everything above it. If theirs differs, it is out of date."""
    data: Fingerprint | None = None


@dataclass(frozen=True)
class Outcomes:
    """A model's results. Rows that end alike, as in one leaf, share an outcome."""

    index: NDArray[np.signedinteger[Any]]
    """For each row, its outcome."""
    predicted: NDArray[Any]
    """For each outcome, the place of its class among the target's categories."""
    confidence: NDArray[np.float64]
    probabilities: NDArray[np.float64]
    """Shape (outcomes, classes)."""


class Model(Value):
    kind: ClassVar[str]
    """Permanent: stream files hold it."""
    version: ClassVar[int] = 1
    migrations: ClassVar[Mapping[int, Migration]] = {}
    """By the version that each starts from."""

    signature: Signature
    inputs: tuple[ModelField, ...]
    """The fields that it needs in order to score."""
    records: int
    """How many rows it learned from."""
    provenance: Provenance = pydantic.Field(default_factory=Provenance)

    @abstractmethod
    def score(self, table: Table, note: Callable[[str], None]) -> Outcomes: ...

    @abstractmethod
    def report(self) -> Report:
        """What was learned."""

    def as_json(self) -> dict[str, Any]:
        return {"kind": self.kind, "version": self.version, **self.model_dump(mode="json")}
