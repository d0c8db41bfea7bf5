import base64
import re

import numpy as np
import pytest
from matplotlib import dates
from matplotlib.figure import Figure

import flowstudio
from flowstudio.authoring import Axis, Chart, Panel, Series
from flowstudio.render.figure import Look, draw, image_of

from ..support import run_node, table_of

AWKWARD = ["$C-a$ \\frac{", "_hidden", "<b>x</b>", "风险 \U0001f9ff"]


def chart(name):
    series = Series(name, np.arange(2.0), np.arange(2.0), "bars")
    return Chart(name, (Panel(name, Axis(name), Axis(name, labels=(name, "b")), (series,)),), name)


@pytest.mark.parametrize("name", AWKWARD)
def test_any_text_is_drawn_as_it_is(name):
    assert image_of(chart(name), "png").startswith(b"\x89PNG")
    assert b"<b>" not in image_of(chart(name), "svg")
    draw(chart(name), figure := Figure(), 1, Look())
    assert [text.get_text().replace("\\$", "$") for text in figure.legends[0].get_texts()] == [name]


def test_the_report_is_one_page_with_its_charts_and_no_markup_from_the_data(bench):
    nodes = {
        "data": (
            "source.text",
            {"path": str(bench.frame(x=["<i>u", "v"] * 9, y=["<script>", "b"] * 9))},
        ),
        "types": ("fields.type", {"fields": {"y": {"role": "target"}}}),
        "tree": "model.c50",
        "scored": "tree",
        "gains": "graph.evaluation",
        "table": "output.table",
    }
    results = bench.stream(
        nodes, "data > types > scored > gains, types > tree, scored > table"
    ).run()
    results.save_report(bench.folder / "report.html")
    page = (bench.folder / "report.html").read_text("utf-8")
    (image,) = re.findall(r'alt="Gains: y = b" src="data:image/svg\+xml;base64,([^"]+)"', page)
    assert b"<svg" in base64.b64decode(image)
    assert ("&lt;script&gt;" in page, "<script>" in page, "<i>" in page) == (True, False, False)
    for taken in ("data.csv", "built.json"):
        with pytest.raises(flowstudio.FlowError, match="overwrite"):
            results.save_report(bench.folder / taken)


def drawn(bench, kind, settings, **columns):
    nodes = {
        "data": ("source.text", {"path": str(bench.frame(**columns))}),
        "out": (kind, settings),
    }
    results = bench.stream(nodes, "data > out").run()
    results.save_report(bench.folder / "report.html")
    draw(results["out"].charts[0], figure := Figure(), 1, Look())
    return figure.axes[0]


CHARTS_OF_X = [
    ("output.data_audit", {}),
    ("graph.histogram", {"field": "x", "path": "x.png"}),
    ("graph.plot", {"x": "x", "y": "x"}),
]


@pytest.mark.parametrize(("kind", "settings"), CHARTS_OF_X)
@pytest.mark.parametrize(
    "days",
    [
        ["2024-01-05", "9999-12-31", "2023-03-01"],
        ["0001-01-01", "2024-01-05", "9999-12-31"],
        ["9999-12-31"] * 3,
        ["0001-01-01"] * 3,
        ["9999-12-31 23:59:59", "9999-12-31 23:00:00", "9999-12-31 20:00:00"],
    ],
)
def test_dates_at_the_ends_of_the_calendar_are_drawn(bench, kind, settings, days):
    axes = drawn(bench, kind, settings, x=days)
    low, high = axes.get_xlim()
    assert axes.has_data()
    assert all(low - 1e-6 <= dates.date2num(np.datetime64(day)) <= high + 1e-6 for day in days)


@pytest.mark.parametrize(("kind", "settings"), CHARTS_OF_X)
@pytest.mark.parametrize("large", [1e308, np.finfo(float).max])
def test_a_panel_says_that_its_numbers_are_too_large_to_draw(bench, kind, settings, large):
    axes = drawn(bench, kind, settings, x=[large, -large, 1.0])
    assert [text.get_text() for text in axes.texts] == ["Its values are too large to draw."]


def test_a_histogram_counts_the_largest_numbers_in_its_outer_ranges():
    table = table_of(x=[-1e308, 1.0, 1e308, 1e308])
    counts = run_node("graph.histogram", table, field="x").data["counts"]
    assert (counts[0], counts[-1], sum(counts)) == (1, 2, 4)
