"""Digests that stand in for dirty flags."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.hints import Code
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


def keys_of(
    binding: Binding, read_as: Settings, above: Sequence[Keys], below: str = "", visit: int = 0
) -> Keys:
    """`above` are its inputs and then its model. `read_as` are the settings that it runs with.

    `below` is a digest of a learner's partitions, and `visit` counts the looks at a remote source.
    """
    node = binding.node
    stamps = [binding.stamps.get(path, ()) for path in binding.reads]
    results, recipes, files = ([keys[part] for keys in above] for part in range(3))
    plain = binding.settings.model_dump_json(
        exclude=set(path_settings(node)), exclude_defaults=True
    )
    sizes = [(path.name, stamp[:1]) for path, stamp in zip(binding.reads, stamps, strict=True)]
    code = [text for _, text in binding.settings if isinstance(text, Code)]
    used = [str(item) for text in code for item in text.parameters.items() if item[0] in text]
    outside = [stamps, list(map(str, binding.reads)), visit, node.varies_with(read_as), below, used]
    # Not as JSON text: pydantic cannot write a path whose bytes are not UTF-8.
    settings = read_as.model_dump(mode="json")
    return Keys(
        digest_of([node.id, node.version, settings, results, outside]),
        digest_of([node.id, plain, recipes, below, *used]),
        digest_of([sizes, files]),
    )
