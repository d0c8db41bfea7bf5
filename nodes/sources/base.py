"""What the sources share: fields can be read as text or as numbers, as a model may need."""

from abc import abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import Field

from flowstudio.authoring import Context, Expert, ModelField, Schema, Settings, SourceNode, Table
from flowstudio.core.files import stamp_of
from flowstudio.engine.cache import Cache
from flowstudio.formats.storages import Spelling

#: So that a file which had to be read whole for a look at its fields is not read again to be run.
_RECENT: Cache[tuple[Table, list[str]]] = Cache(500 << 20)


class SourceSettings(Settings):
    text_fields: Annotated[tuple[str, ...], Field(title="Keep as text"), Expert()] = ()
    """Fields to read as text, even if they look like numbers or dates."""
    number_fields: Annotated[tuple[str, ...], Field(title="Read as numbers"), Expert()] = ()
    """Fields to read as numbers, even if they have leading zeros or no value at all."""

    def spelling(self) -> Spelling:
        return Spelling.of(dict(self))


OwnSettings = TypeVar("OwnSettings", bound=SourceSettings)


class Source(SourceNode[OwnSettings]):
    def describe(self, settings: OwnSettings, inputs: Sequence[Schema], scope: object) -> Schema:
        schema = self.peek(settings)
        schema.require(settings.text_fields + settings.number_fields)
        return schema

    def as_known(self, settings: OwnSettings, known: Sequence[ModelField]) -> OwnSettings:
        text = (field.name for field in known if field.storage.is_text)
        others = (field.name for field in known if not field.storage.is_text)
        return settings.model_copy(
            update={
                "text_fields": (*settings.text_fields, *text),
                "number_fields": (*settings.number_fields, *others),
            }
        )


class WholeFileSource(Source[OwnSettings]):
    """Of a format that gives no quick look. Its settings have a `path`."""

    @abstractmethod
    def load(self, settings: OwnSettings, context: Context) -> Table: ...

    def peek(self, settings: OwnSettings) -> Schema:
        return self.read(settings, Context()).schema

    def read(self, settings: OwnSettings, context: Context) -> Table:
        paths = (Path(dict(settings)["path"]), *self.also_reads(settings))
        key = f"{self.id} {settings.model_dump_json()} {[stamp_of(path) for path in paths]}"
        notes: list[str] = []
        table, notes = _RECENT.get(key) or (
            self.load(settings, Context(progress=context.progress, note=notes.append)),
            notes,
        )
        _RECENT.put(key, (table, notes), table.bytes_held() + (1 << 20))
        for note in notes:
            context.note(note)
        return table
