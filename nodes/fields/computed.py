"""What the nodes that compute fields share."""

from dataclasses import replace
from typing import Annotated

import pandas as pd
import pydantic

from flowstudio.authoring import Context, Expert, Field, Level, Role, Schema, Settings, tr
from flowstudio.core.columns import categories_of
from flowstudio.core.lineage import made_of
from flowstudio.core.measurement import MOST_CATEGORIES, has_too_many
from flowstudio.expressions.terms import Term, literal
from flowstudio.expressions.values import Kind


class FlagSettings(Settings):
    true_value: Annotated[str, pydantic.Field(min_length=1), Expert()] = "T"
    """What a flag holds where it is true. If both values are whole numbers, so is the flag."""
    false_value: Annotated[str, pydantic.Field(min_length=1), Expert()] = "F"
    """What it holds where it is false."""

    @pydantic.model_validator(mode="after")
    def _differ(self) -> "FlagSettings":
        if self.true_value == self.false_value:
            raise ValueError(tr("The true value and the false value must differ."))
        return self

    def flag_terms(self) -> list[Term]:
        texts = (self.true_value, self.false_value)
        is_whole = all(
            text.isascii() and text.isdecimal() and str(int(text)) == text for text in texts
        )
        return [literal(int(text) if is_whole else text) for text in texts]


def computed_field(name: str, term: Term, schema: Schema) -> Field:
    """Its level comes from the expression, and never from the data, so scoring cannot change it."""
    labels = ("0", "1") if term.kind is Kind.TRUTH else tuple(sorted(term.labels or ()))
    level = Level.NOMINAL if term.kind is Kind.TEXT else Level.CONTINUOUS
    level = Level.FLAG if len(labels) == 2 and not term.kind.is_time else level
    field = Field(
        name,
        term.kind.storage,
        level,
        values=labels if level.is_categorical else (),
        is_blank=term.kind is Kind.NULL,
    )
    return made_by(field, term, schema)


def made_by(field: Field, term: Term, schema: Schema) -> Field:
    own, earlier = (
        schema.keeping(sorted(names)).fields
        for names in (term.own_fields, term.fields - term.own_fields)
    )
    return made_of(field, own, earlier)


def with_values(field: Field, column: pd.Series, context: Context) -> Field:
    """With the categories that have come out. Text with too many is typeless, as from a file."""
    if field.level is None or not field.level.is_categorical:
        return field
    if not has_too_many(column):
        labels = categories_of(field, column).labels
        return replace(field, values=tuple(dict.fromkeys([*field.values, *labels])))
    if not field.storage.is_text or field.role is not Role.INPUT:
        return field
    context.note(
        tr(
            "'{name}' has over {most} different values, so it is typeless and not an input. "
            "A Type node can make it nominal.",
            name=field.name,
            most=MOST_CATEGORIES,
        )
    )
    return replace(field, level=Level.TYPELESS, role=Role.NONE)
