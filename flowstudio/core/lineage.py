"""What a field takes over from those that it is made of, so that a new name hides no leak."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace

from .fields import UNLEARNED, Field, Role
from .schema import Schema


def made_of(field: Field, sources: Sequence[Field], earlier: Sequence[Field] = ()) -> Field:
    """`earlier` are read in earlier records only, as a lag is."""
    every = [*sources, *earlier]
    learned = sorted({own.learned_through for own in every if own.learned_through is not None})
    rests_on = [seen for own in every for seen in own.rests_on]
    is_of_prediction = any(own.prediction or own.of_prediction for own in every)
    return replace(
        field,
        role=Role.NONE if is_of_prediction and field.role is Role.INPUT else field.role,
        of_prediction=is_of_prediction,
        made_from=frozenset().union(*({own.name, *own.made_from} for own in sources))
        - {field.name},
        learned_through=digest_of_learned(learned) if learned else None,
        rests_on=tuple(seen for place, seen in enumerate(rests_on) if seen not in rests_on[:place]),
    )


def digest_of_learned(parts: Sequence[str]) -> str:
    if UNLEARNED in parts:
        return UNLEARNED
    return hashlib.sha256(repr(list(parts)).encode()).hexdigest()[:12]


def renamed(schema: Schema, names: Mapping[str, str]) -> Schema:
    """With every mention of a field in another's."""

    def new(name: str) -> str:
        return names.get(name, name)

    def changed(field: Field) -> Field:
        own = field.prediction
        return replace(
            field,
            name=new(field.name),
            source=field.source and new(field.source),
            made_from=frozenset(map(new, field.made_from)),
            prediction=own
            and replace(
                own,
                target=new(own.target),
                value_field=new(own.value_field),
                members=tuple(map(new, own.members)),
            ),
        )

    return Schema(tuple(map(changed, schema)))
