"""The settings of sources whose values are spelled by people."""

from typing import Annotated, Literal

from pydantic import Field

from flowstudio.authoring import Expert

from ..text_settings import SEPARATORS, Separator
from .base import SourceSettings


class CellSettings(SourceSettings):
    header: Annotated[bool | None, Field(title="First line has names")] = None
    """Whether the first line holds the fields' names."""
    decimal: Annotated[Literal["point", "comma"] | None, Field(title="Decimal mark")] = None
    """The mark before a number's decimals."""
    date_order: Literal["day_first", "month_first", "year_first"] | None = None
    """How to read a date such as 03/04/2025."""
    missing_values: Annotated[tuple[str, ...], Expert()] = ()
    """Texts that mean no value in any field, such as "unknown"."""


class DelimitedSettings(CellSettings):
    separator: Annotated[Separator | None, SEPARATORS] = None
    """The character between values."""
