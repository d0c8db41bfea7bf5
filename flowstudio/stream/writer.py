"""Writing a stream file: UTF-8 JSON in a stable order, laid out to be read in a diff."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..core.files import writing
from .document import Link, NodeEntry, Stream
from .migrations import FORMAT
from .size import check_bytes, check_graph

_WIDEST_OBJECT = 80
_WORDS = {"Infinity": "1e999", "NaN": "null"}
_TEXT_OR_WORD = re.compile(r'"(?:\\.|[^"\\])*"|Infinity|NaN')


def write_stream(stream: Stream, path: Path) -> None:
    check_graph(len(stream.nodes), len(stream.links))
    content = stream_text(stream).encode(errors="backslashreplace")
    check_bytes(len(content))
    with writing(path) as file:
        file.write(content)


def stream_text(stream: Stream) -> str:
    comments = [
        {"text": own.text, "position": [round(part) for part in own.position]}
        for own in stream.comments.values()
    ]
    content = {
        "format": FORMAT,
        "parameters": stream.parameters,
        "nodes": [_node_json(entry) for entry in stream.nodes.values()],
        "links": stream.links,
        **({"comments": comments} if comments else {}),
        "models": {node: stream.models[node].content for node in sorted(stream.models)},
    }
    return _text(content, "") + "\n"


def _node_json(entry: NodeEntry) -> dict[str, Any]:
    content = {
        "id": entry.id,
        "type": entry.type,
        "version": entry.version,
        "label": entry.label,
        "position": entry.position and [round(part) for part in entry.position],
        "builder": entry.builder,
        "settings": entry.settings,
    }
    return {key: value for key, value in content.items() if value is not None} | {**entry.unknown}


def _line(value: Any) -> str:
    """JSON has no word for infinity, but a number that is too large is read as it."""
    try:
        return json.dumps(value, ensure_ascii=False, allow_nan=False)
    except ValueError:
        line = json.dumps(value, ensure_ascii=False)
        return _TEXT_OR_WORD.sub(lambda match: _WORDS.get(match[0], match[0]), line)


def _text(value: Any, indent: str) -> str:
    """A list of plain values and a small flat object take one line; all else, one for each item."""
    is_object = isinstance(value, Mapping)
    items = value.values() if is_object else value if isinstance(value, list | tuple) else ()
    if not {dict, list, tuple, Link}.intersection(map(type, items)):
        line = _line(value)
        if not is_object or len(line) <= _WIDEST_OBJECT:
            return line
    inner = indent + "  "
    if is_object:
        lines = [f"{inner}{_text(key, inner)}: {_text(item, inner)}" for key, item in value.items()]
    else:
        lines = [inner + _text(item, inner) for item in value]
    opening, closing = "{}" if is_object else "[]"
    return f"{opening}\n" + ",\n".join(lines) + f"\n{indent}{closing}"
