import shutil
import subprocess
import sys
import zipfile

from .support import ROOT

PUBLISHED = {
    "flowstudio": "flowstudio",
    "nodes": "flowstudio_nodes",
    "resources": "flowstudio_resources",
    "streams": "flowstudio_streams",
}


def test_the_wheel_holds_every_file_of_every_package(tmp_path):
    for folder in PUBLISHED:
        shutil.copytree(
            ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__", ".*")
        )
    expected = {
        f"{name}/{path.relative_to(tmp_path / folder).as_posix()}"
        for folder, name in PUBLISHED.items()
        for path in (tmp_path / folder).rglob("*")
        if path.is_file()
    }
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, tmp_path)
    build = "from setuptools.build_meta import build_wheel; build_wheel('dist')"
    subprocess.run([sys.executable, "-c", build], cwd=tmp_path, check=True, capture_output=True)
    with zipfile.ZipFile(next((tmp_path / "dist").glob("*.whl"))) as wheel:
        assert {name for name in wheel.namelist() if ".dist-info" not in name} == expected
