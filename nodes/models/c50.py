from typing import Annotated, Literal

from pydantic import Field

from flowstudio.authoring import (
    BuilderNode,
    Context,
    Expert,
    Predictor,
    Schema,
    Signature,
    Table,
    When,
)
from flowstudio.models.compiling import saying_if_compiling
from flowstudio.models.ensemble_model import EnsembleModel
from flowstudio.models.rules_model import RulesModel
from flowstudio.models.settings import EnsembleSettings, TreeSettings, pruning_is
from flowstudio.models.training import promised_target, training_set
from flowstudio.models.tree_model import TreeModel


class C50Settings(EnsembleSettings, TreeSettings):
    minimum_records: Annotated[float, Field(gt=0)] = 2
    """A split must give at least two branches this many records."""
    group_categories: bool = False
    """Let one branch take several categories, instead of one each."""
    winnow: Annotated[bool, Field(title="Winnow fields")] = False
    """First leave out the fields that do a trial tree no good."""
    global_pruning: Annotated[bool, pruning_is("automatic", "confidence"), Expert()] = True
    """Also cut the weakest branches of the pruned tree, within one standard error."""
    grouping: Annotated[
        Literal["gain_ratio", "chimerge"], When(lambda values: values["group_categories"]), Expert()
    ] = "gain_ratio"
    """How categories are grouped."""
    grouping_alpha: Annotated[
        float,
        Field(gt=0, lt=1, title="Significance level"),
        When(lambda values: values["group_categories"] and values["grouping"] == "chimerge"),
        Expert(),
    ] = 0.05
    """ChiMerge joins categories unless their classes differ at this level."""
    numeric_cuts: Annotated[Literal["gain", "mdlp"], Expert()] = "gain"
    """Cut a number where the gain is highest, or at the smallest of MDLP's cut points."""


class C50(BuilderNode[C50Settings]):
    """Learns a C5.0 decision tree or rule set that predicts a category.

    It splits by gain ratio, shares records with missing values among the branches, and prunes
    what is unlikely to hold on new data. Running it makes a nugget, which scores records.
    """

    id = "model.c50"
    title = "C5.0"
    icon = "mdi6.file-tree"
    model_types = (TreeModel, RulesModel, EnsembleModel)

    def signature(self, settings: C50Settings, schema: Schema) -> Signature:
        return Signature(prefix="C", target=promised_target(settings, schema))

    def train(self, settings: C50Settings, table: Table, context: Context) -> Predictor:
        from flowstudio.models.tree_training import TreeTraining

        training, signature = (
            training_set(settings, table, context),
            self.signature(settings, table.schema),
        )
        with saying_if_compiling(context):
            return TreeTraining(settings, training, signature, table, context).train(
                "confidence",
                learner="c50",
                min_leaf=settings.minimum_records,
                groups=settings.group_categories,
                chimerge_alpha=settings.grouping_alpha if settings.grouping == "chimerge" else None,
                mdlp_cuts=settings.numeric_cuts == "mdlp",
                winnow=settings.winnow,
                global_pruning=settings.global_pruning,
            )
