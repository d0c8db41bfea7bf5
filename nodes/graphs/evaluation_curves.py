"""From rankings to the lines of an evaluation chart, and to the same figures as tables."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from flowstudio.algorithms.dataset import Floats
from flowstudio.algorithms.ranking import Ranking
from flowstudio.authoring import Axis, Chart, Grid, Panel, Percent, Series, marked, tr
from flowstudio.core.report import Cell
from flowstudio.core.text import translate

_POINTS = 500
_TENTHS = np.arange(1, 11) / 10
#: Each kind's title, and what its height is.
_TITLES = {
    "gains": (marked("Gains"), marked("Share of the hits")),
    "lift": (marked("Lift"), marked("Lift")),
    "response": (marked("Response"), marked("Hits among the records taken")),
    "profit": (marked("Profit"), marked("Profit")),
    "roc": (marked("ROC"), marked("True positive rate")),
}


@dataclass(frozen=True)
class Curves:
    kind: str
    revenue: float
    cost: float
    rankings: Mapping[str, Mapping[str, Ranking]]
    """By partition, and then by model."""

    def line(self, ranking: Ranking) -> tuple[Floats, Floats]:
        """Empty where it needs hits, or misses, and there are none."""
        steps = ranking.outline(_POINTS)
        hits, misses = ranking.hits[steps], ranking.misses[steps]
        taken = hits + misses
        depth = taken / taken[-1]
        match self.kind:
            case "profit":
                return depth, self.revenue * hits - self.cost * taken
            case "gains" if hits[-1]:
                return depth, hits / hits[-1]
            case "roc" if ranking.has_both:
                return misses / misses[-1], hits / hits[-1]
            case "response" | "lift" if hits[-1] or self.kind == "response":
                # Hits come evenly within a tie, so their rate runs along a curve there.
                shown = np.union1d(np.arange(1, 101) / 100, depth[depth >= 0.01])
                rate = np.interp(shown, depth, hits) / (shown * taken[-1])
                return shown, rate if self.kind == "response" else rate * taken[-1] / hits[-1]
        return np.zeros(0), np.zeros(0)

    @property
    def _is_share(self) -> bool:
        return self.kind not in ("lift", "profit")

    @property
    def _across(self) -> str:
        return tr("False positive rate") if self.kind == "roc" else tr("Records taken")

    def chart(self, subject: str, *, baseline: bool, best: bool) -> Chart:
        title, height = map(translate, _TITLES[self.kind])
        axes = Axis(self._across, "share"), Axis(height, "share" if self._is_share else "linear")
        panels = []
        for partition, models in self.rankings.items():
            series = [Series(name, *self.line(ranking)) for name, ranking in models.items()]
            first = next(iter(models.values()))
            series += [Series(tr("Best"), *self.line(first.best()), "best")] * best
            series += [Series(tr("Baseline"), *self.line(first.baseline()), "baseline")] * baseline
            panels.append(Panel(partition, *axes, tuple(series)))
        return Chart(f"{title}: {subject}", tuple(panels))

    def _figures(self, ranking: Ranking) -> dict[str, Any]:
        x, y = self.line(ranking)
        figures = {"x": x.tolist(), "y": y.tolist(), "auc": ranking.auc()}
        if self.kind == "profit":
            profit = self.revenue * ranking.hits - self.cost * ranking.taken
            step = int(profit.argmax())
            figures["greatest_profit"] = float(profit[step])
            figures["depth"] = float(ranking.taken[step] / ranking.taken[-1])
            figures["cutoff"] = float(ranking.scores[step - 1]) if step else None
        return figures

    def data(self) -> dict[str, Any]:
        partitions = self.rankings.items()
        names = next(iter(self.rankings.values()))
        return {
            "models": [
                {
                    "prediction": name,
                    "partitions": {part: self._figures(own[name]) for part, own in partitions},
                }
                for name in names
            ]
        }

    def grids(self) -> Iterator[Grid]:
        title = translate(_TITLES[self.kind][0])
        for partition, models in self.rankings.items():
            columns = [self._figures(ranking) for ranking in models.values()]
            rows: list[tuple[Cell, ...]] = [
                (f"{place:.0%}", *(self._height(own, place) for own in columns))
                for place in _TENTHS
            ]
            rows.append((tr("AUC"), *(own["auc"] for own in columns)))
            if self.kind == "profit":
                rows += [
                    (tr("Greatest profit"), *(own["greatest_profit"] for own in columns)),
                    (tr("By taking"), *(Percent(own["depth"]) for own in columns)),
                    (tr("Down to the score"), *(own["cutoff"] for own in columns)),
                ]
            yield Grid(f"{title}: {partition}", (self._across, *models), tuple(rows))

    def _height(self, line: dict[str, Any], place: float) -> Cell:
        if not line["x"]:
            return None
        height = float(np.interp(place, line["x"], line["y"]))
        return Percent(height) if self._is_share else height
