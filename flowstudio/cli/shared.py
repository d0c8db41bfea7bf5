"""What the commands have in common: options, messages and exit statuses."""

import functools
import os
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ..core.errors import Cancelled, DataError, FlowError, NodeError, NodeFailedError
from ..core.text import tr
from . import interrupts

FAILED, INVALID = 1, 2


def say(text: str) -> None:
    """Tell the user something that is not a result."""
    from ..render.terminal import harmless

    click.echo(harmless(text), err=True)


def show(result: str | bytes, *, nl: bool = True) -> None:
    """Print a result. Click ends quietly when the reader has gone."""
    try:
        click.echo(result, nl=nl)
    except BrokenPipeError:
        raise
    except OSError as error:
        # Python would try again as it exits, and print what came of that.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        cause = tr("Cannot write the output: {reason}.", reason=error.strerror or error)
        raise DataError(cause, tr("Check that there is room where it goes.")) from error


def explain(error: FlowError) -> None:
    say(tr("Error: {cause}", cause=error.cause))
    if error.remedy:
        say(error.remedy)


def explaining_errors(command: Callable[..., None]) -> Callable[..., None]:
    """Adds `--debug`, and turns an error into two lines and an exit status."""

    @click.option("--debug", is_flag=True, help=tr("Add the traceback to an error."))
    @functools.wraps(command)
    def explained(*, debug: bool, **options: Any) -> None:
        try:
            command(**options)
        except FlowError as error:
            if debug:
                traceback.print_exc()
            explain(error)
            cause = error.error if isinstance(error, NodeError) else error
            has_failed = isinstance(error, NodeFailedError) or isinstance(cause, DataError)
            sys.exit(FAILED if has_failed else INVALID)
        except (KeyboardInterrupt, Cancelled):
            if not interrupts.stop.is_set():  # After a signal, its handler has the last word.
                click.echo(tr("Interrupted."), err=True)
            sys.exit(interrupts.INTERRUPTED)

    return explained


def assignments(
    context: click.Context, option: click.Parameter, given: tuple[str, ...]
) -> dict[str, str]:
    for text in given:
        if "=" not in text:
            raise click.BadParameter(tr("Write '{text}' with an = and a value.", text=text))
    return {name: value for name, _, value in (text.partition("=") for text in given)}


stream_argument = click.argument("path", metavar="STREAM", type=click.Path(path_type=Path))
parameter_option = click.option(
    "-P",
    "parameters",
    metavar="NAME=VALUE",
    multiple=True,
    callback=assignments,
    help=tr("Set a stream parameter."),
)
