from flowstudio.algorithms.rules.ruleset import Condition
from flowstudio.core.fields import Level, Storage
from flowstudio.core.model import ModelField
from flowstudio.models.wording import condition_text


def test_a_branch_for_the_empty_text_of_a_filled_field_can_be_shown():
    filled = ModelField(
        name="x",
        storage=Storage.STRING,
        level=Level.NOMINAL,
        categories=("", "a"),
        learned_through="a fill",
    )
    texts = [condition_text(Condition(0, categories=(code,)), [filled]) for code in (0, 1)]
    assert texts == ["x = ", "x = a"]
