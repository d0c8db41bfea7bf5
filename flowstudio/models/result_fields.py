"""The fields that a model adds, named as in Modeler: `$C-Drug`, and `$C1-Drug` for a second one."""

import itertools
from dataclasses import replace
from typing import Any

from ..core.fields import Field, Level, Part, Prediction, Role, Storage
from ..core.fingerprint import Fingerprint
from ..core.model import ModelField, Signature
from ..core.schema import Schema

#: Each part's letters in a field's name, its storage and its level.
_KINDS = {
    Part.VALUE: ("", Storage.REAL, Level.CONTINUOUS),
    Part.CONFIDENCE: ("C", Storage.REAL, Level.CONTINUOUS),
    Part.PROPENSITY: ("RP", Storage.REAL, Level.CONTINUOUS),
    Part.PROBABILITY: ("P", Storage.REAL, Level.CONTINUOUS),
    Part.LEAF: ("I", Storage.INTEGER, Level.NOMINAL),
    Part.REASON: ("W", Storage.STRING, Level.TYPELESS),
}


def combined_signature(target: ModelField) -> Signature:
    """Of a prediction that several models make together."""
    prefixes: dict[Level | None, str] = {Level.FLAG: "XF", Level.CONTINUOUS: "XR"}
    return Signature(prefix=prefixes.get(target.level, "XS"), target=target)


def result_fields(
    signature: Signature,
    schema: Schema,
    rests_on: tuple[Fingerprint, ...] = (),
    *,
    probabilities: bool = False,
    reason: bool = False,
    **facts: Any,
) -> list[Field]:
    """The predicted value comes first. `facts` are more of each field's `Prediction`."""
    target, has_classes = signature.target, not signature.predicts_numbers
    parts: list[tuple[Part, str | None]] = [(Part.VALUE, None)]
    parts += [(Part.CONFIDENCE, None)] * has_classes
    has_propensity = target.level is Level.FLAG or target.true_value is not None
    parts += [(Part.PROPENSITY, target.true_value)] * has_propensity
    parts += [(Part.PROBABILITY, label) for label in target.categories if probabilities]
    parts += [(Part.LEAF, None)] * signature.has_leaves + [(Part.REASON, None)] * reason

    def names(number: object) -> list[str]:
        subjects = (label if part is Part.PROBABILITY else target.name for part, label in parts)
        codes = (_KINDS[part][0] for part, _ in parts)
        return [
            f"${signature.prefix}{code}{number}-{subject}"
            for code, subject in zip(codes, subjects, strict=True)
        ]

    numbered = map(names, itertools.chain([""], itertools.count(1)))
    free = next(group for group in numbered if not any(name in schema for name in group))
    fields = [
        Field(
            name,
            *_KINDS[part][1:],
            Role.NONE,
            prediction=Prediction(part, target.name, free[0], label, **facts),
            rests_on=rests_on,
        )
        for name, (part, label) in zip(free, parts, strict=True)
    ]
    value = replace(
        fields[0],
        storage=target.storage,
        level=target.level,
        values=target.categories,
        true_value=target.true_value,
    )
    return [value, *fields[1:]]
