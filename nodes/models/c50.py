from typing import Annotated

from pydantic import Field

from flowstudio.authoring import BuilderNode, Context, Schema, Signature, Table, tr
from flowstudio.models.compiling import saying_if_compiling
from flowstudio.models.training import LearnerSettings, promised_classes, training_set
from flowstudio.models.tree_model import TreeModel

_PREFIX = "C"


class C50Settings(LearnerSettings):
    pruning_severity: Annotated[float, Field(ge=0, lt=100)] = 75
    """Higher gives a smaller tree. 75 is a confidence factor of 0.25."""
    minimum_records: Annotated[float, Field(gt=0)] = 2
    """A split must give at least two branches this many records."""
    global_pruning: bool = True
    """Also cut the weakest branches of the pruned tree, within one standard error."""


class C50(BuilderNode[C50Settings]):
    """Learns a C5.0 decision tree that predicts a category.

    It splits by gain ratio, shares records with missing values among the branches, and prunes
    what is unlikely to hold on new data. Running it makes a nugget, which scores records.
    """

    id = "model.c50"
    title = "C5.0"
    icon = "mdi6.file-tree"
    model_types = (TreeModel,)

    def signature(self, settings: C50Settings, schema: Schema) -> Signature:
        return Signature(prefix=_PREFIX, target=promised_classes(settings, schema))

    def train(self, settings: C50Settings, table: Table, context: Context) -> TreeModel:
        from flowstudio.algorithms.trees.c50 import C50Options, train_c50

        training = training_set(settings, table, context)
        options = C50Options(
            confidence_factor=1 - settings.pruning_severity / 100,
            minimum_records=settings.minimum_records,
            global_pruning=settings.global_pruning,
        )
        with saying_if_compiling(context):
            tree = train_c50(training.data, options, context.progress)
        if training.data.classes == 1:
            context.note(tr("The training records are all of one class, so the tree is one leaf."))
        elif tree.size == 1:
            context.note(
                tr(
                    "The tree is one leaf: no split predicted better than the commonest class. "
                    "That is usual when one class is rare, or the records are few."
                )
            )
        return TreeModel.of(tree, training, _PREFIX)
