"""The command line. Each command imports the engine only when it runs, so that help is quick."""

import atexit
import gc
import io
import sys

import click

from .. import __version__
from ..core.text import tr
from . import interrupts
from .check import check
from .examples import examples
from .export import export
from .nodes import nodes
from .run import run
from .studio import studio

#: Importing and compiling make millions, and next to no garbage.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000
#: A thread that comes back from compiled code waits this long for Python's lock.
_SECONDS_A_TURN = 0.0005


class _Commands(click.Group):
    """Opens the studio unless a command is named."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if args[:1] == ["--debug"]:
            args = [*args[1:], "--debug"]
        first = args[0] if args else "."
        # A bare word is more likely a mistyped command than a stream.
        is_stream = first not in self.commands and (not first.isalpha() and first[:1] != "-")
        return super().parse_args(
            ctx, ["studio", *args] if is_stream or first == "--debug" else args
        )


@click.group(
    "flowstudio",
    cls=_Commands,
    commands=[run, check, nodes, export, examples, studio],
    subcommand_metavar="[STREAM] | COMMAND [ARGS]...",
    context_settings={"help_option_names": ["-h", "--help"]},
    help=tr("Visual data mining. Without a command, opens STREAM in the studio."),
)
@click.version_option(__version__)
@click.pass_context
def commands(context: click.Context) -> None:
    if context.invoked_subcommand != "studio":
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        sys.setswitchinterval(_SECONDS_A_TURN)


def main() -> None:
    for output in (sys.stdout, sys.stderr):
        # Windows would write a redirected stream in a code page that lacks most of Chinese.
        if isinstance(output, io.TextIOWrapper):
            output.reconfigure(encoding="utf-8", errors="backslashreplace")
    atexit.register(gc.freeze)  # Or Python would search all modules for garbage as it leaves.
    with interrupts.handled():
        commands(prog_name="flowstudio", windows_expand_args=False)
