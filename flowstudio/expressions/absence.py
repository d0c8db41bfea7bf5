"""Telling a field that a file to be scored may lack from any other fault in an expression."""

from collections.abc import Iterator

from ..core.context import Scope
from ..core.fields import Role
from ..core.schema import Schema
from .checking import WORDS
from .syntax import ExpressionError, Syntax, parse

_WORDS = frozenset(word.lower() for word in WORDS)


def absent_in_scoring(error: ExpressionError, schema: Schema, scope: Scope) -> str | None:
    """The field that the error is for, if it may be the target that such a file lacks."""
    for part in _parts(parse(error.text)):
        is_name = part.form in ("name", "quoted") and part.word.lower() not in _WORDS
        if is_name and part.position == error.position and may_lack(part.word, schema, scope):
            return part.word
    return None


def may_lack(name: str, schema: Schema, scope: Scope) -> bool:
    """Below a stored model, an unknown name is a slip unless it is that model's target."""
    if not scope.scoring or name in schema or schema.with_role(Role.TARGET):
        return False
    targets = {field.prediction.target for field in schema if field.prediction}
    return name in targets or not any(field.is_learned for field in schema)


def _parts(tree: Syntax) -> Iterator[Syntax]:
    yield tree
    for part in tree.parts:
        yield from _parts(part)
