from typing import Any

from flowstudio.algorithms.dataset import Integers
from flowstudio.authoring import Context, DataError, OutputNode, Report, Schema, Scope, Table, tr
from flowstudio.core.columns import MISSING, Categories
from flowstudio.core.measurement import MOST_CATEGORIES
from flowstudio.core.report import Section, value_text
from flowstudio.models import evidence
from flowstudio.models.predictions import Predicted, require_predictions

from .analysis_judges import ClassJudge, NumberJudge
from .analysis_sections import breakdown_sections, detail_sections, summary_sections
from .analysis_settings import AnalysisSettings


class Analysis(OutputNode[AnalysisSettings]):
    """Judges every model above it against the target, side by side.

    Each partition is judged by itself. Trust the testing figures: a model has seen its training
    records. Records with no target are not counted.
    """

    id = "output.analysis"
    title = "Analysis"
    icon = "mdi6.bullseye-arrow"

    def check(self, settings: AnalysisSettings, schema: Schema, scope: Scope) -> None:
        models = require_predictions(schema)
        if not scope.scoring:
            schema.require(own.target for own in models)
        if settings.by and any(own.target in schema for own in models):
            schema.require([settings.by])

    def takes_chunks(self, settings: AnalysisSettings) -> bool:
        return True

    def fields_read(self, settings: AnalysisSettings, schema: Schema) -> list[str]:
        names = evidence.fields_judged(schema)
        return [*names, settings.by] if names and settings.by else names

    def report(self, settings: AnalysisSettings, table: Table, context: Context) -> Report:
        warnings, groups = evidence.caveats(table), dict[object, list[Predicted]]()
        skipped: list[Section] = []
        for own in require_predictions(table.schema):
            if evidence.has_target(table, own.target):
                groups.setdefault((own.target, own.is_number), []).append(own)
            else:
                skipped.append(evidence.not_judged(own.name, own.target, context))
        judged = [_judged(settings, table, models, context) for models in groups.values()]
        sections = [
            *(warnings if judged else []),
            *skipped,
            *(section for own in judged for section in summary_sections(own, settings)),
            *(section for own in judged for section in detail_sections(own)),
            *(section for own in judged for section in breakdown_sections(own, settings.by)),
        ]
        parts = ("models", "baselines", "agreement") if judged else ("models",)
        return Report(
            tuple(sections),
            {part: [item for own in judged for item in own[part]] for part in parts},
        )


def _judged(
    settings: AnalysisSettings, table: Table, models: list[Predicted], context: Context
) -> dict[str, Any]:
    """The figures of the models of one target."""
    partitions = evidence.counted_rows(table, models, context)
    judge = (NumberJudge if models[0].is_number else ClassJudge)(
        settings, table, models, partitions
    )
    every = [*judge.models, judge.baseline]
    for done, (partition, rows) in enumerate(partitions.items()):
        context.progress(done / len(partitions))
        for own, figures in zip(every, judge.figures(rows), strict=True):
            own.setdefault("partitions", {})[partition] = figures
        for value, some in _broken_down(table, settings.by, rows):
            context.progress(done / len(partitions))
            for own, figures in zip(every, judge.figures(some), strict=True):
                own.setdefault("breakdown", {}).setdefault(value, {})[partition] = figures
    for own in every:
        own.setdefault("partitions", {})
    return {"models": judge.models, "baselines": [judge.baseline], "agreement": judge.agreement()}


def _broken_down(table: Table, by: str | None, rows: Integers) -> list[tuple[str, Integers]]:
    if by is None:
        return []
    if (count := table.column(by).nunique()) > MOST_CATEGORIES:
        raise DataError(
            tr("'{name}' has {count:,} values, too many to break down by.", name=by, count=count),
            tr("Bin it first, or choose another field."),
        )
    codes, labels = table.categories(by)
    values = Categories(codes + (codes == MISSING) * (len(labels) + 1), (*labels, value_text(None)))
    return list(evidence.rows_by(values, rows))
