"""Reports as HTML. Paragraphs and grids keep to the subset that Qt's text view can draw."""

import base64
import sys
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from ..core.charts import Chart
from ..core.files import writing
from ..core.report import Report, Section, text_of
from .excerpts import excerpt

if TYPE_CHECKING:
    import jinja2

LINES_SHOWN = 2000
_RECORDS_SHOWN = 100


@cache
def _templates() -> "jinja2.Environment":
    import jinja2

    loader = jinja2.PackageLoader("flowstudio.render", "")
    environment = jinja2.Environment(loader=loader, autoescape=True)
    environment.filters |= {
        "shown": text_of,
        "kind": lambda section: type(section).__name__,
        "image": _image,
    }
    return environment


def _image(chart: Chart) -> str:
    from .figure import image_of

    return "data:image/svg+xml;base64," + base64.b64encode(image_of(chart, "svg")).decode()


def sections_html(sections: Sequence[Section]) -> str:
    return _templates().get_template("sections.html").render(sections=sections)


def save_page(
    title: str, reports: Mapping[str, Report], path: Path, *, is_whole: bool = False
) -> None:
    """`reports` are by their headings. Long sections are cut short, unless it `is_whole`."""
    lines = sys.maxsize if is_whole else LINES_SHOWN
    parts = {
        heading: excerpt(report.sections, lines, _RECORDS_SHOWN)
        for heading, report in reports.items()
    }
    save_filled("page.html", path, title=title, parts=parts)


def save_filled(template: str, path: Path, **values: object) -> None:
    """As one file that needs no other."""
    page = _templates().get_template(template).render(values)
    with writing(path) as file:
        file.write(page.encode(errors="backslashreplace"))
