"""A tree or a rule set as rules for people to read."""

from collections.abc import Iterator, Sequence

from ..algorithms.committee import Member, TreeMember
from ..core.errors import FlowError
from ..core.report import OutlineLine
from ..core.text import tr
from ..models.base import BuiltInModel
from ..models.ensemble_model import EnsembleModel
from ..models.outlines import member_lines, path_lines, rule_texts
from ..models.rules_model import RulesModel
from ..models.tree_model import TreeModel
from ..render.terminal import harmless


def rules_of(model: BuiltInModel, remarks: Sequence[str]) -> str:
    """They speak of the fields as they reach the nugget, with each bin by its bounds."""
    lines = [f"# {remark}" for remark in remarks]
    if isinstance(model, TreeModel | RulesModel):
        lines += _member(model, model.member())
    elif isinstance(model, EnsembleModel):
        combining = {
            "confidence_vote": tr("The members vote, each with its confidence."),
            "vote": tr("The members vote."),
            "mean": tr("The members' results are averaged."),
            "sum": tr("The members' results are added up."),
        }
        lines.append(f"# {combining[model.combining]}")
        for number, member in enumerate(model.members(), 1):
            lines += ["", "# " + tr("Member {number}", number=number), *_member(model, member)]
    else:
        raise FlowError(
            tr("Only trees and rule sets can be written as rules."),
            tr("Export it as PMML or SQL."),
        )
    return "".join(harmless(line) + "\n" for line in lines)


def _member(model: BuiltInModel, member: Member) -> Iterator[str]:
    def concluding(line: OutlineLine) -> str:
        return f"{model.signature.target.name} = {line.outcome}  {line.detail}".rstrip()

    if isinstance(member, TreeMember):
        yield "# " + (
            tr("Where a tested value is missing, another field stands in for it.")
            if member.surrogates
            else tr("Where a tested value is missing, the record is divided among the rules.")
        )
        for line in path_lines(model, member):
            yield f"if {line.text if member.size > 1 else 'true'} then {concluding(line)}"
        return
    yield "# " + (
        tr("The first rule that applies decides.")
        if member.first_hit
        else tr("All the rules that apply vote, each with its confidence.")
    )
    if model.decision.costs or model.decision.scale:
        yield "# " + tr("Costs or priors may then choose another class.")
    *heads, last = (line for line in member_lines(model, member) if not line.depth)
    for text, line in zip(rule_texts(model, member), heads, strict=True):
        yield f"if {text or 'true'} then {concluding(line)}"
    yield f"otherwise {concluding(last)}"
