import json

import click

from ..core.text import tr
from .shared import explaining_errors, say


@click.command(help=tr("List the node types and their settings."))
@click.option("--json", "as_json", is_flag=True, help=tr("Print JSON, with each settings schema."))
@explaining_errors
def nodes(as_json: bool) -> None:
    from ..engine.registry import installed
    from ..render.catalogue import catalogue_json, catalogue_text

    registry = installed()
    for problem in registry.problems:
        say(problem)
    kinds = registry.nodes.values()
    click.echo(json.dumps(catalogue_json(kinds), indent=2) if as_json else catalogue_text(kinds))
