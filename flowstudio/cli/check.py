import sys
from pathlib import Path

import click

from ..core.text import tr
from .shared import (
    INVALID,
    explain,
    explaining_errors,
    parameter_option,
    say,
    show,
    stream_argument,
)


@click.command(help=tr("Validate a stream without running it."))
@stream_argument
@parameter_option
@explaining_errors
def check(path: Path, parameters: dict[str, str]) -> None:
    from ..api import LoadedStream

    loaded = LoadedStream.open(path)
    for problem in loaded.engine.registry.problems:
        say(problem)
    errors = loaded.check(parameters)
    for error in errors:
        explain(error)
    if errors:
        sys.exit(INVALID)
    show(tr("{name} is valid.", name=path.name))
