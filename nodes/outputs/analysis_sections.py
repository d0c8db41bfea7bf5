"""Analysis's figures for one target, laid out to be read."""

from collections.abc import Iterator, Sequence

from flowstudio.authoring import Grid, Heading, Paragraph, Percent, tr
from flowstudio.core.figures import cell_of, title_of
from flowstudio.core.partitions import Partition, partition_named
from flowstudio.core.report import Cell, Section, confusion_grid, text_of

from .analysis_judges import Figures
from .analysis_settings import AnalysisSettings

_COMPARED = (
    *("accuracy", "interval", "correct", "wrong", "kappa", "auc", "gini", "ks", "total_cost"),
    "least_cost",
    *("root_mean_squared_error", "mean_absolute_error", "mean_squared_error", "mean_error"),
    *("correlation", "total"),
)
_BROKEN_DOWN = ("accuracy", "auc", "total_cost", "root_mean_squared_error", "mean_error")


def _trusted_first(partitions: dict[str, Figures]) -> list[str]:
    return sorted(partitions, key=lambda name: partition_named(name) is Partition.TRAINING)


def summary_sections(judged: Figures, settings: AnalysisSettings) -> Iterator[Section]:
    models, (baseline,) = judged["models"], judged["baselines"]
    headers = ("", *(own["prediction"] for own in models), tr("Baseline"))
    for partition in _trusted_first(baseline["partitions"]):
        columns = [own["partitions"][partition] for own in (*models, baseline)]
        titles = {"interval": tr("{level:g}% interval", level=settings.confidence)}
        rows = tuple(
            (titles.get(name) or title_of(name), *(cell_of(name, own.get(name)) for own in columns))
            for name in _COMPARED
            if any(name in own for own in columns)
        )
        yield Grid(f"{baseline['target']}: {partition}", headers, rows)
    if baseline["partitions"]:
        value = text_of(baseline["predicts"])
        yield Paragraph(
            tr("The baseline always predicts the commonest class, '{value}'.", value=value)
            if "classes" in baseline
            else tr("The baseline always predicts the mean, {value}.", value=value)
        )
    if judged["agreement"] and baseline["partitions"]:
        yield from _agreement(judged["agreement"])


def _agreement(pairs: Sequence[Figures]) -> Iterator[Section]:
    headers = (tr("First"), tr("Second"), tr("Agree"), tr("First wins"), tr("Second wins"), tr("p"))
    for partition in _trusted_first(pairs[0]["partitions"]):
        rows = []
        for pair in pairs:
            share, *others = pair["partitions"][partition].values()
            rows.append((*pair["models"], Percent(share), *others))
        yield Grid(tr("Agreement: {partition}", partition=partition), headers, tuple(rows))
    yield Paragraph(
        tr(
            "A model wins a record that it alone gets right. By McNemar's test, p is the chance of "
            "so uneven a score between equally good models. Below 0.05, the difference is real."
        )
    )


def detail_sections(judged: Figures) -> Iterator[Section]:
    for model in judged["models"]:
        if "classes" not in model or not model["partitions"]:
            continue
        yield Heading(model["prediction"])
        for partition in _trusted_first(model["partitions"]):
            figures = model["partitions"][partition]
            yield confusion_grid(partition, model["classes"], figures["confusion"])
            yield Grid(
                tr("Classes: {partition}", partition=partition),
                (tr("Class"), tr("Precision"), tr("Recall"), tr("F1")),
                tuple(
                    (label, *map(_percent, scores.values()))
                    for label, scores in figures["by_class"].items()
                ),
            )
            if "bands" in figures:
                yield from _score_grids(figures, partition, model["true_value"])


def _score_grids(figures: Figures, partition: str, true_value: str) -> Iterator[Grid]:
    headers = (tr("Band"), tr("From"), tr("To"), tr("Records"), true_value, tr("Rate"), tr("Lift"))
    yield Grid(
        tr("Bands by the chance of '{value}': {partition}", value=true_value, partition=partition),
        (*headers, tr("Gain")),
        tuple(
            (
                str(number),
                *(band[name] for name in ("lowest", "highest", "total", "hits")),
                *(Percent(band["rate"]), band["lift"], _percent(band["gain"])),
            )
            for number, band in enumerate(figures["bands"], 1)
        ),
    )
    cutoff = figures["cutoff"]
    yield confusion_grid(
        tr("{partition}, at the cut-off {cutoff:g}", partition=partition, cutoff=cutoff["at"]),
        (true_value, tr("Not {value}", value=true_value)),
        cutoff["confusion"],
    )


def breakdown_sections(judged: Figures, by: str | None) -> Iterator[Section]:
    models, (baseline,) = judged["models"], judged["baselines"]
    if by is None or not baseline["partitions"]:
        return
    yield Heading(tr("By {name}", name=by))
    headers = (by, tr("Records"), *(own["prediction"] for own in models), tr("Baseline"))
    for partition in _trusted_first(baseline["partitions"]):
        parts = {
            value: [own["breakdown"][value][partition] for own in (*models, baseline)]
            for value, partitions in baseline["breakdown"].items()
            if partition in partitions
        }
        for name in _BROKEN_DOWN:
            rows = tuple(
                (value, columns[0]["total"], *(cell_of(name, own.get(name)) for own in columns))
                for value, columns in parts.items()
                if any(name in own for own in columns)
            )
            if rows:
                yield Grid(f"{title_of(name)}: {partition}", headers, rows)


def _percent(share: float | None) -> Cell:
    return None if share is None else Percent(share)
