import json
import math
import random

import numpy as np
import pandas as pd
import pytest

import flowstudio
from flowstudio import FlowError
from flowstudio.api import LoadedStream
from flowstudio.authoring import Settings, TableNode
from flowstudio.engine.engine import Engine
from flowstudio.engine.registry import Registry, installed

from ..support import csv_text, node, partitions, rule_lines


def binned(bench, data, fields=None, target="y", **settings):
    stream = bench.modelling(
        data, target, fields=fields, before=[("fields.binning", {"fields": ["x"], **settings})]
    )
    return stream.run(nodes=["binning"])


def cuts_of(results, name="x"):
    return results["binning"].data["fields"][name]["cuts"]


@pytest.mark.parametrize("seed", range(3))
def test_mdlp_cuts_around_a_mixed_value_in_any_order(bench, seed):
    rows = csv_text("1,A x20 / 2,A x20 / 2,B x20 / 3,B x20").split()
    random.Random(seed).shuffle(rows)
    assert cuts_of(binned(bench, "x,y / " + " / ".join(rows))) == [1.5, 2.5]


def test_chimerge_keeps_two_values_that_differ(bench):
    results = binned(bench, "x,y / 3,no x15 / 8,yes x15", method="chimerge")
    assert (cuts_of(results), set(results["binning"].frame["x_CHI"])) == ([5.5], {1, 2})


def test_equal_count_keeps_ties_together_and_reports_the_real_number(bench):
    results = binned(bench, "x,y / 5,A x18 / 40,B / 90,B", method="equal_count", bins=4)
    assert results["binning"].frame["x_TILE4"].nunique() == 2
    assert "has 2 bins" in results.notes["binning"][0]


@pytest.mark.parametrize("method", ["equal_count", "fixed_width"])
def test_close_values_get_distinct_labels_that_reproduce_the_bins(bench, method):
    results = binned(
        bench, "x,y / " + " / ".join(f"2.0000{n},A x10" for n in range(1, 5)), method=method, bins=4
    )
    bins = results["binning"].data["fields"]["x"]["bins"]
    assert ([bin["records"] for bin in bins], len({bin["values"] for bin in bins})) == ([10] * 4, 4)
    assert float(bins[0]["values"].removeprefix("<= ")) == cuts_of(results)[0]


def test_outer_bins_are_open_and_a_value_at_a_cut_falls_below_it(bench):
    results = binned(bench, "x,y / 0.1,A / 0.5,A / 0.9,B", method="typed", cuts=[0.6, 0.3])
    stream = results.stream.run(
        {"data": bench.write("new.csv", csv_text("x,y / -50,A / 0.3,A / 0.6,A / 50,B / ,B"))}
    )
    assert stream["table"].frame["x_BIN"].tolist() == [1, 1, 2, 3, pd.NA]


def test_missing_values_can_have_a_bin_and_dates_are_cut_as_dates(bench):
    results = binned(
        bench, "x,y / 2025-01-01,A x9 / 2025-01-02,A / 2025-01-04,B x9 / ,B", missing_bin=True
    )
    bins = results["binning"].data["fields"]["x"]["bins"]
    assert [(bin["bin"], bin["values"]) for bin in bins] == [
        (1, "<= 2025-01-03"),
        (2, "> 2025-01-03"),
        (0, "$null$"),
    ]
    assert results["binning"].frame["x_OPTIMAL"].iloc[-1] == 0


def test_mean_and_deviation(bench):
    results = binned(bench, "x,y / 2,A / 4,A / 6,B", method="mean_sd", deviations=2)
    assert (cuts_of(results), "x_SDBIN" in results["binning"].frame) == ([0, 2, 6, 8], True)


def test_weight_of_evidence_and_information_value(bench):
    data = "x,y / 1,yes x10 / 1,no x60 / 2,yes x30 / 2,no x20"
    field = binned(bench, data)["binning"].data["fields"]["x"]
    assert [bin["classes"] for bin in field["bins"]] == [
        {"no": 60, "yes": 10},
        {"no": 20, "yes": 30},
    ]
    assert [bin["weight_of_evidence"] for bin in field["bins"]] == pytest.approx(
        [-math.log(3), math.log(3)]
    )
    assert field["information_value"] == pytest.approx(math.log(3))


