"""The files that a run will write."""

from contextlib import suppress
from pathlib import Path

from ..core.errors import DataError, FlowError
from ..core.files import writing
from ..core.node import Palette
from ..engine.binding import path_settings
from ..engine.registry import Registry
from ..engine.storage import refuse_overwriting
from ..stream.document import Stream


class _TrialError(Exception):
    """Makes `writing` give up its draft."""


def refuse_unfit(stream: Stream, path: Path, registry: Registry, *, is_stream: bool) -> None:
    """Raise now what writing to `path` would raise after the run, as a fault of the call."""
    refuse_overwriting(stream, path, registry, itself_too=not is_stream)
    try:
        with suppress(_TrialError), writing(path):
            raise _TrialError
    except DataError as error:
        raise FlowError(error.cause, error.remedy) from error


def writing_nodes(stream: Stream, registry: Registry) -> set[str]:
    """The exports, and the others that are set to write a file, as a graph may be."""
    return {
        node
        for node, entry in stream.nodes.items()
        if (kind := registry.find(entry))
        and (
            kind.palette is Palette.EXPORT
            or any(own.writes and entry.settings.get(n) for n, own in path_settings(kind).items())
        )
    }
