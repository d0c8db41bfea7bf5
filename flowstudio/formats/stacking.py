"""One field from the same field of several tables, one above the other."""

from collections.abc import Sequence
from dataclasses import replace

import pandas as pd
from pandas.api.types import union_categoricals

from ..core.columns import DTYPES, known_values
from ..core.errors import DataError, FlowError
from ..core.fields import Field, Level, Role, Storage
from ..core.lineage import made_of
from ..core.table import Table
from ..core.text import tr
from .arrow import LARGEST_EXACT


def stacked_table(tables: Sequence[Table]) -> Table:
    """They have the same fields, in any order."""

    def column(name: str) -> tuple[Field, pd.Series]:
        field = stacked_field([table.schema[name] for table in tables])
        return field, stacked_column(
            field, [(own.schema[name], own.column(name)) for own in tables]
        )

    return Table.of(map(column, tables[0].schema.names)) if tables[1:] else tables[0]


def stacked_field(fields: Sequence[Field]) -> Field:
    """Its storage is one that holds them all."""
    telling = [field for field in fields if not field.is_blank] or fields[:1]
    first, storage = telling[0], _storage(telling)
    if len({field.learned_through for field in fields} - {None}) > 1:
        cause = tr("'{name}' has other bins or fills in each input.", name=first.name)
        raise FlowError(cause, tr("Put the inputs together first, and bin or fill below that."))
    values = tuple(dict.fromkeys(value for field in telling for value in field.values))
    level = _level([field.level for field in telling], storage, len(values))
    declarations = {(field.missing, field.missing_ranges, field.storage) for field in telling}
    is_one_division = len({repr(field.partitioned) for field in fields}) == 1
    return replace(
        first,
        storage=storage,
        level=level,
        role=next((field.role for field in telling if field.role is not Role.INPUT), Role.INPUT),
        values=values if level is None or level.is_categorical else (),
        missing=first.missing if len(declarations) == 1 else (),
        missing_ranges=first.missing_ranges if len(declarations) == 1 else (),
        labels=tuple(dict(pair for field in reversed(telling) for pair in field.labels).items()),
        partitioned=first.partitioned if is_one_division else None,
        made_from=frozenset().union(*(field.made_from for field in fields)),
        looked_up_by=frozenset().union(*(field.looked_up_by for field in fields)),
        rests_on=made_of(first, fields).rests_on,
    )


def _storage(fields: Sequence[Field]) -> Storage:
    """A number or a date cannot become text, because how it was spelled is no longer known."""
    first = fields[0].storage
    for other in (field.storage for field in fields):
        if (first.is_number, first.is_time) != (other.is_number, other.is_time):
            raise FlowError(
                tr(
                    "'{name}' is stored as {first} in one input, and as {second} in another.",
                    name=fields[0].name,
                    first=first,
                    second=other,
                ),
                tr(
                    "Make them alike, with a source's 'text_fields' or 'number_fields', "
                    "or a Filler."
                ),
            )
    if all(field.storage is first for field in fields):
        return first
    return Storage.REAL if first.is_number else Storage.TIMESTAMP


def _level(levels: list[Level | None], storage: Storage, values: int) -> Level | None:
    for level in (None, Level.TYPELESS, Level.ORDINAL):
        if level in levels:
            return level
    if (
        not storage.is_text
        and Level.NOMINAL not in levels
        and (Level.CONTINUOUS in levels or values > 2)
    ):
        return Level.CONTINUOUS
    return Level.FLAG if values == 2 and Level.CONTINUOUS not in levels else Level.NOMINAL


def stacked_column(field: Field, parts: Sequence[tuple[Field, pd.Series] | int]) -> pd.Series:
    """A number among `parts` stands for so many gaps."""
    columns = [
        pd.Series(None, pd.RangeIndex(part), DTYPES[field.storage])
        if isinstance(part, int)
        else converted(field, *part)
        for part in parts
    ]
    if not field.storage.is_text:
        return pd.concat(columns, ignore_index=True)
    if all(isinstance(column.dtype, pd.CategoricalDtype) for column in columns):
        alike = [
            pd.Categorical.from_codes(
                own.cat.codes, own.cat.categories.astype("str"), validate=False
            )
            for own in columns
        ]
        return pd.Series(union_categoricals(alike, sort_categories=True))
    return pd.concat([column.astype("str") for column in columns], ignore_index=True)


def converted(field: Field, own: Field, column: pd.Series) -> pd.Series:
    if own.is_blank:
        return pd.Series(None, column.index, DTYPES[field.storage])
    if (own.missing, own.missing_ranges) != (field.missing, field.missing_ranges):
        column = known_values(own, column)
    if DTYPES[own.storage] == DTYPES[field.storage]:
        return column
    if not column.between(-LARGEST_EXACT, LARGEST_EXACT).all():
        raise DataError(
            tr(
                "'{name}' has reals in one input, and in another numbers too long to be reals.",
                name=own.name,
            ),
            tr("Read it as text, with the source's 'text_fields'."),
        )
    return column.astype(float)
