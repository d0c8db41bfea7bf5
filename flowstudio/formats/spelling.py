"""What is known of how a source's values are written."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Self

from .numbers import POINT


@dataclass(frozen=True)
class Spelling:
    """What the user has said about the values. None asks for detection."""

    decimal: str | None = None
    date_order: str | None = None
    text_fields: Collection[str] = ()
    number_fields: Collection[str] = ()
    """Numbers or dates, even if they have leading zeros or no value at all."""
    missing_values: Collection[str] = ()
    usual_decimal: str | None = POINT
    """What to assume where nothing in the file tells. If None, that is an error."""
    commas_group: bool = True
    """Whether that assumption reaches to `1,234`."""
    point_fields: Collection[str] = ()
    """Those whose numbers a program has spelled, whatever people have in the others."""
    is_sample: bool = False
    """Later rows may settle what these leave open, so any reading will do."""

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> Self:
        """From whichever of these settings a source has."""
        names = ("decimal", "date_order", "text_fields", "number_fields", "missing_values")
        return cls(**{name: settings[name] for name in names if name in settings})
