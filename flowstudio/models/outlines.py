"""Trees and rule sets as indented lines."""

from collections.abc import Iterator, Sequence

import numpy as np

from ..algorithms.committee import Member, RuleMember, TreeMember
from ..algorithms.decisions import likeliest
from ..algorithms.rules.paths import branch_conditions, paths
from ..algorithms.trees.tree import LEAF
from ..core.report import OutlineLine, text_of
from ..core.text import tr
from .base import BuiltInModel
from .wording import condition_text, conditions_text


def member_lines(model: BuiltInModel, member: Member, depth: int = 0) -> list[OutlineLine]:
    if isinstance(member, RuleMember):
        return list(_rule_lines(model, member, depth))
    tree, ends, categories = member.tree, leaf_texts(model, member), model.categories
    weights, lines = tree.weights(), []
    waiting = [(0, depth, tr("All records"))]
    while waiting:
        node, depth, text = waiting.pop()
        if tree.field[node] == LEAF:
            lines.append(OutlineLine(depth, text, *ends[node]))
            continue
        lines.append(OutlineLine(depth, text, detail=f"({_amount(weights[node])})"))
        branches = zip(tree.children(node), branch_conditions(tree, node, categories), strict=True)
        waiting += reversed(
            [(child, depth + 1, condition_text(c, model.inputs)) for child, c in branches]
        )
    return lines


def path_lines(model: BuiltInModel, member: TreeMember) -> list[OutlineLine]:
    """One line for each leaf."""
    ends = leaf_texts(model, member)
    return [
        OutlineLine(0, conditions_text(path, model.inputs) or tr("All records"), *ends[node])
        for node, path in paths(member.tree, model.categories)
        if node in ends
    ]


def leaf_texts(model: BuiltInModel, member: TreeMember) -> dict[int, tuple[str, str]]:
    """For each leaf, its prediction and the figures behind that."""
    tree, outcomes = member.tree, model.decided(member.at_nodes())
    weights, texts = tree.weights(), {}
    for node in np.flatnonzero(tree.field == LEAF).tolist():
        records = _amount(weights[node])
        if outcomes.probabilities is None:
            spread = np.sqrt(max(tree.moments[node, 1], 0) / max(weights[node], 1e-300))
            detail = tr("({records}; SD {spread:.4g})", records=records, spread=spread)
        else:
            label = outcomes.predicted[node]
            wrong = weights[node] - tree.counts[node, label]
            detail = _figures(weights[node], wrong, outcomes.probabilities[node, label])
        texts[node] = model.outcome_text(outcomes, node), detail
    return texts


def rule_texts(model: BuiltInModel, member: RuleMember) -> Sequence[str]:
    return [conditions_text(rule.conditions, model.inputs) for rule in member.rules.rules]


def _rule_lines(model: BuiltInModel, member: RuleMember, depth: int) -> Iterator[OutlineLine]:
    for number, rule in enumerate(member.rules.rules, 1):
        detail = _figures(rule.covered, rule.covered - rule.correct, rule.confidence)
        yield OutlineLine(
            depth, tr("Rule {number}", number=number), model.classes[rule.label], detail
        )
        for condition in rule.conditions:
            yield OutlineLine(depth + 1, condition_text(condition, model.inputs))
    default = likeliest(member.rules.default[np.newaxis])[0]
    yield OutlineLine(depth, tr("Otherwise"), model.classes[default])


def _figures(records: float, wrong: float, confidence: float) -> str:
    return tr(
        "({records}; {errors} wrong; confidence {confidence:.0%})",
        records=_amount(records),
        errors=_amount(wrong),
        confidence=confidence,
    )


def _amount(weight: float) -> str:
    return text_of(round(float(weight), 1))