@pytest.mark.parametrize(
    ("level", "labels"), [("nominal", ["[a, c]", "[b]"]), ("ordinal", ["[a]", "[b]", "[c]"])]
)
def test_chimerge_merges_categories_and_respects_their_order(bench, level, labels):
    results = binned(
        bench, "x,y / a,A x20 / b,B x20 / c,A x20", {"x": {"level": level}}, method="chimerge"
    )
    assert [bin["values"] for bin in results["binning"].data["fields"]["x"]["bins"]] == labels


def test_chimerge_on_many_values_ends_with_few_bins_none_small(bench):
    generator = np.random.default_rng(0)
    x = generator.normal(size=20_000)
    path = bench.write(
        "many.csv",
        pd.DataFrame({"x": x, "y": x + generator.normal(size=len(x)) > 0}).to_csv(index=False),
    )
    sizes = [
        bin["records"]
        for bin in binned(bench, path, method="chimerge")["binning"].data["fields"]["x"]["bins"]
    ]
    assert (5 < len(sizes) <= 20, min(sizes) >= 1000) == (True, True)
    limits = {"min_share": 0, "max_bins": None, "start_bins": None}
    assert len(cuts_of(binned(bench, path, method="chimerge", **limits))) > 500
    assert len(cuts_of(binned(bench, path, method="chimerge", max_bins=3))) == 2


def test_each_step_of_chimerge_and_mdlp_is_shown(bench):
    data = "x,y / 1,A x4 / 2,A x4 / 3,B x8"
    (merges,) = binned(bench, data, method="chimerge", show_working=True)["binning"].data["working"]
    assert merges["steps"] == [{"first": "<= 1.5", "second": "(1.5, 2.5]", "chi_square": 0}]
    cuts, tests = binned(bench, data, show_working=True)["binning"].data["working"]
    assert [step["gain"] for step in cuts["steps"]] == pytest.approx([0.3113, 1], abs=1e-4)
    assert [(step["cut"], step["decision"]) for step in tests["steps"]] == [("2.5", "accepted")]


def test_all_the_reference_cuts_match(bench, reference):
    expected = json.loads((reference / "cut-points.json").read_bytes())
    facts = json.loads((reference / "uci" / "datasets.json").read_bytes())

    def learned(name, fields, **settings):
        path, target = reference / "uci" / f"{name}.csv", facts[name]["target"]
        stream = bench.modelling(
            path, target, before=[("fields.binning", {"fields": list(fields), **settings})]
        )
        results = stream.run(nodes=["binning"])
        return {field: pytest.approx(cuts_of(results, field), abs=1e-9) for field in fields}

    assert sum(map(len, expected["mdlp"].values())) == 52
    for name, cuts in expected["mdlp"].items():
        assert cuts == learned(name, cuts)
    for alpha, cuts in expected["chimerge"]["iris"].items():
        assert cuts == learned("iris", cuts, method="chimerge", alpha=alpha, min_share=0)


TWO_FIELDS = "x,noise,y / 1,1,A x9 / 2,2,A x9 / 3,3,A x9 / 7,1,B x9 / 8,2,B x9 / 9,3,B x9"


def test_a_binned_field_stands_in_for_its_source_unless_it_has_no_cut(bench):
    results = bench.modelling(
        TWO_FIELDS, before=[("fields.binning", {})], model="naive_bayes"
    ).run()
    assert results["model"].data["inputs"] == ["noise", "x_OPTIMAL"]
    assert "No cut was found in 'noise'" in results.notes["binning"][0]
    both = bench.modelling(
        TWO_FIELDS, before=[("fields.binning", {"keep_both": True})], model="naive_bayes"
    ).run()
    assert both["model"].data["inputs"] == ["x", "noise", "x_OPTIMAL"]
    tree = bench.modelling(TWO_FIELDS, before=[("fields.binning", {})]).run().models["model"]
    assert rule_lines(tree) == ["x_OPTIMAL <= 5: A", "x_OPTIMAL > 5: B"]


