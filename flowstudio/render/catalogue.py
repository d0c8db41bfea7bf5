"""Node types and their settings, described from their code."""

import json
from collections.abc import Iterable
from typing import Any

from ..core.node import AnyNode
from ..core.report import Grid, Paragraph, Report
from ..core.settings import settings_of
from ..core.text import tr, translate
from .terminal import columns


def catalogue_json(nodes: Iterable[AnyNode]) -> list[dict[str, Any]]:
    return [
        {
            "id": node.id,
            "version": node.version,
            "title": node.title,
            "palette": node.palette,
            "help": node.help,
            "inputs": node.inputs._asdict(),
            "has_output": node.has_output,
            "defaults": node.settings_type().model_dump(mode="json"),
            "settings": node.settings_type.model_json_schema(),
        }
        for node in nodes
    ]


def catalogue_text(nodes: Iterable[AnyNode]) -> str:
    lines = []
    for node in nodes:
        summary = translate(node.help).partition("\n")[0]
        lines.append(f"{node.id}  ({translate(node.title)})  {summary}")
        lines += [line.rstrip() for line in columns((), setting_rows(node))]
        lines.append("")
    return "\n".join(lines)


def setting_rows(node: AnyNode) -> list[tuple[str, str, str]]:
    """Each setting's name, its default as JSON, and its help with any choices."""
    defaults = node.settings_type().model_dump(mode="json")
    return [
        (
            setting.name,
            json.dumps(defaults[setting.name], ensure_ascii=False),
            translate(setting.help)
            + (f" [{', '.join(setting.choices)}]" if setting.choices else ""),
        )
        for setting in settings_of(node.settings_type)
    ]


def help_report(node: AnyNode) -> Report:
    """What a node does and what its settings mean, by the labels of its dialog."""
    rows = tuple(
        (translate(setting.label), translate(setting.help), setting.name)
        for setting in settings_of(node.settings_type)
    )
    grids = [Grid(tr("Settings"), (tr("Setting"), tr("Meaning"), tr("In a stream file")), rows)]
    return Report((*map(Paragraph, translate(node.help).split("\n\n")), *grids * bool(rows)))
