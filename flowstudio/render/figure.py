"""The one place where charts are drawn. Any thread may call it."""

import io
import math
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from matplotlib import dates, font_manager, ticker
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis as Ruler
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure

from ..core.charts import COLOURS, Axis, Chart, Panel, Series
from ..core.files import writing
from ..core.text import shortened, tr


class Look(NamedTuple):
    paper: str = "#ffffff"
    ink: str = "#1f2937"
    muted: str = "#667085"
    line: str = "#e4e7ec"


_GUIDES = {"baseline": (0, (4, 3)), "best": (0, (1, 2)), "mark": "solid"}
_CHINESE_FONTS = (
    *("Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Noto Sans CJK SC", "Noto Sans SC"),
    *("Source Han Sans SC", "Noto Sans CJK JP", "WenQuanYi Micro Hei", "SimHei", "SimSun"),
)
_PANEL_INCHES = 4.4, 3.6
_SMALL_PANEL_INCHES = 2.7, 1.9
_SECONDS_A_DAY = 86_400
#: The first and the last second of the calendar, in days from 1970. It has no ticks beyond them.
_CALENDAR = -719_162, 2_932_897 - 1 / _SECONDS_A_DAY
#: Past this, an axis overflows in working out its margins and ticks.
_LARGEST = 1e300
_DOTS_AN_INCH, _SQUEEZE = 96, 0.72
_TURN = threading.Lock()


def _has_small_panels(chart: Chart) -> bool:
    return len(chart.panels) > 4


def _panel_inches(chart: Chart) -> tuple[float, float]:
    return _SMALL_PANEL_INCHES if _has_small_panels(chart) else _PANEL_INCHES


def size_of(chart: Chart, columns: int) -> tuple[float, float]:
    """In inches, with its panels in so many columns."""
    width, height = _panel_inches(chart)
    bars = max((len(panel.y.labels) for panel in chart.panels), default=0)
    height = max(height, 0.2 * bars + 0.8)
    return max(width * columns, 6.4), height * math.ceil(len(chart.panels) / columns) + 0.8


def columns_for(chart: Chart, inches: float) -> int:
    """How many of its panels fit side by side."""
    width, _ = _panel_inches(chart)
    return max(1, min(int(inches / (0.8 * width)), len(chart.panels)))


def draw(chart: Chart, figure: Figure, columns: int, look: Look) -> None:
    figure.clear()
    figure.set_facecolor(look.paper)
    figure.set_layout_engine("constrained")
    figure.suptitle(_plain(chart.title, 90), fontweight="bold", **_font(11, look))
    named = (own.name for panel in chart.panels for own in panel.series if own.style not in _GUIDES)
    colours = {name: COLOURS[n % len(COLOURS)] for n, name in enumerate(dict.fromkeys(named))}
    handles: dict[str, Artist] = {}
    for number, panel in enumerate(chart.panels, 1):
        axes = figure.add_subplot(math.ceil(len(chart.panels) / columns), columns, number)
        handles |= _draw_panel(panel, axes, colours, look)
        if _has_small_panels(chart):  # A small panel's title may be wider than it is.
            axes.title.set(x=1, horizontalalignment="right")
    handles.pop("", None)
    if handles:
        longest = max(len(shortened(name, 30)) for name in handles)
        font = font_manager.FontProperties(family=_families(), size=9)
        legend = figure.legend(
            handles.values(),
            [_plain(name, 30) for name in handles],
            loc="outside lower center",
            ncols=max(1, int(figure.get_figwidth() / (0.6 + 0.09 * longest))),
            frameon=False,
            prop=font,
            labelcolor=look.ink,
        )
        legend.set_title(_plain(chart.legend), font)
        legend.get_title().set_color(look.ink)


def image_of(chart: Chart, kind: str) -> bytes:
    """`kind` is png or svg. An SVG holds its letters' outlines, so it needs no font."""
    columns, image = columns_for(chart, 11), io.BytesIO()
    figure = Figure(size_of(chart, columns))
    with _drawing():
        draw(chart, figure, columns, Look())
        figure.savefig(image, format=kind, dpi=150, metadata={"Date": None})
    return image.getvalue()


def pixels_of(chart: Chart, width: int, height: int, density: float, look: Look) -> np.ndarray:
    """Its RGBA pixels for a window of that size. It is taller if its panels would be squeezed."""
    inches = max(width, 200) / _DOTS_AN_INCH
    columns = columns_for(chart, inches)
    tall = max(height / _DOTS_AN_INCH, size_of(chart, columns)[1] * _SQUEEZE)
    canvas = FigureCanvasAgg(Figure((inches, tall), _DOTS_AN_INCH * density))
    with _drawing():
        draw(chart, canvas.figure, columns, look)
        canvas.draw()
    return np.asarray(canvas.buffer_rgba())


def save_chart(chart: Chart, path: Path) -> None:
    """As SVG if the name ends so, and otherwise as PNG."""
    image = image_of(chart, "svg" if path.suffix.lower() == ".svg" else "png")
    with writing(path) as file:
        file.write(image)


@contextmanager
def _drawing() -> Iterator[None]:
    """One chart at a time, with no warning of what can be seen: a missing letter, a tight fit."""
    with _TURN, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph |Matplotlib currently does not|constrained_layout")
        yield


