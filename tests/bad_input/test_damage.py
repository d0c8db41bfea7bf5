"""Particular inputs that the fuzzers might not come upon."""

import copy
import json
from functools import reduce
from operator import getitem

import pytest

import flowstudio
from flowstudio import FlowError

from . import targets


def changed(holder, path, change):
    content = copy.deepcopy(targets.saved_json(targets.JUDGED.name)["models"][holder])
    *steps, last = (int(step) if step.isdecimal() else step for step in path.split("."))
    parent = reduce(getitem, steps, content)
    parent[last] = change(parent[last]) if callable(change) else change
    return content


def all_of(value):
    return lambda items: [value] * len(items)


@pytest.mark.parametrize(
    ("holder", "path", "change"),
    [
        ("cart_model", "tree.child_count", lambda counts: [0, *counts[1:-1], 2]),
        ("cart_model", "tree.child_count.0", 2**31),
        ("cart_model", "tree.field.0", -2),
        ("cart_model", "tree.threshold.0", float("nan")),
        ("cart_model", "tree.counts.0.0", float("inf")),
        ("cart_model", "tree.surrogates.field.0", 99),
        ("cart_model", "tree.surrogates.fallback.0", 2),
        ("amount_model", "tree.surrogates.met.0", 9999),
        ("amount_model", "tree.surrogates.branch", [0]),
        ("cart_model", "tree.surrogates.flipped", [True]),
        ("cart_model", "rivals.field.0", 99),
        ("cart_model", "signature.target.storage", "date"),
        ("cart_model", "signature.target.categories", ["no", "no"]),
        ("cart_model", "signature.target.categories.0", "\ud800"),
        ("cart_model", "signature.prefix", "\ud800"),
        ("c50_model", "inputs.0.storage", "integer"),
        ("c50_model", "decision.costs.0", [1]),
        ("grades_model", "signature.target.categories.0", "x"),
        ("grades_model", "parts.1.field.0", 99),
        ("grades_model", "records", 10**400),
        ("rules_model", "rules.conditions.0.field", 99),
        ("rules_model", "rules.rules.0.conditions", [99]),
        ("rules_model", "rules.rules.0.label", 2),
        ("prism_model", "rules.conditions.0.categories", [99]),
        ("bayes_model", "tables.0", lambda rows: rows[1:]),
        ("bayes_model", "tables.2.1", all_of(9e299)),
        ("auto_model", "members.0.signature.target.categories", ["a", "b"]),
        ("bins", "inputs.0.cuts", lambda cuts: cuts[::-1]),
        ("groups", "bins.0.groups.0", 99),
        ("groups", "target.categories", ["no", "no"]),
        ("fills", "fills", all_of("9" * 30)),
        ("flags", "inputs.0.categories.0", "\ud800"),
        ("balance", "factors.yes", 0),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isascii() else "",
)
def test_a_damaged_model_of_any_kind_is_refused(holder, path, change):
    with pytest.raises(FlowError, match="damaged"):
        targets.stored_model(holder, changed(holder, path, change))


@pytest.mark.parametrize(
    ("holder", "path", "change"),
    [
        ("cart_model", "tree.threshold", all_of(9e299)),
        ("bins", "inputs.1.cuts.0", -1.7e308),
        ("bins", "inputs.1.cuts.0", -9e12),
        ("groups", "bins.0.counts", all_of([0, 5e-324])),
        ("c50_model", "validation.folds.0", {"interval": 1}),
    ],
)
def test_a_model_with_odd_figures_is_still_scored_shown_and_exported(holder, path, change):
    assert len(targets.stored_model(holder, changed(holder, path, change))) == 90


@pytest.mark.parametrize("model", ["naive_bayes", "cart", "c50"])
def test_a_model_of_extreme_data_is_not_taken_for_damaged(bench, model):
    data = "x,n,w,y / 1e308,-9000000000000000000,1000000,-1 x9 / -1e308,2,1,7 x9 / 5,2,3,-1 x9"
    fields = {"n": {"level": "nominal"}, "w": {"role": "weight"}, "x": {"level": "continuous"}}
    bench.modelling(data, fields=fields, model=model).run().stream.save(bench.folder / "t.json")
    assert len(flowstudio.load(bench.folder / "t.json").run()["table"].frame) == 27


def test_a_number_too_large_for_a_real_survives_saving(bench):
    text = '{"format": 1, "nodes": [], "parameters": {"a": -1e999, "b": "Infinity"}}'
    flowstudio.load(path := bench.write("s.json", text)).save(path)
    assert "-1e999" in path.read_text()
    assert json.loads(path.read_text())["parameters"] == {"a": float("-inf"), "b": "Infinity"}


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        ("source.text", {"path": "\ud800"}),
        ("source.typed", {"text": "a\n\udc80"}),
        ("fields.type", {"fields": {"\udd0a": {}}}),
    ],
)
def test_half_a_surrogate_pair_in_a_setting_is_named_and_kept(bench, kind, settings):
    stream = bench.stream({"own": (kind, settings)}, "")
    assert "broken character" in str(stream.check()[0])
    stream.save(path := bench.folder / "again.json")
    assert settings.items() <= flowstudio.load(path).stream.nodes["own"].settings.items()


def test_half_a_surrogate_pair_in_a_key_of_the_stream_is_named(tmp_path):
    with pytest.raises(FlowError, match=r"no key 'a\\ud800'"):
        targets.stream_file(rb'{"format": 1, "nodes": [], "a\ud800": 1}', tmp_path)


def test_half_a_surrogate_pair_in_an_expression_is_named():
    with pytest.raises(FlowError, match=r"ud800.*broken character"):
        targets.formula('text >< "\ud800"')


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("@attribute a date yyyy-MM-MM\n@data\n2025-01-01", "Line 1 .* date pattern"),
        ("@attribute a real\n@data\n,{2}", "Line 3 .* 1 values, where 2"),
        pytest.param(f"@attribute a real\n@data\n{{{'9' * 5000} 1}}", "Line 3 .* pairs", id="long"),
    ],
)
def test_a_faulty_line_of_arff_is_named(tmp_path, text, message):
    with pytest.raises(FlowError, match=message):
        targets.arff_file(text.encode(), tmp_path)
