"""What is known about one column."""

from dataclasses import dataclass
from enum import StrEnum

from .fingerprint import Fingerprint

#: The `learned_through` of a field whose learner has yet to run.
UNLEARNED = ""


class Storage(StrEnum):
    STRING = "string"
    INTEGER = "integer"
    REAL = "real"
    DATE = "date"
    TIMESTAMP = "timestamp"

    @property
    def is_text(self) -> bool:
        return self is Storage.STRING

    @property
    def is_number(self) -> bool:
        return self in (Storage.INTEGER, Storage.REAL)

    @property
    def is_time(self) -> bool:
        return self in (Storage.DATE, Storage.TIMESTAMP)


class Level(StrEnum):
    CONTINUOUS = "continuous"
    FLAG = "flag"
    NOMINAL = "nominal"
    ORDINAL = "ordinal"
    TYPELESS = "typeless"

    @property
    def is_categorical(self) -> bool:
        return self in (Level.FLAG, Level.NOMINAL, Level.ORDINAL)


class Role(StrEnum):
    INPUT = "input"
    TARGET = "target"
    NONE = "none"
    PARTITION = "partition"
    WEIGHT = "weight"
    RECORD_ID = "record_id"


class Part(StrEnum):
    """Which of a model's results a field holds."""

    VALUE = "value"
    CONFIDENCE = "confidence"
    PROPENSITY = "propensity"
    PROBABILITY = "probability"
    LEAF = "leaf"
    REASON = "reason"


@dataclass(frozen=True)
class Prediction:
    """Marks a field that a model made."""

    part: Part
    target: str
    value_field: str
    """The field that holds the same model's predicted value."""
    category: str | None = None
    """The class that a propensity or a probability is of."""
    learned_here: bool = False
    """The model learned from this table's training partition."""
    costs: tuple[tuple[str, str, float], ...] = ()
    """The model's own, each as (actual, predicted, cost)."""
    members: tuple[str, ...] = ()
    """For an Ensemble node's prediction, those that it combines."""


@dataclass(frozen=True)
class Renaming:
    """Another branch of the stream may still have the field under its old name."""

    old: str
    new: str


@dataclass(frozen=True)
class Field:
    """Categories are given by label (see `columns.label_of`), never by position or code."""

    name: str
    storage: Storage
    level: Level | None = None
    """None until the values have been read. Until then `storage` is a guess from the first rows."""
    role: Role = Role.INPUT
    values: tuple[str, ...] = ()
    """The categories, where known. For an ordinal field, in their order."""
    missing: tuple[str, ...] = ()
    """Values that are declared missing."""
    missing_ranges: tuple[tuple[float, float], ...] = ()
    """Numbers that are declared missing, each from the first to the second."""
    labels: tuple[tuple[str, str], ...] = ()
    """Descriptions of values."""
    description: str = ""
    is_blank: bool = False
    """It was read without any value, so its storage says nothing."""
    true_value: str | None = None
    """For a flag, where it has been set."""
    balance: tuple[tuple[str, float], ...] = ()
    """For a target, how much more a record of each class counts when a builder learns."""
    prediction: Prediction | None = None
    partitioned: Fingerprint | None = None
    """For the field that a Partition node made: the rows that it divided, and how."""
    by_key: bool = False
    """For such a field: the rows of one key were kept together, and so must be in folds."""
    is_key: bool = False
    source: str | None = None
    """The original field that this one restates, as a binned field does."""
    made_from: frozenset[str | Renaming] = frozenset()
    """Every field whose value in the same record went into this one, and how those and this one
    have been renamed."""
    looked_up_by: frozenset[str] = frozenset()
    """Those of `made_from` that only chose its record in a lookup table."""
    learned_through: str | None = None
    """For a field that a learner made, a digest of what was learned."""
    of_prediction: bool = False
    """A model's results went into it."""
    rests_on: tuple[Fingerprint, ...] = ()
    """For a prediction, and what is made from one: the records that each model learned from."""

    @property
    def declares_missing(self) -> bool:
        return bool(self.missing or self.missing_ranges)

    @property
    def made_from_names(self) -> set[str]:
        """All that `made_from` mentions, old names too."""
        return {own.old if isinstance(own, Renaming) else own for own in self.made_from}

    @property
    def is_predicted(self) -> bool:
        return self.prediction is not None and self.prediction.part is Part.VALUE

    @property
    def is_learned(self) -> bool:
        return bool(self.prediction or self.of_prediction) or self.learned_through is not None
