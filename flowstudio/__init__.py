"""FlowStudio: visual data mining with streams of nodes.

results = flowstudio.load("churn.json").run(parameters={"data": "may.csv"})
"""

import os
from typing import TYPE_CHECKING

from .core.errors import FlowError

if TYPE_CHECKING:
    from .api import LoadedStream

__all__ = ["FlowError", "load"]
__version__ = "0.1.0"


def load(path: str | os.PathLike[str]) -> "LoadedStream":
    """Open a stream file. Raises `FlowError` if it is not one."""
    # Here, so that `flowstudio --help` does not wait for pandas.
    from .api import LoadedStream

    return LoadedStream.open(path)
