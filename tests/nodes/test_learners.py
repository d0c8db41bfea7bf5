"""What holds for every learner, in every mode."""

import json

import numpy as np
import pandas as pd
import pytest

import flowstudio
from benchmarks import accuracy
from flowstudio import FlowError
from flowstudio.algorithms.trees import growth
from flowstudio.authoring import Context, Field, Level, Role, Storage, Table
from flowstudio.engine.registry import installed
from flowstudio.stream.document import StoredModel
from flowstudio.testing import check_node

from ..algorithms.samples import as_regression, random_dataset
from ..support import partitions

COSTS = {"k0": {"k1": 4}}
#: Nothing in these is drawn at random.
EXACT = [
    ("c50", {}),
    ("c50", {"rules": True}),
    ("c50", {"rules": True, "rule_scoring": "first_hit", "costs": COSTS}),
    ("c50", {"trials": 5}),
    ("c50", {"trials": 4, "rules": True, "priors": "equal"}),
    ("c50", {"group_categories": True}),
    ("c50", {"group_categories": True, "grouping": "chimerge"}),
    ("c50", {"numeric_cuts": "mdlp", "error_estimate": "normal"}),
    ("c50", {"costs": COSTS, "pruning_severity": 90}),
    ("c50", {"pruning": "mdl"}),
    ("cart", {"pruning": "none"}),
    ("cart", {"pruning": "confidence", "criterion": "twoing", "priors": "equal"}),
    ("cart", {"pruning": "pessimistic", "criterion": "entropy", "rules": True}),
    ("cart", {"pruning": "mdl", "trials": 4, "costs": COSTS}),
    ("cart", {"task": "regression", "pruning": "none", "min_samples_leaf": 8}),
    ("cart", {"task": "regression", "pruning": "pessimistic", "trials": 3, "min_samples_leaf": 8}),
    ("id3", {}),
    ("id3", {"criterion": "gain_ratio", "pruning": "confidence", "rules": True}),
    ("prism", {}),
    ("naive_bayes", {}),
    ("naive_bayes", {"smoothing": "m_estimate", "numbers": "mdlp", "costs": COSTS}),
]
RANDOM = [
    ("c50", {"bags": 4, "fields_per_split": 3}),
    ("c50", {"winnow": True, "pruning": "reduced_error"}),
    ("c50", {"pruning": "cost_complexity"}),
    ("cart", {}),
    ("cart", {"bags": 5, "fields_per_split": 2, "bag_voting": "vote"}),
    ("cart", {"trials": 3}),
    ("cart", {"task": "regression", "rules": True}),
    ("cart", {"task": "regression", "bags": 3, "pruning": "confidence"}),
    ("cart", {"task": "regression", "pruning": "reduced_error"}),
    ("cart", {"task": "regression", "pruning": "mdl"}),
    ("id3", {"pruning": "cost_complexity"}),
]


def cases(modes):
    return pytest.mark.parametrize(("kind", "settings"), modes, ids=lambda value: str(value)[:60])


def table_for(settings, seed=0, rows=300, times=None):
    data = random_dataset(seed, rows, gaps=0.08, weighted=False)
    columns = [
        (
            Field(f"f{n}", Storage.REAL, Level.NOMINAL if count else Level.CONTINUOUS),
            pd.Series(values),
        )
        for n, (count, values) in enumerate(zip(data.categories, data.values, strict=True))
    ]
    if settings.get("task") == "regression":
        columns.append(
            (
                Field("y", Storage.REAL, Level.CONTINUOUS, Role.TARGET),
                pd.Series(as_regression(data).targets),
            )
        )
    else:
        labels = pd.Series([f"k{label}" for label in data.labels], dtype="category")
        columns.append((Field("y", Storage.STRING, Level.NOMINAL, Role.TARGET), labels))
    if times is not None:
        columns.append(
            (Field("n", Storage.REAL, Level.CONTINUOUS, Role.WEIGHT), pd.Series(times, dtype=float))
        )
    return Table.of(columns)


def train(kind, settings, table):
    node = installed().nodes[f"model.{kind}"]
    return node.run(node.settings_type.parse(settings), [table], Context())


def scores(model, table):
    outcomes = model.score(table, Context())
    if outcomes.probabilities is None:
        return outcomes.predicted[outcomes.index]
    return np.column_stack([outcomes.predicted, outcomes.probabilities])[outcomes.index]


def assert_alike(first, second, settings):
    table = table_for(settings, rows=400)
    np.testing.assert_allclose(scores(first, table), scores(second, table), atol=1e-7)


@cases(EXACT)
@pytest.mark.parametrize("seed", range(3))
def test_row_order_does_not_matter(kind, settings, seed):
    table = table_for(settings, seed)
    shuffled = table.take(np.random.default_rng(1).permutation(len(table)))
    assert_alike(train(kind, settings, table), train(kind, settings, shuffled), settings)


