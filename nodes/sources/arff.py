from pathlib import Path
from typing import Annotated

from pydantic import Field

from flowstudio.authoring import Context, FilePath, Table
from flowstudio.formats.arff import read_arff

from ..text_settings import ReadEncoding
from .base import SourceSettings, WholeFileSource


class ArffSettings(SourceSettings):
    path: Annotated[str, FilePath("*.arff", may_be_several=True), Field(title="File")] = ""
    """The file to read; or a folder, or a pattern with *, for several."""
    encoding: ReadEncoding = None
    """How the file's text is encoded."""


class ArffSource(WholeFileSource[ArffSettings]):
    """Reads one of Weka's ARFF files, dense or sparse."""

    id = "source.arff"
    title = "ARFF"
    icon = "mdi6.file-code-outline"

    def load(self, settings: ArffSettings, context: Context) -> Table:
        return read_arff(Path(settings.path), settings.encoding, settings.spelling(), context)
