from typing import Annotated, Literal

import numpy as np
import pandas as pd
import pydantic

from flowstudio.algorithms import voting
from flowstudio.algorithms.dataset import Floats
from flowstudio.algorithms.decisions import likeliest
from flowstudio.authoring import (
    Context,
    Expert,
    Field,
    FieldList,
    FieldName,
    FlowError,
    Level,
    ModelField,
    Part,
    RowNode,
    Schema,
    Settings,
    Storage,
    Table,
    tr,
)
from flowstudio.core.columns import MISSING, Categories, column_of
from flowstudio.core.text import quoted, suggestion
from flowstudio.models.predictions import Predicted, predictions_of_one_target
from flowstudio.models.result_fields import combined_signature, result_fields


class EnsembleNodeSettings(Settings):
    method: Literal["confidence_vote", "vote", "highest_confidence", "mean_propensity"] = (
        "confidence_vote"
    )
    """In a confidence vote, each model's confidence counts for the class that it predicts. Mean
    propensity needs a flag, or each nugget's probabilities. Numbers are always averaged."""
    drop_members: Annotated[bool, pydantic.Field(title="Drop the models' fields")] = False
    """Keep only the combined prediction."""
    target: Annotated[str | None, FieldName(), Expert()] = None
    """Whose predictions to combine, if the models above have several targets."""
    members: Annotated[tuple[str, ...], FieldList(lambda field: field.is_predicted), Expert()] = ()
    """The predictions to combine. By default, those of every nugget above."""


class Ensemble(RowNode[EnsembleNodeSettings]):
    """Combines the predictions of the nuggets above it into one.

    Link the nuggets one after another, and this below the last. They may be of any kinds, but must
    have one target.
    """

    id = "fields.ensemble"
    title = "Ensemble"
    icon = "mdi6.vote-outline"
    keeps_rows = True

    def output_schema(self, settings: EnsembleNodeSettings, schema: Schema) -> Schema:
        members = _members(settings, schema)
        gone = {field.name for own in members for field in own.fields if settings.drop_members}
        kept = schema.keeping(name for name in schema.names if name not in gone)
        return kept.adding(*_added(settings, members, schema))

    def transform(self, settings: EnsembleNodeSettings, table: Table, context: Context) -> Table:
        members = _members(settings, table.schema)
        added = _added(settings, members, table.schema)
        if members[0].is_number:
            columns = [
                pd.Series(voting.mean_of(np.array([table.numbers(m.name) for m in members])))
            ]
        else:
            columns = _combined_classes(settings, members, added, table)
        named = {field.name: column for field, column in zip(added, columns, strict=True)}
        return table.with_columns(self.output_schema(settings, table.schema), named)


def _members(settings: EnsembleNodeSettings, schema: Schema) -> list[Predicted]:
    first = schema[settings.members[0]].prediction if settings.members else None
    found = predictions_of_one_target(schema, settings.target or (first.target if first else None))
    names = [own.name for own in found]
    for name in settings.members:
        if name not in names:
            cause = tr(
                "'{name}' is no prediction of '{target}'.", name=name, target=found[0].target
            )
            raise FlowError(cause, suggestion(name, names))
    if settings.members:
        members = [own for own in found if own.name in settings.members]
    else:
        # An earlier Ensemble's members would be counted twice.
        members = [own for own in found if not set(own.facts.members).intersection(names)]
    if len({own.is_number for own in members}) > 1:
        raise FlowError(
            tr(
                "Some of the models predict '{name}' as a number, and some as classes.",
                name=found[0].target,
            ),
            tr("Make it nominal in a Type node, or choose the 'members'."),
        )
    if not members[0].is_number:
        _check_parts(settings, members)
    return members


def _check_parts(settings: EnsembleNodeSettings, members: list[Predicted]) -> None:
    if lacking := [own.name for own in members if not own.holding(Part.CONFIDENCE)]:
        cause = tr("The confidence of {names} is gone.", names=quoted(lacking))
        raise FlowError(cause, tr("Keep that field."))
    # A target that has not been read yet may turn out to be a flag.
    lacking = [own.name for own in members if own.value.values and not own.tells_chances()]
    if lacking and settings.method == "mean_propensity":
        raise FlowError(
            tr("No field has the probabilities of {names}.", names=quoted(lacking)),
            tr("Turn on each nugget's 'probabilities', or choose another method."),
        )


def _added(settings: EnsembleNodeSettings, members: list[Predicted], schema: Schema) -> list[Field]:
    first = members[0].value
    classes = tuple(dict.fromkeys(label for own in members for label in own.value.values))
    is_flag = len(classes) <= 2 and all(own.holding(Part.PROPENSITY) for own in members)
    storages = {own.value.storage for own in members}
    target = ModelField(
        name=members[0].target,
        storage=first.storage if len(storages) == 1 else Storage.STRING,
        level=Level.NOMINAL if first.level is Level.FLAG and not is_flag else first.level,
        categories=classes,
        true_value=first.true_value if is_flag else None,
    )
    return result_fields(
        combined_signature(target),
        schema,
        tuple(seen for own in members for seen in own.value.rests_on),
        probabilities=settings.method == "mean_propensity" and not is_flag,
        learned_here=any(own.facts.learned_here for own in members),
        members=tuple(own.name for own in members),
    )


def _combined_classes(
    settings: EnsembleNodeSettings, members: list[Predicted], added: list[Field], table: Table
) -> list[pd.Series]:
    """A column for each of `added`. Whatever the method, a chance is the mean of the members'."""
    classes = added[0].values

    def chance(label: str | None) -> Floats:
        assert label is not None
        return voting.mean_of(np.array([own.chances(table, label) for own in members]))

    if settings.method == "mean_propensity":
        chances = np.array([chance(label) for label in classes])
        highest = chances.max(axis=0)
        verdict = voting.Verdict(
            np.where(np.isnan(highest), MISSING, likeliest(chances.T)), highest
        )
    else:
        predicted = np.array([table.categories(own.name).recoded(classes) for own in members])
        confidences = np.array([own.confidences(table) for own in members])
        verdict = (
            voting.most_confident(predicted, confidences)
            if settings.method == "highest_confidence"
            else voting.vote(predicted, confidences, weighted=settings.method == "confidence_vote")
        )
    return [
        column_of(Categories(verdict.predicted, classes), added[0].storage),
        pd.Series(verdict.confidence),
        *(pd.Series(chance(field.prediction.category)) for field in added[2:] if field.prediction),
    ]
