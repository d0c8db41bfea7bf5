"""What a node is called, on the canvas and in a report."""

from ..core.model import Model
from ..core.node import NUGGET
from ..core.text import tr, translate
from ..stream.document import Stream
from .registry import Registry


def node_title(stream: Stream, node: str, registry: Registry, model: Model | None) -> str:
    """A nugget is called after the kind of builder that made its `model`, or that is going to."""
    entry, kinds = stream.nodes[node], registry.nodes
    made_by = stream.nodes[entry.builder].type if entry.builder else None
    builder = kinds.get(model.provenance.builder if model else made_by or "")
    if entry.label:
        return entry.label
    if builder and entry.type == NUGGET:
        return tr("{builder} model", builder=translate(builder.title))
    return translate(kinds[entry.type].title) if entry.type in kinds else entry.type
