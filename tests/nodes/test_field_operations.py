import numpy as np
import pandas as pd
import pytest

import flowstudio
from flowstudio import FlowError
from flowstudio.authoring import Level, Role, Storage

from ..support import partitions, plain, rule_lines, run_node, table_of

TABLE = table_of(a=[1, None, 4], b=[0.5, 2.0, None], s=["x", None, "y"])


def test_filter_drops_renames_and_reorders_and_names_a_mistake():
    result = run_node("fields.filter", TABLE, drop=["b"], rename={"a": "s", "s": "a"}, order=["s"])
    assert list(plain(result).items()) == [("a", ["x", None, "y"]), ("s", [1, None, 4])]
    for settings, complaint in (
        ({"drop": ["B"]}, "Did you mean 'b'"),
        ({"rename": {"a": "b"}}, "already a field"),
    ):
        with pytest.raises(FlowError, match=complaint):
            run_node("fields.filter", TABLE, **settings)


def test_a_rename_outlasts_being_disconnected_and_saved(bench):
    nodes = {
        "data": ("source.text", {"path": "${data}"}),
        "names": ("fields.filter", {"rename": {"a": "甲"}}),
        "table": "output.table",
    }
    bench.stream(nodes, "names > table", data="old.csv").save(path := bench.folder / "saved.json")
    path.write_text(
        path.read_text("utf-8").replace('"links": [', '"links": [["data", "names"],'), "utf-8"
    )
    frame = flowstudio.load(path).run({"data": bench.frame(new=[0], a=[1])})["table"].frame
    assert list(frame) == ["new", "甲"]


def test_analysis_follows_a_renamed_target_and_prediction():
    table = table_of({"y": "target"}, x=[1, 2] * 9, y=["p", "q"] * 9)
    model = flowstudio.authoring.Context(model=run_node("model.c50", table))
    renamed = run_node(
        "fields.filter",
        run_node("model.nugget", table, context=model),
        rename={"y": "truth", "$C-y": "said"},
    )
    (judged,) = run_node("output.analysis", renamed).data["models"]
    assert (judged["prediction"], judged["target"], judged["partitions"]["All"]["auc"]) == (
        "said",
        "truth",
        1,
    )


@pytest.mark.parametrize(
    ("settings", "expected", "level"),
    [
        ({"formula": "a / b"}, [2, None, None], Level.CONTINUOUS),
        ({"formula": "a > 2"}, [0, None, 1], Level.FLAG),
        ({"formula": "a > 2", "mode": "flag"}, ["F", "F", "T"], Level.FLAG),
        (
            {"formula": "a > 2", "mode": "flag", "true_value": 1, "false_value": 0},
            [0, 0, 1],
            Level.FLAG,
        ),
        (
            {"mode": "conditional", "condition": "a > 2", "formula": "a", "otherwise": "b"},
            [0.5, 2, 4],
            Level.CONTINUOUS,
        ),
        ({"formula": 'if a > 2 then "高" else "低" endif'}, ["低", "低", "高"], Level.FLAG),
        ({"formula": 's >< "!"'}, ["x!", None, "y!"], Level.NOMINAL),
    ],
)
def test_derive_adds_a_field_with_a_fitting_level(settings, expected, level):
    result = run_node("fields.derive", TABLE, name="new", **settings)
    assert (plain(result)["new"], result.schema["new"].level) == (expected, level)


def test_derive_makes_a_field_for_each_of_several():
    result = plain(
        run_node("fields.derive", TABLE, fields=["a", "b"], suffix="_2", formula="@FIELD * 2")
    )
    assert (result["a_2"], result["b_2"]) == ([2, None, 8], [1, 4, None])


