"""The arithmetic of one record's score, from which both PMML and SQL are printed.

A value is a number or a text, and may be missing. No test but `Missing` holds for a missing value.
Arithmetic on one is left to each format, so it always stands behind a test.
"""

import dataclasses
import itertools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

Constant = float | str
Operator = Literal[
    "+", "*", "-", "/", "max", "exp", "abs", "floor", "trim", "concat", "length", "substring"
]

#: The terms that a running total takes at a time. It bounds the values that SQL holds at once.
_TERMS_AT_ONCE = 200
_serials = itertools.count()


@dataclass(frozen=True)
class Column:
    """A field of the records that are scored."""

    name: str
    is_text: bool


@dataclass(frozen=True, eq=False)
class Named:
    """A value that is worked out once, after those that were named before it."""

    value: "Term"
    hint: str
    is_text: bool = False
    serial: int = field(default_factory=lambda: next(_serials))

    @property
    def may_be_missing(self) -> bool:
        """False only where that is plain from its own term."""
        value = self.value
        if isinstance(value, Case | Lookup):
            return value.otherwise is None
        return not isinstance(value, First | Filled)


@dataclass(frozen=True)
class Apply:
    operator: Operator
    arguments: Sequence["Term"]


@dataclass(frozen=True)
class Case:
    """The value of the first test that holds."""

    whens: Sequence[tuple["Test", "Term"]]
    otherwise: "Term | None" = None


@dataclass(frozen=True)
class First:
    """The place of the first test that holds, or else their number."""

    tests: Sequence["Test"]


@dataclass(frozen=True)
class Lookup:
    """`otherwise` is also for a missing key."""

    key: "Variable"
    values: Mapping[Constant, float]
    otherwise: float | None = None


@dataclass(frozen=True)
class Bin:
    """How many of the cuts lie below the value, plus `first`."""

    value: "Variable"
    cuts: Sequence[float]
    first: int = 0


@dataclass(frozen=True)
class Filled:
    value: "Variable"
    fill: Constant


@dataclass(frozen=True)
class Unless:
    """Missing where any of the tests holds."""

    value: "Variable"
    tests: Sequence["Test"]


@dataclass(frozen=True)
class Missing:
    value: "Variable"


@dataclass(frozen=True)
class OneOf:
    value: "Variable"
    choices: Sequence[Constant]


@dataclass(frozen=True)
class Compare:
    left: "Term"
    sign: Literal["<=", ">", ">=", "="]
    right: "Term"


@dataclass(frozen=True)
class All:
    tests: Sequence["Test"]


Variable = Column | Named
Term = Constant | Variable | Apply | Case | First | Lookup | Bin | Filled | Unless
Test = Missing | OneOf | Compare | All


class Score(NamedTuple):
    """As in `Outcomes`, for one record."""

    predicted: Term
    """A number, or the place of a class."""
    probabilities: Sequence[Term] = ()

    @property
    def confidence(self) -> Term:
        return chosen(self.probabilities, self.predicted)


def named(value: Term, hint: str) -> Term:
    return value if isinstance(value, int | float | Column | Named) else Named(value, hint)


def total(terms: Iterable[Term]) -> Term:
    return _joined("+", terms, 0.0)


def product(*factors: Term) -> Term:
    return 0.0 if 0 in factors else _joined("*", factors, 1.0)


def minus(left: Term, right: Term) -> Term:
    return left if right == 0 else Apply("-", (left, right))


def ratio(above: Term, below: Term) -> Term:
    return above if below == 1 else Apply("/", (above, below))


def where(test: Test, value: Term, otherwise: Term = 0.0) -> Term:
    return Case([(test, value)], otherwise)


def chosen(options: Sequence[Term], place: Term) -> Term:
    if isinstance(place, int):
        return options[place]
    whens = [(Compare(place, "=", own), option) for own, option in enumerate(options)]
    if any(isinstance(option, str) for option in options):
        return Case(whens)
    return total(where(*when) for when in whens)  # In PMML, a long Case nests deep.


def running_totals(start: Sequence[Term], rows: Iterable[Sequence[Term]], hint: str) -> list[Term]:
    """The sum of each column. The rows are drawn a few at a time, and added before the next."""
    totals, waiting = list(start), iter(rows)
    while some := list(itertools.islice(waiting, _TERMS_AT_ONCE)):
        totals = [named(total(column), hint) for column in zip(totals, *some, strict=True)]
    return totals


def _joined(operator: Operator, terms: Iterable[Term], neutral: float) -> Term:
    kept = [term for term in terms if term != neutral]
    return Apply(operator, kept) if len(kept) > 1 else kept[0] if kept else neutral


def variables_in(part: object) -> Iterator[Variable]:
    """Those that a term or a test mentions itself, and not what they are made from."""
    waiting = [part]
    while waiting:
        part = waiting.pop()
        if isinstance(part, Column | Named):
            yield part
        elif isinstance(part, list | tuple):
            waiting += reversed(part)
        elif dataclasses.is_dataclass(part):
            waiting += reversed(vars(part).values())


def definitions_for(part: object) -> dict[Named, list[Variable]]:
    """Every named value that `part` rests on, in their order, each with what it mentions."""
    found: dict[Named, list[Variable]] = {}
    waiting = list(variables_in(part))
    while waiting:
        variable = waiting.pop()
        if isinstance(variable, Named) and variable not in found:
            found[variable] = list(dict.fromkeys(variables_in(variable.value)))
            waiting += found[variable]
    return dict(sorted(found.items(), key=lambda item: item[0].serial))
