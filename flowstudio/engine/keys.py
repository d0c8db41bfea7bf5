"""Digests that stand in for dirty flags."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..core.settings import Settings
from ..stream.document import digest_of
from .binding import Binding, path_settings


class Keys(NamedTuple):
    result: str = ""
    """Equal keys mean equal results."""
    recipe: str = ""
    """Of the settings of the node and all above it, but for their paths."""
    files: str = ""
    """Of the files above it. It is the same after they have moved to another machine."""


def keys_of(binding: Binding, read_as: Settings, above: Sequence[Keys], outside: str = "") -> Keys:
    """`above` are its inputs and then its model. `read_as` are the settings that it runs with."""
    node, stamps = binding.node, [_stamp(path) for path in binding.reads]
    results, recipes, files = ([keys[part] for keys in above] for part in range(3))
    plain = binding.settings.model_dump_json(
        exclude=set(path_settings(node)), exclude_defaults=True
    )
    sizes = [(path.name, stamp[:1]) for path, stamp in zip(binding.reads, stamps, strict=True)]
    return Keys(
        digest_of([node.id, node.version, read_as.model_dump_json(), results, stamps, outside]),
        digest_of([node.id, plain, recipes, outside]),
        digest_of([sizes, files]),
    )


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
