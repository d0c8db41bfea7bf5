"""Which links are allowed."""

from ..core.errors import FlowError, NotSetUpError
from ..core.node import NUGGET, AnyNode, BuilderNode
from ..core.text import tr
from ..stream.document import Link, Stream
from ..stream.graph import graph_of, reachable
from .registry import Registry


def refusal(stream: Stream, link: Link, registry: Registry) -> str | None:
    """Why `link` cannot be added, or None if it can."""
    source, target = (registry.find(stream.nodes[end]) for end in link)
    if source and not source.has_output:
        return tr("That node ends a branch: it passes no records on.")
    if target and target.inputs.most == 0:
        return tr("A source takes no input.")
    if link in stream.links:
        return tr("Those nodes are linked already.")
    if link.source in reachable(graph_of(stream), {link.target}, upstream=False):
        return tr("That link would form a cycle.")
    most = target.inputs.most if target else None
    if most is not None and len(stream.inputs_of(link.target)) >= most:
        return tr("That node takes no more inputs. Remove its link first.")
    return None


def check_wiring(stream: Stream, node: str, kind: AnyNode, registry: Registry) -> None:
    """Raise `FlowError` unless the node has the links that it needs."""
    inputs, (least, most) = stream.inputs_of(node), kind.inputs
    if len(inputs) < least:
        raise NotSetUpError(tr("It has too few inputs."), tr("Connect a node to it."))
    if most is not None and len(inputs) > most:
        raise FlowError(
            tr("It has {count} inputs, but takes {most}.", count=len(inputs), most=most),
            tr("Remove a link that leads to it."),
        )
    for source in inputs:
        if (other := registry.find(stream.nodes[source])) and not other.has_output:
            raise FlowError(
                tr("Its input '{id}' passes no records on.", id=source),
                tr("Link it to a node that does. A nugget only names its 'builder'."),
            )
    if builder := stream.nodes[node].builder:
        other = registry.find(stream.nodes[builder])
        if kind.id != NUGGET or (other and not isinstance(other, BuilderNode)):
            raise unfit_builder(builder)


def unfit_builder(builder: str) -> FlowError:
    return FlowError(
        tr("'{id}' cannot be its builder.", id=builder),
        tr("Only a nugget has a 'builder', which must be a modeling node."),
    )
