"""What the exports share."""

from flowstudio.authoring import ExportNode, Paragraph, Report, tr
from flowstudio.core.node import NodeSettings


class FileExport(ExportNode[NodeSettings]):
    """Its settings have a `path`."""

    def written(self, settings: NodeSettings, rows: int) -> Report:
        return report_of("path", dict(settings)["path"], rows)


def report_of(key: str, place: str, rows: int) -> Report:
    written = tr("Wrote {count:,} records to '{path}'.", count=rows, path=place)
    return Report((Paragraph(written),), {key: place, "rows": rows})
