"""The base of a model and of each of its parts."""

from typing import Annotated

import pydantic

Count = Annotated[int, pydantic.Field(ge=0, lt=2**63)]
#: To measure a text, pydantic refuses half a surrogate pair, which JSON can hold and no column can.
Text = Annotated[str, pydantic.Field(min_length=0)]


class Value(pydantic.BaseModel):
    """Validators make sure that it is safe to score with.

    Its JSON leaves out what is at its default, so changing a default takes a new version.
    """

    model_config = pydantic.ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True
    )

    def __eq__(self, other: object) -> bool:
        """By their JSON, because arrays do not compare as wholes."""
        return isinstance(other, type(self)) and self.model_dump() == other.model_dump()
