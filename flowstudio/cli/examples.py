from pathlib import Path

import click

from ..core.text import tr
from .shared import explaining_errors, say, show


@click.command(help=tr("List the examples, or copy them with their data to DIR."))
@click.argument("folder", metavar="[DIR]", required=False, type=click.Path(path_type=Path))
@explaining_errors
def examples(folder: Path | None) -> None:
    from ..examples import copy_examples, example_files

    if folder is None:
        show("\n".join(path.name for path in example_files()))
        say(tr("'flowstudio examples DIR' copies them, ready to run."))
    else:
        show("\n".join(map(str, copy_examples(folder))))
