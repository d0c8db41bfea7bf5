"""Parameters and settings that a caller gives. A path among them starts from the working folder."""

import json
import math
import os
import re
import typing
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic_core import to_jsonable_python

from ..core.errors import FlowError, NodeError
from ..core.hints import Code
from ..core.node import AnyNode
from ..core.settings import settings_of
from ..core.text import shortened, suggestion, tr
from ..stream import edits
from ..stream.document import Parameter, Stream
from .binding import absolute, parsed, path_settings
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
        value = _like(stream.parameters[name], as_parameter(name, value))
        parameters[name] = paths[name].changed(value, _from_here) if name in paths else value
    return replace(stream, parameters=parameters)


def as_parameter(name: str, value: object) -> Parameter:
    plain = _as_json(name, value)
    if not isinstance(plain, Parameter) or (isinstance(plain, float) and not math.isfinite(plain)):
        cause = tr("The parameter '{name}' cannot be {value}.", name=name, value=_shown(value))
        raise FlowError(cause, tr("Give a text, a number, or true or false."))
    return plain


def with_settings(stream: Stream, given: Mapping[str, Any], registry: Registry) -> Stream:
    """Each key is a node's id, a dot and a setting."""
    changes: dict[str, dict[str, Any]] = {}
    for address, value in given.items():
        ids = [id for id in stream.nodes if address.startswith(id + ".")]
        node = stream.entry(max(ids, key=len, default=address.partition(".")[0])).id
        if not ids:
            cause = tr("'{address}' names no setting.", address=address)
            raise FlowError(cause, tr("Write the node's id, a dot and the setting."))
        changes.setdefault(node, {})[address[len(node) + 1 :]] = value
    for node, own in changes.items():
        stream = with_node_settings(stream, node, own, registry)
    return stream


def with_node_settings(
    stream: Stream, node: str, given: Mapping[str, Any], registry: Registry
) -> Stream:
    """Dots lead to a setting within a setting. Raises unless they are valid, taken together."""
    entry = stream.entry(node)
    try:
        kind, settings = registry.node_for(entry), entry.settings
        for name, value in given.items():
            steps, value = _steps(kind, name, value), _as_json(name, value)
            if hint := path_settings(kind).get(steps[0]):
                value = hint.changed(value, _from_here)
            settings = _assigned(settings, steps, value)
        parsed(kind, settings, stream.parameters)
    except FlowError as error:
        raise NodeError(node, name_of(entry, registry), error) from error
    return edits.change_node(stream, node, settings=settings)


def refuse_idle_overrides(before: Stream, after: Stream, request: Request, engine: Engine) -> None:
    """A new setting for a learner that will not learn would be ignored, so it is refused."""
    registry = engine.registry
    trained = {after.nodes[holder].builder or holder for holder in after.models}
    changed = {
        learner
        for learner in trained & before.nodes.keys()
        if (kind := registry.find(after.nodes[learner]))
        and kind.model_types
        and _meant(kind, before, learner) != _meant(kind, after, learner)
    }
    if not changed:
        return
    planned = plan(after, engine, request)
    for learner in sorted(changed - planned.training):
        if not planned.survey.states[learner].needs_no_model:
            error = FlowError(
                tr("Its model is already trained, so the new setting would have no effect."),
                tr("Add --retrain, or --node {id}.", id=learner),
            )
            raise NodeError(learner, name_of(after.nodes[learner], registry), error)


def _meant(kind: AnyNode, stream: Stream, node: str) -> object:
    """Its settings, the same however they are spelled."""
    with suppress(FlowError):
        valid = parsed(kind, stream.nodes[node].settings, stream.parameters)
        code = " ".join(text for _, text in valid if isinstance(text, Code))
        used = {name: value for name, value in stream.parameters.items() if _names(code, name)}
        return valid.model_dump(mode="json"), used
    return stream.nodes[node].settings


def _names(code: str, parameter: str) -> bool:
    return bool(re.search(rf"\$(\{{|P-){re.escape(parameter)}(?!\w)", code))


def _steps(kind: AnyNode, name: str, value: object) -> list[str]:
    """A key of a mapping may have dots of its own, as the field Sepal.Length has."""
    first, *rest = name.split(".")
    setting = next((own for own in settings_of(kind.settings_type) if own.name == first), None)
    if not rest or setting is None or typing.get_origin(setting.type) is not dict:
        return [first, *rest]
    if setting.nested:
        inner = (n for n in range(1, len(rest)) if rest[n] in setting.nested.model_fields)
        end = min(inner, default=len(rest) if isinstance(value, Mapping) else len(rest) - 1) or 1
    else:
        end = 1 if typing.get_origin(typing.get_args(setting.type)[1]) is dict else len(rest)
    return [first, ".".join(rest[:end]), *rest[end:]]


def _as_json(name: str, value: object) -> Any:
    """A copy in JSON's types, so that paths, tuples and numpy's numbers can be saved."""

    def plain(other: Any) -> Any:
        return other.tolist() if hasattr(other, "tolist") else os.fspath(other)

    try:
        return to_jsonable_python(value, fallback=plain)
    except (TypeError, ValueError):
        cause = tr("'{name}' cannot be {value}.", name=name, value=_shown(value))
        raise FlowError(cause, tr("Give a value that JSON can hold.")) from None


def _shown(value: object) -> str:
    return shortened(repr(value))


def _like(default: Parameter, value: Parameter) -> Parameter:
    """The command line gives text, which for a parameter that is a number means a number."""
    if isinstance(default, str) or not isinstance(value, str):
        return value
    if isinstance(typed := as_typed(value.lower()), str):
        with suppress(ValueError):  # JSON has no .5 and no 05.
            number = float(value)
            return as_typed(repr(number).removesuffix(".0")) if math.isfinite(number) else value
        return value
    return typed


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
