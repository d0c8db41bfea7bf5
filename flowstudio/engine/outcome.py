"""What comes of a run. Each part is told to the listener as it is recorded."""

from dataclasses import dataclass, field

from ..core.model import Model
from ..core.report import Records, Report
from ..core.table import Table
from ..core.text import tr
from ..stream import edits
from ..stream.document import Stream
from .engine import Engine, Kept
from .events import Finished, Listener, Noted, Reported, Trained
from .planner import Plan


@dataclass
class Outcome:
    stream: Stream
    """With the models that were trained. The stream that was run is unchanged."""
    reports: dict[str, Report] = field(default_factory=dict)
    models: dict[str, Model] = field(default_factory=dict)
    """By the node that learned each."""
    notes: dict[str, list[str]] = field(default_factory=dict)


class Recorder:
    def __init__(self, planned: Plan, engine: Engine, listener: Listener) -> None:
        self._plan, self._engine = planned, engine
        self.tell = listener
        self.outcome = Outcome(planned.survey.stream)

    def note(self, node: str, text: str) -> None:
        if text not in (notes := self.outcome.notes.setdefault(node, [])):
            notes.append(text)
            self.tell(Noted(node, text))

    def report(self, node: str, report: Report) -> None:
        self.outcome.reports[node] = report
        self.tell(Reported(node, report))

    def note_if_out_of_date(self, node: str) -> None:
        if self._plan.survey.is_out_of_date(node, by_files=False):
            changed = tr(
                "Settings have changed since its model was trained, and that model is used as it "
                "is. To train it again, run its builder or use --retrain."
            )
            self.note(node, changed)

    def deliver(self, node: str, kept: Kept, *, was_cached: bool) -> None:
        """Record any new model and any report, and tell that the node has finished."""
        result, learned, outcome = kept.result, kept.learned, self.outcome
        key = self._plan.survey.states[node].key
        if learned and node in self._plan.training:
            refreshed = self._plan.refreshed.items()
            holders = tuple(nugget for nugget, builder in refreshed if builder == node)
            holders = holders if isinstance(result, Model) else (node,)
            stored = self._engine.stored(learned, key)
            outcome.models[node] = learned
            outcome.stream = edits.store_model(outcome.stream, node, holders, stored)
            self.tell(Trained(node, holders, stored))
        else:
            self.note_if_out_of_date(node)
        if node in self._plan.targets and not isinstance(result, Model):
            about = learned.report() if learned else kept.drift or Report(())
            self.report(node, result if isinstance(result, Report) else _records(result, about))
        elif kept.drift:
            self.report(node, kept.drift)
        rows = len(result) if isinstance(result, Table) else None
        self.tell(Finished(node, key, rows, was_cached))


def _records(table: Table, about: Report) -> Report:
    return Report((*about.sections, Records(table)), about.data, about.generators)
