"""`flowstudio run` as a whole process, beside the script that does the same."""

import sys
from functools import partial
from pathlib import Path

import flowstudio

from .learners import LEARNERS, stream_of
from .processes import FLOWSTUDIO, cost_of, least_cost
from .tables import write_csv
from .timing import Timing

SCRIPT = sys.executable, Path(__file__).with_name("script.py")
EXAMPLE = *FLOWSTUDIO, "run", "credit-risk.json"


def save_judged_tree(folder):
    """`data.csv`, Partition, CART of depth 12 without pruning, and Analysis."""
    stream = flowstudio.new()
    stream.add("source.text", id="data", path=str(folder / "data.csv"))
    stream.add("fields.type", id="types", after="data", fields={"y": {"role": "target"}})
    stream.add("fields.partition", id="split", after="types", training=70, testing=30)
    stream.add("model.cart", id="tree", after="split", max_depth=12, pruning="none")
    stream.add("output.analysis", after=stream.add("model.nugget", after="split", builder="tree"))
    stream.save(folder / "tree.json")
    return *FLOWSTUDIO, "run", "tree.json"


def example(folder):
    cost_of(*FLOWSTUDIO, "examples", ".", cwd=folder)
    timing = partial(Timing, table="credit", rows=1000)
    ours = least_cost(*EXAMPLE, cwd=folder).seconds
    theirs = least_cost(*SCRIPT, "german-credit.csv", "risk", "entropy", "10", cwd=folder).seconds
    yield timing("The example", ours=ours, peer="script", theirs=theirs)
    helping = least_cost(*FLOWSTUDIO, "--help", cwd=folder).seconds
    yield timing("The help", ours=helping, peer="script", theirs=theirs, goal=3)
    first = cost_of(*EXAMPLE, cwd=folder, NUMBA_CACHE_DIR=str(folder / "kernels"))
    assert "Compiling" in first.printed
    yield timing("The first run", ours=first.seconds, peer="warm", theirs=ours, goal=0.1)


def judged_tree(name, frame, folder):
    write_csv(frame, folder / "data.csv")
    ours = least_cost(*save_judged_tree(folder), cwd=folder)
    theirs = least_cost(*SCRIPT, "data.csv", "y", "gini", "2", "12", cwd=folder)
    timing = partial(Timing, "CSV to CART to Analysis", name, len(frame))
    is_headline = len(frame) >= 1_000_000 and name == "numeric"
    yield timing(ours.seconds, "script", theirs.seconds, 5 if is_headline else 1)
    yield timing(ours.megabytes, "script", theirs.megabytes, 1 / 1.5, "MB")


def learner(work, name, frame, folder):
    stream, frame = stream_of(work, frame, folder / "data.csv")
    stream.add("output.analysis", after="scored")
    stream.save(folder / "stream.json")
    write_csv(frame, folder / "data.csv")
    for step, *given in (("train", "stream.json", "--save", "own.json"), ("score", "own.json")):
        cost = cost_of(*FLOWSTUDIO, "run", *given, cwd=folder)
        remark = f"{cost.megabytes:.0f} MB"
        yield Timing(f"Run {work}: {step}", name, len(frame), cost.seconds, remark=remark)


def timings(options):
    if options.wants("The example, the help and the first run"):
        yield from example(options.folder)
    for name, frame in options.frames():
        if options.wants("CSV to CART to Analysis"):
            yield from judged_tree(name, frame, options.folder)
        for work in LEARNERS:
            if options.wants(f"Run {work}"):
                yield from learner(work, name, frame, options.folder)
