"""Reading a stream file. It checks the file's shape; the engine checks what the nodes mean."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, NoReturn

import pydantic

from ..core.errors import FlowError
from ..core.files import reading
from ..core.limits import FARTHEST_POSITION
from ..core.settings import expectation
from ..core.text import shortened, suggestion, tr
from .document import Comment, Link, NodeEntry, Parameter, StoredModel, Stream
from .migrations import FILE_MIGRATIONS, FORMAT, migrated
from .size import check_bytes, check_graph, check_nesting, nested_too_deeply

_Coordinate = Annotated[float, pydantic.Field(ge=-FARTHEST_POSITION, le=FARTHEST_POSITION)]


class _NodeJson(pydantic.BaseModel, extra="allow", allow_inf_nan=False):
    id: Annotated[str, pydantic.Field(min_length=1)]
    type: str
    version: pydantic.PositiveInt = 1
    label: str | None = None
    position: tuple[_Coordinate, _Coordinate] | None = None
    builder: str | None = None
    settings: dict[str, Any] = {}


class _CommentJson(pydantic.BaseModel, extra="forbid", allow_inf_nan=False):
    text: str
    position: tuple[_Coordinate, _Coordinate] = (0, 0)


class StreamJson(pydantic.BaseModel, extra="forbid"):
    format: pydantic.PositiveInt
    parameters: dict[str, Parameter] = {}
    nodes: list[_NodeJson]
    links: list[tuple[str, str]] = []
    comments: list[_CommentJson] = []
    models: dict[str, dict[str, Any]] = {}


def read_stream(path: Path) -> Stream:
    try:
        with reading(path):
            check_bytes(path.stat().st_size)
            content = path.read_bytes()
        return replace(parse_stream(content, path.absolute().parent), file=path.absolute())
    except FlowError as error:
        raise FlowError(f"{path.name}: {error.cause}", error.remedy) from error


def parse_stream(text: bytes | str, folder: Path) -> Stream:
    content = _parse_json(text)
    if not isinstance(content, dict):
        raise FlowError(tr("This is not a stream."), tr("A stream file holds one JSON object."))
    version = content.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise FlowError(
            tr("The stream has format {found}, from a later FlowStudio.", found=version),
            tr("Upgrade FlowStudio to open it."),
        )
    check_graph(_count(content.get("nodes")), _count(content.get("links")))
    check_nesting(content)
    if isinstance(version, int) and version > 0:
        content = migrated(content, version, FORMAT, FILE_MIGRATIONS)
    try:
        parsed = StreamJson.model_validate(content)
    except pydantic.ValidationError as error:
        raise _explained(error) from None
    stream = Stream(
        nodes={node.id: _entry(node) for node in parsed.nodes},
        links=tuple(Link(*link) for link in parsed.links),
        parameters=parsed.parameters,
        models={node: StoredModel(model) for node, model in parsed.models.items()},
        comments={f"comment{n}": Comment(**dict(own)) for n, own in enumerate(parsed.comments)},
        folder=folder,
    )
    _check_references(stream, [node.id for node in parsed.nodes])
    return stream


def _count(items: object) -> int:
    return len(items) if isinstance(items, list) else 0


def _parse_json(text: bytes | str) -> Any:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_constant=_refuse_constant)
    except json.JSONDecodeError as error:
        cause = tr(
            "The JSON is broken at line {line}, column {column}: {reason}.",
            line=error.lineno,
            column=error.colno,
            reason=error.msg,
        )
        if "escape" in error.msg:
            raise FlowError(cause, tr("Write paths with forward slashes.")) from None
        raise FlowError(cause, tr("Check the commas, quotes and brackets there.")) from None
    except UnicodeDecodeError:
        raise FlowError(tr("This is not UTF-8 text."), tr("Save the stream as UTF-8.")) from None
    except RecursionError:
        raise nested_too_deeply() from None
    except ValueError:
        cause = tr("The JSON has too long a number.")
        raise FlowError(cause, tr("Check that this is a stream file.")) from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    content = dict(pairs)
    if len(content) < len(pairs):
        key = Counter(key for key, _ in pairs).most_common(1)[0][0]
        cause = tr("The key '{key}' stands twice in one object.", key=key)
        raise FlowError(cause, tr("Remove one of the two."))
    return content


def _refuse_constant(name: str) -> NoReturn:
    raise FlowError(tr("JSON has no value {name}.", name=name), tr("Write a number or null."))


def _entry(node: _NodeJson) -> NodeEntry:
    known = {name: getattr(node, name) for name in _NodeJson.model_fields}
    return NodeEntry(**known, unknown=node.model_extra or {})


def _explained(failure: pydantic.ValidationError) -> FlowError:
    error = min(failure.errors(), key=lambda error: error["type"] != "extra_forbidden")
    place = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in error["loc"])
    place = place.removeprefix(".")
    if not error["loc"]:  # pydantic cannot name a key that holds half a surrogate pair.
        cause = tr("A stream has no key '{key}'.", key=shortened(ascii(error["input"])[1:-1]))
        return FlowError(cause, tr("Remove it."))
    if error["loc"][0] == "links":
        cause = tr("'{place}' is not valid.", place=place)
        return FlowError(cause, tr('Write each link as ["from", "to"].'))
    if error["type"] == "extra_forbidden":
        cause = tr("A stream has no key '{key}'.", key=place)
        return FlowError(cause, suggestion(place, StreamJson.model_fields))
    if error["type"] == "missing":
        return FlowError(tr("'{place}' is missing.", place=place), tr("Add it."))
    return FlowError(tr("'{place}' is not valid.", place=place), expectation(error))


def _check_references(stream: Stream, ids: list[str]) -> None:
    if len(stream.nodes) < len(ids):
        cause = tr("Two nodes have the id '{id}'.", id=Counter(ids).most_common(1)[0][0])
        raise FlowError(cause, tr("Give each its own."))
    builders = [entry.builder for entry in stream.nodes.values() if entry.builder is not None]
    for node in [*(end for link in stream.links for end in link), *builders, *stream.models]:
        stream.entry(node)