@cases(EXACT)
@pytest.mark.parametrize("seed", range(3))
def test_a_whole_weight_equals_repeated_rows(kind, settings, seed):
    times = np.random.default_rng(seed).integers(0, 4, 300)
    repeated = table_for(settings, seed).take(np.repeat(np.arange(300), times))
    weighted = table_for(settings, seed, times=times)
    assert_alike(train(kind, settings, weighted), train(kind, settings, repeated), settings)


@cases(EXACT + RANDOM)
def test_threads_do_not_matter(kind, settings, monkeypatch):
    table = table_for(settings, rows=11_000)
    monkeypatch.setenv("FLOWSTUDIO_THREADS", "1")
    alone = train(kind, settings, table)
    monkeypatch.setenv("FLOWSTUDIO_THREADS", "3")
    monkeypatch.setattr(growth, "_SMALL_JOB", 9000)
    assert_alike(alone, train(kind, settings, table), settings)


@cases(EXACT + RANDOM)
def test_a_saved_model_scores_alike_and_does_better_than_guessing(kind, settings):
    table = table_for(settings, rows=1200)
    training, testing = table.take(slice(800)), table.take(slice(800, None))
    model = train(kind, settings, training)
    loaded = installed().parse_model(StoredModel(json.loads(json.dumps(model.as_json()))))
    np.testing.assert_array_equal(scores(model, testing), scores(loaded, testing))
    assert loaded.report().data == model.report().data
    if model.signature.predicts_numbers:
        assert np.std(scores(model, testing) - testing.numbers("y")) < 0.93 * np.std(
            testing.numbers("y")
        )
        return
    found = scores(model, testing)
    assert (found[:, 0] == testing.categories("y").codes).mean() > 1.25 / len(model.classes)
    np.testing.assert_allclose(found[:, 1:].sum(axis=1), 1)
    if "costs" not in settings:
        np.testing.assert_allclose(
            found[:, 1:].max(axis=1), found[np.arange(400), 1 + found[:, 0].astype(int)]
        )
    if kind not in ("prism", "naive_bayes"):
        assert sum(model.importance) == pytest.approx(1)


@cases(EXACT + RANDOM)
def test_builder_and_nugget_keep_the_contract_and_explain_each_record(kind, settings):
    table, nodes = table_for(settings, rows=120), installed().nodes
    settings = settings | ({} if kind == "naive_bayes" else {"show_working": True})
    check_node(type(nodes[f"model.{kind}"]), settings, [table])
    model = train(kind, settings, table)
    check_node(
        type(nodes["model.nugget"]),
        {"reason": True, "probabilities": True},
        [table.take(slice(16))],
        model,
    )
    outcomes = model.score(table, Context())
    for row in range(0, 120, 11):
        working = model.working(table, row).as_json()
        assert working["prediction"] == model.outcome_text(outcomes, outcomes.index[row])
        json.dumps(working, allow_nan=False)


@cases([mode for mode in EXACT + RANDOM if "task" not in mode[1] and "costs" not in mode[1]])
@pytest.mark.parametrize(
    "data",
    [
        "x,y / 1,A / 2,A / 3,A",
        "x,y / 1,A",
        "y / A x3 / B",
        "x,y / ,A x3 / ,B",
        "x,y / a,A x9 / a,B",
    ],
)
def test_a_table_with_nothing_to_learn_gives_the_commonest_class(bench, kind, settings, data):
    settings = {name: value for name, value in settings.items() if name != "priors"}
    assert set(
        bench.modelling(data, model=kind, **settings)
        .run()["table"]
        .frame.iloc[:, data.count(",", 0, 3) + 1]
    ) == {"A"}


@pytest.mark.parametrize("kind", ["c50", "cart", "id3", "prism", "naive_bayes"])
@pytest.mark.parametrize(
    "data",
    [
        'plan: type,y / "red, dark",A x20 / a.b,B x20',
        "x,y / 20240103,A x20 / 20240104,B x20",
        "x,y / 3e-9,A x20 / 6e-9,B x20",
        "x,y / 1,A x20 / 1.0000000000000002,B x20",
        "shop,id,y / " + " / ".join(f"s{n // 4},u{n},{'ABC'[n // 4 % 3]}" for n in range(800)),
    ],
    ids=lambda data: data[:20],
)
def test_awkward_but_separable_tables_are_learned_without_error(bench, kind, data):
    fields = {"x": {"level": "continuous"}} if data.startswith("x,") and "002" not in data else None
    options = {"pruning": "none"} if kind == "cart" else {}
    results = bench.modelling(data, fields=fields, model=kind, **options).run()
    assert partitions(results)["All"]["wrong"] == 0
    assert results["model"].data["inputs"] == [data.partition(",")[0]]


