"""A path that stands for several files: a folder, or a pattern such as `2025-*.csv`."""

import fnmatch
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from .errors import DataError
from .files import stamp_of
from .text import tr

#: Hidden files, the markers of Spark and Dask, and Excel's lock files.
_NO_DATA = (".", "_", "~$")


def is_several(path: Path) -> bool:
    return os.path.isdir(path) or (
        bool(re.search(r"[*?[]", str(path))) and not os.path.exists(path)
    )


def files_of(path: Path, endings: str) -> list[Path]:
    """By name, with 2 before 10. `endings`, as in `FilePath`, choose among a folder's files."""
    if not is_several(path):
        return [path]
    if os.path.isdir(path):
        found = [own for own in path.glob("*") if has_ending(own, endings)]
    else:
        folder = _folder_of(path)
        found = list(folder.glob(re.sub(r"\*\*(?!/)|(?<=[^/])\*\*", "*", _pattern_in(path))))
    files = (own for own in found if not own.name.startswith(_NO_DATA) and own.is_file())
    return sorted(files, key=_natural)


def required_files(path: Path, endings: str) -> list[Path]:
    if files := files_of(path, endings):
        return files
    wanted = path / endings.split()[0] if os.path.isdir(path) else path
    cause = tr("There is no file such as '{path}'.", path=wanted)
    raise DataError(cause, tr("Correct the path, or put the file there."))


def would_be_among(file: Path, path: Path, endings: str) -> bool:
    """Whether `files_of` would list `file`, once that has been written."""
    if not is_several(path) or file.name.startswith(_NO_DATA):
        return False
    if os.path.isdir(path):
        return file.parent.resolve() == path.resolve() and has_ending(file, endings)
    folder, pattern = _folder_of(path).resolve(), _pattern_in(path)
    file = file.resolve()
    if not file.is_relative_to(folder):
        return False
    name = file.relative_to(folder).as_posix()
    is_as_deep = "**/" in pattern or name.count("/") == pattern.count("/")
    return is_as_deep and fnmatch.fnmatch(name, pattern.replace("**/", "*"))


def shares_of(paths: Sequence[Path]) -> Iterator[tuple[Path, float, float]]:
    """Each file, with the shares of all their bytes at which it starts and ends."""
    sizes = [sum(stamp_of(path)[:1]) + 1 for path in paths]
    done, total = 0, sum(sizes)
    for path, size in zip(paths, sizes, strict=True):
        yield path, done / total, (done + size) / total
        done += size


def _folder_of(pattern: Path) -> Path:
    """The part that exists is no pattern, whatever its characters."""
    return next((own for own in pattern.parents if os.path.isdir(own)), pattern.parent)


def _pattern_in(path: Path) -> str:
    return path.relative_to(_folder_of(path)).as_posix()


def has_ending(path: Path, endings: str) -> bool:
    return any(fnmatch.fnmatch(path.name.lower(), ending) for ending in endings.split())


def _natural(path: Path) -> list[str]:
    return [part.zfill(30) if part.isdecimal() else part for part in re.split(r"(\d+)", str(path))]
