from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal, NamedTuple, Self

import numpy as np
import pandas as pd
import pydantic

from flowstudio.algorithms.dataset import Integers
from flowstudio.algorithms.joining import joined_rows, matches_of
from flowstudio.authoring import (
    Context,
    DataError,
    Expert,
    Field,
    FieldList,
    Inputs,
    Node,
    NotSetUpError,
    Palette,
    Role,
    Schema,
    Scope,
    Settings,
    Table,
    tr,
)
from flowstudio.core.columns import known_values
from flowstudio.core.lineage import beside, chosen_by, renamed_field
from flowstudio.core.text import quoted
from flowstudio.formats.stacking import converted, stacked_column, stacked_field
from flowstudio.formats.storages import unique_names

_MOST_RECORDS = 200_000_000


class MergeSettings(Settings):
    keys: Annotated[tuple[str, ...], FieldList()] = ()
    """The fields in which records must agree. A missing value matches nothing."""
    join: Literal["inner", "left", "outer", "anti"] = "inner"
    """Keep the records that match; all of the first input; all of every input; or those of the
    first that have no match."""
    other_keys: Annotated[
        tuple[str, ...], pydantic.Field(title="Keys of later inputs"), Expert()
    ] = ()
    """Their names in the later inputs, in the same order, if they differ."""

    @property
    def pairs(self) -> list[tuple[str, str]]:
        return list(dict.fromkeys(zip(self.keys, self.other_keys or self.keys, strict=True)))

    @pydantic.model_validator(mode="after")
    def _as_many(self) -> Self:
        if self.other_keys and len(self.other_keys) != len(self.keys):
            raise ValueError(tr("Give as many keys of later inputs as keys."))
        return self