def test_a_boosted_model_on_gaps_gives_one_confusion_matrix_everywhere(bench):
    table = table_for({}, rows=500)
    results = bench.modelling(
        bench.write("gaps.csv", table.frame.to_csv(index=False)), trials=10
    ).run()
    results.stream.save(bench.folder / "saved.json")
    reloaded = flowstudio.load(bench.folder / "saved.json").run()
    frame = reloaded["table"].frame
    assert results["model"].data["members"] == 10
    assert results["model"].data["confusion"] == partitions(results)["All"]["confusion"]
    assert partitions(reloaded)["All"]["confusion"] == partitions(results)["All"]["confusion"]
    assert (
        pd.crosstab(frame["y"], frame["$C-y"]).to_numpy().tolist()
        == partitions(results)["All"]["confusion"]
    )


RARE = "x,y / a,no x170 / a,yes x2 / b,no x22 / b,yes x8"


@pytest.mark.parametrize("kind", ["c50", "cart"])
def test_a_rare_class_gives_one_leaf_and_says_what_to_do(bench, kind):
    results = bench.modelling(RARE, model=kind).run()
    assert (results["model"].data["leaves"], "priors to equal" in results.notes["model"][0]) == (
        1,
        True,
    )


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("c50", {}),
        ("c50", {"rules": True}),
        ("c50", {"trials": 5}),
        ("cart", {}),
        ("cart", {"bags": 9}),
        ("id3", {}),
        ("naive_bayes", {}),
    ],
)
@pytest.mark.parametrize(
    "remedy",
    [
        {"priors": "equal"},
        {"costs": {"yes": {"no": 10}}},
        {"priors": "typed", "prior_values": {"yes": 2, "no": 3}},
    ],
)
def test_priors_or_costs_bring_a_rare_class_out(bench, kind, mode, remedy):
    results = bench.modelling(RARE, model=kind, **mode, **remedy).run()
    assert partitions(results)["All"]["confusion"] == [[170, 22], [2, 8]]


def test_costs_change_the_prediction_but_not_the_chance(bench):
    frame = bench.modelling(RARE, model="cart", costs={"yes": {"no": 10}}).run()["table"].frame
    assert frame.iloc[-1][["$R-y", "$RC-y", "$RRP-y", "$RI-y"]].tolist() == [
        "yes",
        9 / 32,
        9 / 32,
        2,
    ]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"costs": {"yse": {"no": 2}}}, "no value 'yse'. Did you mean 'yes'"),
        ({"priors": "typed", "prior_values": {"yes": 1}}, "No prior is given for 'no'"),
        ({"trials": 2, "bags": 2}, "boosted or bagged"),
        ({"task": "regression"}, "does not hold numbers"),
    ],
)
def test_settings_that_cannot_be_met_are_explained(bench, settings, message):
    with pytest.raises(FlowError, match=message):
        bench.modelling(RARE, model="cart", **settings).run()


@pytest.mark.parametrize("kind", ["c50", "cart", "id3"])
def test_each_growth_limit_holds_for_every_tree(kind):
    table = table_for({}, rows=600)

    def tree(**limits):
        model = train(kind, {"pruning": "none", **limits}, table)
        return model, model.flat(), np.flatnonzero(model.flat().field >= 0)

    assert tree(max_depth=2)[1].depth() == 2 < tree()[1].depth()
    _, found, splits = tree(min_samples_split=60)
    assert 60 <= found.weights()[splits].min() < 120
    _, found, splits = tree(stop_error=0.3)
    assert (found.counts.max(axis=1) / found.weights().clip(1e-9))[splits].max() < 0.7
    model, found, splits = tree(min_gain=0.03)
    assert min(model.competitors(node)[0].gain for node in splits) >= 0.03
    assert found.size < tree()[1].size


@pytest.mark.parametrize("kind", ["c50", "cart", "id3"])
@pytest.mark.parametrize(
    "pruning", ["confidence", "cost_complexity", "reduced_error", "pessimistic", "mdl"]
)
def test_each_pruning_method_shrinks_every_tree(kind, pruning):
    table = table_for({}, rows=1500)
    pruned, full = (
        train(kind, {"pruning": method}, table).flat().size for method in (pruning, "none")
    )
    assert 1 < pruned < 0.95 * full


def test_reduced_error_is_judged_by_the_validation_partition(bench):
    def leaves(validation):
        data = f"x,p,y / a,train,A x9 / b,train,B x8 / {validation} / a,test,B x50"
        stream = bench.modelling(
            data, fields={"p": {"role": "partition"}}, model="cart", pruning="reduced_error"
        )
        return stream.run()["model"].data["leaves"]

    assert (leaves("b,validation,B x3"), leaves("b,validation,A x3")) == (2, 1)