def test_a_binned_target_and_its_source_are_never_each_others_input(bench):
    binning = (
        "fields.binning",
        {"fields": ["x"], "method": "typed", "cuts": [5], "keep_both": True},
    )
    fields = {"y": {"role": "none"}}
    for target in ("x", "x_BIN"):
        stream = bench.modelling(TWO_FIELDS, fields=fields, before=[binning], model="naive_bayes")
        assert stream.run(settings={"model.target": target})["model"].data["inputs"] == ["noise"]


@pytest.mark.parametrize("test_label", ["A", "B"])
@pytest.mark.parametrize("role_is_set_below", [False, True])
def test_changing_test_labels_never_moves_a_cut(bench, test_label, role_is_set_below):
    data = f"x,part,y / 1,training,A x20 / 9,training,B x20 / 2,testing,{test_label} x20"
    role, before = {"part": {"role": "partition"}}, [("fields.binning", {})]
    if role_is_set_below:
        stream = bench.modelling(data, before=[*before, ("fields.type", {"fields": role})])
    else:
        stream = bench.modelling(data, fields=role, before=before)
    assert cuts_of(stream.run()) == [5]


def noisy(bench, name="noisy.csv", seed=0):
    generator = np.random.default_rng(seed)
    x = generator.normal(size=300).round(3)
    frame = pd.DataFrame({"x": x, "y": np.where(x + generator.normal(size=300) > 0, "A", "B")})
    return frame, bench.write(name, frame.to_csv(index=False))


CHIMERGE = ("fields.binning", {"method": "chimerge"})


@pytest.mark.parametrize("stratified", [False, True])
def test_binning_above_partition_learns_what_it_would_below(bench, stratified):
    path, partition = noisy(bench)[1], ("fields.partition", {"stratified": stratified})
    above = bench.modelling(path, before=[CHIMERGE, partition]).run()
    below = bench.modelling(path, before=[partition, CHIMERGE]).run()
    assert (cuts_of(above), above["binning"].data["records"]) == (cuts_of(below), 210)
    assert partitions(above) == partitions(below)


def test_test_labels_leave_the_cuts_and_a_new_seed_has_them_learned_afresh(bench):
    frame, path = noisy(bench)
    stream = bench.modelling(path, before=[CHIMERGE, ("fields.partition", {"stratified": False})])
    first = stream.run()
    frame.loc[first["table"].frame["Partition"] == "2_Testing", "y"] = "A"
    assert cuts_of(
        stream.run({"data": bench.write("changed.csv", frame.to_csv(index=False))})
    ) == cuts_of(first)
    assert cuts_of(stream.run(settings={"partition.seed": 7})) != cuts_of(first)
    assert cuts_of(stream.run(nodes=["binning"])) == cuts_of(first)


def test_stored_bins_apply_unchanged_to_a_file_without_a_target(bench):
    stream = bench.modelling(noisy(bench)[1], before=[CHIMERGE, ("fields.partition", {})])
    trained = stream.run()
    trained.stream.save(bench.folder / "saved.json")
    saved, frame = (
        flowstudio.load(bench.folder / "saved.json"),
        noisy(bench, "other.csv", seed=1)[0],
    )
    assert partitions(saved.run()) == partitions(trained)
    scored = saved.run({"data": bench.write("new.csv", frame[["x"]].to_csv(index=False))})
    assert not scored.models
    assert (
        scored["table"].frame["x_CHI"].tolist()
        == (np.searchsorted(cuts_of(trained), frame["x"]) + 1).tolist()
    )


def test_a_builder_refits_the_bins_and_a_model_never_scores_through_others(bench):
    trained = bench.modelling(noisy(bench)[1], before=[CHIMERGE]).run().stream
    change = {"binning.max_bins": 2}
    assert list(trained.run(settings=change, nodes=["model"]).models) == ["binning", "model"]
    with pytest.raises(FlowError, match=r"'binning'.*already trained"):
        trained.run(settings=change)
    rebinned = trained.run(settings=change, nodes=["binning"]).stream
    with pytest.raises(FlowError, match=r"bins or fills of 'x_CHI' are not those"):
        rebinned.run()


