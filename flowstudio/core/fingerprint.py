"""Telling whether a model is scoring the very rows that it learned from."""

from pydantic import BaseModel, ConfigDict


class Fingerprint(BaseModel):
    """Digests of a table. No value can be read back from them."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    columns: dict[str, str]
    marks: str = ""
    """Of the partition of each row. Empty if the rows were not partitioned."""

    def is_within(self, other: "Fingerprint") -> bool:
        """Whether `other` has the same rows in the same order, perhaps with more fields."""
        return self.columns.items() <= other.columns.items()
