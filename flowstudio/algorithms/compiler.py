"""Two short cuts through numba, which take a fifth off a first run and a fifth off a later one.

They override private methods, so `pyproject.toml` admits only releases of numba that are tested.
"""

from contextlib import suppress
from types import SimpleNamespace
from typing import Any

from numba.core.caching import FunctionCache
from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler


class KernelCache(FunctionCache):
    def save_overload(self, sig: Any, data: Any) -> None:
        """With `cache=True`, a full disk would fail the call whose code has just been compiled."""
        with suppress(OSError):
            super().save_overload(sig, data)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """Without first importing all that compiling would need."""
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)


class _LinkedOnly(JITCodeLibrary):
    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True

    @property
    def codegen(self) -> Any:
        return SimpleNamespace(set_env=lambda name, environment: None)


class RoutineCompiler(Compiler):
    """Leaves optimising and machine code to the kernel that links it, which does both anew."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.state.library = _LinkedOnly(self.state.targetctx.codegen(), "routine")
