import json

import click

from ..core.text import tr
from .shared import explaining_errors, say, show


@click.command(help=tr("List the node types and their settings."))
@click.option("--json", "as_json", is_flag=True, help=tr("Print JSON, with each settings schema."))
@click.option("--schema", is_flag=True, help=tr("Print a JSON Schema for stream files."))
@explaining_errors
def nodes(as_json: bool, schema: bool) -> None:
    from ..engine.registry import installed
    from ..render.catalogue import catalogue_json, catalogue_text
    from ..render.stream_schema import stream_schema

    registry = installed()
    for problem in registry.problems:
        say(problem)
    kinds = registry.nodes.values()
    if schema or as_json:
        show(json.dumps(stream_schema(kinds) if schema else catalogue_json(kinds), indent=2))
    else:
        show(catalogue_text(kinds))
