import json
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..core.errors import FlowError
from ..core.files import identity_of
from ..core.text import tr
from . import interrupts
from .shared import assignments, explaining_errors, parameter_option, say, show, stream_argument

if TYPE_CHECKING:
    from ..api import Results


@click.command(help=tr("Run a stream's outputs and exports, and print the results."))
@stream_argument
@parameter_option
@click.option(
    "--set",
    "settings",
    metavar="NODE.SETTING=VALUE",
    multiple=True,
    callback=assignments,
    help=tr("Override a setting."),
)
@click.option("--node", "nodes", metavar="ID", multiple=True, help=tr("Run only this node."))
@click.option("--retrain", is_flag=True, help=tr("Train again, instead of using stored models."))
@click.option(
    "--save",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help=tr("Write the stream with its new models."),
)
@click.option("--json", "as_json", is_flag=True, help=tr("Print one JSON object, keyed by node."))
@click.option(
    "--report",
    "page",
    metavar="FILE.html",
    type=click.Path(path_type=Path),
    help=tr("Write the results, the models and the stream as one page."),
)
@click.option("--scheduler", metavar="ADDRESS", help=tr("Run on a Dask cluster."))
@explaining_errors
def run(
    path: Path,
    parameters: dict[str, str],
    settings: dict[str, str],
    nodes: tuple[str, ...],
    retrain: bool,
    save: Path | None,
    as_json: bool,
    page: Path | None,
    scheduler: str | None,
) -> None:
    if page and save and identity_of(page) == identity_of(save):
        raise click.UsageError(tr("--report and --save name the same file."))
    from ..api import LoadedStream
    from ..engine.engine import Engine
    from ..engine.events import Event, Finished, Started
    from .destinations import refuse_unfit, writing_nodes
    from .progress import display

    engine = Engine(cache_bytes=0)
    for problem in engine.registry.problems:
        say(problem)
    loaded = LoadedStream.open(path, engine)
    values = {address: _value_of(text) for address, text in settings.items()}
    stream = loaded.overridden(parameters, values)
    with interrupts.writing_files():
        for destination in filter(None, (save, page)):
            refuse_unfit(stream, destination, engine.registry, is_stream=destination is save)
    progress, writers = display(), writing_nodes(stream, engine.registry)

    def listener(event: Event) -> None:
        if isinstance(event, Started) and event.node in writers:
            interrupts.writers.add(event.node)
        elif isinstance(event, Finished):
            interrupts.writers.discard(event.node)
        progress(event)

    with progress.shown():
        results = loaded.run(
            parameters,
            settings=values,
            nodes=nodes or None,
            retrain=retrain,
            scheduler=scheduler,
            listener=listener,
            stop=interrupts.stop,
        )
    try:
        with interrupts.writing_files():
            if save:
                results.stream.save(save)
            if page:
                results.save_report(page)
    except FlowError:
        with suppress(FlowError, BrokenPipeError):  # The file that is lacking matters more.
            _show_results(results, as_json)
        raise
    _show_results(results, as_json)


def _show_results(results: "Results", as_json: bool) -> None:
    from ..render.terminal import report_text

    if as_json:
        show(json.dumps({node: report.as_json() for node, report in results.items()}))
        return
    for title, report in results.titled().items():
        show(report_text(title, report))


def _value_of(text: str) -> Any:
    """Lists, objects and null are written as JSON. Settings read a number or a flag from text."""
    try:
        return json.loads(text) if text.startswith(("[", "{")) or text == "null" else text
    except ValueError:
        return text
