"""Charts as plain data. `render.figure` draws them, for the screen and for files alike."""

from dataclasses import dataclass
from typing import Literal

from ..algorithms.dataset import Floats


@dataclass(frozen=True)
class Axis:
    title: str = ""
    scale: Literal["linear", "share", "log", "time"] = "linear"
    """A share is shown in percent. A time is in seconds from 1970."""
    labels: tuple[str, ...] = ()
    """Categories, which stand at 0, 1, 2 and so on."""


@dataclass(frozen=True, eq=False)
class Series:
    name: str
    """For the legend. One name has one colour throughout a chart."""
    x: Floats
    y: Floats
    style: Literal["line", "baseline", "best", "mark", "points", "columns", "bars"] = "line"
    """Columns stand between the edges `x`, and bars lie at the categories `y`. Both are stacked."""


@dataclass(frozen=True)
class Panel:
    title: str
    x: Axis
    y: Axis
    series: tuple[Series, ...]


@dataclass(frozen=True)
class Chart:
    title: str
    panels: tuple[Panel, ...]
    legend: str = ""
    """What the series' names are values of."""
    page: str = ""
    """The title of its page in the studio, if not just "Chart"."""


#: Told apart with any common colour blindness, in this order.
COLOURS = (
    *("#2563eb", "#ea7317", "#0e9384", "#d6409f", "#7a5af8", "#b8a000"),
    *("#0ba5ec", "#b42318", "#66a61e", "#8c564b", "#475467", "#f59e9e"),
)
