from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

import pydantic

from flowstudio.authoring import (
    Context,
    Expert,
    Field,
    FieldList,
    FlowError,
    Lines,
    NotSetUpError,
    RowNode,
    Schema,
    Scope,
    Table,
    When,
    tr,
)
from flowstudio.core.text import quoted, translate
from flowstudio.expressions.absence import named_in
from flowstudio.expressions.checking import alike, checked, is_row_wise, varies_with
from flowstudio.expressions.terms import Term, choice
from flowstudio.expressions.values import Kind

from .computed import FlagSettings, computed_field, with_values


class DeriveSettings(FlagSettings):
    name: Annotated[
        str, pydantic.Field(title="New field"), When(lambda values: not values["fields"])
    ] = ""
    """The name of the new field."""
    mode: Annotated[
        Literal["formula", "flag", "conditional"], pydantic.Field(title="Derive as")
    ] = "formula"
    """A formula; a flag that is true where the formula is; or the formula where a condition is
    true, and otherwise another."""
    condition: Annotated[
        str, Lines("clem"), When(lambda values: values["mode"] == "conditional")
    ] = ""
    """Where it is false or null, the other formula is used."""
    formula: Annotated[str, Lines("clem")] = ""
    """As in: Na / K."""
    otherwise: Annotated[
        str, Lines("clem"), When(lambda values: values["mode"] == "conditional")
    ] = "undef"
    """The value where the condition is not true."""
    fields: Annotated[
        tuple[str, ...], FieldList(), pydantic.Field(title="For each of"), Expert()
    ] = ()
    """Make a new field for each of these, which @FIELD then stands for."""
    suffix: Annotated[str, When(lambda values: values["fields"]), Expert()] = "_derived"
    """Added to each of their names."""


class Derive(RowNode[DeriveSettings]):
    """Adds a field that an expression computes, or one for each of several fields.

    A field that is made from the target, or from a prediction, is not an input unless you say so.
    """

    id = "fields.derive"
    title = "Derive"
    icon = "mdi6.function-variant"
    keeps_rows = True

    def varies_with(self, settings: DeriveSettings) -> str:
        return varies_with(settings.formula, settings.condition, settings.otherwise)

    def takes_chunks(self, settings: DeriveSettings) -> bool:
        return is_row_wise(settings.formula, settings.condition, settings.otherwise)

    def describe(self, settings: DeriveSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        return inputs[0].adding(*_derived(settings, inputs[0], scope)[0])

    def transform(self, settings: DeriveSettings, table: Table, context: Context) -> Table:
        terms, absent = _derived(settings, table.schema, context)
        if absent:
            context.note(tr("The data has no {names}.", names=quoted(dict.fromkeys(absent))))
        columns = {field: term.column(table) for field, term in terms.items()}
        added = (with_values(field, column, context) for field, column in columns.items())
        return table.with_columns(
            table.schema.adding(*added), {f.name: own for f, own in columns.items()}
        )


def _derived(
    settings: DeriveSettings, schema: Schema, scope: Scope
) -> tuple[dict[Field, Term], list[str]]:
    """The new fields, and those that a file to be scored lacks for the rest.

    What cannot be made is left out, and a model that needs it says so.
    """
    if not settings.fields and not settings.name.strip():
        raise NotSetUpError(tr("The new field has no name."), tr("Give it one."))
    texts = [settings.formula, settings.condition, settings.otherwise]
    if settings.mode != "conditional":
        texts = texts[:2] if settings.mode == "flag" and not settings.formula.strip() else texts[:1]
    if absent := [name for text in texts for name in named_in(text, scope.lacking)]:
        return {}, absent
    absent = [name for name in settings.fields if name in scope.lacking]
    schema.require(name for name in settings.fields if name not in absent)
    subjects: dict[str, str | None] = {name + settings.suffix: name for name in settings.fields}
    derived = {}
    for name, subject in (subjects or {settings.name.strip(): None}).items():
        if subject in absent:
            continue
        term = _term(settings, schema, subject)
        field = computed_field(name, term, schema)
        true_value = settings.true_value if settings.mode == "flag" else None
        derived[replace(field, true_value=true_value)] = term
    return derived, absent


def _term(settings: DeriveSettings, schema: Schema, field: str | None) -> Term:
    if settings.mode == "formula":
        return checked(settings.formula, schema, field=field)
    if settings.mode == "flag":
        text = settings.formula if settings.formula.strip() else settings.condition
        return choice(
            [checked(text, schema, field=field, wanted=Kind.TRUTH)], settings.flag_terms()
        )
    first, second = (
        checked(text, schema, field=field) for text in (settings.formula, settings.otherwise)
    )
    if (results := alike(first, second)) is None:
        raise FlowError(
            tr(
                "One formula gives {first}, and the other {second}.",
                first=translate(first.kind.value),
                second=translate(second.kind.value),
            ),
            tr("Convert one, as with to_string."),
        )
    return choice([checked(settings.condition, schema, field=field, wanted=Kind.TRUTH)], results)
