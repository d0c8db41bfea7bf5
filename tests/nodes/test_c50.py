import numpy as np
import pandas as pd
import pytest

from benchmarks import accuracy
from flowstudio import FlowError

from ..support import TEXTBOOK, partitions, rule_lines


def leaves_of(model):
    tree = model.flat()
    counts = tree.counts[tree.field < 0]
    return sorted(
        zip(counts.sum(1).tolist(), (counts.sum(1) - counts.max(1)).tolist(), strict=True)
    )


def test_the_drug_tree_is_modelers(bench, reference):
    results = bench.modelling(reference / "drug" / "drug.csv", "Drug").run()
    assert rule_lines(results.models["model"]) == [
        "K <= 0.055221",
        "  K <= 0.037124: drugY",
        "  K > 0.037124",
        "    Na <= 0.685143",
        "      BP = HIGH: drugA",
        "      BP = LOW",
        "        Sex = F: drugC",
        "        Sex = M: drugX",
        "      BP = NORMAL: drugX",
        "    Na > 0.685143: drugY",
        "K > 0.055221",
        "  BP = HIGH",
        "    Age <= 50: drugA",
        "    Age > 50: drugB",
        "  BP = LOW",
        "    Cholesterol = HIGH: drugC",
        "    Cholesterol = NORMAL: drugX",
        "  BP = NORMAL: drugX",
    ]
    impure, pure = [(33, 2), (8, 2), (11, 1), (4, 1), (14, 1)], [56, 3, 26, 17, 15, 13]
    assert leaves_of(results.models["model"]) == sorted(impure + [(rows, 0) for rows in pure])
    assert partitions(results)["All"]["wrong"] == 7


def test_the_drug_tree_on_the_ratio_is_modelers(bench, reference):
    frame = pd.read_csv(reference / "drug" / "drug.csv")
    frame["Na/K"] = frame.pop("Na") / frame.pop("K")
    model = bench.modelling(bench.write("ratio.csv", frame.to_csv(index=False)), "Drug").run()
    model = model.models["model"]
    cut = float(model.flat().threshold[0])
    assert cut == pytest.approx(14.64196, abs=5e-6)
    assert rule_lines(model) == [
        f"Na/K <= {cut}",
        "  BP = HIGH",
        "    Age <= 50: drugA",
        "    Age > 50: drugB",
        "  BP = LOW",
        "    Cholesterol = HIGH: drugC",
        "    Cholesterol = NORMAL: drugX",
        "  BP = NORMAL: drugX",
        f"Na/K > {cut}: drugY",
    ]
    assert leaves_of(model) == [(rows, 0) for rows in (16, 16, 18, 23, 36, 91)]


def test_error_and_size_match_the_reference_program(reference):
    ours = accuracy.measure(reference, "c50_tree")
    assert len(ours) == 20
    assert ours["error"].mean() <= 14.6
    assert ours["size"].mean() <= 92


def test_confidence_is_laplaces_and_propensity_is_of_the_rarer_value(bench):
    frame = bench.modelling(TEXTBOOK / "play-ball.csv", "是否去打球").run()["table"].frame
    overcast = frame[frame["天气"] == "阴天"].iloc[0]
    assert overcast["$C-是否去打球"] == "去"
    assert overcast["$CC-是否去打球"] == pytest.approx(5 / 6)
    assert overcast["$CRP-是否去打球"] == pytest.approx(1 / 6)


def test_the_true_value_is_the_affirmative_one_unless_it_is_set(bench):
    data = "x,y / a,yes x8 / b,no x3"
    assert bench.modelling(data).run()["table"].frame["$CRP-y"][0] == pytest.approx(0.9)
    fields = {"y": {"role": "target", "true_value": "no"}}
    assert bench.modelling(data, fields=fields).run()["table"].frame["$CRP-y"][0] == pytest.approx(
        0.1
    )


def test_awkward_names_stay_intact(bench):
    results = bench.modelling('plan: type,y / "red, dark",A x5 / a.b,B x5').run()
    results.stream.save(bench.folder / "saved.json")
    assert rule_lines(results.models["model"]) == [
        "plan: type = a.b: B",
        "plan: type = red, dark: A",
    ]
    assert '"red, dark"' in (bench.folder / "saved.json").read_text("utf-8")


