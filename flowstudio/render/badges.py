"""A node's badge, on the canvas and in a report. As in Modeler, its shape tells its kind."""

import math

from ..core.node import NUGGET, AnyNode, Palette

Corners = tuple[tuple[float, float], ...]

#: Of a source's badge, which is a circle.
CIRCLE_RADIUS = 24
GOLD, _UNKNOWN = "#e5a50a", "#98a2b3"
_COLOURS = {
    Palette.SOURCES: "#2f7de1",
    Palette.RECORD_OPS: "#0e9384",
    Palette.FIELD_OPS: "#0ba5c0",
    Palette.GRAPHS: "#e04f8b",
    Palette.MODELING: "#7a5af8",
    Palette.OUTPUT: "#ef6820",
    Palette.EXPORT: "#5b7396",
}


def fill_of(node: AnyNode | None) -> str:
    if node is None:
        return _UNKNOWN
    return GOLD if node.id == NUGGET else _COLOURS[node.palette]


def corners_of(node: AnyNode | None) -> Corners:
    """Around the origin; a circle has none. `node` is None for a type that is not installed."""
    if node is not None and node.id == NUGGET:
        return _polygon(4, 28)
    match node and node.palette:
        case Palette.SOURCES:
            return ()
        case Palette.RECORD_OPS | Palette.FIELD_OPS:
            return _polygon(6, 26, turn=math.pi / 6)
        case Palette.MODELING:
            return _polygon(5, 26, drop=1)
        case Palette.GRAPHS:
            return _polygon(3, 30, drop=4)
    return (-23, -21), (23, -21), (23, 21), (-23, 21)


def _polygon(corners: int, radius: float, turn: float = 0, drop: float = 0) -> Corners:
    angles = (turn + 2 * math.pi * corner / corners for corner in range(corners))
    return tuple((radius * math.sin(angle), drop - radius * math.cos(angle)) for angle in angles)
