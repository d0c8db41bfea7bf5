"""Digests that stand in for dirty flags."""

from collections.abc import Sequence
from pathlib import Path

from ..stream.document import digest_of
from .binding import Binding, path_settings


def result_key(binding: Binding, inputs: Sequence[str], model: str | None) -> str:
    """Equal keys mean equal results."""
    node = binding.node
    files = [_stamp(path) for path in binding.reads]
    return digest_of(
        [node.id, node.version, binding.settings.model_dump_json(), inputs, model, files]
    )


def recipe(binding: Binding, inputs: Sequence[str], model: str | None) -> str:
    """Like the key, but the same after the stream and its data have moved to another machine."""
    settings = binding.settings.model_dump_json(
        exclude=set(path_settings(binding.node)), exclude_defaults=True
    )
    files = [(path.name, _stamp(path)[:1]) for path in binding.reads]
    return digest_of([binding.node.id, settings, inputs, model, files])


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except OSError:
        return ()
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns
