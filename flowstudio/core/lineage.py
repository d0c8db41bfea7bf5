"""What a field takes over from those that it is made of, so that a new name hides no leak."""

import hashlib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from .fields import UNLEARNED, Field, Renaming, Role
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
        looked_up_by=frozenset().union(*(own.looked_up_by for own in sources)),
        learned_through=digest_of_learned(learned) if learned else None,
        rests_on=tuple(seen for place, seen in enumerate(rests_on) if seen not in rests_on[:place]),
    )


def giving_away(target: Field, schema: Schema) -> list[str]:
    """The inputs that a derived target was made from, and those made from them in turn.

    None, unless together they tell all that went into it. Of `sales > last_sales`, the second is a
    fair input once the first is not one.
    """
    inputs, origins = schema.with_role(Role.INPUT), _origins(target)
    parts = [field for field in inputs if field.name in origins]
    told = {name for field in parts for name in (field.name, *_origins(field))}
    if not all(name in schema and _origins(schema[name]) for name in origins - told):
        return []
    # The other fields of its lookup table share its keys, and give nothing away by that.
    values = origins - target.looked_up_by
    return [field.name for field in inputs if field.name in origins or values & field.made_from]


def _origins(field: Field) -> set[str]:
    return {name for name in field.made_from if isinstance(name, str)}


def digest_of_learned(parts: Sequence[str]) -> str:
    if UNLEARNED in parts:
        return UNLEARNED
    return hashlib.sha256(repr(list(parts)).encode()).hexdigest()[:12]


def chosen_by(field: Field, keys: Sequence[Field]) -> Field:
    """For a field whose value was looked up by `keys`, and so tells what they were."""
    choosing = made_of(field, keys)
    return replace(
        field,
        made_from=field.made_from | choosing.made_from,
        looked_up_by=field.looked_up_by | _origins(choosing),
    )


def beside(fields: Sequence[Field], others: Sequence[Field]) -> list[Field]:
    """`fields`, as they stand to those of another table. Two that have ever had one name count as
    copies, so each of them, and whatever is made from it, is made from the other."""
    present: dict[str, set[str]] = defaultdict(set)
    for other in others:
        names = {other.name, other.source or other.name}
        for name in names:
            present[name].add(name)
        for own in other.made_from:
            if isinstance(own, Renaming) and own.new in names:
                present[own.old].add(own.new)

    def linked(field: Field) -> Field:
        copies = {copy for name in (field.name, *field.made_from_names) for copy in present[name]}
        return replace(field, made_from=field.made_from | (copies - {field.name}))

    return [linked(field) for field in fields]


def renamed(schema: Schema, names: Mapping[str, str]) -> Schema:
    """With every mention of a field in another's."""
    return Schema(tuple(renamed_field(field, names) for field in schema))


def renamed_field(field: Field, names: Mapping[str, str]) -> Field:
    def new(name: str) -> str:
        return names.get(name, name)

    made_from = {
        Renaming(own.old, new(own.new)) if isinstance(own, Renaming) else new(own)
        for own in field.made_from
    }
    made_from |= {
        Renaming(own, new(own))
        for own in (field.name, *field.made_from)
        if isinstance(own, str) and new(own) != own
    }
    prediction = field.prediction
    return replace(
        field,
        name=new(field.name),
        source=field.source and new(field.source),
        made_from=frozenset(made_from),
        looked_up_by=frozenset(map(new, field.looked_up_by)),
        prediction=prediction
        and replace(
            prediction,
            target=new(prediction.target),
            value_field=new(prediction.value_field),
            members=tuple(map(new, prediction.members)),
        ),
    )
