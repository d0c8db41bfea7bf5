"""A DataFrame in the place of a source."""

import uuid
from collections.abc import Sequence

import pandas as pd

from ..core.context import Context
from ..core.errors import FlowError
from ..core.model import ModelField
from ..core.node import SourceNode
from ..core.schema import Schema
from ..core.settings import Settings
from ..core.table import Table
from ..core.text import tr
from ..stream.document import NodeEntry, Stream
from .binding import Binding, parsed
from .registry import Registry


class Feed:
    """The frame as it is now. Its index is no field."""

    def __init__(self, frame: pd.DataFrame) -> None:
        if not isinstance(frame, pd.DataFrame):
            cause = tr("A source cannot be fed a {kind}.", kind=type(frame).__name__)
            raise FlowError(cause, tr("Give it a pandas DataFrame."))
        self.frame, self.key = frame.copy(), uuid.uuid4().hex

    def bind(self, entry: NodeEntry, stream: Stream, registry: Registry) -> Binding:
        source = registry.node_for(entry)
        if not isinstance(source, SourceNode):
            raise FlowError(tr("It is no source."), tr("Feed the DataFrame to a source's id."))
        settings = parsed(source, entry.settings, stream.parameters)
        return Binding(_stand_in(source, self), settings, (), ())


def _stand_in(source: SourceNode[Settings], feed: Feed) -> SourceNode[Settings]:
    """It has the source's id and settings, so that no model below is out of date for it."""

    class StandIn(SourceNode[Settings]):
        id, version, settings_type = source.id, source.version, source.settings_type

        def varies_with(self, settings: Settings) -> str:
            return feed.key

        def as_known(self, settings: Settings, known: Sequence[ModelField]) -> Settings:
            return source.as_known(settings, known)

        def peek(self, settings: Settings) -> Schema:
            return self.read(settings, Context()).schema

        def read(self, settings: Settings, context: Context) -> Table:
            from ..formats.frames import read_frame
            from ..formats.storages import Spelling

            return read_frame(feed.frame, Spelling.of(dict(settings)), context.note)

    return StandIn()