@pytest.mark.parametrize("level", [None, "continuous"])
@pytest.mark.parametrize(
    ("low", "high"),
    [(20240103, 20240104), (3e-9, 6e-9), (1.0, float(np.nextafter(1, 2))), ("-inf", "inf")],
)
def test_close_values_give_two_pure_leaves(bench, low, high, level):
    stream = bench.modelling(f"x,y / {low},A x20 / {high},B x20", fields={"x": {"level": level}})
    results = stream.run()
    assert leaves_of(results.models["model"]) == [(20, 0), (20, 0)]
    assert partitions(results)["All"]["wrong"] == 0


@pytest.mark.parametrize("data", ["x,y / 1,A / 2,A / 3,A", "x,y / 1,A", "y / A x3 / B"])
def test_nothing_to_learn_gives_one_leaf_and_a_note(bench, data):
    results = bench.modelling(data).run()
    assert results["model"].data["leaves"] == 1
    assert "one leaf" in results.notes["model"][0]
    assert set(results["table"].frame["$C-y"]) == {"A"}


def test_an_empty_input_is_ignored_and_rows_without_a_target_are_only_scored(bench):
    results = bench.modelling("x,none,y / a,,A x5 / b,,B x5 / a,, x30").run()
    assert "'none'" in results.notes["model"][1]
    assert results["model"].data["records"] == partitions(results)["All"]["total"] == 10
    assert results["table"].frame["$C-y"].tolist()[10:] == ["A"] * 30


@pytest.mark.parametrize("identifier", ["C{}", "{}"])
def test_an_id_is_left_out_with_a_note(bench, identifier):
    rows = (f"{identifier.format(n)},s{n // 4},{'ABC'[n // 268]}" for n in range(800))
    results = bench.modelling("customer_id,shop,y / " + " / ".join(rows)).run()
    assert results["model"].data["inputs"] == ["shop"]
    assert "'customer_id'" in results.notes["data"][0]


@pytest.mark.parametrize("point", ["", ".0"])
def test_a_whole_number_target_is_a_set_of_classes(bench, point):
    frame = bench.modelling(f"x,y / a,1{point} x4 / b,2 x4 / c,10 x4").run()["table"].frame
    assert frame["$C-y"].equals(frame["y"])


def test_a_fractional_target_is_refused(bench):
    with pytest.raises(FlowError, match=r"'model'.*continuous.*Type node"):
        bench.modelling("x,y / a,1.5 / b,2 / c,3").run()


def test_a_cut_on_dates_prints_as_a_date(bench):
    data = "day,y / 2025-01-03,A x5 / 2025-02-01,A x5 / 2025-03-09,B x5"
    assert rule_lines(bench.modelling(data).run().models["model"])[0] == "day <= 2025-02-01: A"


def test_an_ordinal_field_is_cut_in_its_order(bench):
    fields = {"size": {"level": "ordinal", "values": ["small", "medium", "large"]}}
    stream = bench.modelling("size,y / small,A x5 / medium,A x5 / large,B x5", fields=fields)
    assert rule_lines(stream.run().models["model"]) == [
        "size in [small, medium]: A",
        "size = large: B",
    ]


def test_a_weight_field_counts_in_training_and_in_the_analysis(bench):
    results = bench.modelling(
        "x,n,y / a,9,A / a,1,B / b,7,B", fields={"n": {"role": "weight"}}
    ).run()
    assert leaves_of(results.models["model"]) == [(7, 0), (10, 1)]
    assert partitions(results)["All"]["confusion"] == [[9, 0], [1, 7]]


def test_a_declared_missing_value_is_a_gap(bench):
    data = "x,y / 1,A x6 / 2,A x6 / 7,B x6 / 99,A x3"
    results = bench.modelling(data, fields={"x": {"missing": [99]}}).run()
    assert results.models["model"].flat().weights().tolist() == pytest.approx([21, 14, 7])


def test_changing_test_rows_never_changes_the_model(bench):
    def trained(test_rows):
        data = f"x,c,part,y / 1,u,train,A x20 / 9,v,train,B x20 / {test_rows}"
        stream = bench.modelling(data, fields={"part": {"role": "partition"}})
        return stream.run().models["model"].model_dump(exclude={"provenance"})

    assert trained("2,w,test,B x20") == trained("4,z,test,A x50")
