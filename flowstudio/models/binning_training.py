"""Learning the bins of some fields, from the training rows alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from ..algorithms.binning.chimerge import Merges, Stopping, chimerge, critical_value
from ..algorithms.binning.column import SortedColumn
from ..algorithms.binning.mdlp import mdlp_cuts, mdlp_steps
from ..algorithms.binning.unsupervised import around_mean, fixed_width
from ..algorithms.dataset import Dataset, Floats, Integers
from ..algorithms.describing import cross_table
from ..algorithms.threads import spread
from ..algorithms.trees.criteria import ENTROPY
from ..core.columns import MISSING, Categories, label_of_number
from ..core.context import Context
from ..core.errors import DataError
from ..core.fields import Field, Level, Role
from ..core.model import ModelField
from ..core.table import Table
from ..core.text import quoted, tr
from ..core.weights import weights_of
from . import steps
from .binning_model import BinningModel, Bins
from .binning_settings import BinningSettings
from .encoding import finite
from .steps import Steps, shows_working
from .training import (
    Rows,
    classes_of,
    known_as,
    known_classes,
    learning_weights,
    occurring,
    usable_rows,
)
from .tree_steps import cut_table
from .wording import interval, listed

_Learned = tuple[ModelField, Bins, list[Steps]]


def learn_bins(
    settings: BinningSettings, fields: Sequence[Field], table: Table, context: Context
) -> BinningModel:
    weights, training = weights_of(table), context.training_rows(table)
    target, known = table.schema.only(Role.TARGET), None
    # Without supervision the classes are only counted, which needs every row to have one.
    if target and (settings.is_supervised or _can_be_counted(target, table, training)):
        classes = classes_of(target, table)
        rows = usable_rows(training, (classes.codes != MISSING) & (weights > 0), target, context)
        labels, known = known_classes(target, known_as(target, ()), classes, rows, weights)
    else:
        rows = np.flatnonzero(training & (weights > 0))
        labels = np.zeros(len(rows), np.int32)
    if not len(labels):
        raise DataError(
            tr("There is no training row."), tr("Check the data, the partition and the weights.")
        )
    count = len(known.categories) if known else 1
    data = Dataset(
        np.empty((0, len(labels))),
        labels[:0],
        labels.astype(np.int16),
        count,
        learning_weights(weights[rows])[0],
    )
    learner = _Learner(settings, table, rows, data, shows_working(settings, len(labels), context))

    def learn(place: int) -> _Learned:
        context.progress(place / len(fields))
        return learner.learn(fields[place])

    learned = spread(learn, range(len(fields)), len(fields) * len(labels))
    _note_shortfalls(settings, learned, context)
    return BinningModel(
        inputs=tuple(source for source, _, _ in learned),
        records=len(labels),
        bins=tuple(bins for _, bins, _ in learned),
        target=known,
        missing_bin=settings.missing_bin,
        steps=tuple(shown for _, _, own in learned for shown in own),
    )


def _can_be_counted(target: Field, table: Table, training: np.ndarray) -> bool:
    is_categorical = target.level is not None and target.level.is_categorical
    return (
        is_categorical
        and bool(training.any())
        and bool((table.categories(target.name).codes[training] != MISSING).all())
    )


def _note_shortfalls(
    settings: BinningSettings, learned: Sequence[_Learned], context: Context
) -> None:
    if uncut := [source.name for source, bins, _ in learned if bins.count == 1]:
        context.note(
            tr("No cut was found in {names}, so models use them unbinned.", names=quoted(uncut, 20))
        )
    for source, bins, _ in learned:
        if settings.method == "equal_count" and 1 < bins.count < settings.bins:
            context.note(
                tr(
                    "'{name}' has {count} bins, because equal values stay together.",
                    name=source.name,
                    count=bins.count,
                )
            )


@dataclass(frozen=True)
class _Learner:
    settings: BinningSettings
    table: Table
    rows: Rows
    data: Dataset
    """The classes and weights of `rows`."""
    shows: bool

    def learn(self, field: Field) -> _Learned:
        if self.settings.merges(field):
            codes, labels = occurring(self.table.categories(field.name), self.rows)
            if labels:
                return self._groups(field, Categories(codes, labels))
        data, values = self.data, np.full(self.data.rows, np.nan)
        if not field.storage.is_text:
            finite(self.table.numbers(field.name)[self.rows], values)
        column = SortedColumn.of(values, data.labels, data.classes, data.weights)
        points, shown = self._points(field, column)
        counts = column.counts(column.cuts_at(points))
        missing = (
            data.weighted(np.isnan(values)).class_weights()
            if len(column.entries) < data.rows
            else 0 * counts[0]
        )
        known = known_as(field, ()).model_copy(update={"cuts": tuple(points.tolist())})
        return known, self._bins(field, np.vstack([counts, missing])), shown

    def _bins(self, field: Field, counts: Floats, groups: Sequence[int] = ()) -> Bins:
        return Bins(
            name=field.name + self.settings.suffix, counts=counts.tolist(), groups=tuple(groups)
        )

    def _points(self, field: Field, column: SortedColumn) -> tuple[Floats, list[Steps]]:
        settings = self.settings
        if settings.method == "typed":
            return np.unique(settings.typed_points), []
        if not len(column.entries):
            return np.empty(0), []
        match settings.method:
            case "mdlp":
                points = column.points(mdlp_cuts(column))
                return points, self._mdlp_steps(field, column) if self.shows else []
            case "chimerge":
                return self._chimerge(field, column)
            case "equal_count":
                return column.points(column.equal_count_cuts(settings.bins)), []
            case "fixed_width":
                return fixed_width(column, settings.bins), []
            case _:
                return around_mean(column, settings.deviations), []

    def _merges(self, counts: Floats, *, is_ordered: bool) -> Merges:
        settings = self.settings
        stopping = Stopping(
            critical_value(settings.alpha, self.data.classes),
            float(settings.min_share * counts.sum()),
            settings.min_bins,
            settings.max_bins or len(counts),
        )
        return chimerge(counts, stopping, is_ordered=is_ordered)

    def _chimerge(self, field: Field, column: SortedColumn) -> tuple[Floats, list[Steps]]:
        cuts, most = column.all_cuts(), self.settings.start_bins
        if most and len(cuts) >= most:
            cuts = column.equal_count_cuts(most)
        merges = self._merges(column.counts(cuts), is_ordered=True)
        shown = []
        if self.shows:
            bounds = [-np.inf, *column.points(cuts).tolist(), np.inf]
            members = _members_in_turn(merges, len(cuts) + 1)
            texts = (
                [interval(bounds[bin[0]], bounds[bin[-1] + 1], field.storage) for bin in pair]
                for pair in members
            )
            shown.append(_merge_steps(field, texts, merges))
        return column.points(np.delete(cuts, merges.absorbed - 1)), shown

    def _groups(self, field: Field, categories: Categories) -> _Learned:
        data, count = self.data, len(categories.labels)
        shape = count, data.classes
        table = cross_table(categories.codes, data.labels, data.weights, shape)[:, :-1].copy()
        merges = self._merges(table[:-1], is_ordered=field.level is Level.ORDINAL)
        groups: Integers = merges.owners(count)
        counts = np.zeros((groups.max() + 2, data.classes))
        np.add.at(counts, np.append(groups, -1), table)
        shown = []
        if self.shows:
            texts = (
                [listed([categories.labels[code] for code in bin]) for bin in pair]
                for pair in _members_in_turn(merges, count)
            )
            shown.append(_merge_steps(field, texts, merges))
        return known_as(field, categories.labels), self._bins(field, counts, groups.tolist()), shown

    def _mdlp_steps(self, field: Field, column: SortedColumn) -> list[Steps]:
        def point(cut: int) -> float:
            is_inside = 0 < cut < len(column.entries)
            return (
                float(column.points(np.array([cut]))[0])
                if is_inside
                else np.inf
                if cut
                else -np.inf
            )

        tests = [
            (
                interval(point(step.start), point(step.stop), field.storage),
                label_of_number(point(step.cut), field.storage),
                step.gain,
                step.needed,
                steps.ACCEPTED if step.gain > step.needed else steps.REFUSED,
            )
            for step in mdlp_steps(column)
        ]
        return [
            cut_table(field.name, field.storage, self.data, column.values, ENTROPY),
            Steps.of("mdlp", field.name, tests),
        ]


def _merge_steps(field: Field, pairs: Iterable[Sequence[str]], merges: Merges) -> Steps:
    """`pairs` name the two bins of each merge."""
    rows = ((*pair, value) for pair, value in zip(pairs, merges.chi_square.tolist(), strict=True))
    return Steps.of("chimerge", field.name, rows)


def _members_in_turn(merges: Merges, bins: int) -> list[tuple[list[int], list[int]]]:
    """For each merge, the first bins that each of its two parts was made from."""
    members, pairs = [[bin] for bin in range(bins)], []
    for kept, absorbed in zip(merges.kept, merges.absorbed, strict=True):
        pairs.append((members[kept], members[absorbed]))
        members[kept] = sorted(members[kept] + members[absorbed])
    return pairs
