import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from ..deploying.conftest import chunked
from ..formats.conftest import postgresql

__all__ = ["chunked", "postgresql"]


@pytest.fixture
def room():
    """Within its block, no file can grow past so many bytes, as on a full disk."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def limited(size):
        usual = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (size, usual[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, usual)

    return limited


@pytest.fixture
def python(bench):
    """Runs Python in the bench's folder. Capitals name environment variables."""

    def run(*arguments, stdout=subprocess.PIPE, **variables):
        return subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=bench.folder,
            env=os.environ | variables,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            timeout=120,
        )

    return run
