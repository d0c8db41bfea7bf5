"""Every learner and its options, in a stream run from Python: to train, score, save and open."""

from functools import partial

import numpy as np

import flowstudio

from . import tables
from .timing import Timing, seconds

LEARNERS = {
    "C5.0": ("model.c50", {}),
    "C5.0, rules": ("model.c50", {"rules": True}),
    "C5.0, grouped": ("model.c50", {"group_categories": True}),
    "C5.0, winnowed": ("model.c50", {"winnow": True}),
    "C5.0, costs": ("model.c50", {}),
    "C5.0, weights": ("model.c50", {}),
    "C5.0, 10 trials": ("model.c50", {"trials": 10}),
    "C5.0, 10 bags": ("model.c50", {"bags": 10}),
    "C5.0, 10 folds": ("model.c50", {"cross_validate": True}),
    "CART": ("model.cart", {}),
    "CART, no surrogates": ("model.cart", {"max_surrogates": 0}),
    "CART, costs": ("model.cart", {}),
    "CART, weights": ("model.cart", {}),
    "CART, regression": ("model.cart", {}),
    "CART, 10 trials": ("model.cart", {"trials": 10}),
    "CART, forest of 10": ("model.cart", {"bags": 10, "fields_per_split": 4}),
    "ID3": ("model.id3", {}),
    "PRISM": ("model.prism", {}),
    "Naive Bayes": ("model.naive_bayes", {}),
    "Auto Classifier": ("model.auto_classifier", {}),
}


def stream_of(work, frame, file="data.csv"):
    """Source, Type, the builder `model` and its nugget `scored`; and the data for them."""
    (builder, settings), roles = LEARNERS[work], {"y": {"role": "target"}}
    if work.endswith("costs"):
        first, second = frame["y"].unique()[:2]
        settings = {"costs": {first: {second: 5}}}
    if work.endswith("weights"):
        frame = frame.assign(w=np.random.default_rng(0).random(len(frame)) + 0.5)
        roles["w"] = {"role": "weight"}
    if work.endswith("regression"):
        frame = frame.assign(y=tables.amounts(frame))
    stream = flowstudio.new()
    stream.add("source.text", id="data", path=str(file))
    stream.add("fields.type", id="types", after="data", fields=roles)
    stream.add(builder, id="model", after="types", **settings)
    stream.add("model.nugget", id="scored", after="types", builder="model")
    return stream, frame


def steps(work, frame, file):
    """The seconds of each."""
    (stream, frame), made = stream_of(work, frame), []
    run = {"frames": {"data": frame}}
    yield "train", seconds(lambda: made.append(stream.run(nodes=["model"], **run).stream))
    yield "save", seconds(lambda: made[0].save(file))
    yield "open", seconds(lambda: made.append(flowstudio.load(file)))
    yield "score", seconds(lambda: made[1].run(nodes=["scored"], **run))


def timings(options):
    file, wanted = options.folder / "stream.json", list(filter(options.wants, LEARNERS))
    for work in wanted:
        list(steps(work, tables.mixed(1000), file))  # Compiles.
    for name, frame in options.frames():
        for work in wanted:
            timing = partial(Timing, table=name, rows=len(frame))
            for step, took in steps(work, frame, file):
                size = f"{file.stat().st_size / 1e6:.2f} MB" if step == "save" else ""
                yield timing(f"{work}: {step}", ours=took, remark=size)
