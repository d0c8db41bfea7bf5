"""The fields of a table, in order."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from .errors import FlowError
from .fields import Field, Role
from .limits import check_field_count
from .text import quoted, suggestion, tr


@dataclass(frozen=True)
class Schema:
    fields: tuple[Field, ...] = ()

    def __post_init__(self) -> None:
        check_field_count(len(self.fields))
        if len(self._by_name) < len(self.fields):
            name = Counter(self.names).most_common(1)[0][0]
            raise FlowError(
                tr("There is already a field named '{name}'.", name=name),
                tr("Give the new field another name."),
            )

    @cached_property
    def _by_name(self) -> dict[str, Field]:
        return {field.name: field for field in self.fields}

    @property
    def names(self) -> list[str]:
        return [field.name for field in self.fields]

    def __iter__(self) -> Iterator[Field]:
        return iter(self.fields)

    def __contains__(self, name: object) -> bool:
        return name in self._by_name

    def __getitem__(self, name: str) -> Field:
        if name not in self._by_name:
            raise FlowError(
                tr("There is no field '{name}'.", name=name), suggestion(name, self.names)
            )
        return self._by_name[name]

    def require(self, names: Iterable[str]) -> None:
        for name in names:
            self[name]

    def with_role(self, role: Role) -> list[Field]:
        return [field for field in self.fields if field.role is role]

    def only(self, role: Role) -> Field | None:
        """The field with a role that at most one may have."""
        fields = self.with_role(role)
        if len(fields) > 1:
            names = quoted(field.name for field in fields)
            raise FlowError(
                tr("Several fields have the role '{role}': {names}.", role=role, names=names),
                tr("In a Type node, leave that role to one of them."),
            )
        return fields[0] if fields else None

    def adding(self, *fields: Field) -> "Schema":
        return Schema(self.fields + fields)

    def keeping(self, names: Iterable[str]) -> "Schema":
        return Schema(tuple(self[name] for name in names))

    def replacing(self, *fields: Field) -> "Schema":
        """With each of `fields` in the place of its namesake."""
        changed = {field.name: field for field in fields}
        return Schema(tuple(changed.get(field.name, field) for field in self.fields))