def test_a_derived_ratio_gives_the_textbook_drug_tree(bench, reference):
    before = [
        ("fields.derive", {"name": "Ratio", "formula": "Na / K"}),
        ("fields.filter", {"drop": ["Na", "K"]}),
    ]
    model = (
        bench.modelling(reference / "drug" / "drug.csv", "Drug", before=before)
        .run()
        .models["model"]
    )
    assert (model.report().data["leaves"], rule_lines(model)[0][:16]) == (6, "Ratio <= 14.6419")


@pytest.mark.parametrize(
    "step",
    [
        ("fields.derive", {"name": "hint", "formula": 'y >< "?"'}),
        ("fields.set_to_flag", {"fields": ["y"]}),
        ("fields.filler", {"fields": ["x"], "condition": 'y = "a"', "formula": "-1"}),
    ],
)
def test_what_is_made_from_the_target_is_no_input(bench, step):
    data = bench.frame(x=np.arange(200) % 3, y=np.random.default_rng(0).choice(["a", "b"], 200))
    results = bench.modelling(data, before=[step, ("fields.partition", {})]).run()
    assert partitions(results)["2_Testing"]["accuracy"] < 0.62


def test_an_earlier_records_target_is_an_input(bench):
    before = [("fields.derive", {"name": "last", "formula": "@OFFSET(y, 1)"})]
    results = bench.modelling(bench.frame(x=0, y=list("ab") * 20), before=before).run()
    assert results["model"].data["inputs"] == ["last"]


def test_a_field_that_only_a_formula_uses_is_read_as_it_was_in_training(bench):
    before = [
        ("fields.derive", {"name": "area", "formula": "startstring(1, code)"}),
        ("fields.filter", {"drop": ["code"]}),
    ]
    trained = bench.modelling("code,y / 07,a x9 / 17,b x9", before=before).run()
    assert bench.score(trained, "code / 12")["table"].frame["$C-y"].tolist() == ["b"]


def test_filler_replaces_by_an_expression_and_can_convert():
    table = run_node(
        "fields.type",
        table_of(n=[1, 99, None], s=["1", "x", None]),
        fields={"n": {"missing": [99]}},
    )
    assert plain(run_node("fields.filler", table, fields=["n"]))["n"] == [1, 0, 0]
    assert plain(run_node("fields.filler", table, fields=["s"], formula='"?"'))["s"] == [
        "1",
        "x",
        "?",
    ]
    converted = run_node(
        "fields.filler", table, fields=["s"], condition="true", formula="to_integer(@FIELD)"
    )
    assert (plain(converted)["s"], converted.schema["s"].storage) == (
        [1, None, None],
        Storage.INTEGER,
    )
    with pytest.raises(FlowError, match="'s' holds text, and cannot be filled with a whole number"):
        run_node("fields.filler", table, fields=["s"])


@pytest.mark.parametrize(("method", "fill"), [("mean", 3), ("median", 1.5), ("mode", 1)])
def test_a_learned_fill_is_of_the_training_rows_and_categories_take_their_mode(method, fill):
    table = table_of(
        {"p": "partition"},
        n=[1, 1, 2, 8, None, 900, 900, 900],
        s=[*"abb", None, None, *"aaa"],
        day=np.array(
            ["2025-01-01", "2025-01-01", "NaT", "NaT", "NaT", *["2030-01-01"] * 3], "datetime64[us]"
        ),
        p=["train"] * 5 + ["test"] * 3,
    )
    result = plain(run_node("fields.filler", table, method=method))
    assert [result[name][4] for name in ("n", "s", "day")] == [
        fill,
        "b",
        pd.Timestamp("2025-01-01"),
    ]


MEANS = "fields.filler", {"method": "mean"}


def test_a_filler_above_a_partition_learns_from_its_training_rows_and_fills_new_data_alike(bench):
    x = np.where(np.arange(60) % 5, np.arange(60.0) ** 2, np.nan)
    data = bench.frame(x=x, y=np.where(np.arange(60) > 40, "a", "b"))
    results = bench.modelling(
        data, before=[MEANS, ("fields.partition", {})], cross_validate=True
    ).run()
    mean = np.nanmean(x[results["table"].frame["Partition"] == "1_Training"])
    assert results["table"].frame.at[0, "x"] == pytest.approx(mean)
    results.stream.save(bench.folder / "saved.json")
    scored = flowstudio.load(bench.folder / "saved.json").run(
        {"data": bench.write("new.csv", "x,z\n,1\n")}
    )
    assert scored["table"].frame.at[0, "x"] == pytest.approx(mean)


