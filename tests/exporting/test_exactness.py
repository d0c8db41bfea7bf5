"""Independent engines give the nugget's results on every row."""

import json
import os
import re

import numpy as np
import pandas as pd
import pytest

from .engines import (
    by_pmml,
    by_postgresql,
    by_sqlite,
    differences,
    exported,
    pmml_differences,
    raw_frame,
    results_in,
    sql_differences,
)
from .samples import AMOUNT, CITY, CLASSES, GRADE, PLAN, records, rescored, strangers, trained

SAME = (0, pytest.approx(0, abs=1e-9))
COSTS = {CLASSES[1]: {CLASSES[0]: 6}, CLASSES[2]: {CLASSES[1]: 0.5}}
PARTITION, BALANCE = ("fields.partition", {}), ("records.balance", {})
MERGED = {"method": "chimerge", "fields": [PLAN, CITY, GRADE, "code", AMOUNT, "visits", "day"]}
RENAMES = {"rename": {AMOUNT: "visits", "visits": AMOUNT, PLAN: "plan"}}

CASES = {
    "c50": ("c50", {}),
    "c50 of a flag": ("c50", {"classes": 2, "before": [PARTITION]}),
    "c50 with groups and costs": ("c50", {"group_categories": True, "costs": COSTS}),
    "c50 with priors": ("c50", {"priors": "equal"}),
    "c50 balanced": ("c50", {"before": [BALANCE], "classes": 2}),
    "one leaf": ("c50", {"max_depth": 0}),
    "voting rules": ("c50", {"rules": True}),
    "first hit with costs": ("c50", {"rules": True, "rule_scoring": "first_hit", "costs": COSTS}),
    "boosted trees": ("c50", {"trials": 3}),
    "boosted rules": ("c50", {"trials": 3, "rules": True, "classes": 2}),
    "cart": ("cart", {"pruning": "none"}),
    "cart without surrogates": ("cart", {"max_surrogates": 0, "costs": COSTS}),
    "regression": ("cart", {"classes": None}),
    "boosted regression": ("cart", {"classes": None, "trials": 3}),
    "bags by mean": ("cart", {"bags": 2, "max_depth": 5}),
    "bags by vote": ("c50", {"bags": 4, "bag_voting": "vote", "max_depth": 4}),
    "id3": ("id3", {}),
    "id3 that never saw a gap": ("id3", {"gaps": 0}),
    "prism": ("prism", {}),
    "bayes": ("naive_bayes", {}),
    "bayes with priors and costs": ("naive_bayes", {"priors": "equal", "costs": COSTS}),
    "bayes over bins": ("naive_bayes", {"before": [("fields.binning", {}), PARTITION]}),
    "merged bins": ("c50", {"before": [("fields.binning", {**MERGED, "missing_bin": True})]}),
    "bins of fills of new names": (
        "cart",
        {
            "before": [
                ("fields.filter", RENAMES),
                ("fields.filler", {"method": "mean"}),
                ("fields.binning", {"method": "chimerge", "fields": ["visits", "plan"]}),
            ]
        },
    ),
}
each_case = pytest.mark.parametrize("case", CASES)


def scored_case(bench, case):
    model, options = CASES[case]
    results = trained(bench, model, **options)
    return results, *rescored(bench, results, strangers())


@each_case
def test_sqlite_gives_the_nuggets_results(bench, case):
    results, scored, raw = scored_case(bench, case)
    assert sql_differences(scored, exported(results, "sql"), raw) == SAME


@each_case
def test_a_pmml_engine_gives_the_nuggets_results(bench, pmml_engine, case):
    results, scored, raw = scored_case(bench, case)
    assert pmml_differences(scored, pmml_engine, exported(results, "pmml"), raw) == SAME


@each_case
def test_postgresql_gives_the_nuggets_results(bench, postgresql, case):
    results, scored, raw = scored_case(bench, case)
    raw = raw.assign(day=pd.to_datetime(raw["day"]).dt.date, seen=pd.to_datetime(raw["seen"]))
    found = by_postgresql(postgresql, exported(results, "sql", table="public.To score"), raw)
    assert found["row"].tolist() == raw["row"].tolist()
    assert differences(results_in(scored), results_in(found)) == SAME


