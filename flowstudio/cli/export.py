from pathlib import Path

import click

from ..core.text import tr
from .shared import explaining_errors, parameter_option, show, stream_argument


@click.command(help=tr("Write a trained model as PMML, SQL or rules."))
@stream_argument
@click.option("--node", required=True, metavar="ID", help=tr("The nugget, or its modeling node."))
@click.option(
    "--format",
    "form",
    required=True,
    type=click.Choice(["pmml", "sql", "rules"], case_sensitive=False),
    help=tr("PMML and SQL score exactly as the nugget does. Rules are for people to read."),
)
@click.option(
    "-o",
    "--output",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help=tr("Write to this file, instead of standard output."),
)
@click.option(
    "--table", metavar="NAME", default="data", show_default=True, help=tr("The table for SQL.")
)
@click.option(
    "--plain",
    is_flag=True,
    help=tr("Just the tree, with no prediction where a value that it needs is missing."),
)
@click.option(
    "--prepared",
    is_flag=True,
    help=tr("Score the fields that reach the nugget, instead of those of the source."),
)
@parameter_option
@explaining_errors
def export(
    path: Path,
    node: str,
    form: str,
    output: Path | None,
    table: str,
    plain: bool,
    prepared: bool,
    parameters: dict[str, str],
) -> None:
    from ..core.files import writing
    from ..engine.engine import Engine
    from ..engine.overrides import with_parameters
    from ..engine.storage import open_stream, refuse_overwriting
    from ..exporting import export_model

    engine = Engine(cache_bytes=0)
    saved = open_stream(path, engine.registry)
    stream = with_parameters(saved, parameters, engine.registry)
    if output:
        for own in (saved, stream):
            refuse_overwriting(own, output, engine.registry, itself_too=True)
    text = export_model(stream, engine, node, form, table=table, plain=plain, prepared=prepared)
    # As bytes, so that Windows leaves a line break within a name or a value as it is.
    if output:
        with writing(output) as file:
            file.write(text.encode())
    else:
        show(text.encode(), nl=False)
