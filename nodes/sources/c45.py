from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from pydantic import Field

from flowstudio.authoring import Context, FilePath, Table
from flowstudio.formats.c45 import pair_of, read_c45

from ..text_settings import ReadEncoding
from .base import SourceSettings, WholeFileSource


class C45Settings(SourceSettings):
    path: Annotated[str, FilePath("*.names *.data *.test"), Field(title="File")] = ""
    """The .names file, or a file of cases that has one beside it."""
    encoding: ReadEncoding = None
    """How the files' text is encoded."""


class C45Source(WholeFileSource[C45Settings]):
    """Reads C4.5's or C5.0's pair of .names and .data files. Their class is the target."""

    id = "source.c45"
    title = "C4.5 Files"
    icon = "mdi6.file-multiple-outline"

    def also_reads(self, settings: C45Settings) -> Sequence[Path]:
        return [path for path in pair_of(Path(settings.path)) if path != Path(settings.path)]

    def load(self, settings: C45Settings, context: Context) -> Table:
        return read_c45(Path(settings.path), settings.encoding, settings.spelling(), context)
