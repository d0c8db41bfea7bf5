"""Running streams from Python. The command line is built on this."""

import datetime
import threading
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self

import pandas as pd

from .core.errors import NodeError
from .core.model import Model
from .core.report import Report
from .editing import AnyPath, EditableStream
from .engine import overrides, runner
from .engine.engine import Engine
from .engine.events import Listener
from .engine.feeding import Feed
from .engine.outcome import Outcome
from .engine.planner import Request
from .engine.storage import open_stream, refuse_overwriting, save_stream
from .engine.survey import name_of
from .stream.document import Parameter, Stream


def load(path: AnyPath) -> "LoadedStream":
    """Open a stream file. Raises `FlowError` if it is not one."""
    return LoadedStream.open(path)


def new() -> "LoadedStream":
    """A stream without nodes."""
    return LoadedStream(Stream(), Engine())


class LoadedStream(EditableStream):
    """A stream, and the cache that makes a second run skip what has not changed."""

    def __init__(self, stream: Stream, engine: Engine) -> None:
        super().__init__(stream, engine)
        self._unedited = stream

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
        stop: threading.Event | None = None,
    ) -> "Results":
        """Run the outputs and exports, or else `nodes`. The stream itself does not change.

        `settings` are keyed as `node.setting`. `frames` stand in for sources, by their ids.
        `scheduler` is the address of a Dask cluster. Raises `FlowError` with the node, cause and
        remedy, or `Cancelled` once `stop` is set.
        """
        request = Request(
            [nodes] if isinstance(nodes, str) else nodes,
            retrain,
            frames={node: Feed(frame) for node, frame in (frames or {}).items()},
            scheduler=scheduler,
        )
        stream = self.overridden(parameters or {}, settings or {})
        overrides.refuse_idle_overrides(self._unedited, stream, request, self.engine)
        outcome = runner.run(stream, self.engine, request, listener, stop)
        return Results(outcome, self.engine, fed=tuple(request.frames))

    def check(self, parameters: Mapping[str, Parameter | AnyPath] | None = None) -> list[NodeError]:
        """Every fault that can be found without running."""
        stream = self.overridden(parameters or {}, {})
        return runner.prepared(stream, self.engine, Request())[0].survey.errors()

    def save(self, path: AnyPath) -> None:
        save_stream(self.stream, Path(path), self.engine.registry)

    def export(
        self,
        node: str,
        format: Literal["pmml", "sql", "rules"],
        *,
        table: str = "data",
        plain: bool = False,
        prepared: bool = False,
    ) -> str:
        """The stored model of a nugget or a builder, as `flowstudio export` writes it."""
        from .exporting import export_model

        return export_model(
            self.stream, self.engine, node, format, table=table, plain=plain, prepared=prepared
        )

    def overridden(
        self, parameters: Mapping[str, Parameter | AnyPath], settings: Mapping[str, Any]
    ) -> Stream:
        """The document that `run` would run."""
        registry = self.engine.registry
        # Parameters decide which settings are valid, and settings which parameters are paths.
        typed = overrides.with_parameters(self.stream, parameters, registry)
        stream = overrides.with_settings(typed, settings, registry)
        return overrides.with_parameters(stream, parameters, registry)


class Results(Mapping[str, Report]):
    """The report of each node that was run, by id. A builder's describes its new model."""

    def __init__(self, outcome: Outcome, engine: Engine, fed: Sequence[str] = ()) -> None:
        self._outcome, self._engine, self._fed = outcome, engine, fed
        self._finished = datetime.datetime.now().astimezone()
        self.models: Mapping[str, Model] = outcome.models
        """The models that this run trained, by the node that learned each."""
        self.notes: Mapping[str, list[str]] = outcome.notes
        self.stream = LoadedStream(outcome.stream, engine)
        """The stream as it was run, with its new models."""

    def titled(self) -> dict[str, Report]:
        """By the names that messages give their nodes."""
        entries, registry = self._outcome.stream.nodes, self._engine.registry
        return {name_of(entries[node], registry): report for node, report in self.items()}

    def save_report(self, path: AnyPath) -> None:
        """The results, the models, and the stream with its settings, as one HTML file."""
        from .render.run_page import save_run_page
        from .reporting import run_page

        refuse_overwriting(self._outcome.stream, Path(path), self._engine.registry, itself_too=True)
        save_run_page(run_page(self._outcome, self._engine, self._finished, self._fed), Path(path))

    def __getitem__(self, node: str) -> Report:
        reports = self._outcome.reports
        return reports[node] if node in reports else self.models[node].report()

    def __iter__(self) -> Iterator[str]:
        return iter(dict.fromkeys([*self.models, *self._outcome.reports]))

    def __len__(self) -> int:
        return len({*self.models, *self._outcome.reports})
