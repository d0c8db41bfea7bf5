"""How many records have each value, or fall in each range, as the panel of a chart."""

from dataclasses import dataclass

import numpy as np

from flowstudio.algorithms.dataset import Floats
from flowstudio.algorithms.describing import cross_table
from flowstudio.authoring import Axis, Field, FlowError, Level, Panel, Series, Storage, Table, tr
from flowstudio.core.columns import MISSING, Categories, label_of, ranks_of
from flowstudio.core.report import value_text
from flowstudio.models.wording import interval

MOST_COLOURS = 12
_ONE = np.zeros(1, np.int8)


def commonest(table: Table, name: str, most: int, *, as_codes: bool = False) -> Categories:
    """With the rarer values as one past `most`, and missing as a value.

    Unless `as_codes`, a value that has a label goes by that.
    """
    field, column = table.schema[name], table.column(name)
    ranks, count = ranks_of(field, column)
    counts = np.bincount(ranks + 1, minlength=count + 1)[1:]
    room = most - (np.count_nonzero(counts) > most)
    kept = np.sort(np.argsort(-counts, kind="stable")[: min(room, np.count_nonzero(counts))])
    examples = np.zeros(count + 1, np.intp)
    examples[ranks] = np.arange(len(ranks))
    meanings = {} if as_codes else dict(field.labels)
    labels = [
        meanings.get(label_of(value), label_of(value))
        for value in column.iloc[examples[kept]].tolist()
    ]
    places = np.full(count + 1, len(labels))
    places[kept] = np.arange(len(labels))
    labels += [tr("(others)")] * bool(room < most)
    places[MISSING] = len(labels)
    labels += [value_text(None)] * bool(counts.sum() < len(ranks))
    return Categories(places.take(ranks), tuple(labels))


def colours_of(table: Table, overlay: str | None) -> Categories:
    """An amount is cut at its quartiles."""
    if overlay is None:
        return Categories(np.broadcast_to(_ONE, len(table)), ("",))
    field = table.schema[overlay]
    if field.level is not Level.CONTINUOUS or table.column(overlay).nunique() <= MOST_COLOURS:
        return commonest(table, overlay, MOST_COLOURS)
    numbers = table.numbers(overlay)
    cuts = (
        np.unique(np.quantile(numbers[np.isfinite(numbers)], [0.25, 0.5, 0.75], method="lower"))
        if np.isfinite(numbers).any()
        else np.zeros(0)
    )
    bounds = [-np.inf, *cuts.tolist(), np.inf]
    labels = [interval(bounds[n], bounds[n + 1], field.storage) for n in range(len(cuts) + 1)]
    codes = np.where(np.isnan(numbers), len(labels), np.searchsorted(cuts, numbers))
    return Categories(codes, (*labels, *[value_text(None)] * bool(np.isnan(numbers).any())))


def require_amount(field: Field) -> None:
    if field.storage.is_text and not field.is_blank:
        cause = tr("'{name}' holds text, not dates or numbers.", name=field.name)
        raise FlowError(cause, tr("Choose another field, or use a Distribution."))


def amounts_of(table: Table, name: str) -> Floats:
    return np.full(len(table), np.nan) if table.schema[name].is_blank else table.numbers(name)


def axis_for(field: Field, title: str) -> Axis:
    return Axis(title, "time" if field.storage.is_time else "linear")


@dataclass(frozen=True)
class Tally:
    counts: Floats
    """A row for each value or range, and a column for each colour."""
    colours: tuple[str, ...]
    labels: tuple[str, ...] = ()
    edges: Floats | None = None

    @classmethod
    def of_values(cls, values: Categories, colours: Categories, weights: Floats | None) -> "Tally":
        shape = len(values.labels), len(colours.labels)
        return cls(
            cross_table(values.codes, colours.codes, weights, shape)[:-1, :-1],
            colours.labels,
            values.labels,
        )

    @classmethod
    def of_amounts(
        cls, field: Field, numbers: Floats, bins: int, colours: Categories, weights: Floats | None
    ) -> "Tally":
        """In about `bins` ranges with round edges, each of which holds its lower one."""
        is_known = np.isfinite(numbers)
        edges = _edges(numbers if is_known.all() else numbers[is_known], bins, field.storage)
        with np.errstate(invalid="ignore"):
            # Division is quicker than a search, and the edges themselves settle its last digit.
            width = np.diff(edges).max()
            codes = (numbers / width - edges[0] / width).astype(np.intp).clip(0, len(edges) - 2)
        codes += numbers >= np.append(edges[1:-1], np.inf).take(codes)
        codes -= numbers < edges.take(codes)
        codes[~is_known] = MISSING
        counts = cross_table(codes, colours.codes, weights, (len(edges) - 1, len(colours.labels)))
        return cls(counts[:-1, :-1], colours.labels, edges=edges)

    def panel(self, title: str, along: Axis, height: str, *, as_shares: bool = False) -> Panel:
        counts = (
            self.counts / np.maximum(self.counts.sum(axis=1, keepdims=True), 1e-300)
            if as_shares
            else self.counts
        )
        amounts, columns = (
            Axis(height, "share" if as_shares else "linear"),
            zip(self.colours, counts.T, strict=True),
        )
        if self.edges is not None:
            return Panel(
                title,
                along,
                amounts,
                tuple(Series(name, self.edges, own, "columns") for name, own in columns),
            )
        places = np.arange(len(self.labels), dtype=np.float64)
        bars = tuple(Series(name, own, places, "bars") for name, own in columns)
        return Panel(title, amounts, Axis(along.title, labels=self.labels), bars)


def _edges(known: Floats, bins: int, storage: Storage) -> Floats:
    low, high = (float(known.min()), float(known.max())) if len(known) else (0.0, 0.0)
    unit = (
        86_400 if storage is Storage.DATE or (storage.is_time and high - low > bins * 86_400) else 1
    )
    width = (high / bins - low / bins if high - low > 1e-200 else unit) / unit
    rough = max(width, max(abs(low), abs(high)) * 1e-11 / unit)
    power = 10.0 ** np.floor(np.log10(rough))
    step = min((1, 2, 5, 10), key=lambda nice: abs(np.log(nice * power / rough))) * power
    step = (step if storage is Storage.REAL else max(step, 1)) * unit
    first, last = np.floor(np.array([low, high]) / step)
    places = np.arange(first - 1, last + 3).tolist()
    edges = np.array([float(f"{place * float(step):.15g}") for place in places])
    start, end = np.searchsorted(edges, [low, high], "right")
    np.nan_to_num(edges, copy=False)  # An edge past the largest number stands at it.
    return edges[start - 1 : end + 1]
