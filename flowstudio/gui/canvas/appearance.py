"""What a node shows of its state."""

from dataclasses import dataclass

from ...core.errors import NotReadError, NotSetUpError
from ...core.model import Predictor, Signature
from ...core.node import AnyNode
from ...core.text import tr, translate
from .. import theme
from ..document import Document


@dataclass(frozen=True)
class Appearance:
    kind: AnyNode | None
    title: str
    subject: str
    """The file or the target that it works on."""
    status: str = ""
    colour: str = ""
    mark: str = ""
    """The icon on its corner."""
    progress: float | None = None
    tooltip: str = ""


def appearance_of(document: Document, node: str) -> Appearance:
    kind = document.engine.registry.find(document.stream.nodes[node])
    known = kind, document.title_of(node), _subject(document, node)
    if node in document.progress:
        return Appearance(*known, tr("Running"), theme.ACCENT, progress=document.progress[node])
    if fault := document.fault_of(node):
        reason = f"{fault.cause}\n{fault.remedy}"
        if isinstance(fault, NotReadError):
            return Appearance(*known, tr("Reading"), theme.ACCENT, progress=0.0)
        if isinstance(fault, NotSetUpError):
            return Appearance(
                *known,
                tr("Needs setting up"),
                theme.ATTENTION,
                "mdi6.pencil-circle",
                tooltip=reason,
            )
        return Appearance(*known, tr("Faulty"), theme.FAULT, "mdi6.alert-circle", tooltip=reason)
    if document.survey.is_out_of_date(node):
        reason = tr(
            "Settings or data have changed since its model was trained. Run all, to renew it."
        )
        return Appearance(*known, tr("Out of date"), theme.ATTENTION, "mdi6.clock", tooltip=reason)
    help_text = translate(kind.help) if kind else ""
    if finished := document.finished(node):
        rows = "" if finished.rows is None else tr("{count:,} records", count=finished.rows)
        rows = tr("1 record") if finished.rows == 1 else rows
        return Appearance(*known, rows, theme.DONE, "mdi6.check-circle", tooltip=help_text)
    is_empty = kind and kind.holds_model and node not in document.stream.models
    is_empty = is_empty and not document.survey.states[node].needs_no_model
    return Appearance(*known, tr("Not trained yet") if is_empty else "", tooltip=help_text)


def _subject(document: Document, node: str) -> str:
    state = document.survey.states[node]
    if isinstance(state.description, Signature):
        return state.description.target.name
    if isinstance(model := document.model_of(node), Predictor):
        return model.signature.target.name
    paths = (*state.binding.reads, *state.binding.writes) if state.binding else ()
    return paths[0].name if paths else ""
