"""What the sources share: fields can be read as text or as numbers, as a model may need."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import Field

from flowstudio.authoring import Context, Expert, ModelField, Schema, Settings, SourceNode, Table
from flowstudio.core.counting import Notes
from flowstudio.core.files import stamp_of
from flowstudio.core.globbing import required_files, shares_of
from flowstudio.engine.binding import path_settings
from flowstudio.engine.cache import Cache
from flowstudio.formats.readings import unlike_fields
from flowstudio.formats.spelling import Spelling
from flowstudio.formats.stacking import stacked_table

#: So that a file which had to be read whole for a look at its fields is not read again to be run.
_RECENT: Cache[tuple[Table, list[str]]] = Cache(500 << 20)

#: Bytes, from which a source is read in chunks where it can be.
LARGE = 64 << 20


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


class FileSource(Source[OwnSettings]):
    """Its settings have a `path`, which may be a folder or a pattern."""

    def files(self, settings: OwnSettings) -> list[Path]:
        hint = path_settings(self)["path"]
        path = Path(dict(settings)["path"])
        return required_files(path, hint.patterns) if hint.may_be_several else [path]


class WholeFileSource(FileSource[OwnSettings]):
    """Of a format that gives no quick look."""

    @abstractmethod
    def load(self, settings: OwnSettings, context: Context) -> Table:
        """Of one file."""

    def peek(self, settings: OwnSettings) -> Schema:
        return self.read(settings, Context()).schema

    def read(self, settings: OwnSettings, context: Context) -> Table:
        key, notes = self._key(settings), list[str]()
        table, notes = _RECENT.get(key) or (
            self._all(settings, Context(progress=context.progress, note=notes.append)),
            notes,
        )
        if key == self._key(settings):
            _RECENT.put(key, (table, notes), table.bytes_held() + (1 << 20))
        for note in notes:
            context.note(note)
        return table

    def _key(self, settings: OwnSettings) -> str:
        stamps = {own: stamp_of(own) for own in (*self.files(settings), *self.also_reads(settings))}
        return f"{self.id} {settings.model_dump()} {stamps}"

    def _all(self, settings: OwnSettings, context: Context) -> Table:
        """A field that is text in any file is so in all."""
        tables, notes = {}, Notes()
        for path, start, end in shares_of(self.files(settings)):
            own = settings.model_copy(update={"path": str(path)})
            tables[path] = self.load(own, replace(context.within(start, end), note=notes.add))
        if mixed := set(_mixed_fields(tables)).difference(settings.text_fields):
            as_text = {"text_fields": (*settings.text_fields, *sorted(mixed))}
            return self._all(settings.model_copy(update=as_text), context)
        for note in notes.texts():
            context.note(note)
        return stacked_table(list(tables.values()))


def _mixed_fields(tables: Mapping[Path, Table]) -> Iterator[str]:
    (first, fields), *others = ((path, table.schema) for path, table in tables.items())
    for path, schema in others:
        if odd := sorted({*fields.names} ^ {*schema.names}):
            raise unlike_fields(first.name, path.name, odd)
    for name in fields.names:
        every = (table.schema[name] for table in tables.values())
        if len({(f.storage.is_number, f.storage.is_time) for f in every if not f.is_blank}) > 1:
            yield name
