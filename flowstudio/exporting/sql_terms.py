"""Terms as SQL that SQLite and PostgreSQL read alike."""

import math
import sys
from collections.abc import Callable, Sequence

from ..core.errors import FlowError
from ..core.text import tr
from .terms import (
    All,
    Apply,
    Bin,
    Case,
    Column,
    Compare,
    Constant,
    Filled,
    First,
    Lookup,
    Missing,
    Named,
    OneOf,
    Term,
    Test,
    Unless,
)

RECORD = "scored_record"
REAL = "DOUBLE PRECISION"

#: SQLite counts each term of a sum as a level, and allows 1,000.
_GROUP = 50
_LARGEST = sys.float_info.max
_SAFE_DECIMALS = 4


def identifier(name: str) -> str:
    return _quoted(name, '"')


def _quoted(text: str, mark: str) -> str:
    if "\0" in text:
        raise FlowError(
            tr("SQL cannot hold the null character in {text}.", text=repr(text)),
            tr("Remove it from the data, and train the model again."),
        )
    return mark + text.replace(mark, mark * 2) + mark


def literal(value: Constant) -> str:
    if isinstance(value, str):
        return _quoted(value, "'")
    return repr(min(max(float(value), -_LARGEST), _LARGEST))


def _exact(value: Constant) -> str:
    """For a cut, which a record's value may equal. SQLite can round the shortest form wrongly."""
    if isinstance(value, str) or math.isinf(value):
        return literal(value)
    is_short = abs(value) < 1e11 and round(value, _SAFE_DECIMALS) == value
    return literal(value).removesuffix(".0") if is_short else f"{value:.17e}"


def _grouped(parts: Sequence[str], sign: str) -> str:
    while len(parts) > _GROUP:
        starts = range(0, len(parts), _GROUP)
        parts = [f"({sign.join(parts[start : start + _GROUP])})" for start in starts]
    return sign.join(parts)


class SqlTerms:
    def __init__(self, name_of: Callable[[Named], str]) -> None:
        self._name_of = name_of

    def term(self, term: Term) -> str:
        match term:
            case Named():
                return self._name_of(term)
            case int() | float() | str():
                return literal(term)
            case Column(name, is_text):
                return _read(f"{RECORD}.{identifier(name)}", is_text)
            case Apply():
                return self._applied(term)
            case Case(whens, otherwise):
                pairs = [(self.test(test), self.term(value)) for test, value in whens]
                return _case("", pairs, None if otherwise is None else self.term(otherwise))
            case First(tests):
                pairs = [(self.test(test), str(place)) for place, test in enumerate(tests)]
                return _case("", pairs, str(len(tests)))
            case Lookup(key, values, otherwise):
                pairs = [(_exact(own), literal(value)) for own, value in values.items()]
                last = None if otherwise is None else literal(otherwise)
                return _case(f" {self.term(key)}", pairs, last)
            case Bin(value, cuts, first):
                name = self.term(value)
                tests_ = [*(f"{name} <= {_exact(cut)}" for cut in cuts), f"{name} IS NOT NULL"]
                return _case("", [(test, str(own)) for own, test in enumerate(tests_, first)], None)
            case Filled(value, fill):
                return f"COALESCE({self.term(value)}, {_exact(fill)})"
            case Unless(value, tests):
                return _case("", [(self.test(test), "NULL") for test in tests], self.term(value))

    def test(self, test: Test) -> str:
        match test:
            case Missing(value):
                return f"{self.term(value)} IS NULL"
            case OneOf(value, [choice]):
                return f"{self.term(value)} = {_exact(choice)}"
            case OneOf(value, choices):
                listed = ", ".join(map(_exact, choices))
                return f"{self.term(value)} IN ({listed})" if choices else "1 = 0"
            case Compare(left, sign, right):
                bound = _exact(right) if isinstance(right, int | float) else self.term(right)
                return f"{self.term(left)} {sign} {bound}"
            case All(tests):
                return _grouped([self.test(own) for own in tests], " AND ") or "1 = 1"

    def _applied(self, term: Apply) -> str:
        parts = [self.term(argument) for argument in term.arguments]
        match term.operator:
            case "+" | "*" | "-" | "/":
                return f"({_grouped(parts, f' {term.operator} ')})"
            case "max" if len(parts) == 2:
                return _case("", [(" >= ".join(parts), parts[0])], parts[1])
            case "max":  # The function is MAX in SQLite, and GREATEST elsewhere.
                rows = ", ".join(f"({part})" for part in parts)
                return f"(WITH rivals(own) AS (VALUES {rows}) SELECT MAX(own) FROM rivals)"
            case "concat":
                return f"({' || '.join(parts)})"
            case "substring":
                places = ", ".join(f"CAST({part} AS INTEGER)" for part in parts[1:])
                return f"SUBSTR({parts[0]}, {places})"
            case _:
                return f"{term.operator.upper()}({parts[0]})"


def _case(subject: str, whens: Sequence[tuple[str, str]], otherwise: str | None) -> str:
    if not whens:
        return otherwise or "NULL"
    gap = "\n        " if len(whens) > 2 and not subject else " "
    parts = [f"WHEN {test} THEN {value}" for test, value in whens]
    return gap.join([f"CASE{subject}", *parts, f"ELSE {otherwise} END" if otherwise else "END"])


def _read(column: str, is_text: bool) -> str:
    """SQLite lets any column hold anything, and casts an empty cell or a `?` to the number 0."""
    if is_text:
        return f"CAST({column} AS VARCHAR)"
    number = f"CAST({column} AS {REAL})"
    return f"CASE WHEN {number} <> 0 OR {column} = {number} THEN {column} END"
