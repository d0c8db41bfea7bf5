"""Following each of a model's inputs up the stream, and folding in what is done to it."""

from dataclasses import replace
from functools import cached_property

from ..core.columns import spelled_label
from ..core.context import Scope
from ..core.errors import FlowError, NodeError
from ..core.fields import Field, Storage
from ..core.model import ModelField
from ..core.node import SourceNode
from ..core.schema import Schema
from ..core.text import tr
from ..engine.engine import Engine
from ..engine.planner import Request, plan
from ..engine.survey import Survey
from ..models.binning_model import BinningModel
from ..models.encoding import check_learned
from ..models.fill_model import FillModel
from ..stream.copying import extracted
from ..stream.document import Stream
from ..stream.graph import cycles_in, feeding, graph_of
from .effects import FILTER, TYPE, Step
from .reading import Input, Traced, column_value, constant_of
from .terms import Apply, Bin, Filled, Named, Term

#: Sources whose files can declare values missing, and whether they commonly do.
_DECLARING = {"source.spss": True, "source.parquet": False}


class Tracer:
    """If the fields are `prepared`, they are taken as they reach the nugget."""

    def __init__(self, stream: Stream, engine: Engine, nugget: Step, *, prepared: bool) -> None:
        self._stream = extracted(stream, feeding(stream, nugget.id), ())
        self._engine, self._nugget, self._is_prepared = engine, nugget, prepared
        self._steps: dict[str, Step] = {}
        self._traced: dict[tuple[str, str], Traced] = {}
        for cycle in cycles_in(graph_of(self._stream)).values():
            raise cycle

    def input(self, known: ModelField) -> Input:
        if self._is_prepared:
            return Input.of(known, self._as_prepared(known))
        traced = self._into(self._nugget, known.name, known.storage)
        check_learned([known], Schema((traced.field,)))
        return Input.of(known, traced)

    def _step(self, node: str) -> Step:
        if node not in self._steps:
            self._steps[node] = Step.of(self._stream, self._engine, node)
        return self._steps[node]

    @cached_property
    def _survey(self) -> Survey:
        """The one look at the data, which is taken only for what a file may declare missing."""
        return plan(self._stream, self._engine, Request([self._nugget.id])).survey

    def _as_prepared(self, known: ModelField) -> Traced:
        field, schema = Field(known.name, known.storage), self._survey.input_schema(self._nugget.id)
        if schema and known.name in schema:
            check_learned([known], schema)
            field = _declaring(field, schema[known.name])
        elif not known.categories:
            for step in map(self._step, self._stream.nodes):
                types = vars(step.settings)["fields"].values() if step.kind.id == TYPE else ()
                if _DECLARING.get(step.kind.id) or any(own.missing for own in types):
                    raise _undeclared(step, known.name)
        return Traced(column_value(known.name, known.storage), field)

    def _into(self, step: Step, name: str, storage: Storage) -> Traced:
        """A field as it reaches `step`. A node that leaves it alone is passed over."""
        while True:
            above = self._stream.inputs_of(step.id)
            if len(above) != 1:
                raise step.fault(tr("It needs one input."), tr("Link a node to it."))
            step = self._step(above[0])
            made = step.makes()
            if made is None or made.fullmatch(name) or step.kind.id in (FILTER, TYPE):
                break
        if (step.id, name) not in self._traced:
            try:
                self._traced[step.id, name] = self._out_of(step, name, storage)
            except NodeError:
                raise
            except FlowError as error:
                raise NodeError(step.id, step.name, error) from error
        return self._traced[step.id, name]

    def _out_of(self, step: Step, name: str, storage: Storage) -> Traced:
        kind, model = step.kind, step.model
        if isinstance(kind, SourceNode):
            return self._read(step, name, storage)
        if kind.id in (FILTER, TYPE):
            renames = vars(step.settings).get("rename", {})
            gone = vars(step.settings).get("drop", ())
            old = next((o for o, new in renames.items() if new == name and o not in gone), name)
            above = self._into(step, old, storage)
            return Traced(above.value, _described(step, above.field, name))
        if isinstance(model, BinningModel) and step.makes():
            return self._binned(step, model, name)
        if isinstance(model, FillModel) and step.needs_model:
            return self._filled(step, model, name)
        if model is None and step.needs_model:
            raise untrained()
        raise FlowError(
            tr("What it does to '{name}', which the model uses, cannot be exported.", name=name),
            tr("Export for prepared fields (--prepared), or extract a scoring stream."),
        )

    def _read(self, source: Step, name: str, storage: Storage) -> Traced:
        value, field = column_value(name, storage), Field(name, storage)
        # A source of cells that people have typed trims them, and an empty one is a gap.
        if (texts := vars(source.settings).get("missing_values")) is not None:
            field = replace(field, missing=("", *(spelled_label(text, storage) for text in texts)))
            if storage.is_text:
                value = Named(Apply("trim", [Filled(value, "")]), name, is_text=True)
        if source.kind.id in _DECLARING:
            schema = self._survey.states[source.id].schema
            if schema and name in schema:
                field = _declaring(field, schema[name])
            elif _DECLARING[source.kind.id] and not storage.is_text:
                raise _undeclared(source, name)
        return Traced(value, field)

    def _binned(self, step: Step, model: BinningModel, name: str) -> Traced:
        place = [bins.name for bins in model.bins].index(name)
        known, groups = model.inputs[place], model.bins[place].groups
        above = self._into(step, known.name, known.storage)
        number: Term
        if known.categories or known.storage.is_text:
            source = Input(above.value) if not groups else Input.of(known, above)
            number = source.lookup([group + 1 for group in groups])
        else:
            number = Bin(above.known(), known.cuts or (), 1)
        value = Named(number, name)
        value = Named(Filled(value, 0), name) if model.missing_bin else value
        return Traced(value, _described(step, above.field, name))

    def _filled(self, step: Step, model: FillModel, name: str) -> Traced:
        place = [known.name for known in model.inputs].index(name)
        above = self._into(step, name, model.inputs[place].storage)
        field, fill = _described(step, above.field, name), model.fills[place]
        if fill is None:
            return Traced(above.value, field)
        filled = Filled(above.known(), constant_of(fill, field))
        return Traced(Named(filled, name, above.value.is_text), field)


def untrained() -> FlowError:
    return FlowError(
        tr("It has not been trained."),
        tr("Run the stream first, and keep its models: flowstudio run STREAM --save STREAM."),
    )


def _described(step: Step, field: Field, name: str) -> Field:
    """The field `name`, as the node itself says that it comes of `field`."""
    scope = Scope(step.model, scoring=True)
    schema = step.kind.describe(step.settings, [Schema((field,))], scope)
    assert isinstance(schema, Schema)
    return schema[name]


def _declaring(field: Field, found: Field) -> Field:
    return replace(field, missing=found.missing, missing_ranges=found.missing_ranges)


def _undeclared(step: Step, name: str) -> NodeError:
    return step.fault(
        tr("Only the data tells which values of '{name}' are declared missing.", name=name),
        tr("Put the stream's data in its place, or give its path with -P."),
    )
