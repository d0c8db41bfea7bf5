"""What the exports share."""

from abc import abstractmethod
from pathlib import Path

from flowstudio.authoring import Context, OutputNode, Palette, Paragraph, Report, Table, tr
from flowstudio.core.node import NodeSettings


class FileExport(OutputNode[NodeSettings]):
    """Its settings have a `path`."""

    palette = Palette.EXPORT

    @abstractmethod
    def write(self, settings: NodeSettings, table: Table, path: Path, context: Context) -> None:
        """Whole or not at all."""

    def report(self, settings: NodeSettings, table: Table, context: Context) -> Report:
        path = dict(settings)["path"]
        self.write(settings, table, Path(path), context)
        written = tr("Wrote {count:,} records to '{path}'.", count=len(table), path=path)
        return Report((Paragraph(written),), {"path": path, "rows": len(table)})
