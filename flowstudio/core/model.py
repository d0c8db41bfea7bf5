"""What every trained model has. A model is an immutable value that holds counts, never rows."""

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Self

import numpy as np
import pydantic
from numpy.typing import NDArray

from .columns import Categories
from .fields import Level, Storage
from .figures import CrossValidation
from .fingerprint import Fingerprint
from .report import Report
from .table import Table
from .value import Count, Text, Value

if TYPE_CHECKING:
    from .context import Context

#: A pure step from the JSON of one version to that of the next.
Migration = Callable[[dict[str, Any]], dict[str, Any]]


class ModelField(Value):
    """A field as the model knew it."""

    name: Text
    storage: Storage
    level: Level | None
    categories: tuple[Text, ...] = ()
    """Those seen in training. A field without any is read as numbers."""
    true_value: str | None = None
    labels: dict[str, Text] = pydantic.Field(default_factory=dict)
    """What some categories stand for."""
    cuts: tuple[float, ...] | None = None
    """Where the model itself bins the numbers. A value at a cut is in the bin below it."""
    missing_category: bool = False
    """A missing value is one more category, after the others."""
    learned_through: str | None = None
    """As in `Field`."""

    @property
    def codes(self) -> int:
        """How many categories the model tells apart. 0 for a number."""
        count = len(self.categories) if self.cuts is None else len(self.cuts) + 1
        return count + self.missing_category if count else 0


class Signature(Value):
    """Enough of a model to name the fields that it adds. A builder knows it before training."""

    prefix: Text
    """As the C in `$C-Drug`."""
    target: ModelField
    """Continuous if the model predicts a number."""
    has_leaves: bool = False
    """It also tells the leaf of each row."""

    @property
    def predicts_numbers(self) -> bool:
        return self.target.level is Level.CONTINUOUS


class Distribution(Value):
    """Of a field in the training records, or in a sample of them."""

    name: str
    categories: tuple[str, ...] = ()
    cuts: tuple[float, ...] = ()
    """For numbers. A value at a cut is in the interval below it."""
    counts: tuple[Annotated[int, pydantic.Field(ge=0, lt=2**40)], ...] = ()
    """The records in each category or interval, then in other categories, and then in gaps."""

    @property
    def groups(self) -> int:
        return (len(self.categories) or len(self.cuts) + 1) + 2

    @pydantic.model_validator(mode="after")
    def _is_sound(self) -> Self:
        if self.counts and (len(self.counts) != self.groups or not any(self.counts)):
            raise ValueError("the counts are not of these groups")
        return self


class Provenance(Value):
    """When, how and on what a model was trained."""

    trained: str = ""
    sources: tuple[str, ...] = ()
    builder: str = ""
    """The type of the node that trained it."""
    settings: dict[str, Any] = pydantic.Field(default_factory=dict)
    """Kept for the reader of the file: the builder may change or go."""
    recipe: str = ""
    """A digest of the settings of the builder and everything above it."""
    files: str = ""
    """A digest of the names and sizes of the files above it."""
    data: Fingerprint | None = None
    read_as: dict[str, Storage] = pydantic.Field(default_factory=dict)
    """The fields of the sources above it."""
    distributions: tuple[Distribution, ...] = ()


@dataclass(frozen=True)
class Outcomes:
    """A model's results. Rows that end alike, as in one leaf, share an outcome."""

    index: NDArray[np.signedinteger[Any]]
    """For each row, its outcome."""
    predicted: NDArray[Any]
    """For each outcome, a number or the place of a class among the target's categories."""
    probabilities: NDArray[np.float64] | None = None
    """Shape (outcomes, classes). The confidence is that of the predicted class."""
    leaves: NDArray[np.signedinteger[Any]] | None = None
    """For each row, if the signature promises them."""


class Model(Value):
    kind: ClassVar[str]
    """Permanent: stream files hold it."""
    version: ClassVar[int] = 1
    migrations: ClassVar[Mapping[int, Migration]] = {}
    """By the version that each starts from."""

    inputs: tuple[ModelField, ...]
    """The fields that it needs."""
    records: Count
    """How many rows it learned from."""
    provenance: Provenance = pydantic.Field(default_factory=Provenance)

    @abstractmethod
    def report(self) -> Report:
        """What was learned."""

    def as_json(self) -> dict[str, Any]:
        content = self.model_dump(mode="json", exclude_defaults=True)
        return {"kind": self.kind, "version": self.version, **content}


class Predictor(Model):
    """A model that a nugget scores with."""

    signature: Signature
    validation: CrossValidation | None = None
    """Its builder's figures, if that cross-validated. A report should show them."""

    @property
    def costs(self) -> tuple[tuple[str, str, float], ...]:
        """Each (actual, predicted, cost) that it predicts by, where that is not 1 for an error."""
        return ()

    @abstractmethod
    def score(self, table: Table, context: "Context") -> Outcomes: ...

    @abstractmethod
    def reasons(self, table: Table) -> Categories:
        """For each row, a line on why it got its prediction."""

    @abstractmethod
    def working(self, table: Table, row: int) -> Report:
        """How one row's prediction comes about."""
