from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import numpy as np
import pydantic

from flowstudio.authoring import (
    Context,
    Grid,
    LearnerNode,
    Model,
    Palette,
    Report,
    Role,
    Schema,
    Scope,
    Settings,
    Table,
    tr,
)
from flowstudio.core.errors import unknown_value
from flowstudio.core.hints import PerClass
from flowstudio.core.weights import counts_of
from flowstudio.models.settings import FieldSettings
from flowstudio.models.training import classes_of, target_of

Factor = Annotated[float, pydantic.Field(ge=1e-30, le=1e30)]


class BalanceSettings(Settings):
    factors: Annotated[dict[str, Factor] | None, PerClass()] = None
    """How much more a record of each class counts; 1 if it is not listed. With none listed, the
    classes are made equal."""


class BalanceModel(Model):
    kind = "balance"

    factors: dict[str, Factor]

    def report(self) -> Report:
        grid = Grid(tr("Balance"), (tr("Class"), tr("Factor")), tuple(self.factors.items()))
        return Report((grid,), {"kind": self.kind, "factors": self.factors})


class Balance(LearnerNode[BalanceSettings]):
    """Makes the target's classes count equally, or as you say, when the models below it learn.

    No record is added or dropped, so every record is scored and counted as it is. The models
    predict a rare class more readily, and still give its true chance.
    """

    id = "records.balance"
    title = "Balance"
    palette = Palette.RECORD_OPS
    icon = "mdi6.scale-balance"
    model_types = (BalanceModel,)

    def describe(self, settings: BalanceSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        schema, model = inputs[0], scope.model
        if scope.scoring and not schema.with_role(Role.TARGET):
            return schema
        factors = tuple(model.factors.items()) if isinstance(model, BalanceModel) else ()
        return schema.replacing(replace(target_of(FieldSettings(), schema), balance=factors))

    def learn(self, settings: BalanceSettings, table: Table, context: Context) -> BalanceModel:
        target, weights = target_of(FieldSettings(), table.schema), counts_of(table)
        classes, training = classes_of(target, table), context.training_rows(table)
        for label in sorted(set(settings.factors or ()).difference(classes.labels)):
            raise unknown_value(target.name, label, classes.labels)
        rows = slice(None) if training.all() else training
        own = None if weights is None else weights[rows]
        totals = np.bincount(
            np.add(classes.codes[rows], 1, dtype=np.intp), own, len(classes.labels) + 1
        )[1:]
        equal = {
            label: float(totals[totals > 0].mean() / total)
            for label, total in zip(classes.labels, totals, strict=True)
            if total
        }
        records = int(np.count_nonzero(training))
        return BalanceModel(inputs=(), records=records, factors=settings.factors or equal)

    def run(self, settings: BalanceSettings, inputs: Sequence[Table], context: Context) -> Table:
        return Table(self.describe(settings, [inputs[0].schema], context), inputs[0].content)
