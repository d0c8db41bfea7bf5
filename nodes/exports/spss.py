from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from pydantic import Field

from flowstudio.authoring import Context, FilePath, Settings, Writer

from .base import FileExport


class SpssExportSettings(Settings):
    path: Annotated[str, FilePath("*.sav", writes=True), Field(title="File")] = ""
    """The file to write. An earlier one is replaced only when the new one is complete."""


class SpssExport(FileExport[SpssExportSettings]):
    """Writes the records to an SPSS .sav file, with their levels, labels and missing values.

    A name that SPSS does not allow is made legal, and becomes the field's label.
    """

    id = "export.spss"
    title = "SPSS Export"
    icon = "mdi6.file-chart-outline"

    def takes_chunks(self, settings: SpssExportSettings) -> bool:
        return False

    def writer(self, settings: SpssExportSettings, context: Context) -> Writer:
        from flowstudio.formats.spss_writer import write_sav

        path = Path(settings.path)
        return nullcontext(lambda table: write_sav(table, path, context))
