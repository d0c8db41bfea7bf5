from collections.abc import Sequence
from dataclasses import replace

from flowstudio.authoring import (
    Context,
    DataError,
    Field,
    FlowError,
    LearnerNode,
    Level,
    NotSetUpError,
    Role,
    Schema,
    Scope,
    Storage,
    Table,
    tr,
)
from flowstudio.core.columns import column_of
from flowstudio.core.fields import UNLEARNED
from flowstudio.core.text import quoted
from flowstudio.models.binning_model import BinningModel
from flowstudio.models.binning_settings import BinningSettings
from flowstudio.models.compiling import saying_if_compiling
from flowstudio.models.encoding import check_learned


class Binning(LearnerNode[BinningSettings]):
    """Cuts numbers into numbered bins, which models then use in their place.

    The cuts are learned from the training records alone, whether Partition stands above or below,
    and are kept with the stream to be applied to new data.
    """

    id = "fields.binning"
    title = "Binning"
    icon = "mdi6.chart-histogram"
    page = ".binning_dialog:BinningPage"
    model_types = (BinningModel,)

    def describe(self, settings: BinningSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        schema, model = inputs[0], scope.model
        if not isinstance(model, BinningModel):
            sources = _chosen(settings, schema)
            added = [
                _binned(source, source.name + settings.suffix, settings.missing_bin)
                for source in sources
            ]
            return _standing_in(settings, schema, list(zip(sources, added, strict=True)))
        check_learned(model.inputs, schema)
        present = _present(model, schema, scope)
        return _standing_in(
            settings,
            schema,
            [
                (schema[model.inputs[place].name], _learned(model, place, schema))
                for place in present
            ],
        )

    def learn(self, settings: BinningSettings, table: Table, context: Context) -> BinningModel:
        from flowstudio.models.binning_training import learn_bins

        with saying_if_compiling(context):
            return learn_bins(settings, _chosen(settings, table.schema), table, context)

    def run(self, settings: BinningSettings, inputs: Sequence[Table], context: Context) -> Table:
        table, model = inputs[0], context.model
        assert isinstance(model, BinningModel)
        columns = {
            model.bins[place].name: column_of(
                model.assign(place, table, context.note), Storage.INTEGER
            )
            for place in _present(model, table.schema, context)
        }
        return table.with_columns(self.describe(settings, [table.schema], context), columns)


def _chosen(settings: BinningSettings, schema: Schema) -> list[Field]:
    target = schema.only(Role.TARGET)
    if settings.is_supervised and target is None:
        raise NotSetUpError(
            tr("This method needs a target field."),
            tr("In a Type node above it, give one field the role 'target'."),
        )
    if not settings.fields:
        inputs = (field for field in schema.with_role(Role.INPUT) if not field.storage.is_text)
        return [field for field in inputs if field.level in (Level.CONTINUOUS, None)]
    fields = [schema[name] for name in dict.fromkeys(settings.fields)]
    for field in fields:
        if settings.is_supervised and field is target:
            cause = tr("The target '{name}' cannot be binned by itself.", name=field.name)
            raise FlowError(cause, tr("Leave it out, or choose a method that needs no target."))
        if field.storage.is_text and field.values and not settings.merges(field):
            cause = tr("'{name}' holds text, which only ChiMerge can bin.", name=field.name)
            raise FlowError(cause, tr("Leave it out, or choose ChiMerge."))
    return fields


def _present(model: BinningModel, schema: Schema, scope: Scope) -> list[int]:
    """A file to be scored may lack some. A model below names any binned field that it needs."""
    absent = [known.name for known in model.inputs if known.name not in schema]
    if absent and not scope.scoring:
        raise DataError(
            tr("The data lacks fields that the model needs: {names}.", names=quoted(absent)),
            tr("Add them, or train the model again without them."),
        )
    return [place for place, known in enumerate(model.inputs) if known.name in schema]


def _binned(source: Field, name: str, missing_bin: bool) -> Field:
    is_ordered = not missing_bin and (not source.storage.is_text or source.level is Level.ORDINAL)
    level = Level.ORDINAL if is_ordered else Level.NOMINAL
    return Field(
        name,
        Storage.INTEGER,
        level,
        source=source.source or source.name,
        made_from=source.made_from | {source.name},
        looked_up_by=source.looked_up_by,
        learned_through=UNLEARNED,
        rests_on=source.rests_on,
    )


def _learned(model: BinningModel, place: int, schema: Schema) -> Field:
    known, labels = model.inputs[place], model.labels(place)
    field = _binned(schema[known.name], model.bins[place].name, model.missing_bin)
    return replace(
        field,
        level=Level.NOMINAL
        if known.categories and known.level is not Level.ORDINAL
        else field.level,
        role=Role.NONE if model.bins[place].count == 1 else Role.INPUT,
        values=tuple(labels),
        labels=tuple(labels.items()),
        learned_through=model.digest(place),
    )


def _standing_in(
    settings: BinningSettings, schema: Schema, added: list[tuple[Field, Field]]
) -> Schema:
    """Each binned field that has a cut takes over its source's role as input or target."""
    binned, sources = [], []
    for source, field in added:
        can_stand_in = field.role is Role.INPUT and source.role in (Role.INPUT, Role.TARGET)
        keeps_target = settings.keep_both and source.role is Role.TARGET
        binned.append(
            replace(field, role=source.role if can_stand_in and not keeps_target else Role.NONE)
        )
        if can_stand_in and not settings.keep_both:
            sources.append(replace(source, role=Role.NONE))
    return schema.replacing(*sources).adding(*binned)
