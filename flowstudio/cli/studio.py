from pathlib import Path

import click

from ..core.text import tr
from . import interrupts
from .shared import explaining_errors


@click.command(hidden=True, help=tr("Open the studio."))
@click.argument("path", metavar="[STREAM]", required=False, type=click.Path(path_type=Path))
@explaining_errors
def studio(path: Path | None) -> None:
    from ..gui.start import start

    interrupts.release()  # The studio has unsaved work to think of.
    start(path)