class DropsRows(TableNode[Settings]):
    id, title = "test.drops", "Drops"

    def transform(self, settings, table, context):
        return table.take(slice(1, None))


def test_rows_that_change_on_the_way_to_the_partition_make_the_stream_faulty(bench):
    stream = bench.modelling(
        noisy(bench)[1], before=[CHIMERGE, ("test.drops", {}), ("fields.partition", {})]
    )
    engine = Engine(Registry([*map(type, installed().nodes.values()), DropsRows]))
    (error,) = LoadedStream(stream.stream, engine).check()
    assert (
        error.node,
        "'drops' changes" in error.cause,
        "below the partition" in error.remedy,
    ) == ("binning", True, True)


def test_two_partitions_must_agree(bench):
    bench.modelling(noisy(bench)[1], before=[CHIMERGE, ("fields.partition", {})])
    content = json.loads((bench.folder / "modelling.json").read_text())
    content["nodes"].append({"id": "other", "type": "fields.partition", "settings": {"name": "P"}})
    content["links"].append(["binning", "other"])
    assert (
        flowstudio.load(bench.write("agreeing.json", json.dumps(content)))
        .run()["binning"]
        .data["records"]
        == 210
    )
    node(content, "other")["settings"]["seed"] = 5
    (error,) = flowstudio.load(bench.write("differing.json", json.dumps(content))).check()
    assert "keep different rows" in error.cause


def test_a_partition_that_is_stratified_by_the_bins_above_it_is_refused(bench):
    binning = ("fields.binning", {"fields": ["x"], "method": "equal_count"})
    with pytest.raises(FlowError, match="depend on what a node above it has learned"):
        bench.modelling(noisy(bench)[1], "x", before=[binning, ("fields.partition", {})]).run()


def test_bins_of_noise_score_at_chance_on_the_test_partition(bench):
    generator = np.random.default_rng(0)
    frame = (
        pd.DataFrame(generator.normal(size=(200, 500)).round(3))
        .add_prefix("f")
        .assign(y=generator.choice(["A", "B"], 200))
    )
    stream = bench.modelling(
        bench.write("noise.csv", frame.to_csv(index=False)),
        before=[CHIMERGE, ("fields.partition", {})],
        model="naive_bayes",
    )
    found = partitions(stream.run())
    assert (found["1_Training"]["accuracy"] > 0.95, found["2_Testing"]["accuracy"] < 0.65) == (
        True,
        True,
    )


def test_the_bins_of_a_targets_bins_are_no_input_either(bench):
    first = ("fields.binning", {"fields": ["x"], "method": "equal_count"})
    bench.modelling(TWO_FIELDS, "x", fields={"y": {"role": "none"}}, before=[first], model="cart")
    content = json.loads((bench.folder / "modelling.json").read_text())
    again = {"fields": ["x_TILE10"], "method": "fixed_width"}
    content["nodes"].append({"id": "again", "type": "fields.binning", "settings": again})
    content["links"] = [["again" if a == "binning" else a, b] for a, b in content["links"]] + [
        ["binning", "again"]
    ]
    node(content, "types")["settings"]["fields"]["x"] = {}
    node(content, "model")["settings"] = {"target": "x", "pruning": "none"}
    results = flowstudio.load(bench.write("twice.json", json.dumps(content))).run()
    assert results["model"].data["inputs"] == ["noise"]


def test_typed_cuts_may_be_dates(bench):
    results = binned(
        bench,
        "x,y / 2025-01-01,A / 2025-06-01,A / 2025-06-02,B",
        method="typed",
        cuts=["2025-06-01"],
    )
    assert results["binning"].frame["x_BIN"].tolist() == [1, 1, 2]


def test_text_that_only_test_rows_have_gets_no_bin(bench):
    data = "x,part,y / ,train,A x5 / ,train,B x5 / u,test,A / v,test,B / w,test,B"
    results = binned(bench, data, {"part": {"role": "partition"}}, method="chimerge")
    assert results["binning"].frame["x_CHI"].isna().all()