def _draw_panel(panel: Panel, axes: Axes, colours: dict[str, str], look: Look) -> dict[str, Artist]:
    axes.set_facecolor(look.paper)
    axes.set_title(_plain(panel.title, 40), **_font(10, look))
    if any((np.abs(own) > _LARGEST).any() for s in panel.series for own in (s.x, s.y)):
        axes.set_axis_off()
        axes.text(0.5, 0.5, tr("Its values are too large to draw."), ha="center", **_font(9, look))
        return {}
    handles, stacked = {}, np.zeros(1)
    for series in panel.series:
        x, y = _placed(series.x, panel.x), _placed(series.y, panel.y)
        guide = look.ink if series.style == "mark" else look.muted
        colour = guide if series.style in _GUIDES else colours[series.name]
        handles[series.name] = _draw_series(series, x, y, stacked, colour, axes)
        if series.style in ("columns", "bars"):
            stacked = stacked + (y if series.style == "columns" else x)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(look.muted)
    axes.tick_params(colors=look.muted, labelsize=8.5, labelfontfamily=_families(), which="both")
    axes.set_axisbelow(True)
    axes.set_xscale("log" if panel.x.scale == "log" else "linear")
    if panel.x.scale == "time":
        axes.set_xlim(*_within_calendar(*axes.get_xlim()))
    if panel.y.scale == "time":
        axes.set_ylim(*_within_calendar(*axes.get_ylim()))
    _draw_axis(panel.x, axes.xaxis, look)
    _draw_axis(panel.y, axes.yaxis, look)
    if sum(map(len, panel.x.labels)) > 30:
        axes.tick_params("x", labelrotation=90)
    if panel.y.labels:
        axes.set_ylim(len(panel.y.labels) - 0.5, -0.5)
    return handles


def _draw_series(
    series: Series, x: np.ndarray, y: np.ndarray, stacked: np.ndarray, colour: str, axes: Axes
) -> Any:
    match series.style:
        case "bars":
            bars = _rectangles(stacked, stacked + x, y - 0.375, y + 0.375, axes, facecolor=colour)
            bars.sticky_edges.x.append(0)
            return bars
        case "columns":
            edge = {"edgecolor": axes.get_facecolor(), "linewidth": 0.5 * (len(y) <= 60)}
            bars = _rectangles(x[:-1], x[1:], stacked, stacked + y, axes, facecolor=colour, **edge)
            bars.sticky_edges.y.append(0)
            return bars
        case "points":
            size = 4.5 if len(x) < 1000 else 2.5
            dots: dict[str, Any] = {"markersize": size, "markeredgewidth": 0, "alpha": 0.65}
            return axes.plot(x, y, "o", color=colour, rasterized=len(x) > 2000, **dots)[0]
        case "line":
            return axes.plot(x, y, color=colour, linewidth=1.8, marker="o" * (len(x) == 1))[0]
        case _:
            return axes.plot(x, y, color=colour, linewidth=1.1, linestyle=_GUIDES[series.style])[0]


def _rectangles(left: Any, right: Any, low: Any, high: Any, axes: Axes, **look: Any) -> Artist:
    """As one artist: `Axes.bar` makes one of each, which takes seconds for some thousands."""
    corners = np.stack(np.broadcast_arrays(left, low, right, low, right, high, left, high), axis=1)
    axes.add_collection(bars := PolyCollection(list(corners.reshape(-1, 4, 2)), **look))
    axes.autoscale()
    return bars


def _placed(values: np.ndarray, axis: Axis) -> np.ndarray:
    return values / _SECONDS_A_DAY if axis.scale == "time" else values


def _within_calendar(low: float, high: float) -> tuple[float, float]:
    """The margin beside a date such as 9999-12-31 would reach past it."""
    first, last = _CALENDAR
    return min(max(low, first), last - 1), max(min(high, last), first + 1)


def _draw_axis(axis: Axis, ruler: Ruler, look: Look) -> None:
    ruler.set_label_text(_plain(axis.title), **_font(9, look))
    if axis.labels:
        ruler.set_ticks(range(len(axis.labels)), [_plain(label, 24) for label in axis.labels])
        return
    ruler.grid(True, color=look.line)
    if axis.scale == "time":
        ruler.set_major_locator(locator := dates.AutoDateLocator(minticks=2, maxticks=6))
        ruler.set_major_formatter(dates.ConciseDateFormatter(locator))
    elif axis.scale == "share":
        ruler.set_major_formatter(ticker.FuncFormatter(lambda share, _: f"{100 * share:g}%"))
    elif axis.scale == "log":
        ruler.set_major_locator(ticker.LogLocator(subs=(1, 2, 5)))
        ruler.set_major_formatter(ticker.StrMethodFormatter("{x:,g}"))
        ruler.set_minor_locator(ticker.NullLocator())


def _plain(text: str, most: int = 60) -> str:
    """Between two dollar signs, matplotlib would read a formula."""
    return shortened(text, most).replace("$", r"\$")


def _font(size: float, look: Look) -> dict[str, Any]:
    return {"fontfamily": _families(), "fontsize": size, "color": look.ink}


@cache
def _families() -> Any:
    """Each letter comes from the first that has it."""
    installed = set(font_manager.get_font_names())
    return ["DejaVu Sans", *(name for name in _CHINESE_FONTS if name in installed)][:3]
