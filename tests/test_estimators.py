from decimal import Decimal

import numpy as np
import pandas as pd
import pytest
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from flowstudio import estimators

from .support import TEXTBOOK

CREDIT = TEXTBOOK / "german-credit.csv"
#: Committees would make each of the many fits take seconds.
QUICK = {"AutoClassifier": {"candidates": ("c50", "cart", "naive_bayes"), "models": 2}}
ALL = [getattr(estimators, name)(**QUICK.get(name, {})) for name in estimators.__all__]
VARIANTS = [
    estimators.C50Classifier(trials=3),
    estimators.C50Classifier(rules=True),
    estimators.CARTClassifier(pruning="none"),
    estimators.CARTRegressor(pruning="none"),
]


def drawn_at_random(estimator):
    is_cross_validated = isinstance(estimator, estimators.AutoClassifier) or (
        type(estimator).__name__.startswith("CART") and estimator.pruning == "automatic"
    )
    return (
        {"check_sample_weight_equivalence_on_dense_data": "folds are random"}
        if is_cross_validated
        else {}
    )


@parametrize_with_checks(ALL + VARIANTS, expected_failed_checks=drawn_at_random)
def test_scikit_learns_checks(estimator, check):
    check(estimator)


@pytest.fixture(scope="module")
def credit():
    frame = pd.read_csv(CREDIT)
    return frame.drop(columns="risk"), frame["risk"]


@pytest.mark.parametrize(
    ("kind", "estimator", "column"),
    [
        ("c50", estimators.C50Classifier, "$C-risk"),
        ("cart", estimators.CARTClassifier, "$R-risk"),
        ("id3", estimators.ID3Classifier, "$I-risk"),
        ("prism", estimators.PrismClassifier, "$PR-risk"),
        ("naive_bayes", estimators.NaiveBayesClassifier, "$NB-risk"),
    ],
)
def test_an_estimator_predicts_as_its_node_does(bench, credit, kind, estimator, column):
    stream = bench.modelling(
        CREDIT, "risk", fields={"num_dependents": {"level": "continuous"}}, model=kind
    )
    assert (
        estimator().fit(*credit).predict(credit[0]).tolist()
        == stream.run()["table"].frame[column].tolist()
    )


def test_gaps_reordered_columns_and_reordered_categories_are_taken(credit):
    x, y = credit
    x = x.mask(np.random.default_rng(0).random(x.shape) < 0.1).astype(
        {"purpose": "category", "age": "Int64"}
    )
    model = estimators.C50Classifier().fit(x, y)
    other = x.iloc[::-1, ::-1].assign(
        purpose=x["purpose"].cat.reorder_categories(x["purpose"].cat.categories[::-1])
    )
    assert model.predict(other).tolist() == model.predict(x)[::-1].tolist()
    assert model.n_leaves_ > 10
    assert x.columns[model.feature_importances_.argmax()] == "checking_status"
    assert model.working(x, 0).data["prediction"] == model.predict(x)[0]


def test_whole_number_classes_keep_their_type_order_and_costs():
    x, y = np.repeat([[0.0], [1.0]], 10, axis=0), np.array([10] * 10 + [2] * 3 + [10] * 7)
    model = estimators.CARTClassifier(pruning="none", costs={2: {10: 5}}).fit(x, y)
    assert (model.classes_.tolist(), model.predict([[0], [1]]).tolist()) == ([2, 10], [10, 2])
    assert model.predict_proba([[1]]).tolist() == [[4 / 12, 8 / 12]]


def test_they_work_in_a_pipeline_and_a_grid_search(credit):
    pipeline = make_pipeline(estimators.ChiMergeDiscretizer(), estimators.NaiveBayesClassifier())
    grid = {
        "chimergediscretizer__alpha": np.array([0.01, 0.1]),
        "naivebayesclassifier__smoothing": ["laplace", "none"],
    }
    search = GridSearchCV(pipeline, grid, cv=3, scoring="roc_auc", error_score="raise").fit(*credit)
    assert search.best_score_ > 0.75
    assert search.best_estimator_[-1].model_.report().data["fields"]["duration"].keys() >= {
        "1",
        "2",
    }
    trees = GridSearchCV(
        estimators.CARTRegressor(), {"max_depth": np.arange(1, 4)}, cv=3, error_score="raise"
    )
    assert (
        trees.fit(credit[0].drop(columns="credit_amount"), credit[0]["credit_amount"]).best_score_
        > 0.3
    )
    assert cross_val_score(estimators.C50Classifier(trials=10), *credit, cv=3).mean() > 0.7


def test_cut_points_are_by_column_name(credit):
    cuts = estimators.MDLPDiscretizer().fit(*credit).cut_points_
    assert (cuts["duration"], cuts["credit_amount"], cuts["age"], len(cuts)) == (
        [15.5],
        [3913.5],
        [],
        7,
    )


def test_a_bad_parameter_is_a_value_error_that_names_it(credit):
    with pytest.raises(ValueError, match="'trials' cannot be 0"):
        estimators.C50Classifier(trials=0).fit(*credit)
    with pytest.raises(TypeError, match="trails"):
        estimators.C50Classifier(trails=3)


DAYS = pd.Series(pd.date_range("2025-01-01", periods=80))


@pytest.mark.parametrize(
    "column",
    [
        DAYS.dt.date,
        DAYS.astype("date32[pyarrow]"),
        DAYS.dt.tz_localize("UTC"),
        DAYS.dt.to_period("D"),
        DAYS - DAYS[0],
        pd.Series(map(Decimal, range(80))),
        pd.Series([pd.NA, *range(1, 80)], dtype=object),
    ],
    ids=lambda column: str(column.dtype),
)
def test_every_ordered_kind_of_column_is_cut_in_its_order(column):
    x, y = pd.DataFrame({"x": column}), np.arange(80) > 40
    model = estimators.C50Classifier().fit(x[::2], y[::2])
    assert model.score(x[1::2], y[1::2]) > 0.95


def test_a_text_id_is_left_out_as_by_a_source(credit):
    x, y = credit
    model = estimators.ID3Classifier().fit(x.assign(id=[f"c{n}" for n in range(len(x))]), y)
    assert ("'id'" in model.notes_[0], model.feature_importances_[-1]) == (True, 0)


def test_flags_match_as_numbers_columns_by_any_name_and_unseen_values_warn():
    x, y = pd.DataFrame({0: [True, False] * 5, 1: ["a"] * 10}), [1, 0] * 5
    model = estimators.NaiveBayesClassifier().fit(x, y)
    assert model.predict(x.astype({0: int})[[1, 0]]).tolist() == y
    with pytest.warns(UserWarning, match="never saw"):
        model.predict(x.replace("a", "b"))
