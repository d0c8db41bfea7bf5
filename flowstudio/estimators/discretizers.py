"""Supervised binning as transformers."""

from collections.abc import Mapping
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from sklearn.base import OneToOneFeatureMixin, TransformerMixin

from ..core.columns import MISSING
from ..core.context import Context
from ..core.node import LearnerNode
from ..core.table import Table
from ..models.binning_model import BinningModel
from .base import NodeEstimator, as_value_errors

_UNSUPERVISED = ("bins", "deviations", "cuts", "keep_both")


class _Discretizer(OneToOneFeatureMixin, TransformerMixin, NodeEstimator):  # type: ignore[misc]
    """Numbers become their bins, counted from 1, and other columns pass through.

    From a DataFrame comes one whose binned columns are ordered categories.
    """

    def fit(self, X: Any, y: Any = None, sample_weight: Any = None) -> Self:
        node = self._node
        assert isinstance(node, LearnerNode)
        with as_value_errors():
            model = node.learn(
                self._settings(),
                self._training_table(X, y, sample_weight),
                Context(note=self.notes_.append),
            )
        assert isinstance(model, BinningModel)
        self.model_ = model
        self.cut_points_ = {known.name: list(known.cuts or ()) for known in model.inputs}
        return self

    def transform(self, X: Any) -> pd.DataFrame | np.ndarray:
        frame = self._frame(X, is_fitting=False).set_axis(self._input_names(), axis=1)
        table, is_frame = Table.of(self._columns(frame)), isinstance(X, pd.DataFrame)
        for place, known in enumerate(self.model_.inputs):
            with as_value_errors():
                codes, labels = self.model_.assign(place, table, lambda text: None)
            numbers = np.array(labels, np.int64)
            if is_frame:
                frame[known.name] = pd.Categorical.from_codes(
                    codes, pd.Index(numbers), ordered=True
                )
            else:
                frame[known.name] = np.where(codes == MISSING, np.nan, numbers[codes])
        return frame.set_axis(X.index) if is_frame else frame.to_numpy()


class MDLPDiscretizer(_Discretizer):
    """Entropy cuts, each accepted by the MDL test. See `cut_points_`."""

    _node_id = "fields.binning"
    _fixed: ClassVar[Mapping[str, Any]] = {"method": "mdlp"}
    _hidden = (*_UNSUPERVISED, "alpha", "min_share", "min_bins", "max_bins", "start_bins")


class ChiMergeDiscretizer(_Discretizer):
    """Neighbours merge unless their classes differ at the level `alpha`. See `cut_points_`."""

    _node_id = "fields.binning"
    _fixed: ClassVar[Mapping[str, Any]] = {"method": "chimerge"}
    _hidden = _UNSUPERVISED
