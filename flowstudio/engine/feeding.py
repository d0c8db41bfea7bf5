"""A DataFrame in the place of a source."""

import uuid
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import pandas as pd

from ..core.context import Context
from ..core.errors import FlowError
from ..core.model import ModelField, Predictor
from ..core.node import SourceNode
from ..core.schema import Schema
from ..core.settings import Settings
from ..core.table import Table
from ..core.text import tr
from ..stream.document import NodeEntry, Stream
from ..stream.graph import graph_of, reachable
from .binding import Binding, parsed
from .registry import Registry

#: It stands where a file would, so that a model says what it was trained on.
_NAME = Path("<DataFrame>")


class Feed:
    """The frame as it is now. Its index is no field."""

    def __init__(self, frame: pd.DataFrame) -> None:
        if not isinstance(frame, pd.DataFrame):
            cause = tr("A source cannot be fed a {kind}.", kind=type(frame).__name__)
            raise FlowError(cause, tr("Give it a pandas DataFrame."))
        self.frame, self.key = frame.copy(), uuid.uuid4().hex
        self._stand_in: SourceNode[Settings] | None = None

    def bind(self, entry: NodeEntry, stream: Stream, registry: Registry) -> Binding:
        source = registry.node_for(entry)
        if not isinstance(source, SourceNode):
            raise FlowError(tr("It is no source."), tr("Feed the DataFrame to a source's id."))
        settings = parsed(source, entry.settings, stream.parameters)
        if self._stand_in is None:
            self._stand_in = _stand_in(source, self, _known_below(entry.id, stream, registry))
        return Binding(self._stand_in, settings, (_NAME,), ())


def _known_below(source: str, stream: Stream, registry: Registry) -> dict[str, set[str]]:
    """The fields that the stored models below it know, each with any categories that are text."""
    known: dict[str, set[str]] = {}
    below = reachable(graph_of(stream, builders=False), {source}, upstream=False)
    for holder in below & stream.models.keys():
        with suppress(FlowError):  # It is that node's own fault.
            model = registry.parse_model(stream.models[holder])
            known = {name: set() for name in model.provenance.read_as} | known
            targets = [model.signature.target] if isinstance(model, Predictor) else []
            for field in (*model.inputs, *targets):
                texts = field.categories if field.storage.is_text else ()
                known.setdefault(field.name, set()).update(texts)
    return known


def _stand_in(
    source: SourceNode[Settings], feed: Feed, fields: dict[str, set[str]]
) -> SourceNode[Settings]:
    """It has the source's id and settings, so that no model below is out of date for it."""
    tables: dict[str, tuple[Table, list[str]]] = {}

    class StandIn(SourceNode[Settings]):
        id, version, title = source.id, source.version, source.title

        def varies_with(self, settings: Settings) -> str:
            return feed.key

        def as_known(self, settings: Settings, known: Sequence[ModelField]) -> Settings:
            return source.as_known(settings, known)

        def peek(self, settings: Settings) -> Schema:
            return self.read(settings, Context()).schema

        def read(self, settings: Settings, context: Context) -> Table:
            """A look at its fields reads it whole, so the table is kept for the run."""
            from ..formats.frames import Original, read_frame
            from ..formats.spelling import Spelling

            if (key := settings.model_dump_json()) not in tables:
                values, notes = dict(settings), list[str]()
                original = Original(Spelling.of(values), "missing_values" in values, fields)
                tables.clear()
                tables[key] = read_frame(feed.frame, original, notes.append), notes
            table, notes = tables[key]
            for note in notes:
                context.note(note)
            return table

    # Only now, because a new class takes this from its base's parameter.
    StandIn.settings_type = source.settings_type
    return StandIn()
