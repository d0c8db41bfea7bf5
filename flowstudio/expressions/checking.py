"""Gives each part of an expression its kind against a schema, or says what is wrong and where."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..core.errors import FlowError, NotSetUpError
from ..core.hints import parameters_of
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import suggestion, tr, translate
from . import arithmetic, lists, logic, texts, times  # noqa: F401 (they fill the table)
from .conversions import to_time
from .functions import FUNCTIONS, Function, Takes
from .syntax import DOLLAR, ExpressionError, Syntax, parse
from .terms import Term, applied, choice, common_kind, constant, field_term, literal
from .values import Kind, Values, where

#: What is understood beside fields and `FUNCTIONS`.
WORDS = ("undef", "true", "false", "@INDEX", "@TODAY", "@FIELD", "@OFFSET(field, rows)")

_PARAMETER = re.compile(r"\$\{([^{}]+)\}")
_PARAMETER_PREFIX = "$P-"


def checked(
    text: str,
    schema: Schema,
    *,
    field: str | None = None,
    wanted: Kind | None = None,
    tree: Syntax | None = None,
) -> Term:
    """`field` is what `@FIELD` stands for. `tree` takes the place of the text's own."""
    if not text.strip():
        raise NotSetUpError(tr("An expression is empty."), tr("Write one in its settings."))
    checker, tree = _Checker(text, schema, field), tree or parse(str(text))
    term = checker.term(tree)
    return checker.made(wanted, term, tree) if wanted else term


def alike(first: Term, second: Term) -> tuple[Term, Term] | None:
    """As one kind, if they can be. A text that is written out may stand for a date."""
    terms = _alike([first, second])
    return (terms[0], terms[1]) if terms else None


def varies_with(*expressions: str | None) -> str:
    is_dated = any("@today" in (text or "").lower() for text in expressions)
    return datetime.date.today().isoformat() if is_dated else ""


def is_row_wise(*expressions: str) -> bool:
    """Whether they read nothing but a record's own values."""
    return not any(re.search("(?i)@index|@offset", text) for text in expressions)


def _alike(terms: Sequence[Term]) -> list[Term] | None:
    if any(term.kind.is_time for term in terms):
        terms = [_as_time(term) for term in terms]
    kind = common_kind(term.kind for term in terms)
    return [term.as_kind(kind) for term in terms] if kind else None


def _as_time(term: Term) -> Term:
    if term.kind is Kind.TEXT and term.constant is not None:
        moment = to_time(Kind.TIMESTAMP, term.constant)
        if moment.item() is not None:
            date = moment.as_kind(Kind.DATE)
            return constant(date if date.item() == moment.item() else moment)
    return term


