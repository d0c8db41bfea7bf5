"""The training rows of a learner that stands above the node which partitions them.

The nodes between the two are run on the learner's input, with nothing in the fields that models
would add. When the partition is made in earnest, it is checked to have come out the same.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from ..core.columns import DTYPES
from ..core.context import Context
from ..core.errors import FlowError
from ..core.fields import Role
from ..core.partitions import Partition, rows_in
from ..core.schema import Schema
from ..core.table import Table
from ..core.text import quoted, tr
from ..stream.document import digest_of
from ..stream.graph import Graph, reachable
from .state import NodeState

Rows = NDArray[np.bool_]


def find_partitions(learner: str, states: Mapping[str, NodeState], data: Graph) -> str:
    """Set the learner's `chains` and `looks_at`. Returns a digest of the settings along them."""
    import networkx as nx

    own, paths = states[learner], nx.single_source_shortest_path(data, learner)
    for node, path in paths.items():
        binding = states[node].binding
        if binding is None and data.out_degree(node):
            own.looks_at.add(node)
        if node == learner or binding is None:
            continue
        if binding.node.divides_rows or _partition(states[node]) not in (
            None,
            _partition(states[path[-2]]),
        ):
            own.chains.append(path)
            own.looks_at |= reachable(data, {node}, upstream=True)
    divisions = set()
    for chain in own.chains:
        bindings = {node: binding for node in chain if (binding := states[node].binding)}
        if changing := [node for node, binding in bindings.items() if not binding.node.keeps_rows]:
            raise FlowError(
                tr(
                    "It cannot tell which rows '{partition}' will keep for testing, "
                    "because {names} changes the rows in between.",
                    partition=chain[-1],
                    names=quoted(changing),
                ),
                _rewire(),
            )
        last = bindings[chain[-1]]
        if last.node.divides_rows:
            divisions.add(last.settings.model_dump_json(exclude={"name"}))
    if len(divisions) > 1:
        raise _disagreement([chain[-1] for chain in own.chains])
    between = (states[node] for chain in sorted(own.chains) for node in chain[1:])
    return digest_of([state.settings.model_dump_json(exclude_defaults=True) for state in between])


def divided_by(learner: NodeState, states: Mapping[str, NodeState]) -> set[str]:
    """The keys, dates and partition fields below a learner, and what they are made from."""
    names: set[str] = set()
    for last in (states[chain[-1]] for chain in learner.chains):
        settings = dict(last.settings)
        for field in last.schema or ():
            if field.role is Role.PARTITION or field.name in map(settings.get, ("key", "date")):
                names |= {field.name, *field.made_from_names}
    return names


def _partition(state: NodeState) -> str | None:
    return next((field.name for field in state.schema or () if field.role is Role.PARTITION), None)


def training_rows(chain: Sequence[NodeState], table: Table) -> Rows:
    """`table` is the input of the chain's first node."""
    for state in chain:
        assert state.binding is not None
        assert state.schema is not None
        if state.binding.node.holds_model and not state.needs_no_model:
            table = _with_gaps(table, state.schema)
        else:
            result = state.binding.node.run(state.settings, [table], Context(scoring=True))
            assert isinstance(result, Table)
            table = result
    return rows_in(table, Partition.TRAINING)


def _with_gaps(table: Table, promised: Schema) -> Table:
    """The table may have more than was promised, as the flags of values that were not known."""
    added = [field for field in promised if field.name not in table.schema]
    gaps = {f.name: pd.Series(None, table.frame.index, DTYPES[f.storage]) for f in added}
    roles = {field.name: field.role for field in promised}
    kept = (replace(field, role=roles.get(field.name, field.role)) for field in table.schema)
    return table.with_columns(Schema((*kept, *added)), gaps)


def agreed(foreseen: Mapping[str, Rows]) -> Rows | None:
    first = next(iter(foreseen.values()), None)
    if first is not None and any((rows != first).any() for rows in foreseen.values()):
        raise _disagreement(list(foreseen))
    return first


def confirm(partitioned: Table, foreseen: Rows) -> None:
    if (rows_in(partitioned, Partition.TRAINING) != foreseen).any():
        raise FlowError(
            tr(
                "Its partitions depend on what a node above it has learned, "
                "as on a binned target or a filled key or date."
            ),
            tr("Move it above that node, or have that node leave the field alone."),
        )


def _disagreement(nodes: Sequence[str]) -> FlowError:
    cause = tr(
        "The partitions below it, {names}, keep different rows for testing.", names=quoted(nodes)
    )
    return FlowError(cause, _rewire())


def _rewire() -> str:
    return tr("Move it below the partition.")
