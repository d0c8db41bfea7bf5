import numpy as np

from flowstudio.authoring import (
    Context,
    NotSetUpError,
    OutputNode,
    Paragraph,
    Part,
    Report,
    Role,
    Schema,
    Scope,
    Settings,
    Table,
    tr,
)
from flowstudio.core.columns import Categories
from flowstudio.core.partitions import Partition, rows_in
from flowstudio.core.report import Section

from .judging import judge

_NO_PARTITION = "All"


class Analysis(OutputNode[Settings]):
    """Compares each model's predictions with the target: accuracy and confusion, or errors.

    Each partition is judged by itself. Trust the testing figures: a model has seen its training
    records. Records with no target are not counted.
    """

    id = "output.analysis"
    title = "Analysis"
    icon = "mdi6.bullseye-arrow"

    def check(self, settings: Settings, schema: Schema, scope: Scope) -> None:
        targets = _targets(schema)
        if not targets:
            raise NotSetUpError(
                tr("There is no prediction to judge."), tr("Connect it to a model's nugget.")
            )
        if not scope.scoring:
            schema.require(targets.values())

    def report(self, settings: Settings, table: Table, context: Context) -> Report:
        field = table.schema.only(Role.PARTITION)
        whole = Categories(np.zeros(len(table), np.int8), (_NO_PARTITION,))
        partitions = table.categories(field.name) if field else whole
        if field:
            _refuse_leaks(table)
        sections: list[Section] = []
        models = []
        for prediction, target in _targets(table.schema).items():
            if target not in table.schema or table.frame[target].isna().all():
                skipped = tr(
                    "'{name}' is not judged: the data has no '{target}'.",
                    name=prediction,
                    target=target,
                )
                sections.append(Paragraph(skipped))
                continue
            judged = judge(table, prediction, target, partitions, context)
            sections += judged.sections()
            models.append(judged.data())
        if field is None and models:
            warning = tr(
                "There is no partition. If the model learned from these records, these are "
                "training figures, and better than it will do on new ones."
            )
            sections.insert(0, Paragraph(warning))
        return Report(tuple(sections), {"models": models})


def _targets(schema: Schema) -> dict[str, str]:
    """For each field that holds a predicted value, its target."""
    return {
        field.name: field.prediction.target
        for field in schema
        if field.prediction and field.prediction.part is Part.VALUE
    }


def _refuse_leaks(table: Table) -> None:
    """The partition may have been made, or given its role, below the nugget or after training."""
    now = table.fingerprint(rows_in(table, Partition.TRAINING))
    for field in table.schema:
        if field.prediction and field.prediction.learned_from:
            field.prediction.learned_from.refuse_leak(now)
