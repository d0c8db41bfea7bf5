"""What the report of a run says: its results, the models behind them, and how it was set up."""

import datetime
import json
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from . import __version__
from .core.errors import FlowError
from .core.hints import Lines
from .core.model import Model
from .core.node import LearnerNode, Palette
from .core.report import Report
from .core.settings import settings_of
from .core.text import quoted, tr, translate
from .engine.binding import PARAMETER, filled, parsed
from .engine.engine import Engine
from .engine.outcome import Outcome
from .engine.storage import complete_settings
from .engine.titles import node_title
from .render.diagram import Badge, drawing_of
from .render.excerpts import excerpt
from .render.html import LINES_SHOWN
from .render.run_page import Part, RunPage
from .render.setting_lines import HIDDEN, SettingLine, is_secret, setting_lines, value_words
from .stream.document import Parameter, Stream
from .stream.graph import graph_of, reachable, run_order
from .stream.layout import laid_out

_RECORDS_SHOWN = 20


def run_page(
    outcome: Outcome, engine: Engine, finished: datetime.datetime, fed: Collection[str]
) -> RunPage:
    """`fed` are the sources for which DataFrames stood in."""
    account = _Account(outcome, engine, fed)
    stream = account.stream
    results, models = list(account.results()), list(account.models())
    nodes = [account.setup_of(node) for node in account.order]
    comments = {
        name: replace(own, text=HIDDEN) if is_secret("", own.text) else own
        for name, own in stream.comments.items()
    }
    time = finished.isoformat(" ", "seconds")
    return RunPage(
        stream.file.stem if stream.file else "FlowStudio",
        tr("Run at {time} with FlowStudio {version}.", time=time, version=__version__),
        results,
        models,
        drawing_of(replace(stream, comments=comments), account.badges()),
        [(name, value_words(value)) for name, value in account.parameters.items()],
        nodes,
    )


class _Account:
    """A node's notes stand in the first part that speaks of it, and its badge links there."""

    def __init__(self, outcome: Outcome, engine: Engine, fed: Collection[str]) -> None:
        self._outcome, self._engine, self._fed = outcome, engine, fed
        self.stream = stream = laid_out(outcome.stream)
        self.order = list(dict.fromkeys([*run_order(graph_of(stream)), *stream.nodes]))
        self.parameters = _without_secrets(stream)
        self._kinds = {node: engine.registry.find(entry) for node, entry in stream.nodes.items()}
        self._numbers = {node: number for number, node in enumerate(stream.nodes, 1)}
        ends = {*outcome.reports, *outcome.models}
        self._ran = reachable(graph_of(stream, builders=False), ends, upstream=True)
        self._anchors: dict[str, str] = {}

    def results(self) -> Iterator[Part]:
        """Figures and charts first, then records, and then what was exported."""

        def place(node: str) -> tuple[bool, bool, int]:
            kind, report = self._kinds[node], self._outcome.reports[node]
            is_export = kind is not None and kind.palette is Palette.EXPORT
            return is_export, report.table is not None, self._numbers[node]

        for node in sorted(self._outcome.reports, key=place):
            yield self._part("result", [node], report=self._outcome.reports[node])

    def models(self) -> Iterator[Part]:
        """Those that predict come before the bins and fills that they learned through."""
        trained = self._outcome.models
        for node in sorted(self.order, key=lambda own: isinstance(self._kinds[own], LearnerNode)):
            if node in trained:
                model, nodes = trained[node], [node, *self.stream.nuggets_of(node)]
                origin = tr("Trained in this run.")
            elif self._uses_stored_model(node):
                model, nodes = self._engine.model_of(self.stream.models[node]), [node]
                origin = tr("A stored model, not trained again in this run.")
            else:
                continue
            yield self._part("model", nodes, f"{origin} {_training_of(model)}", model.report())

    def setup_of(self, node: str) -> Part:
        entry, kind = self.stream.nodes[node], self._kinds[node]
        facts = [translate(kind.title) + "." if kind and entry.label else ""]
        facts += [tr("A DataFrame stood in for it.")] * (node in self._fed)
        facts += [tr("It was not part of this run.")] * (node not in self._ran)
        part = self._part("node", [node], " ".join(facts).strip())
        return replace(part, settings=self._settings_of(node))

    def badges(self) -> dict[str, Badge]:
        return {
            node: Badge(node, self._title(node), kind, self._anchors[node], node in self._ran)
            for node, kind in self._kinds.items()
        }

    def _part(
        self, chapter: str, nodes: list[str], lead: str = "", report: Report | None = None
    ) -> Part:
        anchor = f"{chapter}{self._numbers[nodes[0]]}"
        first = [node for node in nodes if self._anchors.setdefault(node, anchor) == anchor]
        notes = dict.fromkeys(note for node in first for note in self._outcome.notes.get(node, ()))
        sections = list(excerpt(report.sections, LINES_SHOWN, _RECORDS_SHOWN)) if report else []
        return Part(anchor, self._title(nodes[0]), nodes[0], lead, list(notes), sections)

    def _title(self, node: str) -> str:
        model = None
        if stored := self.stream.models.get(node):
            with suppress(FlowError):  # A model that cannot be read took no part in the run.
                model = self._engine.model_of(stored)
        return node_title(self.stream, node, self._engine.registry, model)

    def _uses_stored_model(self, node: str) -> bool:
        entry, kind = self.stream.nodes[node], self._kinds[node]
        if node not in self._ran or node not in self.stream.models:
            return False
        if isinstance(kind, LearnerNode):
            return kind.has_model(parsed(kind, entry.settings, self.stream.parameters))
        return entry.builder not in self._outcome.models

    def _settings_of(self, node: str) -> list[SettingLine]:
        """With parameters filled in, except in code, where a value would read as more code."""
        entry, kind = self.stream.nodes[node], self._kinds[node]
        if kind is None:
            return setting_lines(None, entry.settings)
        values = complete_settings(kind, entry, self.stream)
        for setting in settings_of(kind.settings_type):
            if not ((lines := setting.hint(Lines)) and lines.language):
                with suppress(FlowError):
                    values[setting.name] = filled(values[setting.name], self.parameters)
        return setting_lines(kind.settings_type, values)


def _training_of(model: Model) -> str:
    time, sources = model.provenance.trained, model.provenance.sources
    if not sources:
        return tr("It learned at {time} from {count:,} records.", time=time, count=model.records)
    return tr(
        "It learned at {time} from {count:,} records of {sources}.",
        time=time,
        count=model.records,
        sources=quoted(sources),
    )


def _without_secrets(stream: Stream) -> Mapping[str, Parameter]:
    """Its parameters. One that goes into a secret setting may be the secret itself."""
    within: set[str] = set()
    for entry in stream.nodes.values():
        for setting, written in entry.settings.items():
            value = written
            with suppress(FlowError):
                value = filled(written, stream.parameters)
            if is_secret(setting, value):
                within.update(PARAMETER.findall(json.dumps(written, ensure_ascii=False)))
    return {
        name: HIDDEN if name in within or is_secret(name, value) else value
        for name, value in stream.parameters.items()
    }
