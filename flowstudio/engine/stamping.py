"""What a new model records of how it was trained."""

import datetime
from collections.abc import Mapping

from ..core.fields import Role
from ..core.model import Model, Predictor, Provenance
from ..core.partitions import Partition, rows_in
from ..core.table import Table
from ..stream.graph import feeding
from .drift import distributions_of
from .engine import Engine
from .peeking import storages_read
from .survey import Survey

_MOST_SOURCES = 20


def stamped(
    model: Model,
    node: str,
    table: Table,
    survey: Survey,
    engine: Engine,
    others: Mapping[str, Model],
) -> Model:
    """`table` is the node's input, and `others` are the models that the run has trained so far."""
    above = sorted(feeding(survey.stream, node))
    states = [survey.states[other] for other in above]
    state, partition = survey.states[node], table.schema.only(Role.PARTITION)
    assert state.binding is not None
    training = rows_in(table, Partition.TRAINING)
    # A source that reads no file, such as a database's, goes by its id.
    files = [
        name
        for other, own in zip(above, states, strict=True)
        if own.binding and not survey.stream.inputs_of(other)
        for name in [path.name for path in own.binding.reads] or [other]
    ]
    learners = (others[other] for other in above if other in others)
    provenance = Provenance(
        trained=datetime.datetime.now().astimezone().isoformat(" ", "seconds"),
        sources=tuple(files if len(files) <= _MOST_SOURCES else [files[0], "...", files[-1]]),
        builder=state.binding.node.id,
        settings=state.binding.settings.model_dump(mode="json"),
        recipe=state.keys.recipe,
        files=state.keys.files,
        data=(partition and partition.partitioned) or table.fingerprint(training),
        read_as=storages_read(states, engine),
        distributions=distributions_of(model, table, training, learners)
        if isinstance(model, Predictor)
        else (),
    )
    return model.model_copy(update={"provenance": provenance})
