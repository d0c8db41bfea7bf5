"""The installed node types and model kinds. Built-in ones arrive as any plug-in's do."""

import sys
from collections.abc import Iterable
from contextlib import redirect_stdout
from functools import cache
from importlib.metadata import entry_points

import pydantic

from ..core.errors import FlowError, SettingsError
from ..core.model import Model
from ..core.node import AnyNode, Palette
from ..core.text import suggestion, tr
from ..stream.document import NodeEntry, StoredModel
from ..stream.migrations import migrated

ENTRY_POINT = "flowstudio.nodes"


class Registry:
    def __init__(self, node_types: Iterable[type[AnyNode]] = ()) -> None:
        self.nodes: dict[str, AnyNode] = {}
        self.models: dict[str, type[Model]] = {}
        self.problems: list[str] = []
        """Why some plug-ins are not available."""
        self.add(node_types)

    def add(self, node_types: Iterable[type[AnyNode]]) -> None:
        """All of them, or none."""
        nodes = {node_type.id: node_type() for node_type in node_types}
        for node in nodes.values():
            if not hasattr(node, "title") or getattr(node, "palette", None) not in list(Palette):
                raise FlowError(tr("The node type '{id}' lacks a title or a palette.", id=node.id))
        if taken := nodes.keys() & self.nodes.keys():
            raise FlowError(tr("The node type '{id}' exists already.", id=min(taken)))
        self.nodes |= nodes
        self.models |= {kind.kind: kind for node in nodes.values() for kind in node.model_types}

    def find(self, entry: NodeEntry) -> AnyNode | None:
        """None for a placeholder: a node whose type is unknown here, or newer."""
        node = self.nodes.get(entry.type)
        return node if node and entry.version <= node.version else None

    def node_for(self, entry: NodeEntry) -> AnyNode:
        if node := self.find(entry):
            return node
        if entry.type in self.nodes:
            raise SettingsError(
                tr("It was saved by a later version of '{type}'.", type=entry.type),
                tr("Upgrade FlowStudio, or the plug-in that provides it."),
            )
        otherwise = self.problems or [tr("Or install the plug-in that has it.")]
        raise SettingsError(
            tr("The node type '{type}' is not installed.", type=entry.type),
            " ".join([suggestion(entry.type, self.nodes), *otherwise]),
        )

    def parse_model(self, stored: StoredModel) -> Model:
        content = dict(stored.content)
        kind, version = content.pop("kind", None), content.pop("version", None)
        damaged = tr("Its stored model is damaged."), tr("Train it again, as with --retrain.")
        if not isinstance(kind, str) or not isinstance(version, int) or version < 1:
            raise FlowError(*damaged)
        model_type = self.models.get(kind)
        if model_type is None or version > model_type.version:
            raise FlowError(
                tr(
                    "Its model ('{kind}', version {version}) is not known here.",
                    kind=kind,
                    version=version,
                ),
                tr("Upgrade FlowStudio, or install the plug-in that trained it."),
            )
        try:
            content = migrated(content, version, model_type.version, model_type.migrations)
            return model_type.model_validate(content)
        except (pydantic.ValidationError, OverflowError) as error:
            raise FlowError(*damaged) from error


@cache
def installed() -> Registry:
    """Each entry point names a sequence of node classes. One that fails takes no other with it."""
    registry = Registry()
    points = entry_points(group=ENTRY_POINT)
    for point in sorted(points, key=lambda point: (point.name != "builtin", point.name)):
        try:
            with redirect_stdout(sys.stderr):  # Standard output may be promised to --json.
                registry.add(point.load())
        except (Exception, SystemExit) as error:
            reason = error if isinstance(error, FlowError) else f"{type(error).__name__}: {error}"
            registry.problems.append(
                tr("The plug-in '{name}' was not loaded: {reason}", name=point.name, reason=reason)
            )
    return registry
