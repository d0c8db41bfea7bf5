"""From what a learner found to a model, which needs only the fields that it tests."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from ..algorithms.committee import Combining, Member, RuleMember, TreeMember
from ..algorithms.dataset import Floats, Integers
from ..algorithms.trees.tree import LEAF, Rivals
from ..core.model import Signature
from .base import BuiltInModel
from .deciding import StoredDecision
from .ensemble_model import EnsembleModel
from .rules_model import RulesModel
from .steps import Steps
from .stored import StoredRules, StoredTree
from .training import TrainingSet
from .tree_model import StoredRivals, TreeModel


@dataclass(frozen=True)
class Packing:
    training: TrainingSet
    signature: Signature
    decision: StoredDecision
    gains: Floats | None = None
    """For each field."""
    steps: Sequence[Steps] = ()

    def tree(self, member: TreeMember, rivals: Rivals | None, **extras: Any) -> TreeModel:
        used, places = _used_by([member], self.training.data.fields)
        return TreeModel(
            **self._common(used),
            tree=StoredTree.of(member, self.training.data.categories, places),
            rivals=self._rivals(member, rivals, used) if rivals else None,
            **extras,
        )

    def members(self, members: Sequence[Member], combining: Combining) -> BuiltInModel:
        used, places = _used_by(members, self.training.data.fields)
        parts = tuple(
            StoredRules.of(member, places)
            if isinstance(member, RuleMember)
            else StoredTree.of(member, self.training.data.categories, places)
            for member in members
        )
        if len(parts) > 1:
            return EnsembleModel(**self._common(used), parts=parts, combining=combining)
        if isinstance(parts[0], StoredRules):
            return RulesModel(**self._common(used), rules=parts[0])
        return TreeModel(**self._common(used), tree=parts[0])

    def _common(self, used: Integers) -> dict[str, Any]:
        gains = np.zeros(0) if self.gains is None else self.gains[used]
        return {
            "signature": self.signature,
            "inputs": tuple(self.training.inputs[field] for field in used),
            "records": self.training.data.rows,
            "decision": self.decision,
            "importance": (gains / gains.sum()).tolist() if gains.any() else (),
            "steps": self.steps,
        }

    def _rivals(self, member: TreeMember, rivals: Rivals, used: Integers) -> StoredRivals:
        origins = member.tree.origin[member.tree.field != LEAF]
        field, threshold, gain, score = (array[origins].ravel() for array in rivals)
        others = np.setdiff1d(field[field != LEAF], used)
        return StoredRivals(
            others=tuple(self.training.inputs[other] for other in others),
            field=_places(np.concatenate([used, others]), self.training.data.fields)[field],
            threshold=threshold,
            gain=_shortened(gain),
            score=_shortened(score),
        )


def _used_by(members: Sequence[Member], fields: int) -> tuple[Integers, Integers]:
    """The fields that they test, and each field's place among those."""
    is_used = np.zeros(fields + 1, np.bool_)
    for member in members:
        if isinstance(member, RuleMember):
            is_used[[c.field for rule in member.rules.rules for c in rule.conditions]] = True
            continue
        is_used[member.tree.field] = True
        if member.surrogates:
            is_used[member.surrogates.field[member.tree.origin[member.tree.field != LEAF]]] = True
    used = np.flatnonzero(is_used[:-1])
    return used, _places(used, fields)


def _places(kept: Integers, fields: int) -> Integers:
    places = np.full(fields + 1, LEAF)
    places[kept] = np.arange(len(kept))
    return places


def _shortened(scores: Floats) -> Floats:
    """To about six digits: they are only shown, and would fill most of the file."""
    digits = 5 - np.floor(np.log10(np.maximum(np.abs(scores), 1e-16)))
    scale = 10.0 ** np.maximum(digits, 0)
    shortened: Floats = np.round(scores * scale) / scale
    return shortened
