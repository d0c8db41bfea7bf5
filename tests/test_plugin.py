"""The example plug-in, installed as its users would install it."""

import json
import os
import shutil
import subprocess
import sys

import jsonschema
import pandas as pd
import pytest

from .support import ROOT

PALETTE = """
from PySide6.QtWidgets import QApplication
from flowstudio.engine.engine import Engine
from flowstudio.gui.application import prepare
from flowstudio.gui.palette import NodePalette
from flowstudio.gui.preferences import Preferences
from flowstudio.gui.window import MainWindow

Preferences().set("language", "en")
prepare(application := QApplication([]))
window = MainWindow(Engine())
item = window.findChild(NodePalette).items["example.distance"]
print(item.parent().text(0), ">", item.text(0))
window.close()
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    folder = tmp_path_factory.mktemp("plugin")
    own = {"PYTHONPATH": str(folder / "site"), "FLOWSTUDIO_HOME": str(folder / "home")}

    def run(*arguments):
        done = subprocess.run(
            [sys.executable, *map(str, arguments)],
            cwd=folder,
            env=os.environ | own | {"QT_QPA_PLATFORM": "offscreen"},
            capture_output=True,
            encoding="utf-8",
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    source = shutil.copytree(ROOT / "docs" / "example-plugin", folder / "source")
    offline = "--no-deps", "--no-build-isolation", "--no-index"
    run("-m", "pip", "install", *offline, "--target", folder / "site", source)
    shutil.copy(source / "test_distance.py", folder)
    shutil.rmtree(source)
    return run


def test_its_node_is_listed_with_its_settings(python):
    assert "example.distance  (Distance)" in python("-m", "flowstudio", "nodes")
    schema = json.loads(python("-m", "flowstudio", "nodes", "--schema"))
    entry = {"id": "a", "type": "example.distance", "settings": {"from_latitude": 91}}
    (fault,) = jsonschema.Draft202012Validator(schema).iter_errors({"format": 1, "nodes": [entry]})
    assert fault.message == "91 is greater than the maximum of 90"


def test_its_node_runs_headless(python, bench):
    bench.write("cities.csv", "city,north,east\n北京,39.9042,116.4074\n上海,31.2304,121.4737\n")
    place = {"from_latitude": 39.9042, "from_longitude": 116.4074}
    nodes = {
        "data": ("source.text", {"path": "cities.csv"}),
        "far": ("example.distance", {"latitude": "north", "longitude": "east", **place}),
        "out": ("export.text", {"path": "far.csv"}),
    }
    python("-m", "flowstudio", "run", bench.stream(nodes, "data > far > out").stream.file)
    found = pd.read_csv(bench.folder / "far.csv")["distance_km"]
    assert list(found) == pytest.approx([0, 1067], abs=1)


def test_its_node_is_in_the_studios_palette(python):
    assert python("-c", PALETTE).strip() == "Field Ops > Distance"


def test_its_own_tests_pass(python):
    assert "2 passed" in python("-m", "pytest", "-p", "no:pytest-qt", "test_distance.py")
