"""What graph nodes share: their chart can also go to a file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, TypeVar

from pydantic import AfterValidator, Field

from flowstudio.authoring import (
    Context,
    Expert,
    FieldName,
    FilePath,
    NotSetUpError,
    OutputNode,
    Palette,
    Report,
    Schema,
    Settings,
    Table,
    marked,
    tr,
)
from flowstudio.core import fields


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


class OverlaySettings(GraphSettings):
    overlay: Annotated[str | None, FieldName(marked("None")), Field(title="Colour by")] = None
    """A field whose values are told apart by colour."""


def chosen(schema: Schema, *names: str, overlay: str | None = None) -> list[fields.Field]:
    """The fields that a node cannot do without."""
    if not all(names):
        raise NotSetUpError(tr("No field is chosen."), tr("Choose one in its settings."))
    schema.require(filter(None, [overlay]))
    return [schema[name] for name in names]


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
