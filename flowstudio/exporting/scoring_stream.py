"""The stream that does nothing but score with one nugget."""

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..core.errors import FlowError, NodeError
from ..core.model import Predictor
from ..core.node import LearnerNode, SourceNode
from ..core.text import tr
from ..engine.binding import PARAMETER, Binding, absolute, bind, path_settings
from ..engine.engine import Engine
from ..engine.keys import Keys, keys_of
from ..stream import edits
from ..stream.copying import extracted
from ..stream.document import Link, NodeEntry, StoredModel, Stream, digest_of
from ..stream.graph import cycles_in, feeding, graph_of, run_order
from ..stream.layout import rearranged
from .effects import BALANCE, DISTINCT, ENSEMBLE, FILTER, PARTITION, SAMPLE, SELECT, TYPE, Step
from .export import trained_nugget
from .tracing import untrained

_OF_OTHER_ROWS = re.compile("@OFFSET|@INDEX", re.IGNORECASE)


def scoring_stream(stream: Stream, engine: Engine, node: str) -> Stream:
    """The sources, what the nugget needs of the nodes between, the nugget, and an export.

    `node` is the nugget or its builder. The paths are parameters, and no data is read.
    """
    nugget = trained_nugget(stream, engine, node)
    if not stream.inputs_of(nugget.id):
        raise nugget.fault(tr("It needs one input."), tr("Link a node to it."))
    part = extracted(stream, feeding(stream, nugget.id), ())
    for cycle in cycles_in(graph_of(part)).values():
        raise cycle
    steps = [Step.of(part, engine, own) for own in run_order(graph_of(part))]
    for step in list(_not_needed(steps, part)):
        part = _bypassing(part, step.id)
    part = _with_path_parameters(extracted(part, part.nodes, ()), engine)
    part = _with_export(part, nugget.id, _files_of(stream, engine))
    return rearranged(replace(_up_to_date(part, engine), file=None))


def _not_needed(steps: list[Step], stream: Stream) -> Iterator[Step]:
    """`steps` end with the nugget. In doubt, a node is needed."""
    partitions = [made for own in steps if own.kind.id == PARTITION and (made := own.makes())]
    mentioned, is_opaque = list(_mentions(steps[-1])), False
    for step in reversed(steps[:-1]):
        made, kind, own = step.makes(), step.kind.id, list(_mentions(step))
        if isinstance(step.kind, SourceNode):
            continue
        if kind == SAMPLE or (kind == SELECT and any(_is_in(name, own) for name in partitions)):
            is_needed = is_opaque  # They choose the records to train or to test on.
        elif kind in (BALANCE, PARTITION):
            is_needed = bool(made and _is_in(made, mentioned))
        else:
            makes_fields = made is not None and made.pattern != "(?!)"
            is_needed = is_opaque or not (made and makes_fields) or _is_in(made, mentioned)
        if not is_needed and len(stream.inputs_of(step.id)) == 1:
            yield step
            continue
        if step.needs_model and not step.model:
            raise NodeError(step.id, step.name, untrained())
        mentioned += own
        is_opaque |= made is None or kind in (DISTINCT, ENSEMBLE) or _is_in(_OF_OTHER_ROWS, own)


def _mentions(step: Step) -> Iterator[str]:
    """Texts that hold the name of every field that the node reads."""
    yield from (known.name for known in (step.model.inputs if step.model else ()))
    if step.kind.id == FILTER:
        yield from vars(step.settings)["rename"]
    elif step.kind.id != TYPE and not isinstance(step.model, Predictor):
        for text in _texts(step.settings.model_dump()):
            yield from (text, re.sub(r"\\(.)", r"\1", text))  # A formula escapes its quotes.


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping | list | tuple):
        for part in [*value, *(value.values() if isinstance(value, Mapping) else ())]:
            yield from _texts(part)


def _is_in(pattern: re.Pattern[str], texts: list[str]) -> bool:
    whole = re.compile(rf"(?<!\w)(?:{pattern.pattern})(?!\w)", pattern.flags)
    return any(map(whole.search, texts))


def _bypassing(stream: Stream, node: str) -> Stream:
    (above,) = stream.inputs_of(node)
    links = tuple(
        Link(above, link.target) if link.source == node else link for link in stream.links
    )
    return edits.remove_nodes(replace(stream, links=links), {node})


def _with_path_parameters(stream: Stream, engine: Engine) -> Stream:
    for entry in list(stream.nodes.values()):
        kind, path = engine.registry.node_for(entry), entry.settings.get("path")
        is_file = isinstance(kind, SourceNode) and "path" in path_settings(kind)
        if is_file and isinstance(path, str) and not PARAMETER.search(path):
            name = edits.unused_name("data", stream.parameters)
            stream = replace(stream, parameters={**stream.parameters, name: path})
            settings = {**entry.settings, "path": f"${{{name}}}"}
            stream = edits.change_node(stream, entry.id, settings=settings)
    return stream


def _bindings(stream: Stream, engine: Engine) -> Iterator[tuple[str, Binding]]:
    for node in run_order(graph_of(stream)):
        try:
            yield node, bind(stream.nodes[node], stream, engine.registry)
        except FlowError:
            continue  # It reads and writes nothing, and the survey will say why.


def _files_of(stream: Stream, engine: Engine) -> set[str]:
    paths = (path for _, own in _bindings(stream, engine) for path in (*own.reads, *own.writes))
    return {path.name.casefold() for path in paths}


def _with_export(stream: Stream, nugget: str, used: set[str]) -> Stream:
    """Its file is none that exists already, or that the original stream is going to write."""
    names = (f"scores{number}.csv" for number in itertools.chain([""], itertools.count(2)))
    file = next(n for n in names if n not in used and not absolute(n, stream.folder).exists())
    name = edits.unused_name("output", stream.parameters)
    node = edits.unused_name("export", stream.nodes)
    entry = NodeEntry(node, "export.text", settings={"path": f"${{{name}}}"})
    stream = replace(stream, parameters={**stream.parameters, name: file})
    return edits.add_link(edits.add_node(stream, entry), Link(nugget, node))


def _up_to_date(stream: Stream, engine: Engine) -> Stream:
    """A learner's recipe took in nodes that are now gone, which changes nothing that it does."""
    keys: dict[str, Keys] = {}
    models = dict(stream.models)
    for node, binding in _bindings(stream, engine):
        kind, stored = binding.node, models.get(node)
        above = [keys.get(source, Keys()) for source in stream.inputs_of(node)]
        learns = isinstance(kind, LearnerNode) and kind.learns(binding.settings)
        if stored and not isinstance(kind, LearnerNode):
            above.append(Keys(recipe=engine.model_of(stored).provenance.recipe))
        keys[node] = keys_of(binding, binding.settings, above, digest_of([]) if learns else "")
        if stored and isinstance(kind, LearnerNode):
            provenance = {**stored.content.get("provenance", {}), "recipe": keys[node].recipe}
            provenance["files"] = keys[node].files
            models[node] = StoredModel({**stored.content, "provenance": provenance})
    return replace(stream, models=models)
