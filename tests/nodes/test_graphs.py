import xml.etree.ElementTree as ET

import numpy as np
import pytest

import flowstudio
from flowstudio.authoring import Context
from flowstudio.estimators import CARTClassifier

from ..support import TEXTBOOK, run_node, table_of, with_prediction


def tied(order=range(8)):
    """.75 for 3 yes and 1 no; .25 for 1 yes and 3 no."""
    actual = np.array(["yes", "yes", "yes", "no", "yes", "no", "no", "no"])[list(order)]
    chance = np.repeat([0.75, 0.25], 4)[list(order)]
    said = np.where(chance > 0.5, "yes", "no").tolist()
    table = table_of({"y": "target"}, y=actual.tolist())
    return with_prediction(table, "C", said, {"no": 1 - chance, "yes": chance}, true_value="yes")


def line(table, **settings):
    return run_node("graph.evaluation", table, **settings).data["models"][0]["partitions"]["All"]


@pytest.mark.parametrize("seed", range(4))
def test_tied_scores_are_one_step_in_any_row_order(seed):
    roc = line(tied(np.random.default_rng(seed).permutation(8)), chart="roc")
    assert roc == {"x": [0, 0.25, 1], "y": [0, 0.75, 1], "auc": 0.75}


@pytest.mark.parametrize(
    ("chart", "heights"),
    [
        ("gains", [0.375, 0.75, 0.875, 1]),
        ("lift", [1.5, 1.5, 7 / 6, 1]),
        ("response", [0.75, 0.75, 7 / 12, 0.5]),
        ("profit", [5, 10, 5, 0]),
    ],
)
def test_each_chart_has_its_worked_values(chart, heights):
    own = line(tied(), chart=chart)
    assert np.interp([0.25, 0.5, 0.75, 1], own["x"], own["y"]) == pytest.approx(heights)


def test_profit_names_the_cutoff_that_earns_most_and_the_hit_can_be_the_other_class():
    own = line(tied(), chart="profit", hit="no", revenue=8, cost=3)
    assert (own["greatest_profit"], own["depth"], own["cutoff"]) == (12, 0.5, 0.75)
    with pytest.raises(flowstudio.FlowError, match="no value 'maybe'"):
        line(tied(), hit="maybe")


def test_the_best_line_takes_every_hit_first_and_the_baseline_is_the_diagonal():
    (panel,) = run_node("graph.evaluation", tied()).charts[0].panels
    shown = {own.style: (own.x.tolist(), own.y.tolist()) for own in panel.series}
    assert (shown["best"], shown["baseline"]) == (([0, 0.5, 1], [0, 1, 1]), ([0, 1], [0, 1]))


def test_a_long_curve_is_thinned_but_keeps_its_shape_and_its_exact_area():
    generator = np.random.default_rng(0)
    chance = np.where(generator.random(50_000) < 0.4, 0.5, generator.random(50_000))
    table = table_of(
        {"y": "target"}, y=np.where(generator.random(50_000) < chance, "yes", "no").tolist()
    )
    scored = with_prediction(
        table, "C", ["no"] * 50_000, {"no": 1 - chance, "yes": chance}, true_value="yes"
    )
    roc = line(scored, chart="roc")
    assert len(roc["x"]) <= 1001
    assert np.trapezoid(roc["y"], roc["x"]) == pytest.approx(roc["auc"], abs=1e-4)


def test_a_number_is_a_hit_above_the_median():
    table = table_of({"y": "target"}, y=np.arange(10.0))
    report = run_node("graph.evaluation", with_prediction(table, "R", np.arange(10.0)))
    assert (report.data["hit"], report.data["models"][0]["partitions"]["All"]["auc"]) == ("4", 1)


def test_a_class_of_many_is_ranked_by_confidence_if_no_field_has_its_chance():
    notes, source = [], run_node("source.text", path=str(TEXTBOOK / "contact-lenses.csv"))
    table = run_node("fields.type", source, fields={"contact-lenses": {"role": "target"}})
    scored = run_node("model.nugget", table, context=Context(model=run_node("model.id3", table)))
    report = run_node("graph.evaluation", scored, context=Context(note=notes.append))
    assert (report.data["hit"], report.data["models"][0]["partitions"]["All"]["auc"]) == ("hard", 1)
    assert "'probabilities'" in notes[0]


def credit(bench, graph):
    return bench.stream(
        {
            "data": ("source.text", {"path": str(TEXTBOOK / "german-credit.csv")}),
            "types": ("fields.type", {"fields": {"risk": {"role": "target"}}}),
            "split": "fields.partition",
            "tree": "model.c50",
            "scored": "tree",
            "graph": graph,
        },
        "data > types > split > scored > graph, split > tree",
    )


def test_a_graph_writes_its_image_on_every_run(bench):
    stream = credit(bench, ("graph.evaluation", {"path": "gains.svg"}))
    panels = stream.run()["graph"].charts[0].panels
    assert [panel.title for panel in panels] == ["1_Training", "2_Testing"]
    (bench.folder / "gains.svg").unlink()
    stream.run()
    assert ET.parse(bench.folder / "gains.svg").getroot().tag.endswith("svg")
    stream.run(settings={"graph.path": bench.folder / "gains.PNG"})
    assert (bench.folder / "gains.PNG").read_bytes().startswith(b"\x89PNG")
    with pytest.raises(flowstudio.FlowError, match=r"\.png or \.svg"):
        stream.run(settings={"graph.path": "gains.jpg"})


def test_the_overfitting_curve_runs_from_the_majority_class_to_the_full_tree(bench):
    results = credit(bench, "graph.overfitting").run(nodes=["graph", "split"])
    data, frame = results["graph"].data, results["split"].frame
    training, testing = data["errors"].values()
    assert (data["leaves"][0], training[0], testing[0]) == (
        1,
        pytest.approx(0.3),
        pytest.approx(0.3),
    )
    assert (np.diff(training) < 0).all()
    assert min(testing) < testing[-1] > training[-1] == pytest.approx(0, abs=1e-12)
    is_training, y = frame.pop("Partition") == "1_Training", frame.pop("risk")
    full = CARTClassifier(pruning="none", min_samples_leaf=1).fit(
        frame[is_training], y[is_training]
    )
    assert data["leaves"][-1] == full.n_leaves_
    assert testing[-1] == pytest.approx(1 - full.score(frame[~is_training], y[~is_training]))


@pytest.mark.parametrize("tree", ["cart", "c50", "id3"])
def test_a_class_that_training_lacks_is_an_error_at_every_size(tree):
    table = table_of(
        {"y": "target", "p": "partition"},
        x=list("uv" * 10 + "uvuv"),
        y=list("ab" * 10 + "abac"),
        p=["train"] * 20 + ["test"] * 4,
    )
    data = run_node("graph.overfitting", table, tree=tree).data
    assert (data["leaves"], data["errors"]["2_Testing"]) == ([1, 2], [0.5, 0.25])


def test_the_overfitting_curve_asks_for_a_partition():
    with pytest.raises(flowstudio.FlowError, match="below a Partition"):
        run_node("graph.overfitting", tied())
