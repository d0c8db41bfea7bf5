import datetime
import decimal
import io

import numpy as np
import pandas as pd
import pytest

import flowstudio

from .support import plain

CLASSES = np.arange(60) % 3


def by_class(*values):
    return [values[own] for own in CLASSES]


def read(frame, source="source.text", **settings):
    stream = flowstudio.new()
    stream.add(source, id="data", **settings)
    return stream.run(frames={"data": frame}, nodes=["data"])["data"].table


@pytest.mark.parametrize(
    "cells",
    [
        ("1", "2", ""),
        ("TRUE", "FALSE", ""),
        ("true", "false", "true"),
        ("007", "008", "9"),
        (" red", " green ", "蓝"),
        ("1.5", "?", "7"),
        ("25/04/2025", "03/05/2025", "13/01/2024"),
        ("2025-04-25", "2025-05-03 10:30:00", ""),
    ],
    ids="|".join,
)
def test_a_model_scores_a_frame_as_it_does_the_file_which_need_not_exist(bench, cells):
    rows = [f"{x},{y}" for x, y in zip(by_class(*cells), by_class("a", "b", "c"), strict=True)]
    path = bench.write("data.csv", "\n".join([" x,y", *rows]))
    trained = bench.modelling(path, before=[("fields.partition", {})]).run()
    frame = pd.read_csv(path).set_axis([("same", "label")] * 60)
    path.unlink()
    fed = trained.stream.run(frames={"data": frame})
    assert trained["table"].frame["$C-y"].nunique() > 1
    assert plain(fed["table"].table) == plain(trained["table"].table)
    assert (fed.models, "changed" in str(fed.notes)) == ({}, False)


def test_a_frame_trains_the_model_that_its_file_does_and_is_named_in_it(bench):
    stream = flowstudio.load(bench.contract())
    from_file = stream.run()
    fed = stream.run(frames={"data": pd.read_csv(bench.folder / "drug.csv")})
    assert fed["accuracy"].data == from_file["accuracy"].data
    assert fed.models["tree"].provenance.sources == ("<DataFrame>",)
    assert "140 records of '<DataFrame>'." in fed.notes["scored"][0]


def test_a_file_without_names_matches_numbered_columns(bench):
    path = bench.write("data.csv", "\n".join(f"{own + 1},{own + 5}" for own in CLASSES))
    trained = bench.modelling(path, "field2")
    trained.set("data", header=False)
    trained = trained.run()
    fed = trained.stream.run(frames={"data": pd.read_csv(path, header=None)})
    assert plain(fed["table"].table) == plain(trained["table"].table)


def test_a_category_that_pandas_took_for_a_gap_is_pointed_out(bench):
    trained = bench.modelling("region,y / NA,a x9 / EU,b x9").run()
    lossy, whole = (
        trained.stream.run(
            frames={"data": pd.read_csv(bench.folder / "data.csv", keep_default_na=keep)}
        )
        for keep in (True, False)
    )
    assert ("keep_default_na" in lossy.notes["data"][0], "data" in whole.notes) == (True, False)


@pytest.mark.parametrize("source", ["source.text", "source.parquet"])
@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (pd.array([1, None], "UInt8"), [1, None]),
        (np.array([2**64 - 1, 1], np.uint64), [str(2**64 - 1), "1"]),
        (np.array([0.1, np.nan], np.float32), [0.1, None]),
        (np.array([0.5, np.nan], np.float16), [0.5, None]),
        (pd.array([True, None], "boolean"), ["True", None]),
        (pd.Categorical([True, False]), ["True", "False"]),
        (pd.Categorical([3, None]), [3, None]),
        (pd.Categorical([1, "a"]), ["1", "a"]),
        (pd.cut([1, 9], [0, 5, 10]), ["(0, 5]", "(5, 10]"]),
        (pd.arrays.SparseArray([0, 2]), [0, 2]),
        (pd.array([1, None], "int32[pyarrow]"), [1, None]),
        (pd.period_range("2025Q1", periods=2, freq="Q"), ["2025Q1", "2025Q2"]),
        (pd.to_timedelta(["1min", None]), [60, None]),
        (
            pd.to_datetime(["2025-01-02 08:30+08:00", None]),
            [pd.Timestamp("2025-01-02 00:30"), None],
        ),
        ([datetime.date(2025, 1, 2), None], [pd.Timestamp("2025-01-02"), None]),
        ([decimal.Decimal("1.25"), None], [1.25, None]),
        (["10001", "10002"], ["10001", "10002"]),
        ([1, "a"], ["1", "a"]),
        ([[1], {"a": 2}], ["[1]", '{"a": 2}']),
        ([1j, 2 + 1j], ["1j", "(2+1j)"]),
        ([None, None], [None, None]),
    ],
)
def test_any_dtype_keeps_its_values(values, expected, source):
    frame = pd.DataFrame({"x": values}).set_axis([9, 9])
    assert plain(read(frame, source)) == {"x": expected}


def test_any_label_names_a_field():
    assert read(pd.DataFrame([[1] * 4], columns=[0, 2.5, "a", "a"])).schema.names == [
        *("0", "2.5", "a", "a_2")
    ]
    stacked = pd.MultiIndex.from_tuples([("id", ""), ("pay", "sum")])
    assert read(pd.DataFrame([[1, 2]], columns=stacked)).schema.names == ["id", "pay_sum"]
    assert read(pd.read_csv(io.StringIO(",a\n1,2"))).schema.names == ["field1", "a"]


def test_the_sources_settings_still_apply():
    frame = pd.DataFrame({"n": [-999, 5], "t": ["unknown", "b"], "code": [1, 2]})
    table = read(frame, missing_values=["-999", "unknown"], text_fields=["code"])
    assert plain(table) == {"n": [None, 5], "t": [None, "b"], "code": ["1", "2"]}


def test_a_frame_without_rows_keeps_its_fields():
    table = read(pd.DataFrame({"n": [1], "t": ["a"], "b": [True]}).iloc[:0])
    assert plain(table) == {"n": [], "t": [], "b": []}


def test_a_frame_and_its_results_do_not_change_each_other():
    frame = pd.DataFrame({"x": [1.5, 2.5]})
    table = read(frame)
    frame.loc[0, "x"] = 9
    assert (plain(table), plain(read(frame))) == ({"x": [1.5, 2.5]}, {"x": [9, 2.5]})


@pytest.mark.parametrize(
    ("frames", "words"),
    [
        ({"dat": pd.DataFrame({"x": [1]})}, "Did you mean 'data'"),
        ({"types": pd.DataFrame({"x": [1]})}, "no source"),
        ({"data": [1]}, "cannot be fed a list"),
        ({"data": pd.DataFrame()}, "no columns"),
    ],
)
def test_a_wrong_feed_is_explained(bench, frames, words):
    with pytest.raises(flowstudio.FlowError, match=words):
        flowstudio.load(bench.contract()).run(frames=frames)