def truths(bench, model):
    """The model learns the words, and other programs read them as booleans."""
    data = "x,z,y / TRUE,1,a x9 / FALSE,1,b x12 / ,1,b"
    results = bench.modelling(data, model=model).run(nodes=["table"])
    raw = raw_frame(bench.folder / "data.csv").astype({"x": "boolean"})
    assert set(results_in(results["table"].frame)[0]) == {"a", "b"}
    return results, results["table"].frame, raw


def zoned_times(bench, model):
    """Half a minute decides the class, so that no part of a zone can be misread."""
    zones = ["UTC", "+08:00", "-03:30", "+05:45", "-11:00"]
    moments = pd.date_range("2023-12-31 23:50:00.25", periods=40, freq="30s", tz="UTC")
    x = [
        own.tz_convert(zone).isoformat().replace("+00:00", "Z") for zone in zones for own in moments
    ]
    path = bench.frame(x=x, y=(["a"] * 20 + ["b"] * 20) * len(zones))
    results = bench.modelling(path, model=model).run(nodes=["table"])
    assert results_in(results["table"].frame)[0].tolist() == raw_frame(path)["y"].tolist()
    return results, results["table"].frame, raw_frame(path)


@pytest.mark.parametrize("model", ["c50", "id3", "naive_bayes"])
def test_a_boolean_stands_for_the_word(bench, pmml_engine, model):
    results, scored, raw = truths(bench, model)
    assert sql_differences(scored, exported(results, "sql"), raw) == SAME
    assert pmml_differences(scored, pmml_engine, exported(results, "pmml"), raw) == SAME


@pytest.mark.parametrize(
    "spelling", [("", ""), (r"(?<=[+-]\d\d):(?=\d\d$)", ""), (r"(?<=[+-]\d\d):00$", "")]
)
def test_a_time_with_a_zone_is_taken_as_utc(bench, pmml_engine, spelling):
    results, scored, raw = zoned_times(bench, "c50")
    raw["x"] = [re.sub(*spelling, own) for own in raw["x"]]
    assert sql_differences(scored, exported(results, "sql"), raw) == SAME
    assert pmml_differences(scored, pmml_engine, exported(results, "pmml"), raw) == SAME


@pytest.mark.parametrize("sample", [truths, zoned_times])
def test_postgresqls_booleans_and_zoned_times_are_read(bench, postgresql, monkeypatch, sample):
    monkeypatch.setenv("PGTZ", "Asia/Kolkata")
    results, scored, raw = sample(bench, "c50")
    if sample is zoned_times:
        raw["x"] = pd.to_datetime(raw["x"], utc=True)
    found = by_postgresql(postgresql, exported(results, "sql", table="To score"), raw)
    assert differences(results_in(scored), results_in(found)) == SAME


def test_auto_classifier_is_exported_with_all_its_members(bench, pmml_engine):
    results = trained(bench, "auto_classifier", candidates=["c50_rules", "binned_naive_bayes"])
    scored, raw = rescored(bench, results, strangers())
    assert len(results.models["model"].members) > 1
    assert sql_differences(scored, exported(results, "sql"), raw) == SAME
    assert pmml_differences(scored, pmml_engine, exported(results, "pmml"), raw) == SAME


@pytest.mark.parametrize("model", ["c50", "naive_bayes"])
def test_a_tie_goes_to_the_class_that_the_nugget_picks(bench, pmml_engine, model):
    results = bench.modelling("x,y / a,3 x9 / b,1 x9 / c,2 x9", model=model).run()
    scored, raw = rescored(bench, results, pd.DataFrame({"x": ["d", "a", None], "z": 1}))
    assert results_in(scored)[0].tolist() == [1, 3, 1]
    assert sql_differences(scored, exported(results, "sql"), raw) == SAME
    assert pmml_differences(scored, pmml_engine, exported(results, "pmml"), raw) == SAME


@pytest.mark.parametrize("model", ["c50", "prism", "naive_bayes"])
def test_a_model_of_one_class_is_exported(bench, pmml_engine, model):
    results = bench.modelling("x,y / 1,a / 2,a / 3,a", model=model).run(nodes=["table"])
    scored, raw = rescored(bench, results, pd.DataFrame({"x": [1, None], "z": 1}))
    assert sql_differences(scored, exported(results, "sql"), raw) == SAME
    assert pmml_differences(scored, pmml_engine, exported(results, "pmml"), raw) == SAME