def test_a_model_never_scores_through_other_fills(bench):
    trained = bench.modelling("x,y / 1,a x9 / ,a / 5,b x9 / 9,b", before=[MEANS]).run().stream
    refilled = trained.run(settings={"filler.method": "median"}, nodes=["filler"]).stream
    with pytest.raises(FlowError, match="fills of 'x' are not those"):
        refilled.run()


def test_a_filler_by_expression_holds_no_model_and_may_stand_above_a_select(bench):
    before = [
        ("fields.filler", {"fields": ["x"]}),
        ("records.select", {"condition": "x < 9"}),
        ("fields.partition", {}),
    ]
    results = bench.modelling(
        "x,y / ,a x9 / 5,b x9 / 9,b", before=before, cross_validate=True
    ).run()
    assert list(results.models) == ["model"]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"mapping": {"1": "low", "2.0": "low"}}, ["low", "low", "3", None, None]),
        ({"mapping": {"1": 0, "99": 5}}, [0, 2, 3, 5, None]),
        ({"mapping": {"1": None, "2": "b"}, "others": "default"}, [None, "b", "other", None, None]),
        ({"mapping": {"1": "a"}, "others": "missing"}, ["a", None, None, None, None]),
    ],
)
def test_reclassify_maps_values_by_label(settings, expected):
    table = run_node(
        "fields.type", table_of(n=[1, 2, 3, 99, None]), fields={"n": {"missing": [99]}}
    )
    assert plain(run_node("fields.reclassify", table, fields=["n"], **settings))["n"] == expected


def test_a_reclassified_target_takes_the_old_ones_place_and_is_not_given_away_by_it():
    table = table_of({"y": "target"}, x=[0] * 30, y=list("abc") * 10)
    result = run_node("fields.reclassify", table, fields=["y"], mapping={"b": "a"}, suffix="2")
    assert (result.schema["y2"].role, result.schema["y2"].level) == (Role.TARGET, Level.FLAG)
    assert run_node("model.c50", result).inputs == ()


def test_flags_are_the_same_for_new_data(bench):
    trained = bench.modelling(
        "s,y / u,a x9 / v,b x9 / w,b", before=[("fields.set_to_flag", {"fields": ["s"]})]
    ).run()
    assert trained["model"].data["inputs"] == ["s_u"]
    results = bench.score(trained, "s,n / z,1 / u,1 / ,1")
    flags = plain(results["table"].table)
    assert [flags[f"s_{value}"] for value in "uvw"] == [
        ["F", "T", None],
        ["F", "F", None],
        ["F", "F", None],
    ]
    assert "no flag: 'z'" in results.notes["set_to_flag"][0]


def test_type_declares_ranges_missing_and_labels_values():
    fields = {"n": {"missing": ["..-1", "900..999"], "labels": {"1.0": "one"}, "level": "nominal"}}
    table = run_node("fields.type", table_of(n=[-5, 1, 2, 900, 1000]), fields=fields)
    assert (table.categories("n").labels, table.schema["n"].labels) == (
        ("1", "2", "1000"),
        (("1", "one"),),
    )
    assert (
        np.isnan(table.numbers("n")).tolist()
        == table.gaps("n").tolist()
        == [True, False, False, True, False]
    )


def declaring(values, **declared):
    return run_node("fields.type", table_of(n=values), fields={"n": declared})


