import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from .support import ROOT, Bench

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def reference():
    """Public data that is not ours to ship."""
    folder = Path(os.environ.get("FLOWSTUDIO_REFERENCE", ROOT.parent / "shared" / "reference"))
    if not folder.is_dir():
        pytest.skip("the reference data is absent: set FLOWSTUDIO_REFERENCE")
    return folder


@pytest.fixture
def bench(tmp_path):
    return Bench(tmp_path)
