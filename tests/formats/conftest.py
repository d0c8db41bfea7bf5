import os

import pytest

from flowstudio.authoring import Context

from ..support import run_node


@pytest.fixture
def notes():
    return []


@pytest.fixture
def source(notes):
    def read(kind, path, **settings):
        return run_node(
            f"source.{kind}", context=Context(note=notes.append), path=str(path), **settings
        )

    return read


@pytest.fixture(scope="session")
def postgresql():
    """The settings that reach a database which the tests may fill."""
    if not (url := os.environ.get("FLOWSTUDIO_POSTGRESQL")):
        pytest.skip("there is no PostgreSQL: set FLOWSTUDIO_POSTGRESQL, as .ci/run does")
    return {"url": url, "password_variable": "FLOWSTUDIO_POSTGRESQL_PASSWORD"}
