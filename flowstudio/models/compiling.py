"""The notice that a learner is being compiled."""

from contextlib import AbstractContextManager

from ..core.context import Context
from ..core.text import tr


def saying_if_compiling(context: Context) -> AbstractContextManager[None]:
    """Explain the wait, the first time that a learner is used."""
    from ..algorithms.compiled import announcing_compilation

    message = tr("Compiling for this computer. That takes some seconds, this once.")
    return announcing_compilation(lambda: context.status(message))
