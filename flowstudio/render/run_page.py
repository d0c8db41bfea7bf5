"""The report of a whole run, as one page."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from rich.cells import cell_len

from ..core.report import Grid, Section, text_of
from ..core.text import tr
from .diagram import Drawing
from .html import save_filled
from .setting_lines import SettingLine

_CELLS_ON_PAPER, _CELLS_BETWEEN, _CELLS_BEFORE_WRAPPING = 105, 2, 24


@dataclass(frozen=True)
class Part:
    """What the page says of one node, in one of its chapters."""

    anchor: str
    title: str
    node: str
    lead: str = ""
    notes: Sequence[str] = ()
    sections: Sequence[Section] = ()
    settings: Sequence[SettingLine] = ()


@dataclass(frozen=True)
class RunPage:
    title: str
    lead: str
    results: Sequence[Part]
    models: Sequence[Part]
    drawing: Drawing
    parameters: Sequence[tuple[str, str]]
    nodes: Sequence[Part]


def save_run_page(page: RunPage, path: Path) -> None:
    words = {
        "contents": tr("Contents"),
        "results": tr("Results"),
        "models": tr("Models"),
        "stream": tr("Stream"),
        "parameters": tr("Parameters"),
        "settings": tr("Settings"),
        "changed": tr("Those that differ from their defaults are in bold."),
    }
    save_filled("run_page.html", path, title=page.title, page=page, words=words, cut=cut)


def cut(section: Section) -> list[Grid]:
    """A grid that is too wide for paper, as several that each start with its first column."""
    if not isinstance(section, Grid) or not section.headers:
        return []
    widths = [
        min(max(cell_len(text_of(cell)) for cell in column), _CELLS_BEFORE_WRAPPING)
        + _CELLS_BETWEEN
        for column in zip(section.headers, *section.rows, strict=True)
    ]
    groups = [[0]]
    for place in range(1, len(widths)):
        if sum(widths[own] for own in groups[-1]) + widths[place] > _CELLS_ON_PAPER:
            groups.append([0])
        groups[-1].append(place)
    return [
        replace(
            section,
            headers=tuple(section.headers[place] for place in group),
            rows=tuple(tuple(row[place] for place in group) for row in section.rows),
            diagonal=False,
        )
        for group in groups
        if len(groups) > 1
    ]
