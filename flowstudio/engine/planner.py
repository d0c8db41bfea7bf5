"""Which nodes a run needs, in what order, and which builders train."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from ..core.errors import FlowError, SettingsError, SkippedError
from ..core.node import BuilderNode, LearnerNode
from ..core.text import tr
from ..stream.document import Stream
from ..stream.graph import graph_of, reachable
from .binding import parsed
from .engine import Engine
from .feeding import Feed
from .peeking import Reach
from .survey import Survey


@dataclass(frozen=True)
class Request:
    nodes: Sequence[str] | None = None
    """The nodes to run. By default every output and export, and each builder that has no model."""
    retrain: bool = False
    """Train every builder concerned, instead of scoring with stored models."""
    also: Sequence[str] = ()
    """More nodes to run, beside the default ones."""
    frames: Mapping[str, Feed] = field(default_factory=dict)
    """What stands in for some sources, by their ids."""
    scheduler: str | None = None
    """The address of a Dask cluster to run on."""


@dataclass(frozen=True)
class Plan:
    survey: Survey
    targets: frozenset[str]
    needed: frozenset[str]
    refreshed: Mapping[str, str]
    """Each nugget that gets a new model, with its builder."""
    training: frozenset[str]
    """The builders that train, and the other learners that learn afresh."""
    skipped: Mapping[str, str]
    """Why each of these was asked for, and is not among the targets."""

    def unread_sources(self) -> list[str]:
        """Those above a fault that may come of knowing only their first rows."""
        states, graph = self.survey.states, graph_of(self.survey.stream)
        faulty = {node for node in self.needed if states[node].fault and states[node].binding}
        return [
            node
            for node in sorted(reachable(graph, faulty, upstream=True))
            if not graph.in_degree(node) and any(f.level is None for f in states[node].schema or ())
        ]

    def check(self, *, whole_stream: bool) -> None:
        """Raise the first fault that stands in the way.

        In a run of the whole stream, a mistyped node is one even if nothing depends on it.
        """
        concerned = self.needed.union(*(self.survey.states[node].looks_at for node in self.needed))
        for error in self.survey.errors():
            if error.node in concerned or (whole_stream and isinstance(error.error, SettingsError)):
                raise error
        for node in sorted(concerned):
            if cycle := self.survey.error_of(node):
                raise cycle
        if not (self.targets or self.skipped):
            raise FlowError(
                tr("There is nothing to run."), tr("Add an output, an export or a modeling node.")
            )


def plan(stream: Stream, engine: Engine, request: Request, reach: Reach = Reach.FILES) -> Plan:
    """A stored model is replaced only by name, by `retrain`, or for a builder below it.

    Only the remote sources that are needed are ever looked at.
    """
    for node in request.frames:
        stream.entry(node)
    kinds = {node: engine.registry.find(entry) for node, entry in stream.nodes.items()}
    builders = {node for node, kind in kinds.items() if isinstance(kind, BuilderNode)}
    if request.nodes is not None:
        targets = {stream.entry(node).id for node in request.nodes}
    else:
        trained = {stream.nodes[nugget].builder for nugget in stream.models}
        targets = {node for node, kind in kinds.items() if kind and not kind.has_output}
        targets -= set() if request.retrain else trained
    targets.update(request.also)
    refreshed = {
        entry.id: entry.builder
        for entry in stream.nodes.values()
        if entry.builder
        and (request.retrain or entry.builder in targets or entry.id not in stream.models)
    }
    graph = graph_of(stream, builders=False)
    graph.add_edges_from((builder, nugget) for nugget, builder in refreshed.items())
    needed = reachable(graph, targets, upstream=True)
    learners = {node for node, kind in kinds.items() if isinstance(kind, LearnerNode)}
    above_builders = reachable(graph, needed & builders, upstream=True)
    refitted = {
        node
        for node in learners
        if request.retrain or node in targets or node in above_builders or node not in stream.models
    }
    idle = {node for node in learners if not _has_model(stream, node, engine)}
    training = (builders | refitted - idle) & needed
    others = Reach.FILES if reach is Reach.REMOTE else reach
    reaches = {node: reach if node in needed else others for node in stream.nodes}
    survey = Survey(stream, engine, training, refreshed, refitted | idle, reaches, request.frames)
    skipped = {
        node: str(state.fault)
        for other, state in survey.states.items()
        if isinstance(state.fault, SkippedError)
        for node in reachable(graph, {other}, upstream=False) & targets
    }
    if skipped:
        targets -= skipped.keys()
        needed = reachable(graph, targets, upstream=True)
    if request.nodes is None:
        needed |= stream.nodes.keys() - set(survey.order)
    else:
        # Even a builder that does not run closes a cycle, so that no order exists.
        needed |= reachable(graph_of(stream), targets, upstream=True) - set(survey.order)
    return Plan(
        survey, frozenset(targets), frozenset(needed), refreshed, frozenset(training), skipped
    )


def _has_model(stream: Stream, learner: str, engine: Engine) -> bool:
    kind = engine.registry.find(stream.nodes[learner])
    assert isinstance(kind, LearnerNode)
    try:
        return kind.has_model(parsed(kind, stream.nodes[learner].settings, stream.parameters))
    except FlowError:
        return True  # The survey reports it.
