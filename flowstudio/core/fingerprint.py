"""Telling whether a model is scoring the very rows that it learned from."""

from pydantic import BaseModel, ConfigDict

from .errors import FlowError
from .text import tr


class Fingerprint(BaseModel):
    """Digests of a table. No value can be read back from them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    columns: dict[str, str]
    marks: str
    """Of which rows are for training."""
    rows: int = 0
    """How many there are, if that was recorded."""

    def __hash__(self) -> int:
        return hash((self.marks, *self.columns.values()))

    def is_within(self, other: "Fingerprint") -> bool:
        """Whether `other` has the same rows in the same order, perhaps with more fields."""
        return self.columns.items() <= other.columns.items()

    def refuse_leak(self, other: "Fingerprint") -> None:
        """Raise if `other` has the rows that this learned from, with other ones for training."""
        if self.is_within(other) and self.marks != other.marks:
            raise FlowError(
                tr("The model learned from these records under another partition, or under none."),
                tr("Link its builder below the Partition and run it, or use --retrain."),
            )
