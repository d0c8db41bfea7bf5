from pathlib import Path
from typing import Annotated

from pydantic import Field

from flowstudio.authoring import Context, FilePath, Table

from ..text_settings import ReadEncoding
from .base import SourceSettings, WholeFileSource


class SpssSourceSettings(SourceSettings):
    path: Annotated[
        str,
        FilePath("*.sav *.zsav *.por *.sas7bdat *.xpt *.dta", may_be_several=True),
        Field(title="File"),
    ] = ""
    """The file to read; or a folder, or a pattern with *, for several."""
    labels_as_names: bool = False
    """Name each field by its label, where it has one."""
    encoding: ReadEncoding = None
    """For an old file that does not say how its text is encoded."""


class SpssSource(WholeFileSource[SpssSourceSettings]):
    """Reads a data file of SPSS, SAS or Stata, with its labels. Its ending tells which.

    An SPSS file's measurement levels and declared missing values are kept too.
    """

    id = "source.spss"
    title = "SPSS, SAS, Stata"
    icon = "mdi6.file-chart-outline"

    def load(self, settings: SpssSourceSettings, context: Context) -> Table:
        from flowstudio.formats.statistical import read_statistical

        return read_statistical(
            Path(settings.path),
            settings.spelling(),
            context,
            encoding=settings.encoding,
            labels_as_names=settings.labels_as_names,
        )
