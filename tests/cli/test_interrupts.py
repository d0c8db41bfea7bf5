"""Real signals to real processes."""

import json
import os
import signal
import subprocess
import sys

import pytest

from ..support import node

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these signals are POSIX's")

#: The command line, with a node that says when it has got stuck in one way or another.
PROGRAM = """
import hashlib, os, signal, sys, time
signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job inherits none.

def ready():
    os.write(1, b"ready\\n")

def forever(step=lambda: None):
    ready()
    while True:
        step()
        time.sleep(0.01)

def in_c(context):
    ready()
    hashlib.pbkdf2_hmac("sha256", b"", b"", 2**31 - 1)

def in_pool(context):
    from flowstudio.algorithms.threads import spread
    spread(lambda _: forever(lambda: context.progress(0.5)), range(2))

def in_export(context):
    from pathlib import Path
    from flowstudio.core.files import writing
    vars(os).pop("O_TMPFILE", None)  # As on systems where a draft must have a name.
    with writing(Path("scored.csv")) as file:
        file.write(b"half")
        try:
            forever()
        finally:
            time.sleep(0.5)

class SlowImport:
    def find_spec(self, name, *others):
        if name == "pandas":
            try:
                forever()
            except BaseException as error:
                sys.excepthook(type(error), error, error.__traceback__)
                raise ImportError("as extension modules put it") from None

if (way := sys.argv.pop(1)) == "in_import":
    sys.meta_path.insert(0, SlowImport())
else:
    from flowstudio.engine.registry import installed
    kind = installed().nodes["export.text" if way == "in_export" else "fields.type"]
    type(kind).run = lambda self, settings, inputs, context: globals()[way](context)
from flowstudio.cli import main
main()
"""


def interrupted(bench, way, number, **options):
    def copying(content):
        content["nodes"] = [node(content, name) for name in ("data", "types", "out")]
        content["links"] = [["data", "types"], ["types", "out"]]

    command = [sys.executable, "-c", PROGRAM, way, "run", bench.contract(copying), "--json"]
    options = {"stderr": subprocess.PIPE, **options}
    with subprocess.Popen(command, cwd=bench.folder, stdout=subprocess.PIPE, **options) as process:
        try:
            assert process.stdout.readline() == b"ready\n"
            process.send_signal(number)
            process.send_signal(number)
            printed, said = process.communicate(timeout=20)
        finally:
            process.kill()
    assert (process.returncode, printed.replace(b"ready\n", b"")) == (130, b"")
    return said


@pytest.mark.parametrize(
    ("way", "number"),
    [
        ("in_import", signal.SIGINT),
        ("in_c", signal.SIGINT),
        ("in_pool", signal.SIGINT),
        ("in_export", signal.SIGINT),
        ("in_export", signal.SIGTERM),
    ],
)
def test_a_signal_ends_the_run_with_one_line_and_no_partial_file(bench, way, number):
    earlier = bench.write("scored.csv", "earlier")
    said = interrupted(bench, way, number).decode().splitlines()
    assert [line for line in said if " records in " not in line] == ["Interrupted."]
    assert sorted(os.listdir(bench.folder)) == ["drug.csv", "scored.csv", "stream.json"]
    assert earlier.read_text() == "earlier"
    assert json.loads((bench.folder / "stream.json").read_text()).get("models") is None


def test_a_terminal_shows_bars_and_gets_its_cursor_back(bench):
    ours, theirs = os.openpty()
    try:
        environment = {**os.environ, "TERM": "xterm", "TTY_INTERACTIVE": "1"}
        interrupted(bench, "in_c", signal.SIGINT, stderr=theirs, env=environment)
        os.set_blocking(ours, False)
        with open(ours, "rb", closefd=False) as screen:
            shown = screen.read().decode()
    finally:
        os.close(ours)
        os.close(theirs)
    assert ("━" in shown, "data: 200 records" in shown) == (True, True)
    assert shown.rindex("\x1b[?25h") > shown.rindex("\x1b[?25l")
    assert shown.endswith("Interrupted.\r\n")
