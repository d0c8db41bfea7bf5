from typing import Literal

from flowstudio.algorithms.committee import RuleMember
from flowstudio.algorithms.decisions import Decision
from flowstudio.authoring import BuilderNode, Context, Predictor, Schema, Signature, Table
from flowstudio.models.compiling import saying_if_compiling
from flowstudio.models.deciding import StoredDecision
from flowstudio.models.packing import Packing
from flowstudio.models.rules_model import RulesModel
from flowstudio.models.settings import LearnerSettings, WorkingSettings
from flowstudio.models.steps import Steps, shows_working
from flowstudio.models.training import note_if_one_class, promised_target, training_set
from flowstudio.models.wording import condition_text


class PrismSettings(LearnerSettings, WorkingSettings):
    rule_scoring: Literal["first_hit", "vote"] = "first_hit"
    """Take the most confident rule that fires, or let them all vote with their confidence."""


class Prism(BuilderNode[PrismSettings]):
    """Learns PRISM rules that cover each class in turn, as textbooks teach it.

    The rules are not pruned, so it suits small, clean tables. Numbers are binned by MDLP first,
    and a missing value is a category of its own.
    """

    id = "model.prism"
    title = "PRISM"
    icon = "mdi6.format-list-checks"
    model_types = (RulesModel,)

    def signature(self, settings: PrismSettings, schema: Schema) -> Signature:
        return Signature(prefix="PR", target=promised_target(settings, schema))

    def train(self, settings: PrismSettings, table: Table, context: Context) -> Predictor:
        from flowstudio.algorithms.rules.prism import prism
        from flowstudio.models.discretising import categorical

        with saying_if_compiling(context):
            training = categorical(training_set(settings, table, context), missing_is_category=True)
            rules, made = prism(training.data, context.progress)
        note_if_one_class(training, context)
        steps = []
        if shows_working(settings, training.data.rows, context):
            for label, name in enumerate(training.target.categories):
                own = (rule for rule_label, rule in made if rule_label == label)
                rows = [
                    (
                        number,
                        condition_text(condition, training.inputs),
                        correct,
                        covered,
                        correct / covered,
                    )
                    for number, rule in enumerate(own, 1)
                    for condition, correct, covered in rule
                ]
                steps.append(Steps.of("prism", name, rows))
        member = RuleMember(rules, training.data.categories, settings.rule_scoring == "first_hit")
        signature = Signature(prefix="PR", target=training.target)
        decision = StoredDecision.of(Decision(), training)
        return Packing(training, signature, decision, steps=steps).members([member], "vote")
