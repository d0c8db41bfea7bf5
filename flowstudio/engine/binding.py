"""From a node as it is written to the type and the valid settings that it runs with."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..core.errors import DataError, NotSetUpError, SettingsError
from ..core.files import stamp_of
from ..core.globbing import files_of, would_be_among
from ..core.hints import Code, FilePath, Lines
from ..core.node import AnyNode
from ..core.settings import Settings, settings_of
from ..core.text import quoted, suggestion, tr
from ..stream.document import NodeEntry, Parameter, Stream
from .registry import Registry

PARAMETER = re.compile(r"\$\{([^{}]+)\}")
#: Control characters, and the surrogates that do not stand for a byte of an undecodable name.
NOT_IN_A_PATH = re.compile(r"[\x00-\x1f\ud800-\udc7f\udd00-\udfff]")


@dataclass(frozen=True)
class Binding:
    node: AnyNode
    settings: Settings
    """With parameters filled in, and absolute paths."""
    reads: tuple[Path, ...]
    writes: tuple[Path, ...]
    places: tuple[tuple[Path, str], ...] = ()
    """The paths that may be a folder or a pattern, each with the endings that it takes."""
    stamps: Mapping[Path, tuple[int, ...]] = field(default_factory=dict)
    """Of the files that it reads, as they were when it was bound. A database has none."""

    def would_read(self, file: Path) -> bool:
        """Whether it reads a folder or a pattern that such a file would join."""
        return any(would_be_among(file, *place) for place in self.places)

    def changed_file(self) -> Path | None:
        """One that has changed, gone or come since it was bound."""
        listed = (file for place in self.places for file in files_of(*place))
        files = dict.fromkeys([*self.stamps, *listed])
        return next((file for file in files if stamp_of(file) != self.stamps.get(file)), None)

    @contextmanager
    def unchanged(self) -> Iterator[None]:
        """Raise if what the block has read may be a mix, or not what its key stands for.

        That takes the place of any other error, which a half-written file may well cause.
        """
        try:
            yield
        except Exception:
            self._refuse_change()
            raise
        self._refuse_change()

    def _refuse_change(self) -> None:
        if file := self.changed_file():
            cause = (
                tr("The file '{path}' changed while it was in use.", path=file)
                if stamp_of(file)
                else tr("The file '{path}' vanished while it was in use.", path=file)
            )
            raise DataError(cause, tr("Run again when no program is writing there."))


def bind(entry: NodeEntry, stream: Stream, registry: Registry) -> Binding:
    node = registry.node_for(entry)
    if entry.unknown:
        raise SettingsError(
            tr("A node has no key {keys}.", keys=quoted(entry.unknown)),
            tr("Settings belong inside 'settings'."),
        )
    settings = parsed(node, entry.settings, stream.parameters)
    changes: dict[str, str] = {}
    reads, writes, databases = list[Path](), list[Path](), list[Path]()
    places: list[tuple[Path, str]] = []
    for name, hint in path_settings(node).items():
        value = getattr(settings, name)
        if value == "":
            cause = tr("No database is chosen.") if hint.is_address else tr("No file is chosen.")
            raise NotSetUpError(cause, tr("Choose one, in the setting '{name}'.", name=name))
        changes[name] = hint.changed(value, lambda path: str(absolute(path, stream.folder)))
        if (path := hint.path_in(changes[name])) and hint.may_be_several:
            places.append((Path(path), hint.patterns))
            reads += files_of(*places[-1]) or [Path(path)]
        elif path:
            (databases if hint.is_address else writes if hint.writes else reads).append(Path(path))
    settings = settings.model_copy(update=changes)
    reads += node.also_reads(settings)
    stamps = {path: stamp_of(path) for path in reads}
    # Nodes may share a database, so it counts as read: then no file takes its place.
    return Binding(node, settings, (*reads, *databases), tuple(writes), tuple(places), stamps)


def parsed(
    node: AnyNode, values: Mapping[str, Any], parameters: Mapping[str, Parameter]
) -> Settings:
    """With parameters filled in, except in code, which takes them along."""
    hints = {setting.name: setting.hint(Lines) for setting in settings_of(node.settings_type)}
    code = {name for name, hint in hints.items() if hint and hint.language}
    settings = node.settings_type.parse(
        {
            name: value if name in code else filled(value, parameters)
            for name, value in values.items()
        }
    )
    texts = {name: text for name in code if (text := getattr(settings, name))}
    return settings.model_copy(
        update={name: Code(text).given(parameters) for name, text in texts.items()}
    )


def path_settings(node: AnyNode) -> dict[str, FilePath]:
    hints = {setting.name: setting.hint(FilePath) for setting in settings_of(node.settings_type)}
    return {name: hint for name, hint in hints.items() if hint}


def absolute(path: str, folder: Path) -> Path:
    """Either slash separates folders, so that a stream typed on Windows runs anywhere."""
    if NOT_IN_A_PATH.search(path):
        cause = tr("The path {path} holds a control character.", path=repr(path))
        raise SettingsError(cause, tr("Write paths with forward slashes."))
    path = path.strip('"')  # Explorer's "Copy as path" puts quotes around it.
    return Path(os.path.abspath(folder / os.path.expanduser(path.replace("\\", "/"))))


def filled(value: Any, parameters: Mapping[str, Parameter]) -> Any:
    """With each `${name}` replaced. Text that is nothing else takes the parameter's type."""

    def parameter(match: re.Match[str]) -> Parameter:
        if match[1] not in parameters:
            raise SettingsError(
                tr("The stream has no parameter '{name}'.", name=match[1]),
                suggestion(match[1], parameters) if parameters else tr("Add it to 'parameters'."),
            )
        return parameters[match[1]]

    if isinstance(value, str):
        if whole := PARAMETER.fullmatch(value):
            return parameter(whole)
        return PARAMETER.sub(lambda match: str(parameter(match)), value)
    if isinstance(value, Mapping):
        return {filled(key, parameters): filled(item, parameters) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [filled(item, parameters) for item in value]
    return value
