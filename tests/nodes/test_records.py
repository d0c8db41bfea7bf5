import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from flowstudio import FlowError
from flowstudio.authoring import Context, Level, Storage

from ..support import partitions, plain, run_node, table_of


def test_selects_two_modes_add_up_to_the_whole_with_null_among_the_discarded_modes_rows():
    table = table_of(x=[1, None, 3])
    kept, rest = (
        plain(run_node("records.select", table, condition="x > 2", mode=mode))
        for mode in ("include", "discard")
    )
    assert (kept, rest) == ({"x": [3]}, {"x": [1, None]})


def test_a_parameter_in_a_condition_reruns_it_and_is_a_number_from_the_command_line(bench):
    nodes = {
        "data": ("source.typed", {"text": "x\n1\n5\n9"}),
        "some": ("records.select", {"condition": "x > '$P-least'"}),
        "table": "output.table",
    }
    stream = bench.stream(nodes, "data > some > table", least=0)
    assert [
        len(stream.run(given)["table"].frame) for given in ({}, {"least": "4"}, {"least": 8.5})
    ] == [3, 2, 1]


def test_a_type_error_is_found_before_anything_runs(bench):
    nodes = {
        "data": ("source.typed", {"text": "x\na"}),
        "first": ("export.text", {"path": "out.csv"}),
        "some": ("records.select", {"condition": "x > 1"}),
        "table": "output.table",
    }
    with pytest.raises(FlowError, match=r"Node 'some'.*column 5"):
        bench.stream(nodes, "data > some > table, data > first").run()
    assert not (bench.folder / "out.csv").exists()


def test_what_the_first_rows_of_a_large_file_do_not_tell_is_no_fault(bench):
    rows = np.arange(40_000)
    bench.frame(
        late=pd.Series(rows).where(rows > 39_000), x=rows % 7, y=np.where(rows % 7 > 4, "yes", "no")
    )
    nodes = {
        "data": ("source.text", {"path": "data.csv"}),
        "types": ("fields.type", {"fields": {"y": {"role": "target"}}}),
        "tree": "model.c50",
        "scored": "tree",
        "some": ("records.select", {"condition": "late > 39992 and '$CRP-y' > 0.5"}),
        "table": "output.table",
    }
    links = "data > types > scored > some > table, types > tree"
    assert bench.stream(nodes, links).check() == []
    assert sorted(bench.stream(nodes, links).run()["table"].frame["x"]) == [5, 6]


def test_a_flag_can_be_made_of_the_two_values_that_a_select_leaves():
    table = run_node("records.select", table_of(y=list("aabbbc")), condition='y /= "c"')
    typed = run_node("fields.type", table, fields={"y": {"level": "flag", "role": "target"}})
    assert run_node("model.c50", typed).signature.target.true_value == "a"


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"method": "first", "count": 2}, [0, 1]),
        ({"method": "first", "percent": 80, "mode": "discard"}, [8, 9]),
        ({"method": "one_in_n", "n": 4}, [0, 4, 8]),
        ({"count": 99}, list(range(10))),
    ],
)
def test_a_sample_takes_what_it_is_told(settings, expected):
    assert plain(run_node("records.sample", table_of(n=range(10)), **settings))["n"] == expected


