from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import numpy as np
import pandas as pd
import pydantic

from flowstudio.authoring import (
    Context,
    Field,
    FlowError,
    Model,
    NotSetUpError,
    Outcomes,
    Palette,
    Part,
    Predictor,
    Role,
    RowNode,
    Schema,
    Scope,
    Settings,
    Storage,
    Table,
    tr,
)
from flowstudio.core.columns import Categories, column_of
from flowstudio.core.node import NUGGET
from flowstudio.core.text import quoted
from flowstudio.models.compiling import saying_if_compiling
from flowstudio.models.encoding import check_inputs
from flowstudio.models.result_fields import result_fields

from ..new_records import ONLY_NEW, marked_new


class NuggetSettings(Settings):
    probabilities: Annotated[bool, pydantic.Field(title="Probability of each class")] = False
    """Add a field for each class, beside the prediction and its confidence."""
    reason: bool = False
    """Add a field that says why: the path through a tree, the best rule, or the strongest field."""


class Nugget(RowNode[NuggetSettings]):
    """Scores records with a trained model, adding its prediction and its confidence.

    Running a modeling node makes a nugget, and running that node again refreshes it. For a flag
    target it also adds the raw propensity: the chance of the true value.
    """

    id = NUGGET
    title = "Model"
    palette = Palette.MODELING
    icon = "mdi6.diamond-stone"
    holds_model = True
    keeps_rows = True

    def describe(self, settings: NuggetSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        schema, model = inputs[0], scope.model
        if not isinstance(model, Predictor):
            if scope.promised is None:
                raise NotSetUpError(
                    tr("It holds no model."),
                    tr("Name its modeling node as its 'builder', or run one to make a nugget."),
                )
            return schema.adding(*result_fields(scope.promised, schema, **settings.model_dump()))
        check_inputs(model.inputs, schema)
        learned_here, seen = _learned_here(model, schema), model.provenance.data
        added = result_fields(
            model.signature,
            schema,
            (seen,) if seen else (),
            **settings.model_dump(),
            learned_here=bool(learned_here),
            costs=model.costs,
        )
        if learned_here is False:
            partition = schema.with_role(Role.PARTITION)[0]
            schema = schema.replacing(replace(partition, values=ONLY_NEW))
        return schema.adding(*added)

    def transform(self, settings: NuggetSettings, table: Table, context: Context) -> Table:
        model = context.model
        assert isinstance(model, Predictor)
        schema = self.describe(settings, [table.schema], context)
        context.note(
            tr(
                "Scored by the model of '{target}' that was trained at {time} "
                "on {count:,} records of {sources}.",
                target=model.signature.target.name,
                time=model.provenance.trained,
                count=model.records,
                sources=quoted(model.provenance.sources),
            )
        )
        with saying_if_compiling(context):
            outcomes = model.score(table, context)
        added = schema.fields[len(table.schema.fields) :]
        columns = {field.name: _column(field, model, outcomes, table) for field in added}
        if _learned_here(model, table.schema) is False:
            columns[schema.with_role(Role.PARTITION)[0].name] = marked_new(table, context)
        return table.with_columns(schema, columns)


def _learned_here(model: Model, schema: Schema) -> bool | None:
    """Whether the model saw just the records that a Partition node marks for training.

    False if they are other data altogether, and None if there is no such node. Anything between
    would pass off training records as unseen ones, and is refused.
    """
    partition, learned = schema.only(Role.PARTITION), model.provenance.data
    if partition is None or partition.partitioned is None or learned is None:
        return None
    is_same_data = learned.is_within(partition.partitioned)
    learned.refuse_leak(partition.partitioned)
    if (
        partition.values == ONLY_NEW
        if is_same_data
        else any(field.prediction and field.prediction.learned_here for field in schema)
    ):
        raise FlowError(
            tr("Some of the models in this branch learned from these records, and some did not."),
            tr("Train them all on the same data, or score with each in a branch of its own."),
        )
    return is_same_data


def _column(field: Field, model: Predictor, outcomes: Outcomes, table: Table) -> pd.Series:
    assert field.prediction is not None
    classes, label = model.signature.target.categories, field.prediction.category
    predicted, probabilities = outcomes.predicted, outcomes.probabilities
    match field.prediction.part:
        case Part.REASON:
            return column_of(model.reasons(table), Storage.STRING)
        case Part.LEAF:
            return pd.Series(outcomes.leaves, dtype="Int64")
        case _ if probabilities is None:
            values = predicted
        case Part.VALUE:
            return column_of(Categories(predicted.take(outcomes.index), classes), field.storage)
        case Part.CONFIDENCE:
            values = probabilities[np.arange(len(predicted)), predicted]
        case _:
            values = probabilities[:, classes.index(label)] if label in classes else 0.0 * predicted
    return pd.Series(values.take(outcomes.index), copy=False)
