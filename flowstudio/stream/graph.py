"""The order in which a stream's nodes depend on each other.

networkx is slow to import, so that is left until a stream has a node.
"""

from typing import TYPE_CHECKING, TypeAlias

from ..core.errors import FlowError
from ..core.text import tr
from .document import Stream

if TYPE_CHECKING:
    from networkx import MultiDiGraph

Graph: TypeAlias = "MultiDiGraph[str]"


def graph_of(stream: Stream, *, builders: bool = True) -> Graph:
    """The links, and unless `builders` is false an edge from each builder to its nuggets."""
    import networkx as nx

    graph: Graph = nx.MultiDiGraph()
    graph.add_nodes_from(stream.nodes)
    graph.add_edges_from(stream.links)
    if builders:
        graph.add_edges_from(
            (entry.builder, entry.id) for entry in stream.nodes.values() if entry.builder
        )
    return graph


def run_order(graph: Graph) -> list[str]:
    """Every node that is neither on a cycle nor below one. Ties go by id."""
    import networkx as nx

    order: list[str] = []
    try:
        for node in nx.lexicographical_topological_sort(graph):
            order.append(node)  # noqa: PERF402 (the nodes before the error are wanted)
    except nx.NetworkXUnfeasible:
        pass
    return order


def cycles_in(graph: Graph) -> dict[str, FlowError]:
    """For each node on a cycle, the error that names one."""
    import networkx as nx

    errors = {}
    for members in nx.strongly_connected_components(graph):
        first = min(members)
        if len(members) > 1 or graph.has_edge(first, first):
            cycle = [edge[0] for edge in nx.find_cycle(graph.subgraph(members), first)]
            error = FlowError(
                tr("The links form a cycle: {path}.", path=" -> ".join([*cycle, cycle[0]])),
                tr("Remove one of those links."),
            )
            errors.update(dict.fromkeys(members, error))
    return errors


def reachable(graph: Graph, nodes: set[str], *, upstream: bool) -> set[str]:
    """`nodes`, and all that lie above them or below them."""
    import networkx as nx

    view = graph.reverse(copy=False) if upstream else graph
    return {node for layer in nx.bfs_layers(view, list(nodes)) for node in layer}


def feeding(stream: Stream, node: str) -> set[str]:
    """`node`, and all whose records reach it."""
    return reachable(graph_of(stream, builders=False), {node}, upstream=True)
