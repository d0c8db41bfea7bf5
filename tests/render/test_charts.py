import base64
import re

import numpy as np
import pytest
from matplotlib.figure import Figure

import flowstudio
from flowstudio.authoring import Axis, Chart, Panel, Series
from flowstudio.render.figure import draw, image_of

AWKWARD = ["$C-a$ \\frac{", "_hidden", "<b>x</b>", "风险 \U0001f9ff"]


def chart(name):
    series = Series(name, np.arange(2.0), np.arange(2.0), "bars")
    return Chart(name, (Panel(name, Axis(name), Axis(name, labels=(name, "b")), (series,)),), name)


@pytest.mark.parametrize("name", AWKWARD)
def test_any_text_is_drawn_as_it_is(name):
    assert image_of(chart(name), "png").startswith(b"\x89PNG")
    assert b"<b>" not in image_of(chart(name), "svg")
    draw(chart(name), figure := Figure(), 1)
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
    (image,) = re.findall(r'src="data:image/svg\+xml;base64,([^"]+)"', page)
    assert b"<svg" in base64.b64decode(image)
    assert ("&lt;script&gt;" in page, "<script>" in page, "<i>" in page) == (True, False, False)
    for taken in ("data.csv", "built.json"):
        with pytest.raises(flowstudio.FlowError, match="overwrite"):
            results.save_report(bench.folder / taken)