def test_a_tree_with_more_leaves_than_sqlite_has_columns_tells_neighbouring_floats_apart(bench):
    generator = np.random.default_rng(0)
    lower = generator.random(1300) * 10.0 ** generator.integers(-9, 9, 1300)
    x = np.concatenate([lower, np.nextafter(lower, np.inf)])
    path = bench.frame(x=x, y=x.argsort().argsort() + 0.5)
    results = bench.modelling(path, model="cart", pruning="none", min_samples_leaf=1).run()
    scored, raw = rescored(bench, results, pd.DataFrame({"x": [*x, np.nan, np.inf], "z": 1}))
    assert results["model"].data["leaves"] > 2000
    assert sql_differences(scored, exported(results, "sql"), raw) == SAME


def test_more_fields_than_sqlite_can_sum_are_summed(bench):
    values = np.random.default_rng(0).normal(size=(20, 1100))
    path = bench.frame(**{f"x{n}": own for n, own in enumerate(values.T)}, y=["a", "b"] * 10)
    results = bench.modelling(path, model="naive_bayes").run(nodes=["table"])
    query = exported(results, "sql")
    assert sql_differences(results["table"].frame, query, raw_frame(path)) == SAME


def test_a_file_that_sqlite_imported_as_text_is_scored_alike(bench):
    results = trained(bench)
    frame = strangers().round({AMOUNT: 3})
    texts = frame.astype("str").fillna("").assign(visits=lambda own: own["visits"].replace("", "?"))
    assert (
        sql_differences(rescored(bench, results, frame)[0], exported(results, "sql"), texts) == SAME
    )


@pytest.mark.parametrize(
    "case", ["c50 with groups and costs", "cart", "regression", "merged bins", "one leaf"]
)
def test_a_plain_tree_predicts_just_where_it_has_every_value(bench, pmml_engine, case):
    results, scored, raw = scored_case(bench, case)
    document = exported(results, "pmml", plain=True)
    found = by_pmml(pmml_engine, document, raw).iloc[:, :2]
    by_sql = results_in(by_sqlite(exported(results, "sql", plain=True), raw))
    said = found.iloc[:, 0].notna()
    whole = records().reindex(raw.index - 300).set_axis(raw.index)
    is_whole = whole.notna().all(axis=1) & whole["visits"].between(0, 98) & (whole[CITY] != "不详")
    assert "<TreeModel" in document
    assert said[is_whole].all()
    assert said.all() == (case == "one leaf")
    assert said.equals(by_sql[0].notna())
    expected = [column[said] for column in results_in(scored)[:2]]
    assert differences(expected, [column[said] for _, column in found.items()]) == SAME
    assert differences(expected, [column[said] for column in by_sql]) == SAME


@pytest.mark.parametrize(
    ("name", "model", "settings"),
    [
        ("letter", "c50", {}),
        ("soybean", "c50", {}),
        ("soybean", "naive_bayes", {}),
        ("hypothyroid", "c50", {"rules": True}),
        ("colic", "cart", {}),
        ("credit-a", "prism", {}),
    ],
)
def test_reference_data_is_scored_alike(bench, reference, pmml_engine, name, model, settings):
    about = json.loads((reference / "uci" / "datasets.json").read_text("utf-8"))[name]
    path, target = reference / "uci" / f"{name}.csv", about["target"]
    fields = {field: {"level": "nominal"} for field in about["nominal"] if field != target}
    stream = bench.modelling(
        path, target, fields=fields, before=[PARTITION], model=model, **settings
    )
    results, raw = stream.run(nodes=["table"]), raw_frame(path)
    scored = results["table"].frame
    assert sql_differences(scored, exported(results, "sql"), raw) == SAME
    # The engine works out every node's weight for every row, which is slow for letter's tree.
    step = 1 if os.environ.get("FLOWSTUDIO_EVERY_ROW") else len(raw) // 4000 + 1
    scored, raw = (frame[::step].reset_index(drop=True) for frame in (scored, raw))
    assert pmml_differences(scored, pmml_engine, exported(results, "pmml"), raw) == SAME
