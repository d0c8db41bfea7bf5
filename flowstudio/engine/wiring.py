"""Whether a link may be drawn."""

import networkx as nx

from ..core.text import tr
from ..stream.document import Link, Stream
from ..stream.graph import graph_of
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
    if nx.has_path(graph_of(stream), link.target, link.source):
        return tr("That link would form a cycle.")
    most = target.inputs.most if target else None
    if most is not None and len(stream.inputs_of(link.target)) >= most:
        return tr("That node takes no more inputs. Remove its link first.")
    return None
