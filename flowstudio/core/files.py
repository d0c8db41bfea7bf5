"""Opening files so that a failure is explained, and loses nothing."""

import os
import secrets
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from .errors import DataError
from .text import tr


def identity_of(path: Path) -> object:
    """The same for every name of one file, on a file system that ignores case as well."""
    try:
        status = path.stat()
    except OSError:
        return os.path.normcase(os.path.realpath(path))
    return (status.st_dev, status.st_ino) if status.st_ino else os.path.normcase(path)


def stamp_of(path: Path) -> tuple[int, ...]:
    """Its size, and what else changes with its content. Empty if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return ()
    # On Windows the last time is that of creation, which a file takes over from one it replaces.
    return status.st_size, status.st_mtime_ns, status.st_ctime_ns, status.st_ino


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Explain a failure to read `path` within the block."""
    try:
        yield
    except FileNotFoundError as error:
        cause = tr("The file '{path}' does not exist.", path=path)
        raise DataError(cause, tr("Correct the path, or put the file there.")) from error
    except OSError as error:
        cause = tr("Cannot read '{path}': {reason}.", path=path, reason=error.strerror or error)
        raise DataError(cause, tr("Check that it is a file that you may open.")) from error


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """Write `path` whole or not at all. An earlier file stays until the new one is complete."""
    path = Path(os.path.realpath(path))
    draft = path.parent / f".{secrets.token_hex(6)}.part"
    try:
        # Replacing asks only the folder's permission, and would take the place of a device.
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            raise PermissionError(tr("it is read-only, or not a file"))
        with _drafting(draft) as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise DataError(
            tr("Cannot write '{path}': {reason}.", path=path, reason=error.strerror or error),
            tr("Check that the folder exists and has room, and that no program has the file open."),
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()


def send_to_disk(file: BinaryIO) -> None:
    """Begin to store what has been written, so that a huge file does not fill the cache."""
    if sys.platform == "linux":
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


@contextmanager
def using_scratch() -> Iterator[None]:
    """Explain a failure to write temporary files within the block."""
    try:
        yield
    except OSError as error:
        cause = tr(
            "Cannot write in the temporary folder '{path}': {reason}.",
            path=tempfile.tempdir or "TMPDIR",
            reason=error.strerror or error,
        )
        raise DataError(cause, tr("Make room there, or name another in TMPDIR.")) from error


@contextmanager
def _drafting(draft: Path) -> Iterator[BinaryIO]:
    """Where the system can, the file has no name until the block ends, so a kill leaves nothing."""
    with ExitStack() as stack:
        try:
            unnamed = os.open(draft.parent, vars(os)["O_TMPFILE"] | os.O_WRONLY, 0o666)
            stack.callback(os.close, unnamed)
            file = open(f"/proc/self/fd/{unnamed}", "wb")  # noqa: SIM115
        except (KeyError, OSError):
            file = draft.open("xb")
        with file:
            yield file
        if file.name != str(draft):
            # Only with a descriptor does Python ask for the link to be followed.
            os.link(file.name, draft, src_dir_fd=unnamed)
