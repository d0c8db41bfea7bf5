"""The settings that several builders share."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import Field, NonNegativeFloat, PositiveFloat, model_validator

from ..core.folds import ValidationSettings
from ..core.hints import Expert, FieldList, FieldName, PerClass, When
from ..core.settings import Settings
from ..core.text import tr

#: The working is kept for at most this many training rows.
MOST_ROWS_SHOWN = 200

Costs = Annotated[
    dict[str, dict[str, NonNegativeFloat]] | None,
    Field(title="Misclassification costs"),
    PerClass(pairs=True),
    Expert(),
]


def pruning_is(*methods: str) -> When:
    return When(lambda values: values["pruning"] in methods)


def _is_bagged(values: Mapping[str, Any]) -> bool:
    return bool(values["bags"] != 1)


class FieldSettings(Settings):
    target: Annotated[str | None, FieldName(), Expert()] = None
    """The field to predict. By default, the one whose role is Target."""
    inputs: Annotated[tuple[str, ...], FieldList(), Expert()] = ()
    """The fields to predict from. By default, all whose role is Input."""


class LearnerSettings(FieldSettings, ValidationSettings):
    pass


class WorkingSettings(Settings):
    show_working: Annotated[bool, Expert()] = False
    """For up to 200 training records, keep each step and its scores, to be shown with the model."""


class DecisionSettings(Settings):
    priors: Literal["data", "equal", "typed"] = "data"
    """How common each class is taken to be. Equal priors help a rare class to be predicted."""
    prior_values: Annotated[
        dict[str, PositiveFloat] | None,
        Field(title="Typed priors"),
        PerClass(),
        When(lambda values: values["priors"] == "typed"),
        Expert(),
    ] = None
    """A share for each class. They are scaled to add up to 1."""
    costs: Costs = None
    """By actual class, then by predicted class. An error that is not listed costs 1."""


class TreeSettings(LearnerSettings, WorkingSettings, DecisionSettings):
    rules: Annotated[bool, Field(title="Rule set")] = False
    """Turn the tree into simplified rules."""
    rule_scoring: Annotated[
        Literal["vote", "first_hit"], When(lambda values: values["rules"]), Expert()
    ] = "vote"
    """Let all the rules that fire vote with their confidence, or take the most confident."""
    pruning: Literal[
        "automatic", "confidence", "cost_complexity", "reduced_error", "pessimistic", "mdl", "none"
    ] = "automatic"
    """Automatic is by confidence for C5.0, by cost-complexity for CART unless it is bagged, and
    none for ID3. Reduced error uses the validation partition, or else a held-back third."""
    pruning_severity: Annotated[
        float,
        Field(ge=0, lt=100),
        When(
            lambda values: (
                values["pruning"] == "confidence"
                or (values["pruning"] == "automatic" and "global_pruning" in values)
            )
        ),
    ] = 75
    """Higher gives a smaller tree. 75 is a confidence factor of 0.25."""
    error_estimate: Annotated[
        Literal["binomial", "normal"], pruning_is("automatic", "confidence"), Expert()
    ] = "binomial"
    """The upper limit that pruning by confidence puts on a leaf's errors."""
    leaf_penalty: Annotated[float, Field(ge=0), pruning_is("pessimistic"), Expert()] = 0.5
    """The errors that pessimistic pruning adds for each leaf."""
    pruning_folds: Annotated[
        int, Field(ge=2, le=100), pruning_is("automatic", "cost_complexity"), Expert()
    ] = 10
    """For cost-complexity. From 100,000 records, a held-back third is used instead."""
    one_standard_error: Annotated[bool, pruning_is("automatic", "cost_complexity"), Expert()] = (
        False
    )
    """For cost-complexity, take the smallest tree within one standard error of the best."""
    max_depth: Annotated[int | None, Field(ge=0, title="Maximum depth"), Expert()] = None
    """How many splits a path may have. By default, any number."""
    min_samples_split: Annotated[float, Field(ge=0, title="Minimum in a parent"), Expert()] = 2
    """A node with fewer records is not split."""
    min_gain: Annotated[float, Field(ge=0, title="Minimum gain"), Expert()] = 0
    """A split must lower the node's impurity by this much."""
    stop_error: Annotated[float, Field(ge=0, title="Error to stop at"), Expert()] = 0
    """A node is not split if its share of errors, or its mean squared error, is at most this."""
    seed: Annotated[int, Field(ge=0, lt=2**63), Expert()] = 1234567
    """For folds, held-back records, bags and winnowing."""


class EnsembleSettings(Settings):
    trials: Annotated[int, Field(ge=1, le=1000, title="Boosting trials")] = 1
    """More than 1 boosts: each later model attends to what the earlier ones got wrong."""
    bags: Annotated[int, Field(ge=1, le=1000)] = 1
    """More than 1 learns so many models, each from a bootstrap sample."""
    fields_per_split: Annotated[int | None, Field(ge=1), When(_is_bagged), Expert()] = None
    """With bags, try only so many fields, drawn at random, at each split: a random forest."""
    bag_voting: Annotated[Literal["mean_probability", "vote"], When(_is_bagged), Expert()] = (
        "mean_probability"
    )
    """How bags combine their classes. Numbers are averaged."""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.trials > 1 and self.bags > 1:
            raise ValueError(
                tr("A model is boosted or bagged, not both. Set 'trials' or 'bags' to 1.")
            )
        return self