def test_winnowing_leaves_out_noise_and_says_so(bench):
    generator = np.random.default_rng(0)
    frame = pd.DataFrame(generator.integers(0, 3, (600, 8)), columns=list("abcdefgh")).map(
        "v{}".format
    )
    frame["y"] = (frame["a"] == "v0") ^ (generator.random(600) < 0.2)
    results = bench.modelling(
        bench.write("noise.csv", frame.to_csv(index=False)), winnow=True
    ).run()
    assert results["model"].data["inputs"] == ["a"]
    assert results.notes["model"][0].startswith("Winnowing left out 'b'")


@pytest.mark.parametrize("grouping", ["gain_ratio", "chimerge"])
def test_grouping_joins_categories_that_behave_alike(bench, grouping):
    rows = [f"{c},{x},{'AB'[x] if c in 'pq' else 'C'} x20" for c in "pqrs" for x in (0, 1)]
    results = bench.modelling(
        "c,x,y / " + " / ".join(rows), group_categories=True, grouping=grouping
    ).run()
    assert results.models["model"].flat().branch_of[:4].tolist() == [0, 0, 1, 1]


def test_an_mdlp_cut_is_the_smallest_not_the_best(bench):
    data = "x,y / 1,A x20 / 2,B x30 / 3,C x60"
    cuts = [
        bench.modelling(data, numeric_cuts=way).run().models["model"].flat().threshold[0]
        for way in ("gain", "mdlp")
    ]
    assert cuts == [2, 1]


def test_boosting_falls_back_to_one_tree_that_makes_no_error(bench):
    results = bench.modelling("x,y / a,A x5 / b,B x5", trials=10).run()
    assert (results["model"].data["kind"], "stopped early" in results.notes["model"][0]) == (
        "tree",
        True,
    )


@pytest.mark.parametrize(
    "method", ["c50_grouped", "c50_rules", "c50_boost10", "cart", "naive_bayes"]
)
def test_error_and_size_match_the_reference_programs(reference, method):
    means = accuracy.measure(reference, method).mean()
    if method == "naive_bayes":
        assert means["error"] <= 22.5
    else:
        assert means["error"] <= means["peer error"] + 0.3
        assert means["size"] <= 1.15 * means["peer size"]


def test_regression_matches_the_reference_program(reference):
    table = accuracy.measure(reference, "cart", "regression")
    assert len(table) == 3
    assert (table["error"] <= 1.03 * table["peer error"]).all()
    assert table["size"].mean() <= 1.15 * table["peer size"].mean()


@pytest.mark.parametrize(
    ("kind", "mode"),
    [
        ("cart", {}),
        ("cart", {"bags": 5}),
        ("c50", {"pruning": "reduced_error"}),
        ("c50", {"winnow": True}),
    ],
)
def test_a_frequency_table_is_divided_by_records_not_by_rows(bench, kind, mode):
    data = "g,n,y / a,900,yes / a,100,no / b,100,yes / b,900,no"
    results = bench.modelling(data, fields={"n": {"role": "weight"}}, model=kind, **mode).run()
    assert partitions(results)["All"]["accuracy"] == 0.9


@pytest.mark.parametrize("kind", ["c50", "cart", "id3", "naive_bayes"])
def test_the_scale_of_relative_weights_does_not_matter(kind):
    weights = np.random.default_rng(0).uniform(1, 2, 300)
    large, summing_to_one = (
        table_for({}, times=weights * unit) for unit in (1000, 1 / weights.sum())
    )
    assert_alike(train(kind, {}, large), train(kind, {}, summing_to_one), {})


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("kind", "mode"), [("c50", {"trials": 10}), ("c50", {"bags": 10}), ("cart", {"trials": 10})]
)
def test_a_committee_keeps_what_costs_gain_on_a_rare_class(bench, kind, mode, seed):
    generator = np.random.default_rng(seed)
    frame = pd.DataFrame(generator.random((12_000, 2)), columns=["a", "b"])
    is_rare = generator.random(len(frame)) < np.where(frame["a"] > 0.8, 0.1, 0.005)
    path = bench.write(
        "rare.csv", frame.assign(y=np.where(is_rare, "yes", "no")).to_csv(index=False)
    )
    before = [("fields.partition", {"training": 25, "testing": 75})]
    results = bench.modelling(
        path, before=before, model=kind, costs={"yes": {"no": 40}}, **mode
    ).run()
    (_, false_alarms), (missed, caught) = partitions(results)["2_Testing"]["confusion"]
    assert false_alarms + 40 * missed < 0.6 * 40 * (missed + caught)
