"""A model's conditions and bins as expressions, for the nodes that the studio generates."""

import re
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from ..algorithms.rules.ruleset import Condition
from ..core.browsing import Generator
from ..core.columns import label_of_number
from ..core.fields import Role, Storage
from ..core.model import ModelField
from ..core.schema import Schema
from ..core.text import tr

_KEYWORDS = frozenset(
    ["if", "then", "elseif", "else", "endif", "and", "or", "div", "rem", "mod", "matches"]
)


def _quoted(text: str, mark: str) -> str:
    return mark + re.sub(rf"([\\{mark}$])", r"\\\1", text) + mark


def name_in_formula(name: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d]\w*", name) and name.lower() not in _KEYWORDS
    return name if is_plain else _quoted(name, "'").replace("'\\$", "'$", not name.startswith("${"))


def value_in_formula(label: str, storage: Storage) -> str:
    return label.replace("inf", "1e999") if storage.is_number else _quoted(label, '"')


def one_of(name: str, labels: Sequence[str], storage: Storage) -> str:
    values = [value_in_formula(label, storage) for label in labels]
    if len(values) < 2:
        return f"{name_in_formula(name)} = {values[0]}" if values else "false"
    return f"member({name_in_formula(name)}, [{', '.join(values)}])"


def either(formulas: Iterable[str]) -> str:
    parts = list(formulas)
    return parts[0] if len(parts) == 1 else " or ".join(f"({part})" for part in parts) or "false"


def _between(known: ModelField, low: float, high: float) -> str:
    name = name_in_formula(known.name)
    sides = [
        f"{name} {sign} {value_in_formula(label_of_number(bound, known.storage), known.storage)}"
        for sign, bound in ((">", low), ("<=", high))
        if np.isfinite(bound)
    ]
    return " and ".join(sides) or f"not(@BLANK({name}))"


def _of_codes(known: ModelField, codes: Sequence[int]) -> str:
    own = [code for code in codes if code < known.codes - known.missing_category]
    if known.cuts is None:
        parts = [
            one_of(known.name, [known.categories[code] for code in own], known.storage)
        ] * bool(own)
    else:
        bounds = [-np.inf, *known.cuts, np.inf]
        parts = [_between(known, bounds[code], bounds[code + 1]) for code in own]
    parts += [f"@BLANK({name_in_formula(known.name)})"] * (len(own) < len(codes))
    return f"({either(parts)})" if len(parts) > 1 else either(parts)


def formula_of(conditions: Iterable[Condition], inputs: Sequence[ModelField]) -> str:
    parts = []
    for condition in conditions:
        known = inputs[condition.field]
        if known.codes:
            parts.append(_of_codes(known, condition.codes_among(known.codes)))
        else:
            parts.append(_between(known, condition.low, condition.high))
    return " and ".join(parts) or "true"


def bins_formula(known: ModelField, groups: Sequence[int], missing_bin: bool) -> str:
    """It gives each value its bin's number."""
    members = (
        [
            [code for code, own in enumerate(groups) if own == group]
            for group in range(max(groups) + 1)
        ]
        if groups
        else [[code] for code in range(known.codes)]
    )
    cases = (f"{_of_codes(known, codes)} then {number}" for number, codes in enumerate(members, 1))
    return "if " + "\nelseif ".join(cases) + f"\nelse {0 if missing_bin else 'undef'} endif"


def selecting(formula: Callable[[int], str]) -> Generator:
    """Of the records that meet the formula of any selected row."""
    return Generator(
        tr("Select node, for the selection"),
        "records.select",
        lambda rows, schema: {"condition": either(map(formula, rows))},
        needs_selection=True,
    )


def filtering(
    title: str, kept: Callable[[Sequence[int]], Iterable[str]], *, needs_selection: bool = False
) -> Generator:
    """It drops the other inputs, and leaves the target, the partition and the like."""

    def settings(rows: Sequence[int], schema: Schema) -> dict[str, list[str]]:
        names = set(kept(rows))
        return {"drop": [own.name for own in schema.with_role(Role.INPUT) if own.name not in names]}

    return Generator(title, "fields.filter", settings, needs_selection)
