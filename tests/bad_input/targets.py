"""Each takes one input as far as a user could. It may raise `FlowError`, and nothing else."""

import json
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd

import flowstudio
from flowstudio import FlowError
from flowstudio.authoring import Context, Predictor
from flowstudio.core.browsing import Diagram
from flowstudio.core.hints import Code
from flowstudio.engine.drift import Drift
from flowstudio.engine.registry import installed
from flowstudio.engine.storage import open_stream, save_stream
from flowstudio.exporting import FORMATS, export_model
from flowstudio.expressions.checking import checked
from flowstudio.formats.arff import read_arff
from flowstudio.formats.c45 import read_c45
from flowstudio.formats.spelling import Spelling
from flowstudio.render.terminal import report_text
from flowstudio.stream.document import StoredModel

from ..support import run_node, table_of

SAVED = Path(__file__).parent.parent / "saved"
JUDGED = SAVED / "format-1-judged"


@cache
def saved_json(name):
    return json.loads((SAVED / name / "stream.json").read_bytes())


def stream_file(content, folder):
    """What opens can be saved and opened again. It is not run: its paths may lead anywhere."""
    path = folder / "stream.json"
    path.write_bytes(content)
    saved = save_stream(open_stream(path, installed()), path, installed())
    try:
        assert open_stream(path, installed()).nodes.keys() == saved.nodes.keys()
    except FlowError as error:
        raise AssertionError("it was saved, and does not open") from error


@cache
def _judged():
    loaded = flowstudio.load(JUDGED / "stream.json")
    table = run_node("source.text", path=str(JUDGED / "customers.csv"))
    return loaded, run_node("fields.type", table, **loaded.stream.nodes["types"].settings)


def stored_model(holder, content):
    """Browse, score and export it, in the place of the model that `holder` has."""
    loaded, table = _judged()
    stored, entry = StoredModel(content), loaded.stream.nodes[holder]
    model, kind = loaded.engine.model_of(stored), installed().nodes[entry.type]
    _browse(model.report(), table.schema)
    settings, context = entry.settings, replace(Context(), model=model)
    if isinstance(model, Predictor):
        settings = {"probabilities": True, "reason": True}
        stream = replace(loaded.stream, models={holder: stored})
        for format in FORMATS:
            with suppress(FlowError):
                export_model(stream, loaded.engine, holder, format, prepared=True)
    result = kind.run(kind.settings_type.parse(settings), [table], context)
    if isinstance(model, Predictor):
        Drift.of(model, table).report(model)
        outcomes = model.score(table, context)
        assert np.isfinite(outcomes.predicted).all()
        assert outcomes.probabilities is None or np.allclose(outcomes.probabilities.sum(axis=1), 1)
        report_text("", model.working(table, 0))
    return result


def _browse(report, schema):
    report_text("", report)
    for generator in report.generators:
        generator.settings([], schema)
    for section in report.sections:
        for place in range(len(section.titles)) if isinstance(section, Diagram) else ():
            tree, waiting = section.tree(place), [0]
            for node in waiting:
                waiting += tree.branch(node).children
                tree.competitors(node)
                tree.generators[0].settings([node], schema)


@cache
def _records():
    return table_of(
        whole=[0, -3, None, 2**62],
        real=[1.5, -np.inf, None, 1e308],
        text=["a", "é 12", None, "2025-01-31"],
        day=pd.to_datetime(["2025-01-31", "0001-01-01", None, "9999-12-31"]),
        blank=[None] * 4,
    )


def formula(text):
    table = _records()
    term = checked(Code(text).given({"p": 2}), table.schema, field="real")
    assert len(term.column(table)) == len(table)
    assert term.column(table.take(np.arange(0))).empty


def arff_file(content, folder):
    (folder / "a.arff").write_bytes(content)
    read_arff(folder / "a.arff", "utf-8", Spelling(), Context())


def c45_files(names, cases, folder):
    (folder / "a.names").write_bytes(names)
    (folder / "a.data").write_bytes(cases)
    read_c45(folder / "a.names", "utf-8", Spelling(), Context())
