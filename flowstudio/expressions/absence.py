"""Expressions that name a field which a file to be scored lacks."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from ..core.errors import DataError
from ..core.hints import parameters_of
from ..core.text import quoted, tr
from .syntax import Syntax, parse


def named_in(text: str, names: Collection[str]) -> list[str]:
    """Those of `names` that it has. Without its field, a quoted one would pass for text."""
    if not names or not text.strip():
        return []
    return list(dict.fromkeys(name for name in _names(parse(str(text)), text) if name in names))


def refuse_lacking(text: str, lacking: Collection[str]) -> None:
    if names := named_in(text, lacking):
        raise DataError(
            tr("The data has no {names}.", names=quoted(names)),
            tr("Add it, or to score without it, link the nugget past this node."),
        )


def assuming(text: str, names: Collection[str], outcome: bool) -> Syntax:
    """A condition, with each test of those fields coming out in favour of `outcome`."""

    def assumed(tree: Syntax, wanted: bool) -> Syntax:
        if not any(name in names for name in _names(tree, text)):
            return tree
        if tree.form == "call" and (word := tree.word.lower()) in ("and", "or", "not"):
            parts = (assumed(part, wanted != (word == "not")) for part in tree.parts)
            return replace(tree, parts=tuple(parts))
        return Syntax("number", str(int(wanted)), tree.position)

    return assumed(parse(str(text)), outcome)


def _names(tree: Syntax, text: str) -> Iterator[str]:
    if tree.form in ("name", "quoted"):
        name = tree.word
        for parameter, value in parameters_of(text).items():
            name = name.replace(f"${{{parameter}}}", str(value))
        yield name
    for part in tree.parts:
        yield from _names(part, text)
