"""One piece of a source on its way through a chain. This is what a thread or a worker does."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ..core.context import Context, Scope
from ..core.errors import FlowError
from ..core.model import Predictor
from ..core.node import AnyNode, ExportNode, OutputNode
from ..core.settings import Settings
from ..core.table import Table
from ..formats.parts import CannotBeCut, Piece
from ..formats.readings import Evidence
from .drift import Drift
from .faults import explained


@dataclass(frozen=True)
class Step:
    node: str
    above: str | None
    kind: AnyNode
    settings: Settings
    scope: Scope


@dataclass
class Passage:
    """What came of a piece. All is by node."""

    done: float
    evidence: Evidence | None = None
    """None if the piece cannot be read by itself."""
    tables: dict[str, Table] = field(default_factory=dict)
    """What each export and output is to get."""
    rows: dict[str, int] = field(default_factory=dict)
    notes: list[tuple[str, str]] = field(default_factory=list)
    drifts: dict[str, Drift] = field(default_factory=dict)
    fault: tuple[str, FlowError] | None = None


def passed(steps: Sequence[Step], known: Evidence, piece: Piece) -> Passage:
    """The piece goes no further than the source if the `known` types do not fit it."""
    passage, tables, step = Passage(piece.done), dict[str | None, Table](), steps[0]

    def note(text: str) -> None:
        passage.notes.append((step.node, text))

    try:
        part = piece.part(note)
        passage.evidence = part.evidence
        if len(steps) == 1 or (known + part.evidence).readings != known.readings:
            return passage
        tables[step.node] = part.chunk(known, note)
        del part
        for step in steps[1:]:
            table, kind = tables[step.above], step.kind
            context = Context(**vars(step.scope), note=note, in_chunks=True)
            kind.describe(step.settings, [table.schema], context)
            if isinstance(kind, OutputNode):
                passage.tables[step.node] = _wanted(kind, step.settings, table)
                continue
            result = kind.run(step.settings, [table], context)
            assert isinstance(result, Table)
            tables[step.node] = result
            if isinstance(context.model, Predictor):
                passage.drifts[step.node] = Drift.of(context.model, table)
    except CannotBeCut:
        return passage
    except Exception as error:
        passage.fault = step.node, explained(error)
    passage.rows = {node: len(table) for node, table in tables.items() if node}
    return passage


def _wanted(kind: OutputNode[Settings], settings: Settings, table: Table) -> Table:
    if isinstance(kind, ExportNode):
        return table
    names = kind.fields_read(settings, table.schema)
    if not names:
        return table.take(np.arange(0))  # A slice would keep the chunk in memory.
    return table.with_columns(table.schema.keeping(n for n in table.schema.names if n in names), {})
