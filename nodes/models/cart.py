from typing import Annotated, Literal

from pydantic import Field

from flowstudio.algorithms.trees.criteria import BY_NAME
from flowstudio.authoring import (
    BuilderNode,
    Context,
    Expert,
    Predictor,
    Schema,
    Signature,
    Table,
    tr,
)
from flowstudio.models.compiling import saying_if_compiling
from flowstudio.models.ensemble_model import EnsembleModel
from flowstudio.models.rules_model import RulesModel
from flowstudio.models.settings import EnsembleSettings, TreeSettings
from flowstudio.models.training import is_amount, promised_target, target_of, training_set
from flowstudio.models.tree_model import TreeModel

_FEW_VALUES = 10


class CartSettings(EnsembleSettings, TreeSettings):
    task: Literal["automatic", "classification", "regression"] = "automatic"
    """Automatic predicts a number if the target is continuous, and otherwise a class."""
    criterion: Literal["gini", "twoing", "entropy", "error"] = "gini"
    """What a split of classes is judged by. Numbers are judged by squared error."""
    min_samples_leaf: Annotated[float, Field(gt=0, title="Minimum in a leaf")] = 2
    """Both branches of a split must have this many records."""
    max_surrogates: Annotated[int, Field(ge=0, le=100, title="Surrogates"), Expert()] = 5
    """How many other tests a split keeps, to place records that lack its value."""


class Cart(BuilderNode[CartSettings]):
    """Learns a binary CART tree that predicts a category or a number.

    Records with missing values follow surrogate splits, and cross-validation chooses the size.
    Running it makes a nugget, which scores records.
    """

    id = "model.cart"
    title = "CART"
    icon = "mdi6.source-fork"
    model_types = (TreeModel, RulesModel, EnsembleModel)

    def signature(self, settings: CartSettings, schema: Schema) -> Signature:
        target, as_number = target_of(settings, schema), settings.task == "regression"
        if settings.task == "automatic":
            as_number = is_amount(target)
        return Signature(
            prefix="R",
            target=promised_target(settings, schema, as_number=as_number),
            has_leaves=settings.trials * settings.bags == 1 and (as_number or not settings.rules),
        )

    def train(self, settings: CartSettings, table: Table, context: Context) -> Predictor:
        from flowstudio.models.tree_training import TreeTraining

        signature = self.signature(settings, table.schema)
        training = training_set(settings, table, context, as_number=signature.predicts_numbers)
        targets = training.data.targets
        if (
            settings.task == "automatic"
            and targets is not None
            and len(set(targets[:1000])) <= _FEW_VALUES < len(targets)
        ):
            context.note(
                tr(
                    "'{name}' is predicted as a number. "
                    "If its few values are classes, make it nominal.",
                    name=signature.target.name,
                )
            )
        with saying_if_compiling(context):
            return TreeTraining(settings, training, signature, table, context).train(
                "none" if settings.bags > 1 else "cost_complexity",
                learner="cart",
                criterion=BY_NAME[settings.criterion],
                min_leaf=settings.min_samples_leaf,
                surrogates=settings.max_surrogates,
            )
