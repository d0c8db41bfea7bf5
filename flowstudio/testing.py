"""The contract that every node keeps, for its author to test: `check_node(MyNode)`."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from .core.columns import DTYPES
from .core.context import Context
from .core.errors import FlowError
from .core.fields import Field, Role, Storage
from .core.measurement import measured
from .core.model import Model, Predictor, Signature
from .core.node import AnyNode, Description, LearnerNode, Result, RowNode
from .core.report import Report
from .core.schema import Schema
from .core.settings import Settings, settings_of
from .core.table import Table
from .engine.registry import Registry
from .stream.document import StoredModel

_CHUNK_SIZES = (1, 7)


def sample_table() -> Table:
    """40 rows with every storage, and gaps. `outcome` is a flag, and the target."""
    row = np.arange(40)
    columns = {
        Field("amount", Storage.REAL): np.where(row % 9 == 4, np.nan, row * 1.5),
        Field("count", Storage.INTEGER): [None if n % 11 == 3 else n % 6 for n in row],
        Field("颜色", Storage.STRING): [("red", "green, dark", "蓝", None)[n % 4] for n in row],
        Field("day", Storage.DATE): np.datetime64("2025-01-01") + row * 7 % 31,
        Field("outcome", Storage.STRING, role=Role.TARGET): np.where(row < 16, "yes", "no"),
    }
    typed = [
        (field, pd.Series(data).astype(DTYPES[field.storage])) for field, data in columns.items()
    ]
    return Table.of((measured(field, column, lambda text: None), column) for field, column in typed)


def check_node(
    node_type: type[AnyNode],
    settings: Mapping[str, Any] | None = None,
    inputs: Sequence[Table] | None = None,
    model: Model | None = None,
) -> None:
    """Raise `AssertionError` unless the node keeps the protocol.

    Give the `settings` that it needs beyond its defaults, with absolute paths; its `inputs`, unless
    `sample_table` will do; and a `model` if it holds one.
    """
    node = node_type()
    assert node.id and node.title and node.help, "it needs an id, a title and a docstring"
    assert set(node.migrations) == set(range(1, node.version)), "a version has no migration"
    parsed = node.settings_type.parse(settings or {})
    _check_settings(node.settings_type())
    _check_settings(parsed)
    tables = list(inputs) if inputs is not None else [sample_table()] * node.inputs.least
    context = Context(model=model)

    result = _checked_run(node, parsed, tables, context)
    for awkward in (
        [table.take(slice(0)) for table in tables],
        [_blank(table) for table in tables],
    ):
        try:
            _checked_run(node, parsed, awkward, context)
        except FlowError as error:
            assert error.remedy, "an error must say what to do"
    if isinstance(node, LearnerNode) and node.has_model(parsed):
        context = Context(model=node.learn(parsed, tables[0], context))
    if isinstance(node, RowNode | LearnerNode):
        assert isinstance(result, Table)
        _check_chunks(node, parsed, tables[0], context, result)


def _check_settings(settings: Settings) -> None:
    kind = type(settings)
    assert kind.parse(json.loads(settings.model_dump_json())) == settings, "JSON changes them"
    assert all(setting.help for setting in settings_of(kind)), "a setting has no docstring"


def _checked_run(
    node: AnyNode, settings: Settings, inputs: list[Table], context: Context
) -> Result:
    before = [table.frame.copy(deep=True) for table in inputs]
    if isinstance(node, LearnerNode) and node.has_model(settings) and context.model is None:
        promised = node.describe(settings, [inputs[0].schema], context)
        context = Context(model=node.learn(settings, inputs[0], context))
        learned = node.describe(settings, [inputs[0].schema], context)
        assert isinstance(promised, Schema) and isinstance(learned, Schema)
        assert promised.names == learned.names, "the fields are not those promised"
        _check_model(node, context.model)
    promised = node.describe(settings, [table.schema for table in inputs], context)
    result = node.run(settings, inputs, context)
    for table, frame in zip(inputs, before, strict=True):
        assert table.frame.equals(frame), "it changed its input"
    assert not vars(node), "a node must have no state"
    assert isinstance(result, Table) == node.has_output, "only a node with an output gives a table"
    if node.keeps_rows:
        assert isinstance(result, Table) and len(result) == len(inputs[0]), "it lost or made rows"
    _check_promise(node, promised, result)
    return result


def _check_promise(node: AnyNode, promised: Description, result: Result) -> None:
    if isinstance(result, Table):
        assert isinstance(promised, Schema) and promised.names == result.schema.names, (
            "the fields are not those promised"
        )
        assert list(result.frame.columns) == promised.names, "columns differ from fields"
        assert result.frame.index.equals(pd.RangeIndex(len(result))), "rows must count from 0"
        for told, real in zip(promised, result.schema, strict=True):
            dtype = str(result.frame[real.name].dtype)
            assert dtype.replace("str", "category") == DTYPES[real.storage], (
                f"{real.name} is {dtype}"
            )
            assert told.level is None or (told.storage, told.level, told.role) == (
                real.storage,
                real.level,
                real.role,
            ), f"{real.name} is not as promised"
    elif isinstance(result, Predictor):
        assert isinstance(promised, Signature) and promised.prefix == result.signature.prefix
        assert promised.target.name == result.signature.target.name
        _check_model(node, result)
    else:
        assert isinstance(result, Report) and promised is None
        json.dumps(result.as_json(), allow_nan=False)


def _check_model(node: AnyNode, model: Model | None) -> None:
    assert model is not None
    stored = StoredModel(json.loads(json.dumps(model.as_json(), allow_nan=False)))
    assert Registry([type(node)]).parse_model(stored) == model, "JSON changes the model"
    json.dumps(model.report().as_json(), allow_nan=False)


def _blank(table: Table) -> Table:
    return Table(table.schema, table.frame.mask(np.ones(table.frame.shape, bool)))


def _check_chunks(
    node: AnyNode, settings: Settings, table: Table, context: Context, whole: Table
) -> None:
    for size in _CHUNK_SIZES:
        chunks = (table.take(slice(start, start + size)) for start in range(0, len(table), size))
        parts = [node.run(settings, [chunk], context) for chunk in chunks]
        frames = [part.frame.astype(object) for part in parts if isinstance(part, Table)]
        joined = pd.concat(frames, ignore_index=True)
        assert joined.equals(whole.frame.astype(object)), f"chunks of {size} give other rows"