class _Checker:
    def __init__(self, text: str, schema: Schema, field: str | None) -> None:
        self._text, self._schema, self._field = text, schema, field
        self._parameters = parameters_of(text)

    def _fault(self, at: Syntax, cause: str, remedy: str) -> ExpressionError:
        return ExpressionError(self._text, at.position, cause, remedy)

    def term(self, tree: Syntax, *, sees_codes: bool = False) -> Term:
        match tree.form:
            case "number":
                is_whole = tree.word.lstrip("-").isdecimal() and len(tree.word) <= 20
                return literal(int(tree.word) if is_whole else float(tree.word))
            case "text":
                return literal(self._filled(tree))
            case "parameter":
                return literal(self._parameter(tree, tree.word))
            case "quoted" | "name":
                return self._named(tree, sees_codes)
            case "choice":
                tests = [self.made(Kind.TRUTH, self.term(p), p) for p in tree.parts[:-1:2]]
                results = [*tree.parts[1::2], tree.parts[-1]]
                return choice(tests, self._alike([self.term(p) for p in results], results))
            case "call":
                return self._offset(tree) if tree.word.lower() == "@offset" else self._call(tree)
        raise self._fault(
            tree,
            tr("a list cannot stand here."),
            tr("Give it to a function such as member or sum_n."),
        )

    def _parameter(self, at: Syntax, name: str) -> str | float:
        if name not in self._parameters:
            remedy = (
                suggestion(name, self._parameters)
                if self._parameters
                else tr("Add it to 'parameters'.")
            )
            raise self._fault(at, tr("the stream has no parameter '{name}'.", name=name), remedy)
        return self._parameters[name]

    def _filled(self, tree: Syntax) -> str:
        filled = _PARAMETER.sub(lambda match: str(self._parameter(tree, match[1])), tree.word)
        return filled.replace(DOLLAR, "$")

    def _named(self, tree: Syntax, sees_codes: bool) -> Term:
        name = self._filled(tree)
        if tree.form == "name" and name.lower() == "@field":
            if self._field is None:
                cause = tr("@FIELD stands for no field here.")
                raise self._fault(tree, cause, tr("Choose the fields, or name one."))
            name = self._field
        if name in self._schema:
            return field_term(self._schema[name], sees_codes=sees_codes)
        if tree.form == "quoted" and name.startswith(_PARAMETER_PREFIX):
            return literal(self._parameter(tree, name.removeprefix(_PARAMETER_PREFIX)))
        # What is named like a model's result is never meant as text.
        if tree.form == "quoted" and not re.match(r"\$[A-Z]+\d*-.", tree.word):
            return literal(name)
        match name.lower():
            case "undef" | "true" | "false" as word:
                return literal({"true": True, "false": False}.get(word))
            case "@today":
                return _as_time(literal(datetime.date.today().isoformat()))
            case "@index":
                return Term(
                    Kind.INTEGER, lambda table: Values(Kind.INTEGER, np.arange(1, len(table) + 1))
                )
        raise self._no_field(tree, name)

    def _no_field(self, at: Syntax, name: str) -> ExpressionError:
        known = [*self._schema.names, *(word for word in WORDS if word[0] == name[0] == "@")]
        return self._fault(
            at, tr("there is no field '{name}'.", name=name), suggestion(name, known)
        )

    def _refuse_lost_field(self, parts: list[Syntax]) -> None:
        """'a b' = "c" would be the same for every record, so 'a b' was meant for a field."""
        is_written_out = (
            part.form in ("quoted", "text", "number")
            and not (part.form == "quoted" and self._filled(part) in self._schema)
            and not (part.word.startswith(_PARAMETER_PREFIX) or _PARAMETER.search(part.word))
            for part in parts
        )
        if all(is_written_out):
            for part in parts:
                if part.form == "quoted" and not re.fullmatch(r"[\d\W]*", part.word):
                    raise self._no_field(part, self._filled(part))

    def _call(self, tree: Syntax) -> Term:
        function = FUNCTIONS.get(tree.word.lower())
        if function is None:
            names = [*(own.name for own in FUNCTIONS.values() if "(" in own.usage), "@OFFSET"]
            cause = tr("there is no function '{name}'.", name=tree.word)
            raise self._fault(tree, cause, suggestion(tree.word, names))
        parts, takes = self._arguments(tree, function)
        self._refuse_lost_field(parts)
        terms = [self.term(part, sees_codes=function.sees_codes) for part in parts]
        for place, (part, wanted) in enumerate(zip(parts, takes, strict=True)):
            if wanted is Takes.NUMBER:
                wanted = (
                    Kind.REAL if any(term.kind is Kind.REAL for term in terms) else Kind.INTEGER
                )
            if isinstance(wanted, Kind):
                terms[place] = self.made(wanted, terms[place], part, function.name)
        if Takes.ALIKE in takes:
            terms = self._alike(terms, parts)
        return applied(function.gives or terms[0].kind, function.compute, terms)

    def _arguments(
        self, tree: Syntax, function: Function
    ) -> tuple[list[Syntax], list[Kind | Takes]]:
        """With the items of a list in its place."""
        parts, takes = list(tree.parts), list(function.takes)
        if len(parts) != len(takes) or (
            function.ends_in_list and not (parts[-1].form == "items" and parts[-1].parts)
        ):
            cause = tr("these are not the arguments of {name}.", name=function.name)
            usage = function.usage.replace("list)", "[a, b, ...])")
            raise self._fault(tree, cause, tr("Write {word}.", word=usage))
        if function.ends_in_list:
            return [*parts[:-1], *parts[-1].parts], takes[:-1] + takes[-1:] * len(parts[-1].parts)
        return parts, takes

    def _offset(self, tree: Syntax) -> Term:
        if len(tree.parts) != 2:
            cause = tr("these are not the arguments of {name}.", name="@OFFSET")
            raise self._fault(tree, cause, tr("Write {word}.", word=WORDS[-1]))
        value, back = (
            self.term(tree.parts[0]),
            self.made(Kind.INTEGER, self.term(tree.parts[1]), tree.parts[1]),
        )

        def shifted(table: Table) -> Values:
            steps = back.compute(table)
            rows = np.arange(len(table)) - steps.data
            is_outside = (rows < 0) | (rows >= len(table)) | steps.mask
            found = value.compute(table).take(np.where(is_outside, 0, rows))
            return where(is_outside, Values.null(value.kind), found)

        both = applied(value.kind, lambda *parts: parts[0], [value, back])
        looks_back = back.constant is not None and back.constant.item() > 0
        return replace(
            both, compute=shifted, own_fields=frozenset() if looks_back else both.own_fields
        )

    def made(self, wanted: Kind, term: Term, at: Syntax, function: str = "") -> Term:
        """A whole number is a condition, true unless it is 0."""
        term = _as_time(term) if wanted.is_time else term
        fits = common_kind([wanted, term.kind]) and (wanted, term.kind) != (Kind.TRUTH, Kind.REAL)
        if fits:
            return term.as_kind(wanted)
        needed = Kind.REAL if wanted is Kind.INTEGER else Kind.DATE if wanted.is_time else wanted
        cause = tr(
            "this is {found}, where {needed} is needed.",
            found=translate(term.kind.value),
            needed=translate(needed.value),
        )
        hints = {("+", Kind.TEXT): "><", ("-", Kind.DATE): "date_days_difference(from, to)"}
        word = hints.get((function, term.kind))
        raise self._fault(
            at, cause, tr("Write {word}.", word=word) if word else self._remedy(needed, term, at)
        )

    def _alike(self, terms: list[Term], parts: Sequence[Syntax]) -> list[Term]:
        if found := _alike(terms):
            return found
        odd = next(place for place in range(len(terms)) if not _alike(terms[: place + 1]))
        other = next(place for place, term in enumerate(terms) if term.kind is not Kind.NULL)
        if parts[other].form == "quoted" and terms[other].constant is not None:
            odd, other = other, odd
        cause = tr(
            "this is {found}, which does not go with {other}.",
            found=translate(terms[odd].kind.value),
            other=translate(terms[other].kind.value),
        )
        raise self._fault(
            parts[odd], cause, self._remedy(terms[other].kind, terms[odd], parts[odd])
        )

    def _remedy(self, needed: Kind, term: Term, at: Syntax) -> str:
        if (
            at.form == "quoted"
            and term.constant is not None
            and not at.word.startswith(_PARAMETER_PREFIX)
        ):
            try:
                self._schema[at.word]
            except FlowError as error:
                return str(error)
        if needed is Kind.TRUTH:
            return tr("Compare it with something, as with = or >.")
        if needed.is_time and term.constant is not None:
            return tr('Write a date as "2025-07-01", in quotes.')
        name = "to_string" if needed is Kind.TEXT else "to_date" if needed.is_time else "to_number"
        return tr("Convert it with {name}, or put text in double quotes.", name=name)
