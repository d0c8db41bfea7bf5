from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Annotated, Literal

import numpy as np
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
from flowstudio.core.columns import Categories, column_of, gaps_of
from flowstudio.core.fields import UNLEARNED
from flowstudio.core.text import translate
from flowstudio.expressions.absence import refuse_lacking
from flowstudio.expressions.checking import alike, checked, is_row_wise, varies_with
from flowstudio.expressions.terms import Term, choice, common_kind, field_term, literal
from flowstudio.expressions.values import Kind
from flowstudio.models.encoding import check_learned
from flowstudio.models.fill_model import FillModel
from flowstudio.models.fill_training import filled_field, learn_fills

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


class _SparingSettings(FillerSettings):
    """As the engine adapts them. They are never saved."""

    spared: tuple[str, ...] = ()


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

    def takes_chunks(self, settings: FillerSettings) -> bool:
        return self.has_model(settings) or is_row_wise(settings.condition, settings.formula)

    def sparing(self, settings: FillerSettings, names: Collection[str]) -> FillerSettings:
        return _SparingSettings(**dict(settings), spared=tuple(sorted(names)))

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
    spared = settings.spared if isinstance(settings, _SparingSettings) else ()
    inputs = [
        field
        for field in schema.with_role(Role.INPUT)
        if field.level is not Level.TYPELESS and field.name not in spared
    ]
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
    for text in (settings.condition, settings.formula) if fields else ():
        refuse_lacking(text, scope.lacking)
    return dict(_filled(settings, schema, field) for field in fields)


def _filled(settings: FillerSettings, schema: Schema, field: Field) -> tuple[Field, Term]:
    """What was said of the old values is not said of the new ones."""
    where = checked(settings.condition, schema, field=field.name, wanted=Kind.TRUTH)
    new = checked(settings.formula, schema, field=field.name)
    if where.constant is not None and where.constant.item():
        order = field.values if field.level is Level.ORDINAL or new.labels else ()
        bare = replace(field, values=order, missing=(), missing_ranges=(), labels=())
        return _after(bare, new, schema), new
    old = field_term(field)
    if field.is_blank and not field.storage.is_text and new.kind is Kind.TEXT:
        # A source reads an empty column so where a model knew it as numbers or as dates.
        new = (alike(new, literal(None).as_kind(Kind.DATE)) or (new,))[0]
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
    new = both[0]
    lapsed = _lapsed(field, new)
    old = replace(field_term(lapsed), labels=field.values or None).as_kind(new.kind)
    term = choice([where], [new, old])
    is_recoded = field.name in new.own_fields
    kept = replace(
        field,
        missing=tuple(code for code in field.missing if code not in lapsed.missing),
        missing_ranges=tuple(r for r in field.missing_ranges if r not in lapsed.missing_ranges),
        labels=tuple(
            (value, text)
            for value, text in field.labels
            if not is_recoded and value not in lapsed.missing
        ),
    )
    return _after(kept, term, schema), term


def _lapsed(field: Field, new: Term) -> Field:
    """With only the missing codes that a new value may equal. Where they remain, they turn null."""
    if new.labels is None or not field.declares_missing or field.is_blank:
        return field
    storage = new.kind.storage
    values = column_of(Categories(np.arange(len(new.labels)), new.labels), storage)
    bare = Field(field.name, storage)
    return replace(
        field,
        missing=tuple(
            code for code in field.missing if gaps_of(replace(bare, missing=(code,)), values).any()
        ),
        missing_ranges=tuple(
            span
            for span in field.missing_ranges
            if gaps_of(replace(bare, missing_ranges=(span,)), values).any()
        ),
    )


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
            and not field.is_key
            and not computed.storage.is_text
        )
        return replace(
            computed,
            role=computed.role if is_freed else field.role,
            description=field.description,
            is_key=field.is_key,
        )
    is_outgrown = field.level is Level.FLAG and computed.level is not Level.FLAG
    values = field.values
    if field.level is not None and field.level.is_categorical:
        listed = computed.values or sorted(term.labels or ()) or values
        values = tuple(v for v in dict.fromkeys([*values, *listed]) if v in listed)
    kept = replace(
        field,
        storage=computed.storage,
        level=computed.level if is_outgrown else field.level,
        values=computed.values if is_outgrown else values,
        true_value=field.true_value if field.true_value in computed.values else None,
    )
    return made_by(kept, term, schema)
