"""Paragraphs and grids as HTML, in the subset that Qt's text view can draw."""

from collections.abc import Sequence
from functools import cache

import jinja2

from ..core.report import Grid, Paragraph, text_of


@cache
def _template() -> jinja2.Template:
    loader = jinja2.PackageLoader("flowstudio.render", "")
    environment = jinja2.Environment(loader=loader, autoescape=True)
    environment.filters["shown"] = text_of
    return environment.get_template("sections.html")


def sections_html(sections: Sequence[Paragraph | Grid]) -> str:
    return _template().render(sections=sections)
