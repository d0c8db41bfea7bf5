"""From a nugget in a stream to the text of its model."""

from ..core.errors import FlowError, NodeError
from ..core.fields import Field, Part
from ..core.node import NUGGET, BuilderNode
from ..core.schema import Schema
from ..core.text import quoted, suggestion, tr
from ..engine.engine import Engine
from ..models.base import BuiltInModel
from ..models.result_fields import result_fields
from ..models.tree_model import TreeModel
from ..stream.document import Stream
from .effects import Step
from .pmml import pmml_of, tree_pmml_of
from .rules import rules_of
from .scores import EXPORTABLE, Read, leaves_of, score_of
from .sql import DEFAULT_TABLE, sql_of
from .tracing import Tracer, untrained

#: Each with the ending of its files.
FORMATS = {"pmml": ".pmml", "sql": ".sql", "rules": ".txt"}


def export_model(
    stream: Stream,
    engine: Engine,
    node: str,
    format: str,
    *,
    table: str = DEFAULT_TABLE,
    plain: bool = False,
    prepared: bool = False,
) -> str:
    """The stored model of a nugget, or of a builder's nugget, as "pmml", "sql" or "rules".

    PMML and SQL score the fields of the stream's source exactly as the nugget does, or else
    `FlowError` names what stands in the way. SQL reads `table`. A `plain` tree gives no prediction
    where a value that it needs is missing. With `prepared`, the fields are those that reach the
    nugget, and no node above it is folded in.
    """
    if format not in FORMATS:
        cause = tr("There is no format '{name}'.", name=format)
        raise FlowError(cause, suggestion(format, FORMATS))
    if format == "sql" and not all(table.split(".")):
        raise FlowError(tr("The table has no name."), tr("Give it one."))
    nugget = trained_nugget(stream, engine, node)
    model = nugget.model
    try:
        if type(model) not in EXPORTABLE or not isinstance(model, BuiltInModel):
            raise FlowError(
                tr("A plug-in's model cannot be exported."), tr("Extract a scoring stream instead.")
            )
        if format == "rules":
            return rules_of(model, _remarks(model)[:1])
        prepared = prepared or not stream.inputs_of(nugget.id)
        read = Tracer(stream, engine, nugget, prepared=prepared).input
        remarks = _remarks(model, plain=plain, prepared=prepared)
        if plain and not isinstance(model, TreeModel):
            raise FlowError(
                tr("Only a single tree has a plain form."), tr("Export it in the exact form.")
            )
        if format == "sql":
            return _sql(model, read, table, remarks, plain=plain)
        if plain and isinstance(model, TreeModel):
            return tree_pmml_of(model, read, remarks)
        return pmml_of(model, score_of(model, read), remarks)
    except NodeError:
        raise
    except FlowError as error:
        raise NodeError(nugget.id, nugget.name, error) from error


def trained_nugget(stream: Stream, engine: Engine, node: str) -> Step:
    """`node` itself, or if that is a builder, its nugget."""
    step = Step.of(stream, engine, node)
    if isinstance(step.kind, BuilderNode):
        nuggets = [own for own in stream.nuggets_of(node) if own in stream.models]
        if len(nuggets) > 1:
            cause = tr("It has several nuggets: {names}.", names=quoted(nuggets))
            raise step.fault(cause, tr("Name one of them."))
        step = Step.of(stream, engine, nuggets[0]) if nuggets else step
    elif step.kind.id != NUGGET:
        nuggets = [entry.id for entry in stream.nodes.values() if entry.type == NUGGET]
        remedy = suggestion("", nuggets) if nuggets else tr("Train a model first.")
        raise step.fault(tr("It is neither a nugget nor a modeling node."), remedy)
    if step.model is None:
        raise NodeError(step.id, step.name, untrained())
    return step


def _sql(model: BuiltInModel, read: Read, table: str, remarks: list[str], *, plain: bool) -> str:
    source = Schema(tuple(Field(*pair) for pair in model.provenance.read_as.items()))
    results = [
        field
        for field in result_fields(model.signature, source)
        if field.prediction and field.prediction.part is not Part.LEAF
    ]
    leaves = list(leaves_of(model, read)) if isinstance(model, TreeModel) else []
    return sql_of(results, leaves, None if plain else score_of(model, read), table, remarks)


def _remarks(model: BuiltInModel, *, plain: bool = False, prepared: bool = False) -> list[str]:
    remarks = [
        tr(
            "FlowStudio's model of '{target}', trained at {time} on {count:,} records.",
            target=model.signature.target.name,
            time=model.provenance.trained,
            count=model.records,
        ),
        tr("Its fields are those that reach the nugget.")
        if prepared
        else tr("Its fields are those of the stream's source."),
        tr("Give numbers as numbers, and dates as dates or as ISO 8601 text."),
    ]
    if plain:
        remarks.append(tr("It gives no prediction where a value that it needs is missing."))
    return remarks
