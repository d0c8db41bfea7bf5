"""The decorators that compile hot loops with numba.

Compiled code never allocates: callers pass in every array, scratch space included. That lets it
run without numba's reference counting, which halves the time to compile and keeps atomic
operations out of inner loops.
"""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
import platformdirs
from numba.core import caching, event

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"error_model": "numpy", "_nrt": False, "no_cfunc_wrapper": True}
_UNWRAPPED: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True}

#: An index of this type spares compiled code the test for a negative one.
unsigned = cast(Callable[[int], int], np.uint64)
#: A constant passed through this does not make numba compile a special copy of the callee.
signed = cast(Callable[[int], int], np.int64)


class _OptionalCache(caching.FunctionCache):
    """With `cache=True`, a full disk would fail the call whose code has just been compiled."""

    def save_overload(self, sig: object, data: object) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)  # type: ignore[no-untyped-call]


def kernel(function: Function) -> Function:
    """Compile a function that Python calls. It releases the GIL and is cached on disk."""
    config: Any = numba.config
    usual = config.CACHE_DIR
    config.CACHE_DIR = str(Path(usual or platformdirs.user_cache_dir("flowstudio")) / _edition())
    compiled: Any = numba.njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # No folder can be written, so each process compiles.
        compiled._cache = _OptionalCache(function)  # type: ignore[no-untyped-call]
    config.CACHE_DIR = usual
    return cast(Function, compiled)


def routine(function: Function) -> Function:
    """Compile a function that only other compiled code calls."""
    return cast(Function, numba.njit(**_UNWRAPPED)(function))


def inlined(function: Function) -> Function:
    """A routine for inner loops, where passing its arrays would cost as much as its work."""
    return cast(Function, numba.njit(forceinline=True, **_UNWRAPPED)(function))


@cache
def _edition() -> str:
    """Name the cache after all compiled sources.

    numba checks only a kernel's own file, so it would miss an edit to a routine in another.
    """
    sources = (path.read_bytes() for path in sorted(Path(__file__).parent.rglob("*.py")))
    compiled = b"".join(text for text in sources if b"compiled import" in text)
    return "kernels-" + hashlib.sha256(compiled).hexdigest()[:16]


class _CompileListener(event.Listener):
    def __init__(self, announce: Callable[[], None]) -> None:
        self._announce: Callable[[], None] | None = announce

    def on_start(self, event: object) -> None:
        announce, self._announce = self._announce, None
        if announce:
            announce()

    def on_end(self, event: object) -> None:
        pass


@contextmanager
def announcing_compilation(announce: Callable[[], None]) -> Iterator[None]:
    """Call `announce` once if anything in the block has to be compiled."""
    with event.install_listener("numba:compile", _CompileListener(announce)):
        yield
