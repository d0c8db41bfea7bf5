"""Any exception, as an error that users can read."""

from ..core.errors import FlowError
from ..core.text import tr


def explained(error: Exception) -> FlowError:
    """A fault in a node's own code becomes one that users can pass on."""
    if isinstance(error, FlowError):
        return error
    if isinstance(error, MemoryError):
        wrapped = FlowError(tr("The memory is full."), tr("Use fewer rows or fields."))
    else:
        wrapped = FlowError(
            tr(
                "It failed unexpectedly ({kind}: {reason}).",
                kind=type(error).__name__,
                reason=error,
            ),
            tr("Please report this, with the output of 'flowstudio run --debug'."),
        )
    wrapped.__cause__ = error
    return wrapped
