"""The one place where charts are drawn. It uses no global state, so any thread may call it."""

import io
import math
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib import dates, font_manager, ticker
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis as Ruler
from matplotlib.figure import Figure

from ..core.charts import Axis, Chart, Panel, Series
from ..core.files import writing
from ..core.text import shortened

_INK, _MUTED, _LINE = "#1f2937", "#667085", "#e4e7ec"
#: Told apart with any common colour blindness, in this order.
_COLOURS = (
    *("#2563eb", "#ea7317", "#0e9384", "#d6409f", "#7a5af8", "#b8a000"),
    *("#0ba5ec", "#b42318", "#66a61e", "#8c564b", "#475467", "#f59e9e"),
)
_GUIDES = {"baseline": (0, (4, 3)), "best": (0, (1, 2))}
_CHINESE_FONTS = (
    *("Microsoft YaHei", "PingFang SC", "Hiragino Sans GB", "Noto Sans CJK SC", "Noto Sans SC"),
    *("Source Han Sans SC", "Noto Sans CJK JP", "WenQuanYi Micro Hei", "SimHei", "SimSun"),
)
_PANEL_INCHES = 4.4, 3.6
_SMALL_PANEL_INCHES = 2.7, 1.9
_SECONDS_A_DAY = 86_400


def size_of(chart: Chart, columns: int) -> tuple[float, float]:
    """In inches, with its panels in so many columns."""
    width, height = _PANEL_INCHES if len(chart.panels) <= 4 else _SMALL_PANEL_INCHES
    bars = max((len(panel.y.labels) for panel in chart.panels), default=0)
    height = max(height, 0.2 * bars + 0.8)
    return max(width * columns, 6.4), height * math.ceil(len(chart.panels) / columns) + 0.8


def columns_for(chart: Chart, inches: float) -> int:
    """How many of its panels fit side by side."""
    width = (_PANEL_INCHES if len(chart.panels) <= 4 else _SMALL_PANEL_INCHES)[0]
    return max(1, min(int(inches / (0.8 * width)), len(chart.panels)))


def draw(chart: Chart, figure: Figure, columns: int) -> None:
    figure.clear()
    figure.set_layout_engine("constrained")
    figure.suptitle(_plain(chart.title, 90), fontweight="bold", **_font(11))
    named = (own.name for panel in chart.panels for own in panel.series if own.style not in _GUIDES)
    colours = {name: _COLOURS[n % len(_COLOURS)] for n, name in enumerate(dict.fromkeys(named))}
    handles: dict[str, Artist] = {}
    for number, panel in enumerate(chart.panels, 1):
        axes = figure.add_subplot(math.ceil(len(chart.panels) / columns), columns, number)
        handles |= _draw_panel(panel, axes, colours)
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
            labelcolor=_INK,
        )
        legend.set_title(_plain(chart.legend), font)


def image_of(chart: Chart, kind: str) -> bytes:
    """`kind` is png or svg. An SVG holds its letters' outlines, so it needs no font."""
    columns, image = columns_for(chart, 11), io.BytesIO()
    figure = Figure(size_of(chart, columns))
    draw(chart, figure, columns)
    with without_font_warnings():
        figure.savefig(image, format=kind, dpi=150, metadata={"Date": None})
    return image.getvalue()


def save_chart(chart: Chart, path: Path) -> None:
    """As SVG if the name ends so, and otherwise as PNG."""
    image = image_of(chart, "svg" if path.suffix.lower() == ".svg" else "png")
    with writing(path) as file:
        file.write(image)


@contextmanager
def without_font_warnings() -> Iterator[None]:
    """A letter that no font has shows as a box, and a tight fit shows as itself."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph |Matplotlib currently does not|constrained_layout")
        yield


def _draw_panel(panel: Panel, axes: Axes, colours: dict[str, str]) -> dict[str, Artist]:
    handles, stacked = {}, np.zeros(1)
    for series in panel.series:
        x, y = _placed(series.x, panel.x), _placed(series.y, panel.y)
        colour = _MUTED if series.style in _GUIDES else colours[series.name]
        handles[series.name] = _draw_series(series, x, y, stacked, colour, axes)
        if series.style in ("columns", "bars"):
            stacked = stacked + (y if series.style == "columns" else x)
    axes.set_title(_plain(panel.title, 40), **_font(10))
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(_MUTED)
    axes.tick_params(colors=_MUTED, labelsize=8.5, labelfontfamily=_families(), which="both")
    axes.set_axisbelow(True)
    axes.set_xscale("log" if panel.x.scale == "log" else "linear")
    _draw_axis(panel.x, axes.xaxis)
    _draw_axis(panel.y, axes.yaxis)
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
            return axes.barh(y, x, 0.75, stacked, color=colour)
        case "columns":
            edge: dict[str, Any] = {"edgecolor": "white", "linewidth": 0.5 * (len(y) <= 60)}
            return axes.bar(x[:-1], y, np.diff(x), stacked, align="edge", color=colour, **edge)
        case "points":
            size = 4.5 if len(x) < 1000 else 2.5
            look: dict[str, Any] = {"markersize": size, "markeredgewidth": 0, "alpha": 0.65}
            return axes.plot(x, y, "o", color=colour, rasterized=len(x) > 2000, **look)[0]
        case "line":
            return axes.plot(x, y, color=colour, linewidth=1.8, marker="o" * (len(x) == 1))[0]
        case _:
            return axes.plot(x, y, color=colour, linewidth=1.1, linestyle=_GUIDES[series.style])[0]


def _placed(values: np.ndarray, axis: Axis) -> np.ndarray:
    return values / _SECONDS_A_DAY if axis.scale == "time" else values


def _draw_axis(axis: Axis, ruler: Ruler) -> None:
    ruler.set_label_text(_plain(axis.title), **_font(9))
    if axis.labels:
        ruler.set_ticks(range(len(axis.labels)), [_plain(label, 24) for label in axis.labels])
        return
    ruler.grid(True, color=_LINE)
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


def _font(size: float) -> dict[str, Any]:
    return {"fontfamily": _families(), "fontsize": size, "color": _INK}


@cache
def _families() -> Any:
    """Each letter comes from the first that has it."""
    installed = set(font_manager.get_font_names())
    return ["DejaVu Sans", *(name for name in _CHINESE_FONTS if name in installed)][:3]
