import pandas as pd
import pytest

import flowstudio
from flowstudio.api import LoadedStream
from flowstudio.exporting import scoring_stream

from ..support import patients
from .engines import results_in

TYPES = ("fields.type", {"fields": {"Drug": {"role": "target"}}})


def extracted(results, node="scored"):
    loaded = results.stream
    return LoadedStream(scoring_stream(loaded.stream, loaded.engine, node), loaded.engine)


def trained(bench, between, **settings):
    """`between` are the nodes from Type to the builder, by id."""
    bench.write("drug.csv", patients())
    nodes = {"data": ("source.text", {"path": "drug.csv"}), "types": TYPES, **between}
    chain = " > ".join(nodes)
    nodes |= {"model": ("model.c50", settings), "scored": "model", "table": "output.table"}
    links = f"{chain} > model, {chain.rpartition(' ')[2]} > scored > table"
    return bench.stream(nodes, links).run()


def test_it_scores_new_data_as_the_original_does_and_is_not_out_of_date(bench):
    between = {
        "fill": ("fields.filler", {"method": "median"}),
        "unused": ("fields.derive", {"name": "twice", "formula": "Age * 2"}),
        "half": ("fields.derive", {"name": "it's half", "formula": "Ratio / 2"}),
        "quarter": ("fields.derive", {"name": "quarter", "formula": r"'it\'s half' / 2"}),
        "flags": ("fields.set_to_flag", {"fields": ["BP"]}),
        "bins": ("fields.binning", {"fields": ["Age", "quarter"]}),
        "split": "fields.partition",
        "balance": "records.balance",
    }
    results = trained(bench, between, inputs=["Age_OPTIMAL", "quarter_OPTIMAL", "BP_HIGH"])
    (bench.folder / "drug.csv").unlink()
    extracted(results, "model").save(bench.folder / "scoring.json")
    scoring = flowstudio.load(bench.folder / "scoring.json")
    kept = ["data", "types", "fill", "half", "quarter", "flags", "bins", "scored", "export"]
    assert list(scoring.stream.nodes) == kept
    assert scoring.stream.parameters == {"data": "drug.csv", "output": "scores.csv"}

    new = pd.read_csv(bench.write("drug.csv", patients(seed=1))).drop(columns="Drug")
    new.loc[::5, "Age"] = None
    path = bench.write("drug.csv", new.to_csv(index=False))
    again = scoring.run({"data": path})
    expected = results_in(results.stream.run(nodes=["table"])["table"].frame)
    found = results_in(pd.read_csv(bench.folder / "scores.csv"))
    assert found[0].tolist() == expected[0].tolist()
    assert found[1].tolist() == pytest.approx(expected[1].tolist())
    assert not again.models
    assert not [note for notes in again.notes.values() for note in notes if "changed" in note]


def test_choosing_training_records_is_left_out_but_other_selections_stay(bench):
    between = {
        "adults": ("records.select", {"condition": "Age >= 18"}),
        "some": "records.sample",
        "split": "fields.partition",
        "training": ("records.select", {"condition": 'Partition = "1_Training"'}),
    }
    scoring = extracted(trained(bench, between))
    assert list(scoring.stream.nodes) == ["data", "types", "adults", "scored", "export"]
    adults = (pd.read_csv(bench.folder / "drug.csv")["Age"] >= 18).sum()
    assert scoring.run()["export"].data["rows"] == adults


def test_a_sample_stays_where_a_formula_reads_other_records(bench):
    lag = ("fields.derive", {"name": "before", "formula": "@OFFSET(Ratio, 1) * 0 + Ratio"})
    results = trained(bench, {"some": "records.sample", "lag": lag}, inputs=["before"])
    scored = extracted(results).run(nodes=["scored"])["scored"].frame
    assert scored["$CC-Drug"].tolist() == results["table"].frame["$CC-Drug"].tolist()


def test_both_tables_of_a_merge_get_a_parameter_and_another_model_is_left_out(bench):
    bench.frame("a.csv", id=range(40), x=[1, 5] * 20)
    bench.frame("b.csv", id=range(40), Drug=["p", "q"] * 20)
    bench.write("scores.csv", "mine")
    nodes = {
        "a": ("source.text", {"path": "a.csv"}),
        "b": ("source.text", {"path": "b.csv"}),
        "both": ("records.merge", {"keys": ["id"]}),
        "types": TYPES,
        "bayes": "model.naive_bayes",
        "other": "bayes",
        "model": "model.c50",
        "scored": "model",
    }
    links = "a > both > types > model, b > both, types > bayes, types > other > scored"
    scoring = extracted(bench.stream(nodes, links).run())
    assert list(scoring.stream.nodes) == ["a", "b", "both", "types", "scored", "export"]
    assert scoring.stream.parameters == {"data": "a.csv", "data2": "b.csv", "output": "scores2.csv"}
    scoring.run()
    assert pd.read_csv(bench.folder / "scores2.csv")["$C-Drug"].tolist() == ["p", "q"] * 20
