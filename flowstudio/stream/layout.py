"""Positions for nodes that have none."""

from dataclasses import replace

from .document import Position, Stream
from .graph import graph_of, run_order

COLUMN, ROW = 150.0, 130.0


def laid_out(stream: Stream) -> Stream:
    """Each node stands right of its inputs, and a nugget below its builder."""
    order = run_order(graph_of(stream))
    placed = {entry.id: entry.position for entry in stream.nodes.values() if entry.position}
    taken = {_cell(position) for position in placed.values()}
    builders = {entry.builder for entry in stream.nodes.values()}
    lowest: dict[Position, Position] = {}  # Where the last search from each place ended.
    for node in dict.fromkeys([*order, *stream.nodes]):
        if node in placed:
            continue
        above = [placed[source] for source in stream.inputs_of(node) if source in placed]
        x, y = max(above, default=(-COLUMN, 0.0))
        # A builder steps aside, so that its nugget continues the line.
        is_builder = node in builders and _cell((x + COLUMN, y - ROW)) not in taken
        wanted = x + COLUMN, y - ROW if is_builder else y
        placed[node] = lowest[wanted] = _free(lowest.get(wanted, wanted), taken)
        taken.add(_cell(placed[node]))
    nodes = {node: replace(entry, position=placed[node]) for node, entry in stream.nodes.items()}
    return replace(stream, nodes=nodes)


def free_position(stream: Stream, wanted: Position) -> Position:
    """`wanted`, or the first place below it that no node is near."""
    others = [entry.position for entry in stream.nodes.values() if entry.position]
    x, y = wanted
    while any(abs(x - a) < 0.7 * COLUMN and abs(y - b) < 0.7 * ROW for a, b in others):
        y += ROW
    return x, y


def free_position_below(stream: Stream, node: str) -> Position | None:
    position = stream.nodes[node].position if node in stream.nodes else None
    return position and free_position(stream, position)


def _cell(position: Position) -> tuple[int, int]:
    return round(position[0] / COLUMN), round(position[1] / ROW)


def _free(position: Position, taken: set[tuple[int, int]]) -> Position:
    while _cell(position) in taken:
        position = position[0], position[1] + ROW
    return position


def rearranged(stream: Stream) -> Stream:
    nodes = {node: replace(entry, position=None) for node, entry in stream.nodes.items()}
    return laid_out(replace(stream, nodes=nodes))
