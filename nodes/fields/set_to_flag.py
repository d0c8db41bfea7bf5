from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

import numpy as np

from flowstudio.authoring import (
    Context,
    DataError,
    Expert,
    Field,
    FieldList,
    Grid,
    LearnerNode,
    Level,
    Model,
    NotSetUpError,
    Report,
    Role,
    Schema,
    Scope,
    Table,
    counted,
    marked,
    tr,
)
from flowstudio.core.columns import MISSING, Categories, column_of, spelled_label
from flowstudio.core.lineage import made_of
from flowstudio.models.training import known_as

from .computed import FlagSettings

_MOST_FLAGS = 2000


class SetToFlagSettings(FlagSettings):
    fields: Annotated[
        tuple[str, ...], FieldList(lambda field: field.level is not Level.CONTINUOUS)
    ] = ()
    """Each gets a flag for each of its values, named as in Region_North."""
    values: tuple[str, ...] = ()
    """Make flags for these values only. By default, for all that the data first has."""
    keep_both: Annotated[bool, Expert()] = False
    """Leave the original fields as inputs, beside their flags."""


class FlagsModel(Model):
    kind = "flags"

    def report(self) -> Report:
        values = {known.name: list(known.categories) for known in self.inputs}
        rows = tuple((name, ", ".join(labels)) for name, labels in values.items())
        return Report(
            (Grid(tr("Flags"), (tr("Field"), tr("Values")), rows),),
            {"kind": self.kind, "values": values},
        )


class SetToFlag(LearnerNode[SetToFlagSettings]):
    """Adds a flag for each category of a field.

    The categories are kept with the stream, so that new data gets the same flags.
    """

    id = "fields.set_to_flag"
    title = "Set to Flag"
    icon = "mdi6.flag-checkered"
    model_types = (FlagsModel,)

    def has_model(self, settings: SetToFlagSettings) -> bool:
        return not settings.values

    def learns(self, settings: SetToFlagSettings) -> bool:
        """A flag that is false in every training record tells a model nothing."""
        return False

    def may_add(self, settings: SetToFlagSettings, schema: Schema, name: str) -> Field | None:
        for source, labels in _values(settings, schema, Scope(scoring=True)).items():
            if not labels and name.startswith(f"{source}_"):
                return _flag(settings, schema[source], name.removeprefix(f"{source}_"))
        return None

    def learn(self, settings: SetToFlagSettings, table: Table, context: Context) -> FlagsModel:
        inputs = []
        for name in dict.fromkeys(settings.fields):
            if (count := table.column(name).nunique()) > _MOST_FLAGS:
                cause = tr(
                    "'{name}' has {count:,} values, too many for flags.", name=name, count=count
                )
                raise DataError(cause, tr("List the 'values' that matter, or bin it first."))
            field = table.schema[name]
            inputs.append(known_as(field, field.values or table.categories(name).labels))
        return FlagsModel(inputs=tuple(inputs), records=len(table))

    def describe(
        self, settings: SetToFlagSettings, inputs: Sequence[Schema], scope: Scope
    ) -> Schema:
        schema, values = inputs[0], _values(settings, inputs[0], scope)
        retired = (schema[name] for name in values if not settings.keep_both)
        flags = (
            _flag(settings, schema[name], label)
            for name, labels in values.items()
            for label in labels
        )
        return schema.replacing(
            *(replace(own, role=Role.NONE) for own in retired if own.role is Role.INPUT)
        ).adding(*flags)

    def run(self, settings: SetToFlagSettings, inputs: Sequence[Table], context: Context) -> Table:
        table, columns = inputs[0], {}
        schema = self.describe(settings, [table.schema], context)
        for name, labels in _values(settings, table.schema, context).items():
            found = table.categories(name)
            if (unseen := set(found.labels) - set(labels)) and not settings.values:
                context.note(
                    counted(
                        marked("'{name}' has values that have no flag: {values}."),
                        name=name,
                        values=tuple(sorted(unseen)),
                    )
                )
            unset = -(found.codes == MISSING).view(np.int8)
            for label in labels:
                is_set = (
                    found.codes == found.labels.index(label) if label in found.labels else False
                )
                flag = schema[f"{name}_{label}"]
                columns[flag.name] = column_of(
                    Categories(unset + is_set, flag.values), flag.storage
                )
        return table.with_columns(schema, columns)


def _values(
    settings: SetToFlagSettings, schema: Schema, scope: Scope
) -> dict[str, tuple[str, ...]]:
    """By field. A file to be scored may lack some."""
    if isinstance(scope.model, FlagsModel):
        return {
            known.name: known.categories for known in scope.model.inputs if known.name in schema
        }
    if not settings.fields:
        raise NotSetUpError(tr("No field is chosen."), tr("Choose those to make flags of."))
    fields = [schema[name] for name in settings.fields if name in schema or not scope.scoring]
    return {
        own.name: tuple(dict.fromkeys(spelled_label(v, own.storage) for v in settings.values))
        or own.values
        for own in fields
    }


def _flag(settings: SetToFlagSettings, source: Field, label: str) -> Field:
    flag = Field(
        f"{source.name}_{label}",
        settings.flag_terms()[0].kind.storage,
        Level.FLAG,
        values=(settings.false_value, settings.true_value),
        true_value=settings.true_value,
        source=source.source or source.name,
    )
    return made_of(flag, [source])
