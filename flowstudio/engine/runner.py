"""The one synchronous runner: which node is next, which are cached, and when a table is freed."""

import threading
from collections import Counter
from contextlib import nullcontext, suppress

from ..core.errors import Cancelled
from ..core.report import Paragraph, Report
from ..core.stopping import stopped_by
from ..core.table import Table
from ..formats.parts import CannotBeCut
from ..stream.document import Stream
from .chaining import examine, ran_in_chunks
from .chains import chains_of
from .cluster import connected
from .computing import Computer
from .engine import Engine, Kept
from .events import Event, Listener, Noted
from .outcome import Outcome
from .peeking import Reach
from .planner import Plan, Request, plan
from .refitting import tables_needed


def _unheard(event: Event) -> None:
    pass


def run(
    stream: Stream,
    engine: Engine,
    request: Request,
    listener: Listener = _unheard,
    stop: threading.Event | None = None,
) -> Outcome:
    """Raises `FlowError` before anything runs if a node is faulty, or when one fails."""
    stop = stop or threading.Event()
    cluster = nullcontext() if request.scheduler is None else connected(request.scheduler)
    with cluster, stopped_by(stop):
        planned, read = prepared(stream, engine, request, listener, stop)
        planned.check(whole_stream=request.nodes is None)
        return _execute(Computer(planned, engine, listener, stop), read, stop)


def prepared(
    stream: Stream,
    engine: Engine,
    request: Request,
    listener: Listener = _unheard,
    stop: threading.Event | None = None,
) -> tuple[Plan, dict[str, Kept]]:
    """A plan whose faults are certain, and the sources that had to be read to make them so.

    Whether a target is a flag, for one, decides which fields its model will add.
    """
    planned = plan(stream, engine, request, Reach.REMOTE)
    if not (unread := planned.unread_sources()):
        return planned, {}

    def without_notes(event: Event) -> None:
        """The run that takes the results tells those."""
        if not isinstance(event, Noted):
            listener(event)

    read = _read(unread, Computer(planned, engine, without_notes, stop or threading.Event()))
    return plan(stream, engine, request), read


def _read(sources: list[str], computer: Computer) -> dict[str, Kept]:
    """By their keys. One that is to go through its chain in chunks is only examined."""
    in_chunks = {chain.source for chain in chains_of(computer.plan) if not chain.obstacle}
    read = {}
    for node in sources:
        if node in in_chunks:
            with suppress(CannotBeCut):
                examine(node, computer)
                continue
        read[computer.plan.survey.states[node].key] = computer.compute(node)
    return read


def _execute(computer: Computer, read: dict[str, Kept], stop: threading.Event) -> Outcome:
    """`read` holds the results of some sources by their keys. It is emptied."""
    planned, recorder = computer.plan, computer.recorder
    order = [node for node in planned.survey.order if node in planned.needed]
    keys = {node: planned.survey.states[node].key for node in order}
    kept = {n: read.pop(key, None) or computer.engine.results.get(key) for n, key in keys.items()}
    consumers = _consumers(order, kept, planned)
    chains = {chain.source: chain for chain in chains_of(planned) if not kept[chain.source]}
    # A chain waits for the builders of its nuggets. No other node waits for it.
    late = {node for chain in chains.values() if not chain.obstacle for node in chain.nodes}
    for node in sorted(order, key=late.__contains__):
        if stop.is_set():
            raise Cancelled
        if node in chains and consumers[node] and ran_in_chunks(chains[node], computer):
            kept = {n: own for n, own in kept.items() if n not in chains[node].nodes}
        if node in kept:
            _step(node, kept.pop(node), consumers, computer)
    for node, reason in planned.skipped.items():
        recorder.note(node, reason)
        recorder.report(node, Report((Paragraph(reason),), {"skipped": True}))
    return recorder.outcome


def _step(node: str, cached: Kept | None, consumers: Counter[str], computer: Computer) -> None:
    kept, sources = cached, _sources(node, computer.plan)
    if cached:
        for note in cached.notes:
            computer.recorder.note(node, note)
    elif consumers[node] or node in computer.plan.targets:
        kept = computer.compute(node)
        consumers.subtract(sources)
    if kept:
        computer.recorder.deliver(node, kept, was_cached=cached is not None)
        if isinstance(kept.result, Table):
            computer.tables[node] = kept.result
    for done in [node, *sources]:
        if not consumers[done]:
            computer.tables.pop(done, None)


def _consumers(order: list[str], kept: dict[str, Kept | None], planned: Plan) -> Counter[str]:
    """How many nodes that must be computed take each node's result."""
    consumers = Counter(builder for nugget, builder in planned.refreshed.items() if nugget in kept)
    for node in reversed(order):
        if kept[node] is None and (consumers[node] or node in planned.targets):
            consumers.update(_sources(node, planned))
    return consumers


def _sources(node: str, planned: Plan) -> list[str]:
    """The nodes whose tables it needs."""
    stream = planned.survey.stream
    return stream.inputs_of(node) + tables_needed(planned.survey.states[node].refits, stream)
