"""Several trees or rule sets that score together, and how one of them scores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from .dataset import Floats, Integers
from .decisions import likeliest, normalised
from .rules.ruleset import RuleSet
from .trees.tree import Surrogates, Tree

Columns = Sequence[Floats] | Floats
Combining = Literal["confidence_vote", "vote", "mean", "sum"]


class Opinion(NamedTuple):
    """A member's result for each row. Rows that end alike share an outcome."""

    outcomes: Floats
    """Class frequencies, or one column with the predicted number."""
    support: Floats | None
    """For a tree of classes, the training weight behind each outcome."""
    of_row: Integers
    places: Integers
    """For each row, its node as in `Scores`, or its rule."""

    @classmethod
    def by_row(cls, outcomes: Floats) -> "Opinion":
        """Each row has an outcome of its own."""
        rows = np.arange(len(outcomes))
        return cls(outcomes, None, rows, rows)

    def probabilities(self, frequencies: Floats | None = None) -> Floats:
        """A tree's frequencies, or others in their place, after Laplace's correction."""
        frequencies = self.outcomes if frequencies is None else frequencies
        if self.support is None:
            return frequencies
        support = self.support[:, np.newaxis]
        corrected = frequencies * support
        corrected += 1
        corrected /= support + frequencies.shape[1]
        return corrected


@dataclass(frozen=True)
class TreeMember:
    tree: Tree
    surrogates: Surrogates | None

    @property
    def size(self) -> int:
        return self.tree.leaf_count()

    def at_nodes(self) -> Opinion:
        """As for one row that ends at each node."""
        nodes = np.arange(self.tree.size)
        if self.tree.predicts_numbers:
            return Opinion(self.tree.moments[:, :1].copy(), None, nodes, nodes)
        counts = self.tree.deciding_counts()
        return Opinion(normalised(counts), counts.sum(axis=1), nodes, nodes)

    def opinion(self, columns: Columns, rows: int) -> Opinion:
        """Over several leaves, raw frequencies and their support are mixed, and smoothed after."""
        from .trees.scoring import score

        outcomes, support, _, _ = self.at_nodes()
        both = outcomes if support is None else np.column_stack([outcomes, support])
        mixed, of_row, nodes = score(self.tree, self.surrogates, both, columns, rows)
        if support is None:
            return Opinion(mixed, None, of_row, nodes)
        return Opinion(mixed[:, :-1], mixed[:, -1], of_row, nodes)

    def parts_of(self, columns: Columns) -> Floats:
        """The part of one row that passes through each node."""
        from .trees.scoring import leaves_reached

        parts, parents = leaves_reached(self.tree, self.surrogates, columns), self.tree.parents()
        for node in range(self.tree.size - 1, 0, -1):
            parts[parents[node]] += parts[node]
        return parts


@dataclass(frozen=True)
class RuleMember:
    rules: RuleSet
    categories: Integers
    first_hit: bool

    @property
    def size(self) -> int:
        return len(self.rules.rules)

    def opinion(self, columns: Columns, rows: int) -> Opinion:
        from .rules.scoring import score_rules

        probabilities, best = score_rules(
            self.rules, self.categories, columns, rows, first_hit=self.first_hit
        )
        return Opinion(probabilities, None, np.arange(rows), best)

    def fired(self, columns: Columns) -> list[int]:
        """The rules that one row meets."""
        from .rules.scoring import rules_fired

        return rules_fired(self.rules, self.categories, columns)


Member = TreeMember | RuleMember


def combine(
    members: Sequence[Member],
    combining: Combining,
    columns: Columns,
    rows: int,
    progress: Callable[[float], None],
) -> Floats:
    """For each row, the shares of the vote, or the mean or the sum of the members' outcomes."""
    total = np.zeros((rows, 1))
    for done, member in enumerate(members):
        progress(done / len(members))
        opinion = member.opinion(columns, rows)
        outcomes = opinion.outcomes
        if combining in ("vote", "confidence_vote"):
            own = np.arange(len(outcomes)), likeliest(outcomes)
            outcomes = np.zeros(outcomes.shape)
            outcomes[own] = opinion.probabilities()[own] if combining == "confidence_vote" else 1
        total = total + outcomes.take(opinion.of_row, axis=0)
    if combining == "sum":
        return total
    return total / len(members) if combining == "mean" else normalised(total)
