"""An expression that has been checked, and the ways to make one from others."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyarrow as pa

from ..algorithms.dataset import Mask
from ..core.columns import known_values, label_of
from ..core.errors import FlowError
from ..core.fields import Field
from ..core.table import Table
from ..core.text import shortened, tr
from ..formats.arrow import STRINGS
from .values import Kind, Values, where


@dataclass(frozen=True)
class Term:
    kind: Kind
    compute: Callable[[Table], Values]
    fields: frozenset[str] = frozenset()
    """Those that it reads."""
    own_fields: frozenset[str] = frozenset()
    """Those among them that it reads other than in earlier records."""
    labels: tuple[str, ...] | None = None
    """All that it can give, where the expression itself lists them."""
    constant: Values | None = None

    def values(self, table: Table) -> Values:
        with np.errstate(all="ignore"):
            return self.compute(table)

    def column(self, table: Table) -> pd.Series:
        return self.values(table).column(len(table))

    def holds(self, table: Table) -> Mask:
        """Of a condition: the rows where it is true."""
        return np.broadcast_to(self.values(table).holds(), len(table))

    def as_kind(self, kind: Kind) -> "Term":
        if kind is self.kind:
            return self
        return replace(
            self, kind=kind, compute=lambda table: self.compute(table).as_kind(kind), constant=None
        )


def applied(kind: Kind, compute: Callable[..., Values], parts: Sequence[Term]) -> Term:
    return Term(
        kind,
        lambda table: compute(*[part.compute(table) for part in parts]),
        frozenset().union(*(part.fields for part in parts)),
        frozenset().union(*(part.own_fields for part in parts)),
    )


def constant(values: Values, labels: tuple[str, ...] | None = None) -> Term:
    return Term(values.kind, lambda table: values, labels=labels, constant=values)


def literal(value: str | float | bool | None) -> Term:
    if value is None:
        return constant(Values.null(Kind.NULL), ())
    if isinstance(value, str):
        return constant(_text(value), (value,))
    if isinstance(value, bool):
        return constant(Values(Kind.TRUTH, np.array([value])), (str(int(value)),))
    if isinstance(value, int) and -(2**63) <= value < 2**63:
        return constant(Values(Kind.INTEGER, np.array([value], np.int64)), (str(value),))
    return constant(Values(Kind.REAL, np.array([float(value)])), (label_of(float(value)),))


def _text(value: str) -> Values:
    try:
        return Values.of_texts(pa.array([value], STRINGS))
    except UnicodeEncodeError:
        cause = tr("The text {text} holds a broken character.", text=shortened(repr(value)))
        raise FlowError(cause, tr("Type it again.")) from None


def field_term(field: Field, *, sees_codes: bool = False) -> Term:
    """A field that has no value at all fits wherever `undef` does."""
    kind, names = Kind.NULL if field.is_blank else Kind.of(field.storage), frozenset([field.name])

    def read(table: Table) -> Values:
        if kind is Kind.NULL:
            return Values.null(kind)
        column = table.column(field.name)
        return Values.of_column(kind, column if sees_codes else known_values(field, column))

    return Term(kind, read, names, names)


def common_kind(kinds: Iterable[Kind]) -> Kind | None:
    """The one that all can become without loss, if there is one."""
    known = set(kinds) - {Kind.NULL}
    if len(known) <= 1:
        return known.pop() if known else Kind.NULL
    if all(kind.is_number for kind in known):
        return Kind.REAL if Kind.REAL in known else Kind.INTEGER
    return Kind.TIMESTAMP if all(kind.is_time for kind in known) else None


def choice(conditions: Sequence[Term], results: Sequence[Term]) -> Term:
    """The result of the first condition that is true, or else the last. They are of one kind."""

    def choose(*parts: Values) -> Values:
        chosen = parts[-1]
        for place in reversed(range(len(conditions))):
            chosen = where(parts[place].holds(), parts[len(conditions) + place], chosen)
        return chosen

    listed = [result.labels for result in results if result.labels is not None]
    labels = tuple(dict.fromkeys(label for own in listed for label in own))
    term = applied(results[0].kind, choose, [*conditions, *results])
    return replace(term, labels=labels if len(listed) == len(results) else None)