class Merge(Node[MergeSettings]):
    """Joins the fields of its inputs, for the records that agree in the keys.

    The first input is the one that was linked first. Its records keep their order.
    """

    id = "records.merge"
    title = "Merge"
    palette = Palette.RECORD_OPS
    icon = "mdi6.set-merge"
    page = ".merge_dialog:MergePage"
    inputs = Inputs(2, None)

    def describe(self, settings: MergeSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        if not settings.keys:
            shared = [name for name in inputs[0].names if all(name in own for own in inputs)]
            raise NotSetUpError(
                tr("No key is chosen."),
                tr("Choose from {names}.", names=quoted(shared)) if shared else tr("Choose one."),
            )
        schema = inputs[0]
        for other in inputs[1:]:
            schema = _merged_schema(settings, schema, other)
        return schema

    def run(self, settings: MergeSettings, inputs: Sequence[Table], context: Context) -> Table:
        table = inputs[0]
        for other in inputs[1:]:
            table = _merged(settings, table, other, context)
        return table


def _key(left: Field, right: Field) -> Field:
    field = stacked_field([left, right])
    return replace(field, name=left.name, role=left.role, partitioned=left.partitioned)


def _joined_key(left: Field, right: Field, *, is_outer: bool) -> Field:
    """It stands for the later input's key too, which may be a partition's."""
    both = _key(left, right)
    return replace(
        both if is_outer else left,
        made_from=both.made_from,
        is_key=left.is_key or right.is_key,
        role=right.role if right.is_key and left.role is Role.INPUT else left.role,
    )


def _merged_schema(settings: MergeSettings, left: Schema, right: Schema) -> Schema:
    for first, second in settings.pairs:
        _key(left[first], right[second])
    if settings.join == "anti":
        return left
    names = {second: first for first, second in settings.pairs}
    others = [name for name in right.names if name not in names]
    names |= zip(others, unique_names([*left.names, *others])[len(left.fields) :], strict=True)
    later = [renamed_field(field, names) for field in right]
    ours = Schema(tuple(beside(left.fields, later)))
    theirs = dict(zip(right.names, beside(later, left.fields), strict=True))
    keys = [
        _joined_key(ours[first], theirs[second], is_outer=settings.join == "outer")
        for first, second in settings.pairs
    ]
    return ours.replacing(*keys).adding(*(theirs[name] for name in others))


class _Codes(NamedTuple):
    """Each side's code for its keys, and how many there are. `MISSING` can match nothing."""

    ours: Integers
    theirs: Integers
    size: int
    deciding: list[str]
    """The keys that by themselves tell the later input's codes apart."""


def _codes(settings: MergeSettings, left: Table, right: Table) -> _Codes:
    counts = {}
    ours = theirs = np.zeros(0, np.int64)
    for place, (first, second) in enumerate(settings.pairs):
        field = _key(left.schema[first], right.schema[second])
        sides = (
            known_values(field, converted(field, own.schema[name], own.column(name)))
            for own, name in ((left, first), (right, second))
        )
        found, codes, count = _looked_up(*sides)
        counts[first] = count
        if place:
            pairs = ((ours, found), (theirs, codes))
            found, codes, count = _looked_up(
                *(pd.Series(a * count + b, dtype="Int64").mask((a < 0) | (b < 0)) for a, b in pairs)
            )
        ours, theirs = found, codes
    return _Codes(ours, theirs, count, [name for name, own in counts.items() if own == count])


def _with_lookup(
    settings: MergeSettings, schema: Schema, first: Schema, codes: _Codes, ours: int
) -> Schema:
    """The side with fewer matching records is a lookup table, whose fields give the keys away.

    Beside a key that decides the match alone, as an id does, the others tell nothing, unless
    they leave gaps. `ours` of the first input's records have a match.
    """
    theirs = len(codes.theirs)
    if ours < theirs or len(settings.keys) > 1:  # Otherwise their count would change nothing.
        theirs = int(np.count_nonzero(matches_of(codes.theirs, codes.ours, codes.size)))
    has_gaps = settings.join != "inner" and (ours, theirs) != (len(codes.ours), len(codes.theirs))
    telling = settings.keys if has_gaps or not codes.deciding else codes.deciding
    keys, width = [schema[name] for name in telling], len(first.fields)
    lookup = schema.fields[:width] if ours < theirs else schema.fields[width:]
    return schema.replacing(
        *(chosen_by(field, keys) for field in lookup if field.name not in settings.keys)
    )


def _looked_up(left: pd.Series, right: pd.Series) -> tuple[Integers, Integers, int]:
    codes, distinct = pd.factorize(right)
    distinct = distinct.astype("str") if isinstance(distinct, pd.CategoricalIndex) else distinct
    return distinct.get_indexer(pd.Index(left, copy=False)), codes, len(distinct)


def _merged(settings: MergeSettings, left: Table, right: Table, context: Context) -> Table:
    schema = _merged_schema(settings, left.schema, right.schema)
    ours, theirs, count, _ = codes = _codes(settings, left, right)
    matches = matches_of(ours, theirs, count)
    if settings.join == "anti":
        return left.take(matches == 0)
    _report_matches(settings, matches, context)
    schema = _with_lookup(settings, schema, left.schema, codes, int(np.count_nonzero(matches)))
    lefts, rights = joined_rows(
        ours,
        theirs,
        count,
        keeps_left=settings.join != "inner",
        keeps_right=settings.join == "outer",
    )
    others = [name for name in right.schema.names if name not in dict(settings.pairs).values()]
    added = right.with_columns(right.schema.keeping(others), {})
    taken = added.take(rights).frame.items() if others else ()
    columns = dict(
        zip(schema.names[len(left.schema.fields) :], (own for _, own in taken), strict=True)
    )
    if twins := [name for name in others if name not in columns]:
        context.note(
            tr("Both inputs have {names}, so the later one's got a number.", names=quoted(twins))
        )
    for first, second in settings.pairs if settings.join == "outer" else ():
        parts = [(own.schema[n], own.column(n)) for own, n in ((left, first), (right, second))]
        both = stacked_column(schema[first], parts)
        columns[first] = pd.Series(both.array.take(np.where(lefts >= 0, lefts, len(left) + rights)))
    is_same = len(lefts) == len(left) and matches.max(initial=0) <= 1
    return (left if is_same else left.take(lefts)).with_columns(schema, columns)


def _report_matches(settings: MergeSettings, matches: Integers, context: Context) -> None:
    if (total := int(matches.sum())) > _MOST_RECORDS:
        raise DataError(
            tr("The keys repeat so often that they would make {count:,} records.", count=total),
            tr("Add a key, or use Distinct or Aggregate above it."),
        )
    if alone := np.count_nonzero(matches == 0):
        context.note(
            tr("Records of the first input dropped for having no match: {count:,}.", count=alone)
            if settings.join == "inner"
            else tr("Records of the first input that have no match: {count:,}.", count=alone)
        )
    if repeated := np.count_nonzero(matches > 1):
        context.note(
            tr(
                "Records of the first input repeated for several matches: {count:,}.",
                count=repeated,
            )
        )
