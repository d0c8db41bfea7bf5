"""A training set for a learner that takes categories only."""

from dataclasses import replace

import numpy as np

from ..algorithms.binning.column import SortedColumn
from ..algorithms.binning.mdlp import mdlp_cuts
from ..algorithms.threads import spread
from ..core.fields import Level
from ..core.model import ModelField
from .encoding import binned, category_counts
from .training import TrainingSet


def categorical(training: TrainingSet, *, missing_is_category: bool) -> TrainingSet:
    """Numbers are binned by MDLP, and ordinal fields lose their order."""
    data, values = training.data, np.empty_like(training.data.values)

    def convert(field: int) -> ModelField:
        known, own = training.inputs[field], data.values[field]
        changes: dict[str, object] = {
            "level": Level.NOMINAL,
            "missing_category": missing_is_category and bool(np.isnan(own).any()),
        }
        if not known.categories:
            column = SortedColumn.of(own, data.labels, data.classes, data.weights)
            changes["cuts"] = tuple(column.points(mdlp_cuts(column)).tolist())
        known = known.model_copy(update=changes)
        values[field] = binned(known, own)
        return known

    inputs = tuple(spread(convert, range(data.fields), values.size))
    data = replace(data, values=values, categories=category_counts(inputs))
    return replace(training, data=data, inputs=inputs)
