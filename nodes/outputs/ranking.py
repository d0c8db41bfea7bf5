from typing import Annotated, Any, Literal

import numpy as np
import pydantic

from flowstudio.algorithms.dataset import Floats, Integers, Mask
from flowstudio.algorithms.describing import Independence, cross_table
from flowstudio.algorithms.threads import spread
from flowstudio.algorithms.trees.criteria import BY_NAME, impurity
from flowstudio.authoring import (
    Axis,
    Chart,
    Context,
    Field,
    Grid,
    Level,
    OutputNode,
    Panel,
    Percent,
    Report,
    Schema,
    Scope,
    Series,
    Table,
    tr,
)
from flowstudio.core.columns import MISSING, ranks_of
from flowstudio.core.settings import label_for
from flowstudio.core.text import translate
from flowstudio.core.weights import counts_of, weights_of
from flowstudio.models.formulas import filtering
from flowstudio.models.settings import FieldSettings
from flowstudio.models.training import inputs_of, promised_target, target_of, usable_rows

_BARS_DRAWN = 30
_LEAST_IN_A_BIN = 5


class RankingSettings(FieldSettings):
    rank_by: Literal["gain", "gain_ratio", "gini", "chi_square"] = "gain_ratio"
    """Gain favours fields with many values; gain ratio does not. Chi-square ranks by p."""
    bins: Annotated[int, pydantic.Field(ge=2, le=1000)] = 10
    """Numbers are first cut into so many equal groups, of at least 5 records."""


class FieldRanking(OutputNode[RankingSettings]):
    """Ranks the inputs by how much each, by itself, tells about the target.

    It looks at the training records only. A missing value is a category of its own.
    """

    id = "output.field_ranking"
    title = "Field Ranking"
    icon = "mdi6.podium"

    def check(self, settings: RankingSettings, schema: Schema, scope: Scope) -> None:
        promised_target(settings, schema)

    def report(self, settings: RankingSettings, table: Table, context: Context) -> Report:
        target, fields = target_of(settings, table.schema), inputs_of(settings, table.schema)
        is_complete = ~table.gaps(target.name) & (weights_of(table) > 0)
        rows = usable_rows(context.training_rows(table), is_complete, target, context)
        weights = counts_of(table)
        weights = None if weights is None else weights[rows]
        classes, count = _groups(table, target, rows, settings.bins)

        def measure(place: int) -> dict[str, float]:
            context.progress(place / len(fields))
            codes, size = _groups(table, fields[place], rows, settings.bins)
            return _measures(cross_table(codes, classes, weights, (size, count)))

        measured = spread(measure, range(len(fields)), len(fields) * len(classes))
        evidence = sum(1 - own["p"] for own in measured) or 1
        found = [
            {"field": field.name, **own, "importance": (1 - own["p"]) / evidence}
            for field, own in zip(fields, measured, strict=True)
        ]
        by_p = settings.rank_by == "chi_square"
        found.sort(key=lambda own: (own["p"] if by_p else 0, -own[settings.rank_by]))  # type: ignore[operator]
        return Report(
            _sections(found, target.name, settings.rank_by),
            {"target": target.name, "ranking": found},
        )


def _groups(table: Table, field: Field, rows: slice | Integers, bins: int) -> tuple[Integers, int]:
    """The code of each of `rows`, and how many codes there are."""
    if field.level is not Level.CONTINUOUS:
        codes, count = ranks_of(field, table.column(field.name))
        return codes[rows], count
    numbers = table.numbers(field.name)[rows]
    gaps: Mask = np.isnan(numbers)
    ascending = np.sort(numbers[~gaps])
    bins = max(min(bins, len(ascending) // _LEAST_IN_A_BIN), 2)
    cuts = (
        np.unique(ascending[np.arange(1, bins) * len(ascending) // bins - 1])
        if len(ascending) > 1
        else ascending
    )
    # Were the greatest value a cut, those below it might have none.
    if len(ascending) and cuts[-1] == ascending[-1] > ascending[0]:
        cuts = np.union1d(cuts, ascending[np.searchsorted(ascending, cuts[-1]) - 1])
    return np.where(gaps, MISSING, np.searchsorted(cuts, numbers)), len(cuts) + 1


def _measures(counts: Floats) -> dict[str, float]:
    sizes, whole = counts.sum(axis=1), counts.sum(axis=0, keepdims=True)

    def gain(criterion: str) -> float:
        before, after = (impurity(own, BY_NAME[criterion]) for own in (whole, counts))
        return max(float(before[0] - after @ sizes / sizes.sum()), 0.0)

    spread_of_sizes, test = (
        float(impurity(sizes[np.newaxis], BY_NAME["entropy"])[0]),
        Independence.of(counts),
    )
    return {
        "gain": gain("entropy"),
        "gain_ratio": gain("entropy") / spread_of_sizes if spread_of_sizes > 0 else 0.0,
        "gini": gain("gini"),
        "chi_square": test.chi_square,
        "p": test.p,
    }


def _sections(found: list[dict[str, Any]], target: str, by: str) -> tuple[Grid, Chart]:
    keys, title = (
        ("gain", "gain_ratio", "gini", "chi_square", "p"),
        tr("What tells {name}", name=target),
    )
    headers = (
        tr("Field"),
        tr("Gain"),
        tr("Gain ratio"),
        tr("Gini"),
        tr("Chi-square"),
        tr("p"),
        tr("Importance"),
    )
    rows = tuple(
        (own["field"], *(own[key] for key in keys), Percent(own["importance"])) for own in found
    )
    drawn = found[:_BARS_DRAWN]
    bars = Series(
        "", np.array([own[by] for own in drawn]), np.arange(len(drawn), dtype=np.float64), "bars"
    )
    panel = Panel(
        "",
        Axis(translate(label_for(by))),
        Axis(labels=tuple(own["field"] for own in drawn)),
        (bars,),
    )
    chosen = filtering(
        tr("Filter node, for the selection"),
        lambda places: (found[place]["field"] for place in places),
        needs_selection=True,
    )
    return Grid(title, headers, rows, generators=(chosen,)), Chart(title, (panel,))
