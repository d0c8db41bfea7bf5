"""Terms as PMML's expressions, and named values as its derived fields."""

import math
import re
import sys
from collections.abc import Collection
from itertools import pairwise
from xml.sax.saxutils import escape, quoteattr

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
    Variable,
    definitions_for,
    variables_in,
)

COMPARISONS = {"<=": "lessOrEqual", ">": "greaterThan", ">=": "greaterOrEqual", "=": "equal"}
_FUNCTIONS = {"+": "sum", "*": "product", "trim": "trimBlanks", "length": "stringLength"}
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_LARGEST = sys.float_info.max
_FALSE = '<Constant dataType="boolean">false</Constant>'
_MISSING = '<Constant dataType="double" missing="true"/>'
_RETURN = {"\r": "&#13;"}


def text_of(value: Constant) -> str:
    if not isinstance(value, str):
        return repr(min(max(value, -_LARGEST), _LARGEST) if math.isinf(value) else value)
    if _NOT_XML.search(value):
        raise FlowError(
            tr("XML cannot hold the control character in {text}.", text=repr(value)),
            tr("Remove it from the data, or export the model as SQL."),
        )
    return value


def element(tag: str, /, *children: str, **attributes: Constant | None) -> str:
    given = (
        f" {key}={quoteattr(text_of(own))}" for key, own in attributes.items() if own is not None
    )
    start = tag + "".join(given)
    return f"<{start}>{''.join(children)}</{tag}>" if children else f"<{start}/>"


def block(tag: str, /, *children: str, **attributes: Constant | None) -> str:
    """With a line for each child."""
    return element(tag, *(f"\n{child}" for child in children), "\n", **attributes)


def _apply(function: str, *arguments: str) -> str:
    return f'<Apply function="{function}">{"".join(arguments)}</Apply>'


class PmmlTerms:
    """For the values that `roots` rest on. No derived field takes a name that is `reserved`."""

    def __init__(self, roots: object, reserved: Collection[str]) -> None:
        self._definitions = definitions_for(roots)
        mentioned = [*variables_in(roots), *(v for own in self._definitions.values() for v in own)]
        self.columns = list(dict.fromkeys(own for own in mentioned if isinstance(own, Column)))
        self._taken = {*reserved, *(column.name for column in self.columns)}
        self._names: dict[Variable, str] = {column: column.name for column in self.columns}
        for number, own in enumerate(self._definitions, 1):
            is_column = isinstance(own.value, Column)
            self._names[own] = own.hint if is_column else self.unused(f"{own.hint}_{number}")

    def unused(self, name: str) -> str:
        while name in self._taken:
            name += "_"
        self._taken.add(name)
        return name

    def name_of(self, variable: Variable) -> str:
        return self._names[variable]

    def derived_fields(self) -> list[str]:
        return [
            element("DerivedField", self.term(own.value), name=self._names[own], **typed(own))
            for own in self._definitions
            if not isinstance(own.value, Column)
        ]

    def term(self, term: Term) -> str:
        match term:
            case Named() | Column():
                return element("FieldRef", field=self._names[term])
            case str():
                return element("Constant", escape(text_of(term)), dataType="string")
            case int() | float():
                return f'<Constant dataType="double">{text_of(term)}</Constant>'
            case Apply(operator, arguments):
                return _apply(_FUNCTIONS.get(operator, operator), *map(self.term, arguments))
            case Case(whens, otherwise):
                rest = "" if otherwise is None else self.term(otherwise)
                known = whens[0][0].value if isinstance(whens[0][0], Missing) else None
                for test, value in reversed(whens):
                    rest = _apply("if", self.test(test, known), self.term(value), rest)
                return rest
            case First(tests):  # As a chain of ifs, a long list would nest too deep.
                places = [Case([(test, own)], len(tests)) for own, test in enumerate(tests)]
                none = self.term(len(tests))
                return _apply("min", *map(self.term, places), none) if tests else none
            case Lookup():
                return self._mapped(term)
            case Bin():
                return self._discretized(term)
            case Filled(value, fill):
                return element("FieldRef", field=self._names[value], mapMissingTo=fill)
            case Unless(value, tests):
                kept = self.term(value)
                for test in tests:
                    kept = _apply("if", _apply("not", self.test(test)), kept)
                return kept

    def test(self, test: Test, known: Variable | None = None) -> str:
        """It is true or false, never missing. `known` has been found not to be missing."""
        match test:
            case Missing(value):
                return _apply("isMissing", self.term(value))
            case OneOf(value, choices):
                # Text stands in a table, because PMML4S misreads a constant that holds an entity.
                return self.test(Compare(Lookup(value, dict.fromkeys(choices, 1), 0), "=", 1))
            case Compare(left, sign, right):
                compared = _apply(COMPARISONS[sign], self.term(left), self.term(right))
                if isinstance(left, Named) and left.may_be_missing and left is not known:
                    return _apply("if", _apply("isMissing", self.term(left)), _FALSE, compared)
                return compared
            case All([only]):
                return self.test(only)
            case All(tests):
                return _apply("and", *map(self.test, tests)) if tests else _apply("not", _FALSE)

    def _mapped(self, lookup: Lookup) -> str:
        rows = [
            f"<row><key>{escape(text_of(key), _RETURN)}</key><value>{text_of(value)}</value></row>"
            for key, value in lookup.values.items()
        ]
        if not rows:
            return _MISSING if lookup.otherwise is None else self.term(lookup.otherwise)
        return element(
            "MapValues",
            element("FieldColumnPair", field=self._names[lookup.key], column="key"),
            element("InlineTable", *rows),
            outputColumn="value",
            dataType="double",
            mapMissingTo=lookup.otherwise,
            defaultValue=lookup.otherwise,
        )

    def _discretized(self, bins: Bin) -> str:
        if not bins.cuts:  # An interval needs at least one margin.
            return _apply(
                "if", _apply("isNotMissing", self.term(bins.value)), self.term(bins.first)
            )
        parts = []
        for number, (low, high) in enumerate(pairwise([None, *bins.cuts, None]), bins.first):
            closure = "openOpen" if high is None else "openClosed"
            interval = element("Interval", closure=closure, leftMargin=low, rightMargin=high)
            parts.append(element("DiscretizeBin", interval, binValue=number))
        return element("Discretize", *parts, field=self._names[bins.value], dataType="double")


def typed(variable: Variable) -> dict[str, str]:
    if variable.is_text:
        return {"optype": "categorical", "dataType": "string"}
    return {"optype": "continuous", "dataType": "double"}
