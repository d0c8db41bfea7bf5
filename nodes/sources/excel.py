from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from flowstudio.authoring import Context, FilePath, Table, tr

from .base import WholeFileSource
from .spelling import CellSettings


def _range(text: str) -> str:
    from flowstudio.formats.workbook import RANGE

    cells = "".join(text.upper().replace("：", ":").split())
    if not RANGE.fullmatch(cells):
        raise ValueError(tr("'{text}' is no range. Write one as B3:F100, B3:F or B3.", text=text))
    return cells


class ExcelSourceSettings(CellSettings):
    path: Annotated[
        str, FilePath("*.xlsx *.xlsm *.xlsb *.xls *.ods", may_be_several=True), Field(title="File")
    ] = ""
    """The workbook to read; or a folder, or a pattern with *, for several."""
    sheet: str | None = None
    """Its name, or its number from 1. By default, the first visible one that has a table."""
    range: Annotated[str, AfterValidator(_range)] | None = None
    """The cells to read, as B3:F100, or from B3 on. By default the table is found."""


class ExcelSource(WholeFileSource[ExcelSourceSettings]):
    """Reads a sheet of an Excel or OpenDocument workbook.

    Titles above the table and a row of totals below it are passed over. A formula gives its last
    saved value, and an error such as #N/A a gap.
    """

    id = "source.excel"
    title = "Excel"
    icon = "mdi6.file-excel-outline"

    def load(self, settings: ExcelSourceSettings, context: Context) -> Table:
        from flowstudio.formats.workbook import SheetOptions, read_workbook

        options = SheetOptions(settings.sheet, settings.range, settings.header)
        return read_workbook(Path(settings.path), options, settings.spelling(), context)
