import itertools
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import numpy as np
import pandas as pd
import pydantic

from flowstudio.authoring import (
    Context,
    DataError,
    Field,
    FlowError,
    Level,
    Model,
    NotSetUpError,
    Outcomes,
    Palette,
    Part,
    Prediction,
    Role,
    RowNode,
    Schema,
    Scope,
    Settings,
    Signature,
    Storage,
    Table,
    tr,
)
from flowstudio.core.columns import Categories, column_of
from flowstudio.core.node import NUGGET
from flowstudio.core.partitions import PARTITION_LABELS, Partition
from flowstudio.core.text import quoted

_NEW = (PARTITION_LABELS[Partition.NEW],)


class NuggetSettings(Settings):
    probabilities: Annotated[bool, pydantic.Field(title="Probability of each class")] = False
    """Add a field for each class, beside the prediction and its confidence."""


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

    def describe(self, settings: NuggetSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        schema, model = inputs[0], scope.model
        if model is None:
            if scope.promised is None:
                raise NotSetUpError(
                    tr("It holds no model."),
                    tr("Name its modeling node as its 'builder', or run one to make a nugget."),
                )
            return schema.adding(*_added(settings, scope.promised, schema, learned_here=False))
        if absent := [known.name for known in model.inputs if known.name not in schema]:
            raise DataError(
                tr("The data lacks fields that the model needs: {names}.", names=quoted(absent)),
                tr("Add them, or train the model again without them."),
            )
        learned_here = _learned_here(model, schema)
        added = _added(settings, model.signature, schema, learned_here=bool(learned_here))
        if learned_here is False:
            partition = schema.with_role(Role.PARTITION)[0]
            schema = schema.replacing(replace(partition, values=_NEW))
        return schema.adding(*added)

    def transform(self, settings: NuggetSettings, table: Table, context: Context) -> Table:
        model = context.model
        assert model is not None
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
        outcomes = model.score(table, context.note)
        added = schema.fields[len(table.schema.fields) :]
        columns = {field.name: _column(field, model, outcomes) for field in added}
        if _learned_here(model, table.schema) is False:
            context.note(tr("The model learned from other data, so every record is marked New."))
            new = Categories(np.zeros(len(table), np.int8), _NEW)
            columns[schema.with_role(Role.PARTITION)[0].name] = column_of(new, Storage.STRING)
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
    if is_same_data and learned.marks != partition.partitioned.marks:
        raise FlowError(
            tr("The model learned from these records under another partition, or under none."),
            tr("Link its builder below the Partition and run it, or use --retrain."),
        )
    if (
        partition.values == _NEW
        if is_same_data
        else any(field.prediction and field.prediction.learned_here for field in schema)
    ):
        raise FlowError(
            tr("Some of the models in this branch learned from these records, and some did not."),
            tr("Train them all on the same data, or score with each in a branch of its own."),
        )
    return is_same_data


def _added(
    settings: NuggetSettings, signature: Signature, schema: Schema, *, learned_here: bool
) -> list[Field]:
    """Named as in Modeler: `$C-Drug`, and `$C1-Drug` for a second model of the kind."""
    target = signature.target
    parts: list[tuple[str, Part, str | None]] = [
        ("", Part.VALUE, None),
        ("C", Part.CONFIDENCE, None),
    ]
    if target.level is Level.FLAG:
        parts.append(("RP", Part.PROPENSITY, target.true_value))
    if settings.probabilities:
        parts += [("P", Part.PROBABILITY, label) for label in target.categories]

    def names(number: object) -> list[str]:
        return [
            f"${signature.prefix}{code}{number}-{label if code == 'P' else target.name}"
            for code, _, label in parts
        ]

    numbered = map(names, itertools.chain([""], itertools.count(1)))
    free = next(group for group in numbered if not any(name in schema for name in group))
    level = target.level if target.level is not Level.CONTINUOUS else Level.NOMINAL
    fields = [
        Field(
            name,
            Storage.REAL,
            Level.CONTINUOUS,
            Role.NONE,
            prediction=Prediction(part, target.name, free[0], label, learned_here),
        )
        for name, (_, part, label) in zip(free, parts, strict=True)
    ]
    value = replace(
        fields[0],
        storage=target.storage,
        level=level,
        values=target.categories,
        true_value=target.true_value,
    )
    return [value, *fields[1:]]


def _column(field: Field, model: Model, outcomes: Outcomes) -> pd.Series:
    assert field.prediction is not None
    classes, label = model.signature.target.categories, field.prediction.category
    if field.prediction.part is Part.VALUE:
        return column_of(Categories(outcomes.predicted[outcomes.index], classes), field.storage)
    if field.prediction.part is Part.CONFIDENCE:
        values = outcomes.confidence
    elif label in classes:
        values = outcomes.probabilities[:, classes.index(label)]
    else:
        values = np.zeros(len(outcomes.predicted))
    return pd.Series(values[outcomes.index], copy=False)
