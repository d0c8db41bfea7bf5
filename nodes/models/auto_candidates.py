"""What Auto Classifier tries. It depends on the size of the data alone, never on a clock."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from flowstudio.authoring import BuilderNode, marked

from .c50 import C50
from .cart import Cart
from .naive_bayes import NaiveBayes

Name = Literal[
    "c50", "c50_rules", "cart", "naive_bayes", "binned_naive_bayes",
    "boosted_c50", "boosted_cart", "c50_forest", "random_forest",
]  # fmt: skip

_TRIALS = 50
_BAGS = 100
#: A committee's leaves grow by a record for each so many rows, which bounds its size.
_ROWS_A_RECORD = 20_000


@dataclass(frozen=True)
class Candidate:
    title: str
    builder: BuilderNode[Any]
    settings: Mapping[str, Any]


def candidates(rows: int, fields: int) -> dict[Name, Candidate]:
    """The simpler come first, and win a tie."""
    least, tried = math.ceil(rows / _ROWS_A_RECORD), max(round(math.sqrt(fields)), 1)
    boosted, bagged = {"trials": _TRIALS}, {"bags": _BAGS, "pruning": "none"}
    return {
        "c50": Candidate(marked("C5.0 tree"), C50(), {}),
        "c50_rules": Candidate(marked("C5.0 rules"), C50(), {"rules": True}),
        "cart": Candidate(marked("CART tree"), Cart(), {}),
        "naive_bayes": Candidate(marked("Naive Bayes"), NaiveBayes(), {}),
        "binned_naive_bayes": Candidate(
            marked("Binned naive Bayes"), NaiveBayes(), {"numbers": "mdlp"}
        ),
        "boosted_c50": Candidate(
            marked("Boosted C5.0"), C50(), boosted | {"minimum_records": 2 * least}
        ),
        "boosted_cart": Candidate(
            marked("Boosted CART"), Cart(), boosted | {"min_samples_leaf": 2 * least}
        ),
        # Gain ratio chooses among the fields of at least mean gain, so it is given one more.
        "c50_forest": Candidate(
            marked("Forest of C5.0 trees"),
            C50(),
            bagged | {"fields_per_split": tried + 1, "minimum_records": least},
        ),
        "random_forest": Candidate(
            marked("Random forest"),
            Cart(),
            bagged | {"fields_per_split": tried, "min_samples_leaf": least},
        ),
    }