@pytest.mark.parametrize(
    ("missing", "settings", "expected"),
    [
        ("97..", {"condition": "true", "formula": "n * 12"}, [120, 240, np.nan, 600]),
        ("97..", {"condition": "n < 30", "formula": "n * 12"}, [120, 240, np.nan, 50]),
        ("97..", {"condition": "n = 10", "formula": "100"}, [100, 20, np.nan, 50]),
        ("99", {"condition": "n = 10", "formula": "99.0"}, [99, 20, np.nan, 50]),
        ("99", {"formula": "99"}, [10, 20, 99, 50]),
        ("20", {"method": "median", "fields": []}, [10, 50, 99, 50]),
    ],
)
def test_what_a_filler_puts_in_is_never_missing_and_old_codes_still_are(
    missing, settings, expected
):
    table = declaring([10, 20, 99, 50], missing=[missing])
    result = run_node("fields.filler", table, **{"fields": ["n"], **settings})
    np.testing.assert_array_equal(result.numbers("n"), expected)


def test_a_learned_fill_that_equals_a_missing_code_is_a_value():
    result = run_node("fields.filler", declaring([-3, 0, 1, 2], missing=[0]), method="mean")
    assert result.numbers("n").tolist() == [-3, 0, 1, 2]


def test_a_filler_keeps_the_missing_codes_that_it_cannot_give():
    table = declaring([1, 98, 99, 2], missing=[98, 99], labels={"1": "one"})
    result = run_node("fields.filler", table, fields=["n"], condition="n = 98")
    assert plain(result)["n"] == [1, 0, 99, 2]
    assert result.gaps("n").tolist() == [False, False, True, False]
    assert result.schema["n"].labels == (("1", "one"),)


@pytest.mark.parametrize("condition", ["true", "n > 0"])
def test_recoded_values_lose_their_labels(condition):
    table = declaring([1, 2, 3], level="nominal", labels={"1": "low", "3": "high"})
    result = run_node("fields.filler", table, fields=["n"], condition=condition, formula="4 - n")
    assert (plain(result)["n"], result.schema["n"].labels) == ([3, 2, 1], ())


def test_a_filler_that_replaces_every_value_leaves_no_old_category():
    table = table_of(s=list("abc"))
    result = run_node("fields.filler", table, fields=["s"], condition="true", formula='s >< "!"')
    assert result.schema["s"].values == ("a!", "b!", "c!")


def test_an_empty_column_of_dates_is_filled_with_a_date_when_scored(bench):
    before = [("fields.filler", {"fields": ["d"], "formula": '"2024-01-01"'})]
    data = "d,y / 2023-05-01,a x9 / 2024-02-01,a x9 / 2025-05-01,b x9"
    scored = bench.score(bench.modelling(data, before=before).run(), "d,z / ,1")["table"].frame
    assert (scored.at[0, "d"], scored.at[0, "$C-y"]) == (pd.Timestamp("2024-01-01"), "a")


