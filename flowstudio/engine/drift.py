"""How far the records that a model scores are from those that it learned from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..algorithms.dataset import Integers, Mask
from ..algorithms.threads import spread
from ..core.columns import MISSING
from ..core.errors import DataError
from ..core.fields import Role
from ..core.model import Distribution, Model, ModelField
from ..core.report import Cell, Grid, Paragraph, Percent, Report
from ..core.table import Table
from ..core.text import quoted, tr

_SAMPLE = 20_000
_DECILES = np.arange(1, 10) / 10
_LEAST_ROWS_SHOWN = 10
_LEAST_ROWS_JUDGED = 100
_MODERATE, _LARGE = 0.1, 0.25
_EXAMPLES = 4


def distributions_of(
    model: Model, table: Table, training: Mask, learners: Iterable[Model]
) -> tuple[Distribution, ...]:
    """Of its inputs, and of the categories that `learners` above it have made them from."""
    sources = {table.schema[own.name].source for own in model.inputs if own.name in table.schema}
    behind = (own for other in learners for own in other.inputs if own.categories)
    known = {own.name: own for own in (*behind, *model.inputs) if own.name in table.schema}
    names = sources.union(own.name for own in model.inputs)
    rows = np.flatnonzero(training)
    if len(rows) > _SAMPLE:
        rows = np.sort(np.random.default_rng(0).choice(rows, _SAMPLE, replace=False))
    tracked = [own for own in known.values() if own.name in names]
    if not tracked:
        return ()
    sample = table.with_columns(table.schema.keeping(own.name for own in tracked), {}).take(rows)

    def distribution(field: ModelField) -> Distribution:
        cuts: list[float] = []
        if not field.categories and not sample.schema[field.name].storage.is_text:
            numbers = sample.numbers(field.name)
            if len(numbers := np.sort(numbers[np.isfinite(numbers)])):
                cuts = np.unique(numbers[(_DECILES * len(numbers)).astype(int)]).tolist()
        empty = Distribution(name=field.name, categories=field.categories, cuts=tuple(cuts))
        return empty.model_copy(update={"counts": tuple(_counted(empty, sample)[0].tolist())})

    return tuple(map(distribution, tracked))


def is_training_data(model: Model, table: Table) -> bool:
    seen, partition = (
        model.provenance.data,
        next(iter(table.schema.with_role(Role.PARTITION)), None),
    )
    if seen and partition and partition.partitioned:
        return seen.is_within(partition.partitioned)
    if seen is None or seen.rows not in (0, len(table)):
        return False
    return seen.is_within(table.fingerprint(np.zeros(0, np.bool_)))


@dataclass(frozen=True)
class Drift:
    """The counts of some scored records. Those of chunks add up."""

    rows: int
    counts: dict[str, Integers]
    unseen: dict[str, tuple[str, ...]]
    """Some of the values."""

    @classmethod
    def of(cls, model: Model, table: Table) -> "Drift":
        tracked = [own for own in _tracked(model) if own.name in table.schema]
        found = spread(lambda own: _counted(own, table), tracked, len(tracked) * len(table))
        pairs = list(zip((own.name for own in tracked), found, strict=True))
        return cls(len(table), {n: own[0] for n, own in pairs}, {n: own[1] for n, own in pairs})

    def __add__(self, other: "Drift") -> "Drift":
        return Drift(
            self.rows + other.rows,
            {name: counts + other.counts[name] for name, counts in self.counts.items()},
            {
                name: tuple(sorted({*values, *other.unseen[name]}))[:_EXAMPLES]
                for name, values in self.unseen.items()
            },
        )

    def refuse_unseen(self) -> None:
        """Such a field has been recoded, or is another, and every score would be off."""
        for name, counts in self.counts.items():
            if self.rows >= _LEAST_ROWS_JUDGED and 2 * counts[-2] > counts[:-1].sum():
                raise DataError(
                    tr(
                        "Most values of '{name}' ({share:.0%}) are categories that the model "
                        "never saw, such as {values}.",
                        name=name,
                        share=counts[-2] / counts[:-1].sum(),
                        values=quoted(self.unseen[name][: _EXAMPLES - 1]),
                    ),
                    tr("Spell them as in training, as with a Reclassify node, or train it again."),
                )

    def report(self, model: Model) -> Report | None:
        """The greatest first."""
        tracked = [own for own in _tracked(model) if own.counts and own.name in self.counts]
        if not tracked or self.rows < _LEAST_ROWS_SHOWN:
            return None
        figures = {own.name: self._figures(own) for own in tracked}
        figures = dict(sorted(figures.items(), key=lambda pair: -pair[1]["psi"]))
        words = {"stable": tr("Stable"), "moderate": tr("Moderate"), "large": tr("Large")}
        rows: list[tuple[Cell, ...]] = [
            (
                name,
                round(own["psi"], 3),
                words.get(own["shift"], ""),
                *(Percent(own[share]) for share in ("unseen", "missing", "missing_in_training")),
            )
            for name, own in figures.items()
        ]
        headers = (tr("Field"), tr("PSI"), tr("Shift"), tr("Unseen"), tr("Missing"))
        about = tr(
            "The population stability index (PSI) compares these {count:,} records with those "
            "that the model learned from. From 0.1 above chance a shift is moderate, and from 0.25 "
            "large. Fewer than 100 records cannot tell.",
            count=self.rows,
        )
        grid = Grid(tr("Drift"), (*headers, tr("Missing in training")), tuple(rows))
        return Report((grid, Paragraph(about)), {"drift": figures})

    def _figures(self, distribution: Distribution) -> dict[str, Any]:
        then, now = np.array(distribution.counts), self.counts[distribution.name]
        index, chance = stability(then, now)
        shift = "stable" if index - chance < _MODERATE else "moderate"
        shift = "large" if index - chance >= _LARGE else shift
        return {
            "psi": index,
            "shift": shift if self.rows >= _LEAST_ROWS_JUDGED else None,
            "unseen": now.item(-2) / self.rows,
            "missing": now.item(-1) / self.rows,
            "missing_in_training": then.item(-1) / int(then.sum()),
        }


def stability(then: Integers, now: Integers) -> tuple[float, float]:
    """The population stability index, and what two samples of one population give on average.

    A group that only one side has counts as half a record on the other.
    """
    is_used, sizes = then + now > 0, np.array([then.sum(), now.sum()])
    first, second = (np.maximum(own[is_used], 0.5) / own.sum() for own in (then, now))
    chance = (is_used.sum() - 1) * (1 / sizes).sum()
    return float((first - second) @ np.log(first / second)), float(chance)


def _tracked(model: Model) -> Sequence[Distribution]:
    """A model that was saved without distributions still knows its categories."""
    return model.provenance.distributions or [
        Distribution(name=own.name, categories=own.categories)
        for own in model.inputs
        if own.categories
    ]


def _counted(distribution: Distribution, table: Table) -> tuple[Integers, tuple[str, ...]]:
    name, counts, unseen = distribution.name, np.zeros(distribution.groups, np.int64), list[str]()
    if distribution.categories:
        found = table.categories(name)
        places = found._replace(codes=np.arange(len(found.labels))).recoded(distribution.categories)
        np.add.at(counts, np.where(places == MISSING, -2, places), found.counts())
        unseen = sorted(found.labels[place] for place in np.flatnonzero(places == MISSING))
    elif not table.schema[name].storage.is_text:
        numbers = table.numbers(name)
        below = [np.count_nonzero(numbers <= cut) for cut in (*distribution.cuts, np.inf)]
        counts[:-2] = np.diff(below, prepend=0)
    counts[-1] = len(table) - counts.sum()
    return counts, tuple(unseen[:_EXAMPLES])
