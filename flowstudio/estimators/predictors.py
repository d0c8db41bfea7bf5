"""The classifiers and the regressor."""

import warnings
from collections.abc import Mapping
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from sklearn.base import ClassifierMixin, RegressorMixin, is_regressor

from ..core.columns import label_of
from ..core.context import Context
from ..core.model import Outcomes
from ..core.report import Report
from ..core.table import Table
from ..models.base import BuiltInModel
from ..models.tree_model import TreeModel
from .base import NodeEstimator, as_value_errors


class _Predictor(NodeEstimator):
    def fit(self, X: Any, y: Any, sample_weight: Any = None) -> Self:
        with as_value_errors():
            settings = self._settings()
            table = self._training_table(X, y, sample_weight, as_number=is_regressor(self))
            model = self._node.run(settings, [table], Context(note=self.notes_.append))
        assert isinstance(model, BuiltInModel)
        self.model_ = model
        return self

    @property
    def n_leaves_(self) -> int:
        """Of all its trees; for a rule set, the rules."""
        if isinstance(self.model_, TreeModel):
            return self.model_.flat().leaf_count()
        data = self.model_.report().data
        if "leaves" not in data and "rules" not in data:
            raise AttributeError("n_leaves_")
        return int(data.get("leaves", data.get("rules")))

    @property
    def feature_importances_(self) -> np.ndarray:
        if self._node_id in ("model.naive_bayes", "model.prism"):
            raise AttributeError("feature_importances_")
        shares = dict(
            zip((known.name for known in self.model_.inputs), self.model_.importance, strict=False)
        )
        return np.array([shares.get(name, 0.0) for name in self._input_names()])

    def working(self, X: Any, row: int = 0) -> Report:
        """How one row's prediction comes about."""
        table = self._table(X)
        with as_value_errors():
            return self.model_.working(table, row)

    def _table(self, data: Any) -> Table:
        return Table.of(self._columns(self._frame(data, is_fitting=False)))

    def _outcomes(self, data: Any) -> Outcomes:
        table = self._table(data)
        with as_value_errors():
            return self.model_.score(table, Context(note=warnings.warn))


class _Classifier(ClassifierMixin, _Predictor):  # type: ignore[misc]
    def predict(self, X: Any) -> np.ndarray:
        outcomes = self._outcomes(X)
        return np.asarray(self.classes_[self._places()][outcomes.predicted]).take(outcomes.index)

    def predict_proba(self, X: Any) -> np.ndarray:
        outcomes = self._outcomes(X)
        probabilities = np.zeros((len(outcomes.predicted), len(self.classes_)))
        probabilities[:, self._places()] = outcomes.probabilities
        return probabilities.take(outcomes.index, axis=0)

    def _places(self) -> list[int]:
        """The model lacks any class whose rows all had no weight."""
        places = {label_of(value): place for place, value in enumerate(self.classes_.tolist())}
        return [places[label] for label in self.model_.classes]


class C50Classifier(_Classifier):
    """A C5.0 tree or rule set, perhaps boosted (`trials`) or bagged (`bags`)."""

    _node_id = "model.c50"


class CARTClassifier(_Classifier):
    """A CART classification tree, perhaps boosted (`trials`) or bagged (`bags`)."""

    _node_id = "model.cart"
    _fixed: ClassVar[Mapping[str, Any]] = {"task": "classification"}


class CARTRegressor(RegressorMixin, _Predictor):  # type: ignore[misc]
    """A CART regression tree, perhaps boosted (`trials`) or bagged (`bags`)."""

    _node_id = "model.cart"
    _fixed: ClassVar[Mapping[str, Any]] = {"task": "regression"}
    _hidden = (
        "criterion",
        "priors",
        "prior_values",
        "costs",
        "rule_scoring",
        "bag_voting",
        "error_estimate",
    )

    def predict(self, X: Any) -> np.ndarray:
        outcomes = self._outcomes(X)
        return outcomes.predicted.take(outcomes.index)


class ID3Classifier(_Classifier):
    """An ID3 tree. Numbers are binned by MDLP first."""

    _node_id = "model.id3"


class PrismClassifier(_Classifier):
    """PRISM rules. Numbers are binned by MDLP first."""

    _node_id = "model.prism"


class NaiveBayesClassifier(_Classifier):
    """Naive Bayes over categories and numbers."""

    _node_id = "model.naive_bayes"


class AutoClassifier(_Classifier):
    """The best of a fixed list of learners, ranked by cross-validation. See `leaderboard_`."""

    _node_id = "model.auto_classifier"

    @property
    def leaderboard_(self) -> pd.DataFrame:
        """Each candidate's mean figures, the best first."""
        board = self.model_.report().data["leaderboard"]
        rows = {own["name"]: {**own["mean"], "used": own["used"]} for own in board}
        return pd.DataFrame.from_dict(rows, orient="index")
