import shutil

import pytest

from ..formats.conftest import postgresql  # noqa: F401


@pytest.fixture(scope="package")
def pmml_engine():
    """One Java machine serves all the tests."""
    if not shutil.which("java"):
        pytest.skip("there is no Java for pypmml to run on")
    engine = pytest.importorskip("pypmml").Model
    yield engine
    engine.close()
