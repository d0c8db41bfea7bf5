"""A stream's canvas as plain geometry, for an SVG. Shapes and colours are the studio's."""

from collections.abc import Mapping
from dataclasses import dataclass

from rich.cells import cell_len, chop_cells, set_cell_size

from ..core.node import AnyNode
from ..stream.document import Position, Stream
from .badges import CIRCLE_RADIUS, GOLD, corners_of, fill_of

#: Left, top, width and height.
Box = tuple[float, float, float, float]

_PORT = 31
_SCALE = 0.875
"""Of a badge, which on the page has no icon to hold."""
_NODE_REACH = 72, 38, 72, 74
"""Left, up, right and down from its centre, with its two lines of text."""
_TITLE_CELLS, _COMMENT_CELLS = 21, 40
_CELL_WIDTH, _LINE_HEIGHT, _PADDING = 7, 17, 9


@dataclass(frozen=True)
class Badge:
    node: str
    title: str
    kind: AnyNode | None
    anchor: str
    has_run: bool

    @property
    def fill(self) -> str:
        return fill_of(self.kind)

    @property
    def outline(self) -> str:
        """A path around the origin."""
        if corners := corners_of(self.kind):
            return "M" + "L".join(f"{x * _SCALE:.1f} {y * _SCALE:.1f}" for x, y in corners) + "z"
        radius = CIRCLE_RADIUS * _SCALE
        half = f"A{radius:g} {radius:g} 0 1 0"
        return f"M{-radius:g} 0{half} {radius:g} 0{half} {-radius:g} 0z"

    @property
    def lines(self) -> tuple[str, str]:
        return _fitted(self.title), _fitted(self.node)


@dataclass(frozen=True)
class Note:
    box: Box
    lines: tuple[tuple[float, float, str], ...]


@dataclass(frozen=True)
class Drawing:
    box: Box
    badges: tuple[tuple[Position, Badge], ...]
    links: tuple[str, ...]
    ties: tuple[str, ...]
    """From each builder to its nuggets."""
    notes: tuple[Note, ...]
    tie_colour: str = GOLD


def drawing_of(stream: Stream, badges: Mapping[str, Badge]) -> Drawing:
    """Every node of the stream must have a position."""
    at = {node: entry.position or (0, 0) for node, entry in stream.nodes.items()}
    notes = tuple(_note(own.text, own.position) for own in stream.comments.values())
    left, up, right, down = _NODE_REACH
    boxes: list[Box] = [(x - left, y - up, left + right, up + down) for x, y in at.values()]
    boxes += [note.box for note in notes]
    x, y = (min(box[axis] for box in boxes) - 8 for axis in (0, 1))
    x_end, y_end = (max(box[axis] + box[axis + 2] for box in boxes) + 8 for axis in (0, 1))
    return Drawing(
        (x, y, x_end - x, y_end - y),
        tuple((at[node], badge) for node, badge in badges.items()),
        tuple(_link(at[source], at[target]) for source, target in stream.links),
        tuple(_tie(at[own.builder], at[own.id]) for own in stream.nodes.values() if own.builder),
        notes,
    )


def _link(source: Position, target: Position) -> str:
    x, y, x_end, y_end = source[0] + _PORT, source[1], target[0] - _PORT - 4, target[1]
    pull = max(abs(x_end - x) / 2, min(abs(y_end - y) / 2, 45))
    return f"M{x:g} {y:g}C{x + pull:g} {y:g} {x_end - pull:g} {y_end:g} {x_end:g} {y_end:g}"


def _tie(builder: Position, nugget: Position) -> str:
    (x, y), x_end, y_end = builder, nugget[0], nugget[1] - _PORT
    return (
        f"M{x + _PORT:g} {y:g}C{x + 100:g} {y:g} {x_end + 90:g} {y_end - 40:g} {x_end:g} {y_end:g}"
    )


def _fitted(text: str) -> str:
    return text if cell_len(text) <= _TITLE_CELLS else set_cell_size(text, _TITLE_CELLS - 1) + "…"


def _note(text: str, position: Position) -> Note:
    (x, y), lines = position, [own for line in text.splitlines() or [""] for own in _wrapped(line)]
    width, height = _CELL_WIDTH * max(map(cell_len, lines)), _LINE_HEIGHT * len(lines)
    return Note(
        (x - _PADDING, y - _PADDING, width + 2 * _PADDING, height + 2 * _PADDING),
        tuple((x, y + _LINE_HEIGHT * n - 4, line) for n, line in enumerate(lines, 1)),
    )


def _wrapped(line: str) -> list[str]:
    """By width on the page, where a Chinese character takes two cells and needs no space."""
    lines = [""]
    for word in (part for own in line.split() for part in chop_cells(own, _COMMENT_CELLS)):
        if cell_len(joined := f"{lines[-1]} {word}".strip()) <= _COMMENT_CELLS:
            lines[-1] = joined
        else:
            lines.append(word)
    return lines
