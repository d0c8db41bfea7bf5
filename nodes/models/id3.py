from typing import Annotated, Literal

from pydantic import Field

from flowstudio.algorithms.trees.criteria import BY_NAME, ENTROPY
from flowstudio.authoring import BuilderNode, Context, Predictor, Schema, Signature, Table
from flowstudio.models.compiling import saying_if_compiling
from flowstudio.models.rules_model import RulesModel
from flowstudio.models.settings import TreeSettings
from flowstudio.models.training import promised_target, training_set
from flowstudio.models.tree_model import TreeModel


class Id3Settings(TreeSettings):
    criterion: Literal["gain", "gain_ratio", "gini", "error"] = "gain"
    """What a split is judged by."""
    minimum_records: Annotated[float, Field(gt=0)] = 1
    """A split must give at least two branches this many records."""


class Id3(BuilderNode[Id3Settings]):
    """Learns an ID3 tree, with one branch for each category, as textbooks teach it.

    Numbers are binned by MDLP first, and a missing value is a category of its own.
    """

    id = "model.id3"
    title = "ID3"
    icon = "mdi6.sitemap-outline"
    model_types = (TreeModel, RulesModel)

    def signature(self, settings: Id3Settings, schema: Schema) -> Signature:
        return Signature(prefix="I", target=promised_target(settings, schema))

    def train(self, settings: Id3Settings, table: Table, context: Context) -> Predictor:
        from flowstudio.models.discretising import categorical
        from flowstudio.models.tree_training import TreeTraining

        with saying_if_compiling(context):
            training = categorical(training_set(settings, table, context), missing_is_category=True)
            signature = self.signature(settings, table.schema)
            return TreeTraining(settings, training, signature, table, context).train(
                "none",
                learner="id3",
                criterion=BY_NAME.get(settings.criterion, ENTROPY),
                by_ratio=settings.criterion == "gain_ratio",
                min_leaf=settings.minimum_records,
            )
