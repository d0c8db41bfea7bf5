"""Parameters and settings given for one run. A path among them starts from the working folder."""

import json
import math
import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from ..core.errors import FlowError, NodeError
from ..core.text import suggestion, tr
from ..stream import edits
from ..stream.document import Parameter, Stream
from .binding import absolute, filled, path_settings
from .engine import Engine
from .planner import Request, plan
from .registry import Registry
from .storage import path_parameter
from .survey import name_of


def with_parameters(
    stream: Stream, given: Mapping[str, Parameter | os.PathLike[str]], registry: Registry
) -> Stream:
    paths = {
        path_parameter(hint.path_in(entry.settings.get(name))): hint
        for entry in stream.nodes.values()
        if (node := registry.find(entry))
        for name, hint in path_settings(node).items()
    }
    parameters = dict(stream.parameters)
    for name, value in given.items():
        if name not in parameters:
            cause = tr("The stream has no parameter '{name}'.", name=name)
            remedy = tr("It has none at all: use --set NODE.SETTING=VALUE.")
            raise FlowError(cause, suggestion(name, parameters) if parameters else remedy)
        value = os.fspath(value) if isinstance(value, os.PathLike) else value
        value = _like(stream.parameters[name], value)
        parameters[name] = paths[name].changed(value, _from_here) if name in paths else value
    return replace(stream, parameters=parameters)


def with_setting(stream: Stream, address: str, value: Any, registry: Registry) -> Stream:
    """`address` is a node's id and a setting, with more dots for a setting within a setting."""
    ids = [id for id in stream.nodes if address.startswith(id + ".")]
    entry = stream.entry(max(ids, key=len, default=address.partition(".")[0]))
    steps = address[len(entry.id) + 1 :].split(".")
    node = registry.find(entry)
    if node and (hint := path_settings(node).get(steps[0])):
        value = hint.changed(
            os.fspath(value) if isinstance(value, os.PathLike) else value, _from_here
        )
    return edits.change_node(stream, entry.id, settings=_assigned(entry.settings, steps, value))


def refuse_idle_overrides(before: Stream, after: Stream, request: Request, engine: Engine) -> None:
    """A new setting for a learner that will not learn would be ignored, so it is refused."""
    if before == after:
        return
    planned, registry = plan(after, engine, request), engine.registry
    trained = {before.nodes[holder].builder or holder for holder in before.models}
    for builder in sorted(trained - planned.training):
        kind = registry.find(before.nodes[builder])
        if kind is None or not kind.model_types or planned.survey.states[builder].needs_no_model:
            continue
        old, new = (filled(s.nodes[builder].settings, s.parameters) for s in (before, after))
        if old != new:
            error = FlowError(
                tr("Its model is already trained, so the new setting would have no effect."),
                tr("Add --retrain, or --node {id}.", id=builder),
            )
            raise NodeError(builder, name_of(after.nodes[builder], registry), error)


def _like(default: Parameter, value: Parameter) -> Parameter:
    """The command line gives text, which for a parameter that is a number means a number."""
    return as_typed(value) if isinstance(value, str) and not isinstance(default, str) else value


def as_typed(text: str) -> Parameter:
    """What is typed as a number is one."""
    with suppress(ValueError):
        if isinstance(value := json.loads(text), int | float) and math.isfinite(value):
            return value
    return text


def _from_here(path: str) -> str:
    return absolute(path, Path.cwd()).as_posix() if path_parameter(path) is None else path


def _assigned(settings: Any, steps: list[str], value: Any) -> Any:
    if not steps:
        return value
    within = dict(settings) if isinstance(settings, Mapping) else {}
    return within | {steps[0]: _assigned(within.get(steps[0]), steps[1:], value)}
