"""The table of functions and operators. Each module of them adds its own."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TypeVar

from .values import Kind, Values

Compute = TypeVar("Compute", bound=Callable[..., Values])


class Takes(Enum):
    """What an argument must be, where it is not simply of one kind."""

    NUMBER = auto()
    """All such arguments become whole numbers if they all are, and otherwise reals."""
    ALIKE = auto()
    """All such arguments become one kind."""
    ANY = auto()


@dataclass(frozen=True)
class Function:
    usage: str
    """As in `substring(start, length, text)`."""
    takes: tuple[Kind | Takes, ...]
    gives: Kind | None
    """None for the kind that its arguments have become."""
    compute: Callable[..., Values]
    sees_codes: bool
    """A field that is an argument by itself keeps the values that are declared missing."""

    @property
    def name(self) -> str:
        return self.usage.partition("(")[0]

    @property
    def ends_in_list(self) -> bool:
        """`compute` takes its items one by one."""
        return self.usage.endswith("list)")


#: By the name in lower case.
FUNCTIONS: dict[str, Function] = {}


def function(
    usage: str, *takes: Kind | Takes, gives: Kind | None = None, sees_codes: bool = False
) -> Callable[[Compute], Compute]:
    def register(compute: Compute) -> Compute:
        entry = Function(usage, takes, gives, compute, sees_codes)
        FUNCTIONS[entry.name.lower()] = entry
        return compute

    return register
