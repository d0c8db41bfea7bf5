import re
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from flowstudio.authoring import Context, FilePath, Settings, Writer, tr

from .base import FileExport


def _sheet_name(name: str) -> str:
    if not 0 < len(name) <= 31 or re.search(r"[\[\]:*?/\\\x00-\x1f]|^'|'$", name):
        raise ValueError(tr("A sheet's name has 1 to 31 characters, and none of [ ] : * ? / \\."))
    return name


def _workbook_path(path: str) -> str:
    if path and not path.rstrip('"').lower().endswith(".xlsx"):
        raise ValueError(tr("The name of a workbook must end in .xlsx."))
    return path


class ExcelExportSettings(Settings):
    path: Annotated[
        str, AfterValidator(_workbook_path), FilePath("*.xlsx", writes=True), Field(title="File")
    ] = ""
    """The workbook to write. An earlier one is replaced, other sheets and all."""
    sheet: Annotated[str, AfterValidator(_sheet_name)] = "Sheet1"
    """The name of its one sheet."""


class ExcelExport(FileExport[ExcelExportSettings]):
    """Writes the records to an Excel workbook. More than a sheet holds are refused, never cut."""

    id = "export.excel"
    title = "Excel Export"
    icon = "mdi6.microsoft-excel"

    def takes_chunks(self, settings: ExcelExportSettings) -> bool:
        return False

    def writer(self, settings: ExcelExportSettings, context: Context) -> Writer:
        from flowstudio.formats.workbook_writer import write_workbook

        path = Path(settings.path)
        return nullcontext(lambda table: write_workbook(table, path, settings.sheet, context))
