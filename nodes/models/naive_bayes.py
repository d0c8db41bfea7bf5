from typing import Annotated, Literal

from pydantic import Field

from flowstudio.authoring import BuilderNode, Context, Schema, Signature, Table, When
from flowstudio.models.bayes_model import BayesModel
from flowstudio.models.compiling import saying_if_compiling
from flowstudio.models.deciding import StoredDecision, decision_for
from flowstudio.models.settings import DecisionSettings, LearnerSettings
from flowstudio.models.training import note_if_one_class, promised_target, training_set


class NaiveBayesSettings(LearnerSettings, DecisionSettings):
    smoothing: Literal["laplace", "m_estimate", "none"] = "laplace"
    """Keeps a category that a class never had from ruling that class out."""
    m: Annotated[
        float, Field(gt=0, title="m"), When(lambda values: values["smoothing"] == "m_estimate")
    ] = 2
    """The m-estimate adds so many records to each class, spread evenly over the categories."""
    numbers: Literal["normal", "mdlp"] = "normal"
    """Describe a number by a normal density, or bin it by MDLP."""


class NaiveBayes(BuilderNode[NaiveBayesSettings]):
    """Learns how likely each value is in each class, and multiplies those as if independent.

    A missing value is left out, in training and in scoring.
    """

    id = "model.naive_bayes"
    title = "Naive Bayes"
    icon = "mdi6.chart-bell-curve"
    model_types = (BayesModel,)

    def signature(self, settings: NaiveBayesSettings, schema: Schema) -> Signature:
        return Signature(prefix="NB", target=promised_target(settings, schema))

    def train(self, settings: NaiveBayesSettings, table: Table, context: Context) -> BayesModel:
        from flowstudio.algorithms.bayes import count_fields
        from flowstudio.models.discretising import categorical

        training = training_set(settings, table, context)
        with saying_if_compiling(context):
            if settings.numbers == "mdlp":
                training = categorical(training, missing_is_category=False)
            codes = [known.codes for known in training.inputs]
            tables = count_fields(training.data, codes)
        note_if_one_class(training, context)
        added = {"none": 0, "m_estimate": settings.m}
        return BayesModel(
            signature=Signature(prefix="NB", target=training.target),
            inputs=training.inputs,
            records=training.data.rows,
            decision=StoredDecision.of(decision_for(settings, training, table), training),
            class_weights=training.data.class_weights().tolist(),
            tables=tuple(counts.tolist() for counts in tables),
            pseudo_counts=tuple(added.get(settings.smoothing, count) for count in codes),
        )
