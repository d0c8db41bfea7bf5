"""One field from the same field of several tables, one above the other."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import pandas as pd
from pandas.api.types import union_categoricals

from flowstudio.authoring import DataError, Field, FlowError, Level, Role, Storage, tr
from flowstudio.core.columns import DTYPES, known_values
from flowstudio.core.lineage import made_of
from flowstudio.formats.arrow import LARGEST_EXACT, text_column, texts_of


def stacked_field(fields: Sequence[Field]) -> Field:
    """Its storage is one that holds them all: at worst, text."""
    telling = [field for field in fields if not field.is_blank] or fields[:1]
    first, storages = telling[0], {field.storage for field in telling}
    storage = Storage.STRING
    if len(storages) == 1:
        storage = first.storage
    elif storages <= {Storage.INTEGER, Storage.REAL}:
        storage = Storage.REAL
    elif all(own.is_time for own in storages):
        storage = Storage.TIMESTAMP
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
        rests_on=made_of(first, fields).rests_on,
    )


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


def stacked_column(
    field: Field, parts: Sequence[tuple[Field, pd.Series] | int], note: Callable[[str], None]
) -> pd.Series:
    """A number among `parts` stands for so many gaps."""
    columns = [
        pd.Series(None, pd.RangeIndex(part), DTYPES[field.storage])
        if isinstance(part, int)
        else converted(field, *part)
        for part in parts
    ]
    if field.storage.is_text and any(
        not isinstance(part, int) and not part[0].storage.is_text and not part[0].is_blank
        for part in parts
    ):
        note(tr("'{name}' is not text in every input, and has become text.", name=field.name))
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
    if field.storage.is_text:
        return text_column(texts_of(own.storage, column))
    if not column.between(-LARGEST_EXACT, LARGEST_EXACT).all():
        raise DataError(
            tr(
                "'{name}' has reals in one input, and in another numbers too long to be reals.",
                name=own.name,
            ),
            tr("Read it as text, with the source's 'text_fields'."),
        )
    return column.astype(float)
