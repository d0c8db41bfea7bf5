from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

import pydantic

from flowstudio.algorithms.threads import spread
from flowstudio.authoring import (
    Context,
    Field,
    FieldList,
    FlowError,
    LearnerNode,
    Level,
    Lines,
    NotSetUpError,
    Role,
    Schema,
    Scope,
    Settings,
    Table,
    When,
    tr,
)
from flowstudio.core.fields import UNLEARNED
from flowstudio.core.text import translate
from flowstudio.expressions.checking import alike, checked, varies_with
from flowstudio.expressions.terms import Term, choice, common_kind, field_term
from flowstudio.expressions.values import Kind
from flowstudio.models.encoding import check_learned
from flowstudio.models.fill_model import FillModel, filled_field, learn_fills

from .computed import computed_field, made_by, with_values

_BY_EXPRESSION = When(lambda values: values["method"] == "expression")


class FillerSettings(Settings):
    fields: Annotated[tuple[str, ...], FieldList()] = ()
    """The fields to fill. For a mean, median or mode, by default every input."""
    method: Literal["expression", "mean", "median", "mode"] = "expression"
    """A mean, median or mode is learned from the training records, and kept for new data.
    Categories always take their mode."""
    condition: Annotated[
        str, Lines("clem"), pydantic.Field(title="Replace where"), _BY_EXPRESSION
    ] = "@BLANK(@FIELD)"
    """@FIELD stands for each field. With true, every value is replaced, and the type may change."""
    formula: Annotated[str, Lines("clem"), pydantic.Field(title="Replace with"), _BY_EXPRESSION] = (
        "0"
    )
    """The new value."""


class Filler(LearnerNode[FillerSettings]):
    """Replaces missing values by a mean, median or mode, or any values by an expression."""

    id = "fields.filler"
    title = "Filler"
    icon = "mdi6.format-color-fill"
    model_types = (FillModel,)

    def has_model(self, settings: FillerSettings) -> bool:
        return settings.method != "expression"

    def varies_with(self, settings: FillerSettings) -> str:
        return varies_with(settings.condition, settings.formula)

    def describe(self, settings: FillerSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        schema, model = inputs[0], scope.model
        if not self.has_model(settings):
            return schema.replacing(*_replaced(settings, schema, scope))
        if isinstance(model, FillModel):
            check_learned(model.inputs, schema)
            return schema.replacing(*model.fields_for(schema))
        chosen = _chosen(settings, schema)
        return schema.replacing(*(filled_field(own, settings.method, UNLEARNED) for own in chosen))

    def learn(self, settings: FillerSettings, table: Table, context: Context) -> FillModel:
        return learn_fills(settings.method, _chosen(settings, table.schema), table, context)

    def run(self, settings: FillerSettings, inputs: Sequence[Table], context: Context) -> Table:
        table, model = inputs[0], context.model
        if self.has_model(settings):
            assert isinstance(model, FillModel)
            return model.fill(table, context)
        terms = _replaced(settings, table.schema, context)
        made = spread(lambda term: term.column(table), terms.values(), len(terms) * len(table))
        columns = dict(zip(terms, made, strict=True))
        fields = (with_values(field, column, context) for field, column in columns.items())
        return table.with_columns(
            table.schema.replacing(*fields), {f.name: own for f, own in columns.items()}
        )


def _chosen(settings: FillerSettings, schema: Schema) -> list[Field]:
    inputs = [field for field in schema.with_role(Role.INPUT) if field.level is not Level.TYPELESS]
    return [schema[name] for name in dict.fromkeys(settings.fields)] or inputs


def _replaced(settings: FillerSettings, schema: Schema, scope: Scope) -> dict[Field, Term]:
    """A file to be scored may lack some. A model names any field that it needs."""
    if not settings.fields:
        raise NotSetUpError(tr("No field is chosen."), tr("Choose those to fill."))
    fields = [
        schema[name]
        for name in dict.fromkeys(settings.fields)
        if name in schema or not scope.scoring
    ]
    terms = {field: _term(settings, schema, field) for field in fields}
    return {_after(field, term, schema): term for field, term in terms.items()}


def _term(settings: FillerSettings, schema: Schema, field: Field) -> Term:
    where = checked(settings.condition, schema, field=field.name, wanted=Kind.TRUTH)
    new = checked(settings.formula, schema, field=field.name)
    if where.constant is not None and where.constant.item():
        return new
    old = replace(field_term(field, sees_codes=True), labels=field.values or None)
    if (both := alike(new, old)) is None:
        raise FlowError(
            tr(
                "'{name}' holds {first}, and cannot be filled with {second}.",
                name=field.name,
                first=translate(old.kind.value),
                second=translate(new.kind.value),
            ),
            tr("Change the formula, or fill it in a node of its own. Text goes in double quotes."),
        )
    return choice([where], both)


def _after(field: Field, term: Term, schema: Schema) -> Field:
    """It keeps what was set, unless it has become another kind of thing."""
    computed = computed_field(field.name, term, schema)
    if (
        field.is_blank
        or term.kind is Kind.NULL
        or not common_kind([Kind.of(field.storage), term.kind])
    ):
        is_freed = (
            field.level is Level.TYPELESS
            and field.role is Role.NONE
            and not computed.storage.is_text
        )
        return replace(
            computed, role=computed.role if is_freed else field.role, description=field.description
        )
    is_outgrown = field.level is Level.FLAG and computed.level is not Level.FLAG
    kept = replace(
        field,
        storage=computed.storage,
        level=computed.level if is_outgrown else field.level,
        values=tuple(v for v in field.values if term.labels is None or v in term.labels)
        if not is_outgrown
        else computed.values,
        true_value=field.true_value if field.true_value in computed.values else None,
    )
    return made_by(kept, term, schema)
