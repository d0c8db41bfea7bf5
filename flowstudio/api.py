"""Streams from Python. The command line is built on this."""

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import pandas as pd

from .core.errors import NodeError
from .core.model import Model
from .core.report import Report
from .engine import overrides, runner
from .engine.engine import Engine
from .engine.events import Listener
from .engine.feeding import Feed
from .engine.planner import Request
from .engine.storage import open_stream, refuse_overwriting, save_stream
from .engine.survey import name_of
from .stream.document import Parameter, Stream

AnyPath = str | os.PathLike[str]


@dataclass(frozen=True)
class LoadedStream:
    """A stream, and the cache that makes a second run skip what has not changed."""

    stream: Stream
    engine: Engine

    @classmethod
    def open(cls, path: AnyPath, engine: Engine | None = None) -> Self:
        engine = engine or Engine()
        return cls(open_stream(Path(path), engine.registry), engine)

    def run(
        self,
        parameters: Mapping[str, Parameter | AnyPath] | None = None,
        *,
        settings: Mapping[str, Any] | None = None,
        nodes: Sequence[str] | None = None,
        retrain: bool = False,
        frames: Mapping[str, pd.DataFrame] | None = None,
        scheduler: str | None = None,
        listener: Listener = lambda event: None,
    ) -> "Results":
        """Run the outputs and exports, or else `nodes`. The stream itself does not change.

        `settings` are keyed as `node.setting`. `frames` stand in for sources, by their ids.
        `scheduler` is the address of a Dask cluster. Raises `FlowError` with the node, cause and
        remedy.
        """
        request = Request(
            [nodes] if isinstance(nodes, str) else nodes,
            retrain,
            frames={node: Feed(frame) for node, frame in (frames or {}).items()},
            scheduler=scheduler,
        )
        stream = self._overridden(parameters or {}, settings or {})
        overrides.refuse_idle_overrides(self.stream, stream, request, self.engine)
        return Results(runner.run(stream, self.engine, request, listener), self.engine)

    def check(self, parameters: Mapping[str, Parameter | AnyPath] | None = None) -> list[NodeError]:
        """Every fault that can be found without running."""
        stream = self._overridden(parameters or {}, {})
        return runner.prepared(stream, self.engine, Request())[0].survey.errors()

    def save(self, path: AnyPath) -> None:
        save_stream(self.stream, Path(path), self.engine.registry)

    def _overridden(
        self, parameters: Mapping[str, Parameter | AnyPath], settings: Mapping[str, Any]
    ) -> Stream:
        stream = self.stream
        for address, value in settings.items():
            stream = overrides.with_setting(stream, address, value, self.engine.registry)
        return overrides.with_parameters(stream, parameters, self.engine.registry)


class Results(Mapping[str, Report]):
    """The report of each node that was run, by id. A builder's describes its new model."""

    def __init__(self, outcome: runner.Outcome, engine: Engine) -> None:
        self._reports = outcome.reports
        self.models: Mapping[str, Model] = outcome.models
        """The models that this run trained, by the node that learned each."""
        self.notes: Mapping[str, list[str]] = outcome.notes
        self.stream = LoadedStream(outcome.stream, engine)
        """The stream as it was run, with its new models."""

    def titled(self) -> dict[str, Report]:
        """By the names that messages give their nodes."""
        stream, registry = self.stream.stream, self.stream.engine.registry
        return {name_of(stream.nodes[node], registry): report for node, report in self.items()}

    def save_report(self, path: AnyPath) -> None:
        """All of them, with their charts, as one HTML file."""
        from .render.html import save_page

        stream, path = self.stream.stream, Path(path)
        refuse_overwriting(stream, path, self.stream.engine.registry, itself_too=True)
        save_page(stream.file.stem if stream.file else "FlowStudio", self.titled(), path)

    def __getitem__(self, node: str) -> Report:
        return self._reports[node] if node in self._reports else self.models[node].report()

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self.models, *self._reports]))

    def __len__(self) -> int:
        return len({*self.models, *self._reports})