def test_a_random_sample_is_exact_repeatable_and_keeps_strata_and_keys():
    table = table_of(n=range(200), y=["a"] * 180 + ["b"] * 20, customer=np.arange(200) // 4)
    first, again, other = (
        run_node("records.sample", table, percent=25, stratify_by="y", seed=seed).frame
        for seed in (1, 1, 2)
    )
    assert (first.equals(again), first.equals(other), first.n.is_monotonic_increasing) == (
        True,
        False,
        True,
    )
    assert first.y.value_counts().to_dict() == {"a": 45, "b": 5}
    assert (
        run_node("records.sample", table, count=7, key="customer")
        .frame.customer.value_counts()
        .tolist()
        == [4] * 7
    )


CELLS = {
    "i": st.integers(-2, 2),
    "x": st.sampled_from([-0.5, 0.5, 2.5]),
    "s": st.sampled_from(["b", "a", "中"]),
}


def tables(**more):
    def made(rows):
        known = [{"i": 0, "x": 0.5, "s": "a"}, *rows]
        columns = {name: [row[name] for row in known] for name in CELLS}
        return table_of(**columns, **{name: range(len(known)) for name in more})

    row = st.fixed_dictionaries({name: st.none() | own for name, own in CELLS.items()})
    return st.lists(row, max_size=12).map(made)


KEYS = st.lists(st.sampled_from(list(CELLS)), min_size=1, unique=True)


@given(tables(row=True), KEYS, st.lists(st.booleans(), min_size=3, max_size=3))
def test_sort_agrees_with_a_stable_sort_that_puts_gaps_last(table, names, descending):
    keys = [
        {"field": name, "descending": down} for name, down in zip(names, descending, strict=False)
    ]
    expected = table.frame.sort_values(
        names, ascending=[not key["descending"] for key in keys], kind="stable"
    )
    assert plain(run_node("records.sort", table, keys=keys))["row"] == expected.row.tolist()


def test_sort_follows_an_ordinal_fields_order_and_puts_declared_missing_last():
    fields = {"size": {"level": "ordinal", "values": ["S", "M", "L"]}, "n": {"missing": [99]}}
    table = run_node("fields.type", table_of(size=["L", "S", "M"], n=[99, 1, 5]), fields=fields)
    assert plain(run_node("records.sort", table, keys=["size"]))["size"] == ["S", "M", "L"]
    assert plain(run_node("records.sort", table, keys=[{"field": "n", "descending": True}]))[
        "n"
    ] == [5, 1, 99]


def test_distinct_keeps_the_first_or_the_last_or_shows_the_rest():
    table = table_of(k=["a", None, "a", None], n=range(4))
    options = ({}, {"keep": "last"}, {"mode": "discard"})
    assert [
        plain(run_node("records.distinct", table, fields=["k"], **own))["n"] for own in options
    ] == [[0, 1], [2, 3], [2, 3]]


@given(
    tables(left=True), tables(right=True), KEYS, st.sampled_from(["inner", "left", "outer", "anti"])
)
def test_merge_agrees_with_comparing_every_pair(left, right, keys, join):
    ours, theirs = (
        list(zip(*(plain(own)[key] for key in keys), strict=True)) for own in (left, right)
    )
    expected = []
    for row, key in enumerate(ours):
        partners = [n for n, other in enumerate(theirs) if key == other and None not in key]
        alone = [] if partners or join == "inner" else [None]
        expected += [(row, n, key) for n in (alone if join == "anti" else partners or alone)]
    if join == "outer":
        expected += [
            (None, n, key) for n, key in enumerate(theirs) if key not in ours or None in key
        ]
    result = plain(run_node("records.merge", left, right, keys=keys, join=join))
    found_keys = zip(*(result[key] for key in keys), strict=True)
    assert (
        list(
            zip(
                result["left"], result.get("right", [None] * len(expected)), found_keys, strict=True
            )
        )
        == expected
    )


def test_merge_keeps_every_field_and_says_what_it_dropped():
    notes, left, right = (
        [],
        table_of(id=[90071992547409931, 2], v=["a", "b"]),
        table_of(no=[90071992547409932, 2], v=[1.5, 2.5]),
    )
    result = run_node(
        "records.merge",
        left,
        right,
        keys=["id"],
        other_keys=["no"],
        context=Context(note=notes.append),
    )
    assert plain(result) == {"id": [2], "v": ["b"], "v_2": [2.5]}
    assert "dropped for having no match: 1" in notes[0]
    with pytest.raises(FlowError, match="stored as string in one input, and as real"):
        run_node("records.merge", left, right, keys=["v"])
    with pytest.raises(FlowError, match="Choose from 'v'"):
        run_node("records.merge", left, right)


def test_append_matches_by_name_and_loses_no_value():
    first = run_node(
        "fields.type",
        table_of(n=[1, 99], code=["007", "x"], f=["p", "q"], none=[None] * 2),
        fields={"n": {"missing": [99]}},
    )
    result = run_node(
        "records.append",
        first,
        table_of(f=["r"], code=["7a"], n=[99.0], none=[3], new=["z"]),
        tag="Input",
    )
    assert plain(result) == {
        "n": [1, None, 99],
        "code": ["007", "x", "7a"],
        "f": ["p", "q", "r"],
        "none": [None, None, 3],
        "new": [None, None, "z"],
        "Input": [1, 1, 2],
    }
    assert (result.schema["n"].storage, result.schema["f"].level) == (Storage.REAL, Level.NOMINAL)
    with pytest.raises(FlowError, match="too long to be reals"):
        run_node("records.append", table_of(n=[90071992547409931]), table_of(n=[0.5]))


def test_aggregate_has_each_statistic_and_a_group_for_missing_keys():
    table = table_of(
        k=["b", None, "b", "a", "b"],
        n=[1, 5, 4, None, 4],
        day=np.array(["2025-01-03"] * 4 + ["2025-01-01"], "datetime64[us]"),
    )
    statistics = [
        "sum",
        "mean",
        "min",
        "max",
        "sdev",
        "median",
        "count",
        "distinct",
        "first",
        "last",
    ]
    result = plain(
        run_node(
            "records.aggregate",
            table,
            keys=["k"],
            fields=["n"],
            statistics=statistics,
            aggregates=[{"field": "day", "statistic": "min", "name": "since"}],
        )
    )
    assert (result.pop("k"), result.pop("since")[1]) == (
        ["a", "b", None],
        pd.Timestamp("2025-01-01"),
    )
    assert [own[1] for own in result.values()] == pytest.approx(
        [9, 3, 1, 4, 3**0.5, 4, 3, 2, 1, 4, 3]
    )
    assert (result["n_Sum"][0], result["n_SDev"][2], result["Record_Count"]) == (
        None,
        None,
        [1, 3, 1],
    )
    with pytest.raises(FlowError, match="past 19 digits"):
        run_node("records.aggregate", table_of(n=[2**62] * 3), fields=["n"])


def test_a_mean_of_the_target_that_is_merged_back_is_no_input(bench):
    generator = np.random.default_rng(0)
    bench.frame(shop=np.arange(400) // 2, y=generator.integers(2, size=400))
    nodes = {
        "data": ("source.text", {"path": "data.csv"}),
        "means": ("records.aggregate", {"keys": ["shop"], "fields": ["y"]}),
        "both": ("records.merge", {"keys": ["shop"]}),
        "types": ("fields.type", {"fields": {"y": {"role": "target"}}}),
        "split": "fields.partition",
        "tree": "model.c50",
        "scored": "tree",
        "accuracy": "output.analysis",
    }
    results = bench.stream(
        nodes, "data > both > types > split > scored > accuracy, data > means > both, split > tree"
    ).run()
    assert partitions(results)["2_Testing"]["accuracy"] < 0.6
    assert "'y_Sum', 'y_Mean'" in results.notes["tree"][0]


def test_a_node_that_changes_the_rows_below_a_learner_makes_folds_impossible(bench):
    before = [("fields.binning", {}), ("records.select", {"condition": "x > 0"})]
    stream = bench.modelling("x,y / 1,a x9 / 2,b x9 / 3,b", before=before, cross_validate=True)
    with pytest.raises(FlowError, match="Move 'select' above them"):
        stream.run()


def test_an_empty_field_can_be_both_a_key_and_summarised():
    table = table_of(v=[None, None])
    assert plain(run_node("records.aggregate", table, keys=["v"], fields=["v"])) == {
        "v": [None],
        "v_Sum": [None],
        "v_Mean": [None],
        "Record_Count": [2],
    }


@pytest.mark.parametrize("codes", ["1.10\n1.1\n1e5", "+44\n+1", "25/12/2024"])
def test_append_respells_no_code_that_one_input_read_as_a_number_or_a_date(bench, codes):
    def appended(**settings):
        nodes = {
            "letters": ("source.text", {"path": str(bench.write("a.csv", "k\nA\nB"))}),
            "codes": (
                "source.text",
                {"path": str(bench.write("b.csv", f"k\n{codes}")), **settings},
            ),
            "both": "records.append",
            "table": "output.table",
        }
        return bench.stream(nodes, "letters > both > table, codes > both").run()["table"].frame

    with pytest.raises(FlowError, match="'k' is stored as string in one input"):
        appended()
    assert appended(text_fields=["k"]).k.tolist() == ["A", "B", *codes.split()]
