"""Opening and saving a stream, with what only the registry knows: versions, defaults and paths."""

import json
import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.errors import FlowError
from ..core.files import identity_of
from ..core.node import AnyNode
from ..core.text import tr
from ..stream.document import NodeEntry, Stream
from ..stream.layout import laid_out
from ..stream.migrations import migrated
from ..stream.reader import read_stream
from ..stream.writer import write_stream
from .binding import NOT_IN_A_PATH, PARAMETER, absolute, bind, parsed, path_settings
from .registry import Registry


def open_stream(path: Path, registry: Registry) -> Stream:
    """Every node has a position and, unless it is a placeholder, its type's current version."""
    return up_to_date(read_stream(path), registry)


def up_to_date(stream: Stream, registry: Registry) -> Stream:
    def current(entry: NodeEntry) -> NodeEntry:
        if node := registry.find(entry):
            settings = migrated(entry.settings, entry.version, node.version, node.migrations)
            return replace(entry, version=node.version, settings=settings)
        return entry

    return laid_out(
        replace(stream, nodes={id: current(entry) for id, entry in stream.nodes.items()})
    )


def refuse_overwriting(
    stream: Stream, path: Path, registry: Registry, *, itself_too: bool = False
) -> None:
    """Raise if one of the stream's nodes reads or writes `path`."""
    if itself_too and stream.file and identity_of(stream.file) == identity_of(path):
        raise FlowError(tr("That would overwrite the stream."), tr("Choose another path."))
    for entry in stream.nodes.values():
        try:
            binding = bind(entry, stream, registry)
        except FlowError:
            continue
        if identity_of(path) in map(identity_of, (*binding.reads, *binding.writes)):
            cause = tr(
                "Saving would overwrite '{path}', which '{id}' uses.", path=path, id=entry.id
            )
            raise FlowError(cause, tr("Choose another path."))


def save_stream(stream: Stream, path: Path, registry: Registry) -> Stream:
    """Write every setting, with paths relative to `path`. Returns the stream as it was written."""
    refuse_overwriting(stream, path, registry)
    stream = moved_to(stream, Path(os.path.abspath(path)).parent, registry)
    nodes = {
        id: replace(entry, settings=complete_settings(node, entry, stream))
        if (node := registry.find(entry))
        else entry
        for id, entry in stream.nodes.items()
    }
    stream = laid_out(replace(stream, nodes=nodes, file=path.absolute()))
    write_stream(stream, path)
    return stream


def complete_settings(node: AnyNode, entry: NodeEntry, stream: Stream) -> dict[str, Any]:
    """With defaults filled in. A setting that is invalid or holds a parameter stays as it is."""
    complete = node.settings_type().model_dump(mode="json") | {**entry.settings}
    with suppress(FlowError):
        valid = parsed(node, entry.settings, stream.parameters)
        for name, value in valid.model_dump(mode="json").items():
            if not PARAMETER.search(json.dumps(complete[name])):
                complete[name] = value
    return complete


def path_parameter(path: object) -> str | None:
    """The parameter that says where a path starts, as in `${data}` or `${folder}/may.csv`."""
    match = (
        PARAMETER.fullmatch(path.replace("\\", "/").split("/")[0])
        if isinstance(path, str)
        else None
    )
    return match[1] if match else None


def relative_path(path: Path, folder: Path) -> str:
    """From `folder`, unless the way there leads up through the root."""
    if path.is_relative_to(folder):  # As on a memory stick or a share, whose name may change.
        return path.relative_to(folder).as_posix()
    if not path.is_relative_to(type(folder)(*folder.parts[:2])):
        return path.as_posix()
    return Path(os.path.relpath(path, folder)).as_posix()


def moved_to(stream: Stream, folder: Path, registry: Registry) -> Stream:
    """The stream as seen from another folder, still naming the same files."""

    def moved(path: str) -> str:
        if path.startswith("~") or NOT_IN_A_PATH.search(path):
            return path
        if ":" in path.partition("/")[0] and not Path(path).is_absolute():
            return path  # A drive of another system.
        return relative_path(absolute(path, stream.folder), folder)

    nodes, parameters = dict(stream.nodes), dict(stream.parameters)
    for id, entry in stream.nodes.items():
        node, settings = registry.find(entry), dict(entry.settings)
        for name, hint in path_settings(node).items() if node else ():
            parameter = path_parameter(hint.path_in(settings.get(name)))
            if parameter is None and name in settings:
                settings[name] = hint.changed(settings[name], moved)
            elif parameter in parameters:
                parameters[parameter] = hint.changed(stream.parameters[parameter], moved)
        nodes[id] = replace(entry, settings=settings)
    return replace(stream, nodes=nodes, parameters=parameters, folder=folder)
