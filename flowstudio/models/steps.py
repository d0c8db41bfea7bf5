"""The working of a learner on a small table, kept with its model as plain tables."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, Self

import pydantic

from ..core.context import Context
from ..core.report import Grid
from ..core.text import marked, tr, translate
from ..core.value import Count, Value
from .settings import MOST_ROWS_SHOWN, WorkingSettings

Kind = Literal["cuts", "pruning", "prism", "chimerge", "mdlp"]

#: Each kind's title, and the key and the header of each of its columns.
_LAYOUTS: dict[Kind, tuple[str, dict[str, str]]] = {
    "cuts": (
        marked("Candidate cuts of {subject}"),
        {"cut": marked("Cut"), "impurity": marked("Impurity after"), "gain": marked("Gain")},
    ),
    "pruning": (
        marked("Pruning decisions"),
        {
            "node": marked("Node"),
            "records": marked("Records"),
            "as_leaf": marked("Estimate as a leaf"),
            "as_subtree": marked("Estimate as a subtree"),
            "decision": marked("Decision"),
        },
    ),
    "prism": (
        marked("Steps for {subject}"),
        {
            "rule": marked("Rule"),
            "condition": marked("Condition added"),
            "correct": marked("Correct"),
            "covered": marked("Covered"),
            "share": marked("Share"),
        },
    ),
    "chimerge": (
        marked("Merges of {subject}"),
        {
            "first": marked("Bin"),
            "second": marked("Merged with"),
            "chi_square": marked("Chi-square"),
        },
    ),
    "mdlp": (
        marked("MDL tests of {subject}"),
        {
            "range": marked("Range"),
            "cut": marked("Best cut"),
            "gain": marked("Gain"),
            "needed": marked("Gain needed"),
            "decision": marked("Decision"),
        },
    ),
}
KEPT, REPLACED, RAISED = marked("kept"), marked("pruned"), marked("branch raised")
ACCEPTED, REFUSED = marked("accepted"), marked("refused")


class Steps(Value):
    kind: Kind
    subject: str = ""
    rows: tuple[tuple[str | Count | float, ...], ...]

    @classmethod
    def of(cls, kind: Kind, subject: str, rows: Iterable[Sequence[str | float]]) -> Self:
        return cls(kind=kind, subject=subject, rows=tuple(map(tuple, rows)))

    @pydantic.model_validator(mode="after")
    def _is_rectangular(self) -> Self:
        if any(len(row) != len(_LAYOUTS[self.kind][1]) for row in self.rows):
            raise ValueError("a row has the wrong number of cells")
        return self

    def grid(self) -> Grid:
        title, columns = _LAYOUTS[self.kind]
        rows = self.rows
        if "decision" in columns:
            rows = tuple((*row[:-1], translate(str(row[-1]))) for row in rows)
        return Grid(
            translate(title).format(subject=self.subject),
            tuple(map(translate, columns.values())),
            rows,
        )

    def data(self) -> dict[str, Any]:
        steps = [dict(zip(_LAYOUTS[self.kind][1], row, strict=True)) for row in self.rows]
        return {"kind": self.kind, "subject": self.subject, "steps": steps}


def shows_working(settings: WorkingSettings, rows: int, context: Context) -> bool:
    if settings.show_working and rows > MOST_ROWS_SHOWN:
        context.note(tr("The working is kept for at most {most} records.", most=MOST_ROWS_SHOWN))
    return settings.show_working and rows <= MOST_ROWS_SHOWN
