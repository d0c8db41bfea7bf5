import subprocess
import sys

from ..support import patients

#: Runs in chunks, and waits to be killed when it has written some.
HALTING = """
import sys, time
import flowstudio, flowstudio_nodes.sources.text as text
from flowstudio.engine import chunked_run

text.LARGE, chunked_run.PIECE_BYTES, take, taken = 0, 20_000, chunked_run._take, []

def halting(*given):
    take(*given)
    taken.append(1)
    if len(taken) == 5:
        print("half-way", flush=True)
        time.sleep(600)

chunked_run._take = halting
flowstudio.load(sys.argv[1]).run()
"""


def test_a_killed_run_leaves_no_partial_export_and_earlier_files_intact(bench):
    bench.write("in.csv", patients(20_000))
    nodes = {
        "in": ("source.text", {"path": "in.csv"}),
        "new": ("export.parquet", {"path": "new.parquet"}),
        "old": ("export.text", {"path": "old.csv"}),
        "db": ("export.database", {"url": "old.db", "table": "t", "mode": "append"}),
    }
    bench.stream(nodes, "in > new, in > old, in > db").run(nodes=["db"])
    bench.write("old.csv", "earlier")
    before = {path.name: path.read_bytes() for path in bench.folder.iterdir()}
    command = [sys.executable, "-c", HALTING, bench.folder / "built.json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as run:
        said = run.stdout.readline()
        run.kill()
    assert said == "half-way\n"
    after = {path.name: path.read_bytes() for path in bench.folder.iterdir()}
    if sys.platform != "linux":  # Only there can a draft do without a name.
        after = {name: content for name, content in after.items() if not name.endswith(".part")}
    assert after == before
