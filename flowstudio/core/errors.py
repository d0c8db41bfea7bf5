"""Errors that users read. Each says what is wrong and what to do about it."""

from collections.abc import Iterable

from .text import suggestion, tr


class FlowError(Exception):
    """A stream cannot do what was asked, as it is set up."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(cause, remedy)
        self.cause = cause
        self.remedy = remedy

    def __str__(self) -> str:
        return f"{self.cause} {self.remedy}".strip()


class SettingsError(FlowError):
    """A setting is unknown, or has a value that it cannot take."""

    def __init__(self, cause: str, remedy: str = "", setting: str = "") -> None:
        super().__init__(cause, remedy)
        self.setting = setting


class NotSetUpError(FlowError):
    """A node still lacks a setting or an input, as every new node does."""


class NotReadError(NotSetUpError):
    """A source has yet to be looked at, and whoever asks cannot wait for that."""


class SkippedError(NotSetUpError):
    """A node needs the target, which a file to be scored lacks. A run goes on without the node."""


class DataError(FlowError):
    """The stream is sound, but a file or its content is not."""


class NodeError(FlowError):
    """An error, and the node that it belongs to."""

    def __init__(self, node: str, name: str, error: FlowError) -> None:
        super().__init__(f"{name}: {error.cause}", error.remedy)
        self.node = node
        self.error = error

    def __reduce__(self) -> tuple[type[FlowError], tuple[str, str]]:
        return FlowError, (self.cause, self.remedy)


class NodeFailedError(NodeError):
    """A node that was fit to start did not finish."""


class Cancelled(BaseException):
    """The user stopped the run. Like `KeyboardInterrupt`, it passes through `except Exception`."""


def unknown_value(name: str, value: str, known: Iterable[str]) -> DataError:
    cause = tr("'{name}' has no value '{value}'.", name=name, value=value)
    return DataError(cause, suggestion(value, known))