def visits(bench):
    rows = np.arange(120)
    return bench.frame(
        who=np.where(rows % 7, rows // 3, np.nan),
        day=pd.Series(pd.date_range("2024-01-01", periods=120)).where(rows % 5 > 0),
        k=rows % 3 + 1,
        x=np.where(rows % 4, rows, np.nan),
        y=np.where(rows % 3, "a", "b"),
    )


@pytest.mark.parametrize(("by", "name"), [("date", "day"), ("key", "who")])
def test_a_default_filler_leaves_alone_what_a_partition_below_divides_by(bench, by, name):
    data, split = visits(bench), ("fields.partition", {by: name})
    unfilled = bench.modelling(data, before=[split]).run()["table"].frame
    filled = bench.modelling(data, before=[MEANS, split], cross_validate=True).run()["table"].frame
    pd.testing.assert_frame_equal(filled[[name, "Partition"]], unfilled[[name, "Partition"]])
    mean = unfilled["x"][unfilled["Partition"] == "1_Training"].mean()
    assert filled.at[0, "x"] == pytest.approx(mean)
    renamed = [("fields.filter", {"rename": {name: "z"}}), ("fields.partition", {by: "z"})]
    frame = bench.modelling(data, before=[MEANS, *renamed]).run()["table"].frame
    assert frame["z"].equals(unfilled[name])
    named = "fields.filler", {"method": "mean", "fields": [name]}
    with pytest.raises(FlowError, match="a filled key or date"):
        bench.modelling(data, before=[named, split]).run()


@pytest.mark.parametrize(
    "step",
    [
        ("fields.filler", {"fields": ["who"], "condition": "true", "formula": "to_string(who)"}),
        ("fields.reclassify", {"fields": ["who"], "mapping": {"1": "2"}}),
    ],
)
def test_a_partitions_key_is_still_its_key_when_its_values_change(bench, step):
    before = [("fields.partition", {"key": "who"}), step]
    results = bench.modelling(visits(bench), before=before, cross_validate=True).run()
    key = results["table"].table.schema["who"]
    assert (key.is_key, key.role) == (True, Role.NONE)


@pytest.mark.parametrize(
    ("values", "mapping", "expected", "storage"),
    [
        ([1.5, 2.25, -1.0], {"-1": None}, [1.5, 2.25, None], Storage.REAL),
        ([1.5, 2.25, -1.0], {"-1": "1.50"}, [1.5, 2.25, 1.5], Storage.REAL),
        ([1, 2, 99], {"99": "$null$"}, [1, 2, None], Storage.INTEGER),
        ([1, 2, 99], {"99": 0.5}, [1, 2, 0.5], Storage.REAL),
        (
            np.array(["1900-01-01", "2024-01-01", "1901-01-01"], "datetime64[us]"),
            {"1900-01-01": None, "1901-01-01": "2001-01-01"},
            [None, pd.Timestamp("2024-01-01"), pd.Timestamp("2001-01-01")],
            Storage.DATE,
        ),
    ],
)
def test_reclassified_amounts_stay_amounts(values, mapping, expected, storage):
    table = table_of(n=values)
    result = run_node("fields.reclassify", table, fields=["n"], mapping=mapping)
    assert plain(table) == plain(table_of(n=values))
    field = result.schema["n"]
    assert (plain(result)["n"], field.storage, field.level) == (expected, storage, Level.CONTINUOUS)


def test_a_new_value_with_leading_zeros_is_text():
    result = run_node("fields.reclassify", table_of(n=[1, 2, 3]), fields=["n"], mapping={"1": "01"})
    assert plain(result)["n"] == ["01", "2", "3"]


FLAGS = "fields.set_to_flag", {"fields": ["k"]}
NAMES_A_FLAG = "fields.derive", {"name": "first", "formula": 'k_1 = "T"'}


@pytest.mark.parametrize(
    "before",
    [
        [FLAGS, MEANS],
        [FLAGS, ("fields.binning", {"method": "equal_count"})],
        [FLAGS, NAMES_A_FLAG],
        [MEANS, FLAGS, NAMES_A_FLAG],
        [FLAGS, MEANS, ("fields.filter", {"drop": ["k_2", "k_3"]})],
        [
            ("fields.filler", {"fields": ["k"], "condition": "true", "formula": "to_string(k)"}),
            FLAGS,
            ("fields.filter", {"drop": ["k_2"]}),
        ],
    ],
)
def test_flags_of_values_that_only_the_data_tells_can_be_used_below(bench, before):
    before = [*before, ("fields.partition", {})]
    results = bench.modelling(visits(bench), before=before).run()
    assert results["table"].frame["k_1"].tolist() == ["T", "F", "F"] * 40
    assert partitions(results)["2_Testing"]["accuracy"] == 1


def test_a_flag_that_the_data_does_not_bring_is_refused(bench):
    before = [FLAGS, ("fields.filter", {"drop": ["k_9"]})]
    with pytest.raises(FlowError, match="no field 'k_9'"):
        bench.modelling(visits(bench), before=before).run()
