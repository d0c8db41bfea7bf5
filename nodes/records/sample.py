from collections.abc import Sequence
from typing import Annotated, Literal

import numpy as np
from pydantic import Field

from flowstudio.algorithms.dataset import Mask
from flowstudio.algorithms.sampling import divide_groups, drawn
from flowstudio.authoring import (
    Context,
    Expert,
    FieldName,
    Schema,
    Scope,
    Settings,
    Table,
    TableNode,
    When,
    marked,
    tr,
)
from flowstudio.core.partitions import groups_of, strata_of
from flowstudio.core.text import quoted

_AT_RANDOM = When(lambda values: values["method"] == "random")


class SampleSettings(Settings):
    method: Literal["random", "first", "one_in_n"] = "random"
    """Draw records at random, take the first ones, or take every nth."""
    percent: Annotated[
        float,
        Field(ge=0, le=100),
        When(lambda values: values["method"] != "one_in_n" and values["count"] is None),
    ] = 50
    """The share to take, exactly."""
    count: Annotated[
        int | None, Field(ge=0), When(lambda values: values["method"] != "one_in_n")
    ] = None
    """How many to take, instead of a share."""
    n: Annotated[
        int, Field(ge=1, lt=2**62, title="n"), When(lambda values: values["method"] == "one_in_n")
    ] = 2
    """Take the first record, and every nth after it."""
    mode: Annotated[Literal["include", "discard"], Field(title="Action")] = "include"
    """Pass the sample on, or all the rest."""
    stratify_by: Annotated[str | None, FieldName(marked("None")), _AT_RANDOM] = None
    """Keep this field's mix of values."""
    key: Annotated[
        str | None, FieldName(marked("None")), Field(title="By key"), _AT_RANDOM, Expert()
    ] = None
    """Draw values of this field, such as customers, each with all its records."""
    seed: Annotated[int, Field(ge=0), _AT_RANDOM] = 1234567
    """The same seed and the same records give the same sample."""


class Sample(TableNode[SampleSettings]):
    """Takes some of the records, in their order."""

    id = "records.sample"
    title = "Sample"
    icon = "mdi6.dice-5-outline"

    def describe(self, settings: SampleSettings, inputs: Sequence[Schema], scope: Scope) -> Schema:
        # A file to be scored may lack the strata, which are mostly the target's.
        strata = None if scope.scoring else settings.stratify_by
        inputs[0].require(filter(None, (strata, settings.key)))
        return inputs[0]

    def transform(self, settings: SampleSettings, table: Table, context: Context) -> Table:
        if settings.method == "random":
            taken = _drawn(settings, table, context)
        else:
            taken = np.zeros(len(table), np.bool_)
            is_first = settings.method == "first"
            taken[
                slice(_count(settings, len(table))) if is_first else slice(0, None, settings.n)
            ] = True
        return table.take(taken if settings.mode == "include" else ~taken)


def _count(settings: SampleSettings, units: int) -> int:
    return (
        int(units * settings.percent / 100 + 0.5)
        if settings.count is None
        else min(settings.count, units)
    )


def _drawn(settings: SampleSettings, table: Table, context: Context) -> Mask:
    fields = table.schema
    groups = groups_of(table, fields[settings.key] if settings.key else None)
    units = len(table) if groups is None else len(np.unique(groups))
    count = _count(settings, units)
    # Its own stream of numbers, so that a Partition with the same seed draws independently.
    generator = context.generator(settings.seed).spawn(1)[0]
    by = settings.stratify_by
    if by and by not in fields:
        context.note(tr("The data has no {names}.", names=quoted([by])))
        by = None
    if groups is None and not by:
        return drawn(units, count, generator)
    strata = strata_of(table, fields[by] if by else None)
    taken: Mask = divide_groups(strata, groups, [count, units - count], generator) == 0
    return taken
