"""scikit-learn estimators over the very learners that the nodes use, with the same defaults.

Their parameters are their nodes' settings (see `flowstudio nodes`), with `random_state` for `seed`.
They take DataFrames with categories and gaps, and need the extra `flowstudio[sklearn]`.
"""

from .discretizers import ChiMergeDiscretizer, MDLPDiscretizer
from .predictors import (
    AutoClassifier,
    C50Classifier,
    CARTClassifier,
    CARTRegressor,
    ID3Classifier,
    NaiveBayesClassifier,
    PrismClassifier,
)

__all__ = [
    "AutoClassifier",
    "C50Classifier",
    "CARTClassifier",
    "CARTRegressor",
    "ChiMergeDiscretizer",
    "ID3Classifier",
    "MDLPDiscretizer",
    "NaiveBayesClassifier",
    "PrismClassifier",
]
