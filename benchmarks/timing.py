"""What the benchmarks share. Each section is a module whose `timings` yields its figures."""

import math
import re
import time
from dataclasses import dataclass
from pathlib import Path

from flowstudio.authoring import Context, Field, LearnerNode, Role, Storage, Table
from flowstudio.core.measurement import measured
from flowstudio.engine.registry import installed

from .tables import MOST_ROWS, SHAPES

STOPPED = "the peer was stopped, and takes longer"
_STORAGES = {"f": Storage.REAL, "i": Storage.INTEGER, "M": Storage.DATE}


@dataclass(frozen=True)
class Options:
    rows: list[int]
    tables: list[str]
    only: re.Pattern
    patience: float
    rscript: str | None
    orange: Path | None
    folder: Path

    def wants(self, work):
        return bool(self.only.search(work))

    def frames(self, *names):
        """(name, frame) in each size, of the tables that are among `names`, or else of all."""
        for name in (own for own in self.tables if own in (names or SHAPES)):
            for rows in sorted({min(rows, MOST_ROWS.get(name, rows)) for rows in self.rows}):
                yield name, SHAPES[name](rows)


@dataclass(frozen=True)
class Timing:
    work: str
    table: str
    rows: int
    ours: float
    peer: str = ""
    theirs: float = math.nan
    goal: float = 1
    """The least ratio that will do."""
    unit: str = "s"
    remark: str = ""

    @property
    def ratio(self):
        return self.theirs / self.ours

    def __str__(self):
        line = f"{self.work:34} {self.table:10} {self.rows:>10,} {self.ours:9.4g} {self.unit:2}"
        if self.peer:
            line += f" {self.peer:>12} {self.theirs:9.4g} {self.ratio:7.2f} x, goal {self.goal:.3g}"
            line += " MISSED" * (self.ratio < self.goal and STOPPED not in self.remark)
        return f"{line}  {self.remark}".rstrip()


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def best_seconds(work):
    """Of three runs or more. After five seconds in all, no other is begun."""
    times = []
    while sum(times) < (5 if len(times) < 3 else 0.25):
        times.append(seconds(work))
    return min(times)


def table_of(frame, **roles):
    """Measured as a source would."""
    columns = []
    for name, column in frame.items():
        storage = _STORAGES.get(column.dtype.kind, Storage.STRING)
        field = Field(name, storage, role=Role(roles.get(name, "input")))
        columns.append((measured(field, column, lambda text: None), column))
    return Table.of(columns)


def run(kind, /, *tables, model=None, **settings):
    node, context = installed().nodes[kind], Context(model=model)
    parsed = node.settings_type.parse(settings)
    if isinstance(node, LearnerNode) and node.has_model(parsed):
        context = Context(model=node.learn(parsed, tables[0], context))
    return node.run(parsed, tables, context)


def compared(pairs, peer, table, rows, options, goal=1):
    """`pairs` are (ours, the peer's), by the name of their work."""
    for work, (ours, theirs) in pairs.items():
        if options.wants(work):
            yield Timing(work, table, rows, best_seconds(ours), peer, best_seconds(theirs), goal)
