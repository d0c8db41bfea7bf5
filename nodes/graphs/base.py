"""What graph nodes share: their chart can also go to a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from flowstudio.authoring import (
    Context,
    Expert,
    FilePath,
    OutputNode,
    Palette,
    Report,
    Settings,
    Table,
    tr,
)


def _image_path(path: str) -> str:
    if not path.rstrip('"').lower().endswith((".png", ".svg")):
        raise ValueError(tr("The name of an image must end in .png or .svg."))
    return path


class GraphSettings(Settings):
    path: Annotated[
        Annotated[str, AfterValidator(_image_path)] | None,
        FilePath("*.png *.svg", writes=True),
        Field(title="Image file"),
        Expert(),
    ] = None
    """Also write the chart to this PNG or SVG file, on every run."""


OwnSettings = TypeVar("OwnSettings", bound=GraphSettings)


class GraphNode(OutputNode[OwnSettings]):
    palette = Palette.GRAPHS

    def run(self, settings: OwnSettings, inputs: Sequence[Table], context: Context) -> Report:
        report = self.report(settings, inputs[0], context)
        if settings.path and report.charts:
            from flowstudio.render.figure import save_chart

            save_chart(report.charts[0], Path(settings.path))
            context.note(tr("Wrote '{path}'.", path=settings.path))
        return report
