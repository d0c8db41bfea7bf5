"""Running a chain in chunks, so that its source need not fit in memory.

Types are taken from the first piece. If a later one does not fit them, the rest of the source is
only examined, the exports are dropped, and the chain starts again with the types of the whole.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, ExitStack, closing
from dataclasses import dataclass, field, replace
from functools import partial

from ..algorithms.tasks import has_cluster, in_order, under_way
from ..core.context import Context
from ..core.counting import Notes
from ..core.model import Predictor
from ..core.node import ExportNode, SourceNode
from ..core.schema import Schema
from ..core.table import Table
from ..formats.parts import CannotBeCut, Piece
from ..formats.readings import Evidence
from ..formats.stacking import stacked_table
from .chunk import Passage, Step, passed
from .drift import Drift

#: Where three are under way at once. With more, each is smaller.
PIECE_BYTES = 24 << 20
#: Smaller, so that a modest source keeps many workers busy.
CLUSTER_PIECE_BYTES = 4 << 20


@dataclass
class Totals:
    """Of all chunks, by node."""

    rows: Counter[str] = field(default_factory=Counter)
    notes: defaultdict[str, Notes] = field(default_factory=lambda: defaultdict(Notes))
    drifts: dict[str, Drift] = field(default_factory=dict)
    gathered: dict[str, list[Table]] = field(default_factory=dict)
    """For the outputs that are no exports."""

    def add(self, passage: Passage) -> None:
        self.rows.update(passage.rows)
        for node, text in passage.notes:
            self.notes[node].add(text)
        for node, drift in passage.drifts.items():
            self.drifts[node] = self.drifts[node] + drift if node in self.drifts else drift

    def table_for(self, output: str) -> Table:
        return stacked_table(self.gathered.pop(output))


@dataclass
class ChunkedRun:
    steps: Sequence[Step]
    contexts: Mapping[str, Context]
    blaming: Callable[[str], AbstractContextManager[None]]
    """Names the node in whatever its block raises."""
    _done: float = 0.0

    def examine(self) -> tuple[Evidence, Schema]:
        """What the whole source shows, and so its fields. Raises `CannotBeCut`."""
        with closing(self._pieces()) as pieces:
            first = next(pieces)
            with self.blaming(self.steps[0].node):
                part = first.part(lambda text: None)
            known = self._through(self.steps[:1], part.evidence, pieces, lambda passage: None)
        return known, part.chunk(known, lambda text: None).schema

    def run(self, known: Evidence | None) -> Totals:
        """Raises `CannotBeCut`, having written nothing, if the source must be read whole."""
        while True:
            with ExitStack() as stack:
                pieces: Iterator[Piece] = stack.enter_context(closing(self._pieces()))
                if known is None:
                    pieces = itertools.chain([first := next(pieces)], pieces)
                    with self.blaming(self.steps[0].node):
                        known = first.part(lambda text: None).evidence
                    del first
                totals, exports = Totals(), dict[str, Generator[None, Table | None, None]]()
                for step in self.steps:
                    if isinstance(step.kind, ExportNode):
                        exports[step.node] = stack.enter_context(closing(self._export(step)))
                        next(exports[step.node])
                take = partial(_take, totals, exports)
                before, known = known, self._through(self.steps, known, pieces, take)
                if known.readings == before.readings:
                    self._approve(totals)
                    for export in exports.values():
                        next(export, None)
                    return totals

    def _pieces(self) -> Generator[Piece, None, None]:
        source = self.steps[0]
        assert isinstance(source.kind, SourceNode)
        with self.blaming(source.node):
            yield from source.kind.pieces(source.settings, self._piece_bytes())

    def _piece_bytes(self) -> int:
        """Scoring takes memory for each class of each row."""
        models = (step.scope.model for step in self.steps)
        targets = [own.signature.target for own in models if isinstance(own, Predictor)]
        classes = max((len(target.categories) for target in targets), default=0)
        usual = CLUSTER_PIECE_BYTES if has_cluster() else PIECE_BYTES * 3 // max(under_way(), 3)
        return usual // (1 + min(classes // 10, 15))

    def _through(
        self,
        steps: Sequence[Step],
        assumed: Evidence,
        pieces: Iterator[Piece],
        take: Callable[[Passage], None],
    ) -> Evidence:
        """`take` gets each passage for as long as the assumed types hold."""
        known, is_stale, source = assumed, False, self.steps[0].node

        def report() -> None:
            for step in steps:
                self.contexts[step.node].progress(self._done)

        def work(task: tuple[Piece, bool]) -> Passage:
            return passed(steps[:1] if task[1] else steps, assumed, task[0])

        tasks = ((piece, is_stale) for piece in pieces)
        with self.blaming(source), closing(in_order(work, tasks, report)) as passages:
            for passage in passages:
                self._done = passage.done
                report()
                if passage.fault:
                    with self.blaming(passage.fault[0]):
                        raise passage.fault[1]
                if passage.evidence is None:
                    raise CannotBeCut
                known += passage.evidence
                is_stale = is_stale or known.readings != assumed.readings
                if not is_stale:
                    take(passage)
            known.refuse_doubt()
        return known

    def _export(self, step: Step) -> Generator[None, Table | None, None]:
        """It is sent each chunk, and None to keep them. If it is closed, nothing is kept."""
        assert isinstance(step.kind, ExportNode)
        own = self.contexts[step.node]
        context = replace(own, progress=lambda done: own.progress(self._done), in_chunks=True)
        with self.blaming(step.node), step.kind.writer(step.settings, context) as write:
            while (table := (yield)) is not None:
                write(table)

    def _approve(self, totals: Totals) -> None:
        """Before any export is kept."""
        divided = {totals.rows[step.node] for step in self.steps if step.kind.divides_rows}
        judged = {sum(map(len, tables)) for tables in totals.gathered.values()}
        for step in self.steps:
            seen = step.scope.model and step.scope.model.provenance.data
            # These may be the very rows that it learned from, and then they are not New.
            if seen and seen.rows and seen.rows in divided | judged:
                raise CannotBeCut
        for node, drift in totals.drifts.items():
            with self.blaming(node):
                drift.refuse_unseen()


def _take(
    totals: Totals, exports: Mapping[str, Generator[None, Table | None, None]], passage: Passage
) -> None:
    totals.add(passage)
    for node, table in passage.tables.items():
        if node in exports:
            exports[node].send(table)
        else:
            totals.gathered.setdefault(node, []).append(table)
