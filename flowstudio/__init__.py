"""FlowStudio: visual data mining with streams of nodes.

results = flowstudio.load("churn.json").run(parameters={"data": "may.csv"})
"""

import importlib
from typing import TYPE_CHECKING

from .core.errors import Cancelled, DataError, FlowError, NodeError

if TYPE_CHECKING:
    from .api import LoadedStream, Results, load, new
    from .core.model import Model
    from .core.report import Report
    from .editing import NodeInfo

__all__ = [
    "Cancelled",
    "DataError",
    "FlowError",
    "LoadedStream",
    "Model",
    "NodeError",
    "NodeInfo",
    "Report",
    "Results",
    "load",
    "new",
]
__version__ = "0.1.0"

#: Imported when they are asked for, so that `flowstudio --help` does not wait for pandas.
_LAZY = {
    "load": ".api",
    "new": ".api",
    "LoadedStream": ".api",
    "Results": ".api",
    "Model": ".core.model",
    "Report": ".core.report",
    "NodeInfo": ".editing",
}


if not TYPE_CHECKING:  # A type checker that saw this would accept any misspelt name.

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(importlib.import_module(_LAZY[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})
